/* JSON: one object a line. */
#include "cli/writers/writer.h"
#include "text/escape.h"
#include "text/grid_text.h"

static void put_string(sudoku_buffer *out, const char *text)
{
    if (text == NULL) {
        sudoku_put(out, "null");
        return;
    }
    sudoku_put_byte(out, '"');
    sudoku_put_escaped(out, text, FOR_JSON);
    sudoku_put_byte(out, '"');
}

static void put_cells(sudoku_buffer *out, const char *pairs, size_t size)
{
    sudoku_put_byte(out, '[');
    for (size_t at = 0; at < size; at += 2) {
        sudoku_put(out, at > 0 ? "," : "");
        sudoku_put_json_cell(out, pairs[at], pairs[at + 1]);
    }
    sudoku_put_byte(out, ']');
}

/* Words and texts are our own, and need no escapes. */
static void put_value(sudoku_buffer *out, const settings *chosen, const results *run,
                      value_type type, value given)
{
    const bool quoted = type == VALUE_WORD || type == VALUE_TEXT || type == VALUE_GRID;
    if (quoted)
        sudoku_put_byte(out, '"');
    if (type == VALUE_WORD)
        sudoku_put(out, given.word);
    else if (type == VALUE_TEXT)
        sudoku_put_bytes(out, run->store + given.text.start, given.text.size);
    else if (type == VALUE_CELLS)
        put_cells(out, given.cells.size > 0 ? run->store + given.cells.start : "",
                  given.cells.size);
    else if (type == VALUE_STEPS && given.steps == NULL)
        sudoku_put(out, "[]");
    else if (type == VALUE_STEPS)
        put_steps(out, chosen, given.steps, NARRATE_JSON);
    else
        put_plain_value(out, type, given);
    if (quoted)
        sudoku_put_byte(out, '"');
}

static void put_fields(sudoku_buffer *out, const settings *chosen, const results *run,
                       const result *one)
{
    sudoku_put(out, "\"puzzle\":");
    if (one->puzzle != NULL)
        put_value(out, chosen, run, VALUE_GRID, (value){.grid = one->puzzle});
    else
        sudoku_put(out, "null");
    sudoku_put(out, ",\"status\":\"");
    sudoku_put(out, outcome_names[one->status]);
    sudoku_put_byte(out, '"');
    for (int i = 0; chosen->fields[i].name != NULL; i++) {
        if (chosen->fields[i].is_optional && !has_value(one, i))
            continue;
        sudoku_put(out, ",\"");
        sudoku_put(out, chosen->fields[i].name);
        sudoku_put(out, "\":");
        if (has_value(one, i))
            put_value(out, chosen, run, chosen->fields[i].type, one->values[i]);
        else
            sudoku_put(out, "null");
    }
}

static void put_last_fields(sudoku_buffer *out, const settings *chosen, const results *run,
                            const result *one)
{
    if (one->status == OUTCOME_INVALID) {
        char error[FAULT_TEXT_SIZE];
        sudoku_fault_text(&run->puzzles->entries[one->entry].fault, error);
        sudoku_put(out, ",\"error\":");
        put_string(out, error);
    }
    for (int i = 0; i < chosen->reading.kept_count; i++) {
        sudoku_put(out, i == 0 ? ",\"kept\":{" : ",");
        put_string(out, chosen->kept[i]);
        sudoku_put_byte(out, ':');
        put_string(out, sudoku_kept_value(run->puzzles, one->entry, chosen->kept[i]));
    }
    sudoku_put(out, chosen->reading.kept_count > 0 ? "}}\n" : "}\n");
}

static void format_json(sudoku_buffer *out, const settings *chosen, const results *run,
                        writer_memory *memory)
{
    (void)memory;
    sudoku_buffer start = {0};
    sudoku_put_byte(&start, '{');
    if (run->file != NULL) {
        sudoku_put(&start, "\"file\":");
        put_string(&start, run->file);
        sudoku_put(&start, ",\"line\":");
    }
    out->failed |= start.failed;
    for (const result *one = run->at; one < run->at + run->count; one++) {
        if (one->hidden)
            continue;
        sudoku_put_bytes(out, start.bytes, start.length);
        if (run->file != NULL) {
            sudoku_put_number(out, run->puzzles->entries[one->entry].line);
            sudoku_put_byte(out, ',');
        }
        put_fields(out, chosen, run, one);
        put_last_fields(out, chosen, run, one);
    }
    sudoku_buffer_free(&start);
}

const writer json_writer = {"json", SHOWS_GRIDS | SHOWS_REPORTS | SHOWS_STEPS, .keeps_fields = true,
                            .shows_rating = true, .format = format_json};
