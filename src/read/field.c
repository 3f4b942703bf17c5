#include "read/field.h"

#include <ctype.h>
#include <stdlib.h>

#include "read/cells.h"
#include "read/prose.h"

static bool is_named(const sudoku_field *field, const char *name, bool exactly)
{
    const sudoku_text text = text_trim(field->name);
    if (text_size(text) != strlen(name))
        return false;
    for (const char *at = text.at; at < text.end; at++, name++)
        if (exactly ? *at != *name : tolower((unsigned char)*at) != tolower((unsigned char)*name))
            return false;
    return true;
}

sudoku_field *sudoku_field_named(const sudoku_record *record, const char *name)
{
    for (int exactly = 1; exactly >= 0; exactly--)
        for (int i = 0; i < record->count + record->outer; i++) {
            sudoku_field *field = record->fields + (i < record->count ? i : record->count - 1 - i);
            if (field->kind != FIELD_COLUMNS && is_named(field, name, exactly))
                return field;
        }
    char *end;
    const unsigned long number = isdigit((unsigned char)*name) ? strtoul(name, &end, 10) : 0;
    const bool exists = number >= 1 && *end == '\0' && number <= (unsigned long)record->count;
    return exists && record->fields[number - 1].kind != FIELD_COLUMNS ? &record->fields[number - 1]
                                                                      : NULL;
}

uint32_t sudoku_field_key(const sudoku_record *record, int i)
{
    if (record->delimiter != '\0')
        return (uint32_t)i + 1;
    uint32_t hash = 2166136261U;
    for (const char *at = record->fields[i].name.at; at < record->fields[i].name.end; at++)
        hash = (hash ^ (uint8_t)*at) * 16777619U;
    return hash | 1;
}

sudoku_field *sudoku_field_with_key(const sudoku_record *record, uint32_t key)
{
    for (int i = 0; i < record->count; i++)
        if (sudoku_field_key(record, i) == key)
            return &record->fields[i];
    return NULL;
}

/* Takes the four hexadecimal digits after \u. Returns NOT_UTF8 if they are not there. */
static uint32_t take_hex(sudoku_text *text)
{
    char digits[5] = "", *end;
    memcpy(digits, text->at, text_size(*text) < 4 ? text_size(*text) : 4);
    const unsigned long code = strtoul(digits, &end, 16);
    if (end != digits + 4 || code > 0xFFFF)
        return NOT_UTF8;
    text->at += 4;
    return (uint32_t)code;
}

static void put_code_point(sudoku_buffer *out, sudoku_text *text)
{
    uint32_t code = take_hex(text);
    sudoku_text rest = *text;
    if (code >> 10 == 0xD800 >> 10 && text_skip(&rest, "\\u")) {
        const uint32_t low = take_hex(&rest);
        if (low >> 10 == 0xDC00 >> 10) {
            code = 0x10000 + ((code & 0x3FF) << 10) + (low & 0x3FF);
            *text = rest;
        }
    }
    if (code == 0 || code >> 11 == 0xD800 >> 11)
        code = NOT_UTF8;
    const int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    sudoku_put_byte(out, (char)((more > 0 ? 0xFF80U >> more : 0) | code >> 6 * more));
    for (int i = more - 1; i >= 0; i--)
        sudoku_put_byte(out, (char)(0x80 | (code >> 6 * i & 0x3F)));
}

static char escape_of(const sudoku_field *field)
{
    return field->kind == FIELD_QUOTED ? '"' : field->kind == FIELD_STRING ? '\\' : '\0';
}

void sudoku_put_value(sudoku_buffer *out, const sudoku_field *field)
{
    static const char letters[] = "bfnrt", controls[] = "\b\f\n\r\t";
    for (sudoku_text text = field->value; text.at < text.end;) {
        const char *const escape = text_find(text, escape_of(field));
        sudoku_put_bytes(out, text.at, (size_t)(escape - text.at));
        if (text.end - escape < 2)
            break;
        text.at = escape + 2;
        const char *const letter = field->kind == FIELD_STRING ? strchr(letters, escape[1]) : NULL;
        if (field->kind == FIELD_STRING && escape[1] == 'u')
            put_code_point(out, &text);
        else
            sudoku_put_bytes(out, letter != NULL ? &controls[letter - letters] : &escape[1], 1);
    }
}

static void keep_first(const sudoku_find *find, sudoku_text place, sudoku_text before,
                       void *context)
{
    (void)place, (void)before;
    sudoku_field *field = context;
    if (field->content == HOLDS_UNKNOWN)
        field->find = *find;
    field->content = HOLDS_OTHER;
}

/* Whether the text is nearly all digits and spaces, as a grid is that has spaces for its blanks. A
 * `whole` grid in it accounts for 81 of the digits. */
static bool is_nearly_spaced(sudoku_text text, bool whole)
{
    size_t givens = 0, pairs = 0, others = 0;
    for (const char *at = text.at; at < text.end; at++) {
        givens += is_given(*at);
        pairs += *at == ' ' && at > text.at && at[-1] == ' ';
        others += *at != ' ' && !is_given(*at);
    }
    return text_size(text) >= MANY_CELLS && givens >= DIGITS + (whole ? CELLS : 0U) && pairs >= 3 &&
           8 * others < text_size(text);
}

/* What a text without a grid holds, and what to say if it should have had one. */
static sudoku_content read_no_grid(sudoku_text text, sudoku_find *find)
{
    *find = damaged_find(FAULT_RECORD, 0);
    sudoku_scanner scanner = {.rest = text};
    sudoku_run run;
    if (!sudoku_next_run(&scanner, &run) || (run.cells == 1 && run.blank == BLANK_NAMED))
        return scanner.has_next ? HOLDS_OTHER : HOLDS_NOTHING;
    if (run.letters > run.cells)
        return HOLDS_OTHER;
    sudoku_line line;
    sudoku_read_line(text, &line);
    if (line.kind == LINE_DAMAGED) {
        find->fault = line.row.fault;
        return HOLDS_DAMAGED;
    }
    if (run.letter == 0 && !scanner.has_next && run.cells > 1)
        find->fault = (sudoku_fault){FAULT_CELLS, run.cells};
    const bool dotted = run.blank == '.' && run.blanks > 1 && run.letter == 0;
    return sudoku_is_remnant(&run) || dotted ? HOLDS_REMNANT : HOLDS_OTHER;
}

static sudoku_content read_content(sudoku_field *field, sudoku_buffer *scratch)
{
    sudoku_text text = field->value;
    sudoku_grid grid;
    if (text_size(text) == CELLS && convert_cells(text.at, '.', true, &grid) != CELLS_OTHER) {
        field->find = whole_find(&grid);
        return HOLDS_WHOLE;
    }
    if (text_has(text, escape_of(field))) {
        scratch->length = 0;
        sudoku_put_value(scratch, field);
        if (!scratch->failed && scratch->bytes != NULL)
            text = (sudoku_text){scratch->bytes, scratch->bytes + scratch->length};
    }
    const int count = field->kind != FIELD_NESTED && text_has(text, '\n')
                          ? sudoku_read_passage(text, &field->find)
                          : sudoku_find_grids(text, keep_first, field);
    scratch->failed |= count < 0;
    const bool whole = count == 1 && !is_fault(field->find.fault);
    if (field->kind != FIELD_NESTED && !(whole && field->find.blanks > 0) &&
        !text_has(text, '\n') && is_nearly_spaced(text, whole)) {
        field->find = text_size(text) != CELLS ? damaged_find(FAULT_CELLS, (int32_t)text_size(text))
                                               : damaged_find(FAULT_UNEVEN, 0);
        return HOLDS_DAMAGED;
    }
    if (count <= 0)
        return read_no_grid(text, &field->find);
    if (count > 1)
        field->find = damaged_find(FAULT_SEVERAL, count);
    return is_fault(field->find.fault) ? HOLDS_DAMAGED : HOLDS_WHOLE;
}

sudoku_content sudoku_field_content(sudoku_field *field, sudoku_buffer *scratch)
{
    if (field->content == HOLDS_UNKNOWN)
        field->content = read_content(field, scratch);
    return field->content;
}
