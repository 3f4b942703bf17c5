#include "text/record.h"

#include <string.h>

#include "text/escape.h"
#include "text/grid_text.h"

void sudoku_put_header(sudoku_buffer *out, const sudoku_field *fields)
{
    for (; fields->name != NULL; fields++)
        if (!fields->json_only)
            sudoku_putf(out, "%s,", fields->name);
    sudoku_put(out, "error\n");
}

sudoku_record sudoku_open_record(sudoku_buffer *out, bool json, const sudoku_field *fields)
{
    return (sudoku_record){.out = out, .json = json, .next = fields};
}

bool sudoku_next_field(sudoku_record *record)
{
    const sudoku_field *field = record->next++;
    if (record->json) {
        sudoku_put(record->out, record->started ? ",\"" : "{\"");
        sudoku_put(record->out, field->name);
        sudoku_put(record->out, "\":");
    } else if (field->json_only) {
        return false;
    } else if (record->started) {
        sudoku_put(record->out, ",");
    }
    record->started = true;
    return true;
}

static void put_csv_text(sudoku_buffer *out, const char *text)
{
    if (strpbrk(text, ",\"\r\n") == NULL) {
        sudoku_put(out, text);
        return;
    }
    sudoku_put(out, "\"");
    for (; *text != '\0'; text++)
        sudoku_put_bytes(out, *text == '"' ? "\"\"" : text, *text == '"' ? 2 : 1);
    sudoku_put(out, "\"");
}

void sudoku_text_field(sudoku_record *record, const char *text)
{
    if (!sudoku_next_field(record))
        return;
    if (record->json) {
        sudoku_put(record->out, "\"");
        sudoku_put_escaped(record->out, text, FOR_JSON);
        sudoku_put(record->out, "\"");
    } else {
        put_csv_text(record->out, text);
    }
}

void sudoku_number_field(sudoku_record *record, uint64_t number)
{
    if (sudoku_next_field(record))
        sudoku_put_number(record->out, number);
}

void sudoku_grid_field(sudoku_record *record, const sudoku_grid *grid)
{
    if (!sudoku_next_field(record))
        return;
    if (record->json)
        sudoku_put(record->out, grid != NULL ? "\"" : "null");
    if (grid != NULL) {
        sudoku_put_cells(record->out, grid);
        sudoku_put(record->out, record->json ? "\"" : "");
    }
}

void sudoku_close_record(sudoku_record *record, const char *error)
{
    static const sudoku_field last = {"error", false};
    while (record->next->name != NULL)
        sudoku_grid_field(record, NULL);
    record->next = &last;
    if (error != NULL || !record->json)
        sudoku_text_field(record, error != NULL ? error : "");
    sudoku_put(record->out, record->json ? "}\n" : "\n");
}
