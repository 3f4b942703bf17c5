/* CSV: a header, and then the fields of the JSON, less `file` and the lists. */
#include <stdlib.h>

#include "cli/output.h"
#include "cli/writers/writer.h"
#include "text/escape.h"

static void put_text(sudoku_buffer *out, const char *before, const char *text, size_t size)
{
    static const bool needs_quotes[UINT8_MAX + 1] = {
        [','] = true, [';'] = true, ['"'] = true, ['\r'] = true, ['\n'] = true};
    bool quoted = false;
    for (size_t i = 0; i < size; i++)
        quoted |= needs_quotes[(uint8_t)text[i]];
    if (quoted)
        sudoku_put_byte(out, '"');
    if (*before != '\0')
        sudoku_put(out, before);
    for (size_t i = 0; quoted && i < size; i++)
        sudoku_put_bytes(out, text[i] == '"' ? "\"\"" : &text[i], text[i] == '"' ? 2 : 1);
    sudoku_put_bytes(out, quoted ? "\"" : text, quoted ? 1 : size);
}

/* A number such as -1.5e-3 or +1, or a sign alone. */
static bool is_number(const char *text)
{
    char *end;
    return text[strspn(text, "+-0123456789.eE")] == '\0' &&
           (text[1] == '\0' || (strtod(text, &end), *end == '\0'));
}

/* An apostrophe keeps a spreadsheet from running the user's text as a formula. */
static void put_column(sudoku_buffer *out, const settings *chosen, const char *text)
{
    sudoku_put_byte(out, ',');
    const char *start = text + strspn(text, " ");
    const char *const guard = is_one_of(*start, "=+-@\t\r\n") && !is_number(start) ? "'" : "";
    if (!chosen->to_terminal) {
        put_text(out, guard, text, strlen(text));
        return;
    }
    sudoku_buffer shown = {0};
    sudoku_put_escaped(&shown, text, FOR_TERMINAL_LINES);
    put_text(out, guard, shown.bytes, shown.length);
    out->failed |= shown.failed;
    sudoku_buffer_free(&shown);
}

/* A kept field gets the prefix kept_ until no other column has its name. */
static void open_csv(sudoku_buffer *out, const settings *chosen)
{
    static const char *const ours[] = {"line", "puzzle", "status", "error", NULL};
    sudoku_names names = {0};
    for (const char *const *name = ours; *name != NULL; name++)
        sudoku_names_add(&names, *name);
    sudoku_put(out, chosen->command->makes_puzzles ? "puzzle,status," : "line,puzzle,status,");
    for (const field *each = chosen->fields; each->name != NULL; each++) {
        sudoku_names_add(&names, each->name);
        if (has_column(each))
            sudoku_putf(out, "%s,", each->name);
    }
    sudoku_put(out, "error");
    sudoku_buffer name = {0};
    for (int i = 0; i < chosen->columns->count; i++) {
        for (int prefixes = 0; prefixes == 0 || sudoku_names_find(&names, name.bytes, 0) >= 0;
             prefixes++) {
            name.length = 0;
            for (int k = 0; k < prefixes; k++)
                sudoku_put(&name, "kept_");
            sudoku_putf(&name, "%s%c", sudoku_name_at(chosen->columns, i), '\0');
            if (name.failed)
                out_of_memory();
        }
        put_column(out, chosen, sudoku_names_add(&names, name.bytes));
    }
    sudoku_put_byte(out, '\n');
    out->failed |= names.text.failed;
    sudoku_buffer_free(&name);
    sudoku_names_free(&names);
}

void put_csv_value(sudoku_buffer *out, const settings *chosen, const results *run,
                   const result *one, int slot, char delimiter)
{
    if (!has_value(one, slot))
        return;
    const value_type type = chosen->fields[slot].type;
    const value given = one->values[slot];
    if (type == VALUE_WORD)
        sudoku_put(out, given.word);
    else if (type == VALUE_TEXT && delimiter == '\t')
        sudoku_put_bytes(out, run->store + given.text.start, given.text.size);
    else if (type == VALUE_TEXT)
        put_text(out, "", run->store + given.text.start, given.text.size);
    else
        put_plain_value(out, chosen, type, given);
}

static void put_row(sudoku_buffer *out, const settings *chosen, const results *run,
                    const result *one)
{
    if (run->file != NULL) {
        sudoku_put_number(out, run->puzzles->entries[one->entry].line);
        sudoku_put_byte(out, ',');
    }
    if (one->puzzle != NULL)
        put_puzzle(out, chosen, one);
    sudoku_put_byte(out, ',');
    sudoku_put(out, outcome_names[one->status]);
    for (int i = 0; chosen->fields[i].name != NULL; i++) {
        if (has_column(&chosen->fields[i])) {
            sudoku_put_byte(out, ',');
            put_csv_value(out, chosen, run, one, i, ',');
        }
    }
    sudoku_put_byte(out, ',');
    if (one->status == OUTCOME_INVALID) {
        char error[FAULT_TEXT_SIZE];
        sudoku_fault_text(&run->puzzles->entries[one->entry].fault, error);
        put_text(out, "", error, strlen(error));
    }
    if (chosen->columns->count > 0)
        put_columns(out, chosen, run, one, put_column);
    sudoku_put_byte(out, '\n');
}

static void format_csv(sudoku_buffer *out, const settings *chosen, const results *run,
                       writer_memory *memory)
{
    (void)memory;
    for (const result *one = run->at; one < run->at + run->count; one++)
        if (!one->hidden)
            put_row(out, chosen, run, one);
}

const writer csv_writer = {
    "csv",           SHOWS_GRIDS | SHOWS_REPORTS, .keeps_fields = true, .has_columns = true,
    .is_data = true, .keeps_sukaku = true,        .shows_rating = true, .format = format_csv,
    .open = open_csv};
