/* JSON: one object a line. */
#include "cli/writers/json_value.h"
#include "cli/writers/writer.h"
#include "text/grid_text.h"

static void put_cells(sudoku_buffer *out, value_type type, const char *pairs, size_t size)
{
    sudoku_put_byte(out, '[');
    for (size_t at = 0; at < size; at += 2) {
        sudoku_put(out, at > 0 ? "," : "");
        if (type == VALUE_CELLS)
            sudoku_put_json_cell(out, pairs[at], pairs[at + 1]);
        else
            sudoku_putf(out, "[[%d,%d],[%d,%d]]", row_of(pairs[at]) + 1, column_of(pairs[at]) + 1,
                        row_of(pairs[at + 1]) + 1, column_of(pairs[at + 1]) + 1);
    }
    sudoku_put_byte(out, ']');
}

/* Our own texts are plain ASCII, but may quote a sign from the input. */
static void put_text(sudoku_buffer *out, sudoku_text text)
{
    if (!text_has(text, '"') && !text_has(text, '\\')) {
        sudoku_put_bytes(out, text.at, text_size(text));
        return;
    }
    for (; text.at < text.end; text.at++)
        sudoku_putf(out, is_one_of(*text.at, "\"\\") ? "\\%c" : "%c", *text.at);
}

void put_json_field(sudoku_buffer *out, const settings *chosen, const results *run,
                    const result *one, int slot)
{
    if (!has_value(one, slot)) {
        sudoku_put(out, "null");
        return;
    }
    const value_type type = chosen->fields[slot].type;
    const value given = one->values[slot];
    const bool quoted = type == VALUE_WORD || type == VALUE_TEXT || type == VALUE_GRID;
    if (quoted)
        sudoku_put_byte(out, '"');
    if (type == VALUE_WORD)
        sudoku_put(out, given.word);
    else if (type == VALUE_TEXT)
        put_text(out, (sudoku_text){run->store + given.text.start,
                                    run->store + given.text.start + given.text.size});
    else if (type == VALUE_CELLS || type == VALUE_SWAPS)
        put_cells(out, type, given.cells.size > 0 ? run->store + given.cells.start : "",
                  given.cells.size);
    else if (type == VALUE_STEPS && given.steps == NULL)
        sudoku_put(out, "[]");
    else if (type == VALUE_STEPS)
        put_steps(out, chosen, given.steps, NARRATE_JSON);
    else
        put_plain_value(out, chosen, type, given);
    if (quoted)
        sudoku_put_byte(out, '"');
}

static void put_fields(sudoku_buffer *out, const settings *chosen, const results *run,
                       const result *one)
{
    if (one->puzzle != NULL) {
        sudoku_put(out, "\"puzzle\":\"");
        put_puzzle(out, chosen, one);
        sudoku_put_byte(out, '"');
    } else {
        sudoku_put(out, "\"puzzle\":null");
    }
    sudoku_put(out, ",\"status\":\"");
    sudoku_put(out, outcome_names[one->status]);
    sudoku_put_byte(out, '"');
    for (int i = 0; chosen->fields[i].name != NULL; i++) {
        if (chosen->fields[i].is_optional && !has_value(one, i))
            continue;
        sudoku_put(out, ",\"");
        sudoku_put(out, chosen->fields[i].name);
        sudoku_put(out, "\":");
        put_json_field(out, chosen, run, one, i);
    }
}

static void put_last_fields(sudoku_buffer *out, const settings *chosen, const results *run,
                            const result *one)
{
    if (one->status == OUTCOME_INVALID) {
        char error[FAULT_TEXT_SIZE];
        sudoku_fault_text(&run->puzzles->entries[one->entry].fault, error);
        sudoku_put(out, ",\"error\":");
        put_json_string(out, error);
    }
    sudoku_buffer scratch = {0};
    bool has_kept = false;
    for (sudoku_kept kept = {0}; run->file != NULL && run->puzzles->text_starts != NULL &&
                                 sudoku_next_kept(run->puzzles, one->entry, &kept);
         has_kept = true) {
        sudoku_put(out, has_kept ? "," : ",\"kept\":{");
        put_json_string(out, kept.name);
        sudoku_put_byte(out, ':');
        (kept.is_json ? put_json_value
                      : put_json_string)(out, kept_value(chosen, run, one, &kept, &scratch));
    }
    /* A puzzle outside any record lacks the fields that were named. */
    for (int i = 0; !has_kept && i < chosen->reading.kept_count; i++) {
        sudoku_put(out, i > 0 ? "," : ",\"kept\":{");
        put_json_string(out, chosen->kept[i]);
        sudoku_put_byte(out, ':');
        put_json_string(
            out, kept_value(chosen, run, one, &(sudoku_kept){.name = chosen->kept[i]}, &scratch));
    }
    sudoku_put(out, has_kept || chosen->reading.kept_count > 0 ? "}}\n" : "}\n");
    if (scratch.bytes != NULL)
        sudoku_buffer_free(&scratch);
}

static void format_json(sudoku_buffer *out, const settings *chosen, const results *run,
                        writer_memory *memory)
{
    (void)memory;
    sudoku_buffer start = {0};
    sudoku_put_byte(&start, '{');
    if (run->file != NULL) {
        sudoku_put(&start, "\"file\":");
        put_json_string(&start, run->file);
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

const writer json_writer = {"json",
                            SHOWS_GRIDS | SHOWS_REPORTS | SHOWS_STEPS,
                            .keeps_fields = true,
                            .is_data = true,
                            .keeps_sukaku = true,
                            .shows_rating = true,
                            .format = format_json};
