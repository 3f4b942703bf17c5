#include "read/record/field.h"

#include <stdio.h>

#include "core/array.h"

void sudoku_fields_free(sudoku_fields *fields)
{
    free(fields->at);
    sudoku_buffer_free(&fields->names);
    sudoku_buffer_free(&fields->scratch);
}

int sudoku_add_field(sudoku_fields *fields, sudoku_field_kind kind, sudoku_span value, int parent)
{
    const int i = fields->count;
    sudoku_field *grown =
        sudoku_room_for(fields->at, (size_t)i + 1, &fields->capacity, sizeof *grown);
    fields->failed |= grown == NULL;
    if (grown == NULL)
        return -1;
    fields->at = grown;
    grown[i] = (sudoku_field){kind, .parent = parent, .end = i + 1, .value = value};
    return fields->count++;
}

/* ---- Escapes ---- */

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

static char escape_of(sudoku_field_kind kind)
{
    return kind == FIELD_QUOTED ? '"' : kind == FIELD_STRING ? '\\' : '\0';
}

void sudoku_put_unescaped(sudoku_buffer *out, sudoku_field_kind kind, sudoku_text text)
{
    static const char letters[] = "bfnrt", controls[] = "\b\f\n\r\t";
    while (text.at < text.end) {
        const char *const escape = text_find(text, escape_of(kind));
        sudoku_put_bytes(out, text.at, (size_t)(escape - text.at));
        if (text.end - escape < 2)
            break;
        text.at = escape + 2;
        const char *const letter = kind == FIELD_STRING ? strchr(letters, escape[1]) : NULL;
        if (kind == FIELD_STRING && escape[1] == 'u')
            put_code_point(out, &text);
        else
            sudoku_put_bytes(out, letter != NULL ? &controls[letter - letters] : &escape[1], 1);
    }
}

uint32_t sudoku_add_name(sudoku_fields *fields, sudoku_field_kind kind, sudoku_span value)
{
    sudoku_buffer *names = &fields->names;
    if (names->length == 0)
        sudoku_put_byte(names, '\0');
    const size_t start = names->length;
    const sudoku_text text = input_text(fields->input, value);
    sudoku_put_unescaped(names, kind, kind == FIELD_BARE ? text_trim(text) : text);
    sudoku_put_byte(names, '\0');
    fields->failed |= names->failed;
    return (uint32_t)start;
}

sudoku_text sudoku_value_at(sudoku_fields *fields, int i)
{
    const sudoku_field *field = &fields->at[i];
    if (field->kind == FIELD_COPY)
        return text_of(fields->failed ? "" : fields->names.bytes + field->value.from);
    const sudoku_text text = input_text(fields->input, field->value);
    if (!text_has(text, escape_of(field->kind)))
        return text;
    sudoku_buffer *scratch = &fields->scratch;
    scratch->length = 0;
    sudoku_put_unescaped(scratch, field->kind, text);
    fields->failed |= scratch->failed;
    return scratch->failed ? text : (sudoku_text){scratch->bytes, scratch->bytes + scratch->length};
}

/* ---- Names ---- */

uint32_t sudoku_path_key(const sudoku_fields *fields, int root, int i)
{
    uint32_t key = 0;
    for (; i != root; i = fields->at[i].parent)
        key = key * 1000003U + fields->at[i].key;
    return key;
}

static void put_path(sudoku_buffer *out, const sudoku_fields *fields, int root, int i)
{
    const int outer = fields->at[i].parent;
    if (outer > root)
        put_path(out, fields, root, outer);
    if (outer > root && *name_at(fields, i) != '\0')
        sudoku_put_byte(out, '.');
    if (outer < 0 || *name_at(fields, i) != '\0')
        sudoku_put(out, name_at(fields, i));
    else if (outer > root)
        sudoku_putf(out, "[%u]", (unsigned)fields->at[i].key - 1);
    else
        sudoku_put_number(out, fields->at[i].key);
}

const char *sudoku_path_of(sudoku_fields *fields, int root, int i)
{
    fields->scratch.length = 0;
    put_path(&fields->scratch, fields, root, i);
    sudoku_put_byte(&fields->scratch, '\0');
    fields->failed |= fields->scratch.failed;
    return fields->failed ? "" : fields->scratch.bytes;
}

bool sudoku_is_called(const sudoku_fields *fields, int i, const char *name)
{
    for (sudoku_text path = text_of(name); fields->at[i].parent >= 0; i = fields->at[i].parent) {
        char index[16];
        const bool is_element = fields->at[fields->at[i].parent].kind == FIELD_LIST;
        if (is_element)
            snprintf(index, sizeof index, "[%u]", (unsigned)fields->at[i].key - 1);
        if (!text_skip_ending(&path, is_element ? index : name_at(fields, i)))
            return false;
        if (path.at == path.end)
            return true;
        if (!is_element && !text_skip_ending(&path, "."))
            return false;
    }
    return false;
}

/* A member comes before what lies deeper, and the exact name before one in another case. */
static int find_under(const sudoku_fields *fields, int outer, bool deep, const char *name)
{
    enum { MOST_AROUND = 64 }; /* the members of a value around the record may be all the others */
    int best = -1, best_rank = 0;
    for (int i = outer + 1, tried = 0; i < fields->at[outer].end && (deep || tried++ < MOST_AROUND);
         i = deep ? i + 1 : fields->at[i].end) {
        const int rank = !sudoku_is_called(fields, i, name)
                             ? 0
                             : 1 + 2 * (fields->at[i].parent == outer) + is_named(fields, i, name);
        best = rank > best_rank ? i : best;
        best_rank = rank > best_rank ? rank : best_rank;
    }
    return best;
}

int sudoku_field_named(const sudoku_fields *fields, int root, int from, const char *name)
{
    for (int outer = from; outer >= 0; outer = fields->at[outer].parent) {
        const int found = find_under(fields, outer, outer >= root, name);
        if (found >= 0)
            return found;
    }
    char *end;
    unsigned long number = isdigit((unsigned char)*name) ? strtoul(name, &end, 10) : 0;
    for (int i = root + 1; number > 0 && *end == '\0' && i < fields->at[root].end;
         i = fields->at[i].end)
        if (--number == 0 && fields->at[i].kind != FIELD_COLUMNS)
            return i;
    return -1;
}
