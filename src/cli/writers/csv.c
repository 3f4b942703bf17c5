/* CSV: a header, and then the fields of the JSON, less `file` and the lists. */
#include "cli/writers/writer.h"
#include "text/grid_text.h"

static void put_text(sudoku_buffer *out, const char *before, const char *text, size_t size)
{
    bool quoted = false;
    for (size_t i = 0; i < size; i++)
        quoted |= text[i] == ',' || text[i] == '"' || text[i] == '\r' || text[i] == '\n';
    sudoku_put(out, quoted ? "\"" : "");
    sudoku_put(out, before);
    for (size_t i = 0; quoted && i < size; i++)
        sudoku_put_bytes(out, text[i] == '"' ? "\"\"" : &text[i], text[i] == '"' ? 2 : 1);
    sudoku_put_bytes(out, quoted ? "\"" : text, quoted ? 1 : size);
}

/* An apostrophe keeps a spreadsheet from running the user's text. A negative number is no formula.
 */
static void put_users_text(sudoku_buffer *out, const char *text)
{
    const char *start = text + strspn(text, " ");
    const bool number = start[0] == '-' && start[1] != '\0' &&
                        start[1 + strspn(start + 1, "0123456789.")] == '\0' &&
                        strchr(start, '.') == strrchr(start, '.');
    const bool formula = *start != '\0' && strchr("=+-@\t\r", *start) != NULL && !number;
    put_text(out, formula ? "'" : "", text, strlen(text));
}

static bool is_ours(const settings *chosen, const char *name)
{
    for (const field *each = chosen->fields; each->name != NULL; each++)
        if (strcmp(each->name, name) == 0)
            return true;
    return strcmp(name, "line") == 0 || strcmp(name, "puzzle") == 0 ||
           strcmp(name, "status") == 0 || strcmp(name, "error") == 0;
}

static void open_csv(sudoku_buffer *out, const settings *chosen)
{
    sudoku_put(out, chosen->command->process != NULL ? "line,puzzle,status," : "puzzle,status,");
    for (const field *each = chosen->fields; each->name != NULL; each++)
        if (each->type != VALUE_CELLS)
            sudoku_putf(out, "%s,", each->name);
    sudoku_put(out, "error");
    for (int i = 0; i < chosen->reading.kept_count; i++) {
        sudoku_put(out, is_ours(chosen, chosen->kept[i]) ? ",kept_" : ",");
        put_users_text(out, chosen->kept[i]);
    }
    sudoku_put_byte(out, '\n');
}

static void put_row(sudoku_buffer *out, const settings *chosen, const results *run,
                    const result *one)
{
    if (run->file != NULL) {
        sudoku_put_number(out, run->puzzles->entries[one->entry].line);
        sudoku_put_byte(out, ',');
    }
    if (one->puzzle != NULL)
        sudoku_put_cells(out, one->puzzle);
    sudoku_put_byte(out, ',');
    sudoku_put(out, outcome_names[one->status]);
    for (int i = 0; chosen->fields[i].name != NULL; i++) {
        const value_type type = chosen->fields[i].type;
        const value given = one->values[i];
        if (type != VALUE_CELLS)
            sudoku_put_byte(out, ',');
        if (type == VALUE_CELLS || !has_value(one, i))
            continue;
        if (type == VALUE_WORD)
            put_text(out, "", given.word, strlen(given.word));
        else if (type == VALUE_TEXT)
            put_text(out, "", run->store + given.text.start, given.text.size);
        else
            put_plain_value(out, type, given);
    }
    sudoku_put_byte(out, ',');
    if (one->status == OUTCOME_INVALID) {
        char error[FAULT_TEXT_SIZE];
        sudoku_fault_text(&run->puzzles->entries[one->entry].fault, error);
        put_text(out, "", error, strlen(error));
    }
    for (int i = 0; i < chosen->reading.kept_count; i++) {
        const char *text = sudoku_kept_value(run->puzzles, one->entry, chosen->kept[i]);
        sudoku_put_byte(out, ',');
        put_users_text(out, text != NULL ? text : "");
    }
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

const writer csv_writer = {"csv",
                           SHOWS_GRIDS | SHOWS_REPORTS,
                           .keeps_fields = true,
                           .shows_rating = true,
                           .format = format_csv,
                           .open = open_csv};
