#include "cli/writers/writer.h"

#include "cli/output.h"
#include "read/record/field.h"
#include "text/escape.h"
#include "text/grid_text.h"

const writer *const writers[] = {&line_writer,  &rows_writer,   &list_writer, &grid_writer,
                                 &marks_writer, &sukaku_writer, &json_writer, &csv_writer,
                                 &sheet_writer, &steps_writer,  &svg_writer,  NULL};

void put_written(sudoku_buffer *out, const settings *chosen, sudoku_text text)
{
    if (!chosen->to_terminal) {
        sudoku_put_bytes(out, text.at, text_size(text));
        return;
    }
    sudoku_buffer copy = {0};
    sudoku_put_bytes(&copy, text.at, text_size(text));
    sudoku_put_byte(&copy, '\0');
    out->failed |= copy.failed;
    sudoku_put_escaped(out, copy.failed ? "" : copy.bytes, FOR_TERMINAL_LINES);
    sudoku_buffer_free(&copy);
}

void put_plain_value(sudoku_buffer *out, const settings *chosen, value_type type, value given)
{
    const size_t start = out->length;
    if (type == VALUE_NUMBER)
        sudoku_put_number(out, given.number);
    else if (type == VALUE_RATING)
        sudoku_put_rating(out, (int)given.number);
    else if (type == VALUE_FLAG)
        sudoku_put(out, given.number != 0 ? "true" : "false");
    else
        sudoku_put_cells(out, given.grid);
    if (type == VALUE_GRID)
        spell_blanks(out, chosen, start);
}

void put_puzzle(sudoku_buffer *out, const settings *chosen, const result *one)
{
    const size_t start = out->length;
    if (one->marks == NULL) {
        sudoku_put_cells(out, one->puzzle);
    } else {
        sudoku_put_sukaku(out, one->puzzle, one->marks);
        out->length -= !out->failed; /* its newline */
    }
    spell_blanks(out, chosen, start);
}

typedef struct {
    sudoku_buffer *out;
    const sudoku_disguise *disguise;
    sudoku_found puzzle; /* as it was read */
    const char *done;    /* the text before this is in `out` */
} disguising;

/* The grid keeps its spelling if each cell is one character, and else becomes 81 characters. */
static void disguise_grid(const sudoku_found *found, sudoku_text place, sudoku_text before,
                          void *context)
{
    static const char symbols[] = "1234567890._*x?";
    disguising *text = context;
    sudoku_grid grid;
    (void)before;
    if (is_fault(found->fault) || place.at < text->done ||
        !(found->blanks == 0 || sudoku_fits(found, &text->puzzle)))
        return;
    sudoku_disguise_grid(text->disguise, &found->grid, &grid);
    int cells = 0;
    char blank = '.';
    for (const char *at = place.at; at < place.end; at++) {
        cells += is_one_of(*at, symbols);
        blank = (char)(is_one_of(*at, symbols + DIGITS) ? *at : blank);
    }
    sudoku_put_bytes(text->out, text->done, (size_t)(place.at - text->done));
    text->done = place.end;
    if (cells != CELLS)
        sudoku_put_cells(text->out, &grid);
    for (const uint8_t *cell = grid.cells; cells == CELLS && place.at < place.end; place.at++) {
        const int digit = is_one_of(*place.at, symbols) ? *cell++ : -1;
        sudoku_put_byte(text->out, (char)(digit < 0    ? *place.at
                                          : digit == 0 ? blank
                                                       : '0' + digit));
    }
}

const char *kept_value(const settings *chosen, const results *run, const result *one,
                       const sudoku_kept *kept, sudoku_buffer *scratch)
{
    if (kept->value == NULL && chosen->keeps_file && strcmp(kept->name, FILE_FIELD) == 0)
        return run->file;
    if (one->disguise == NULL || kept->value == NULL || kept->is_puzzle)
        return kept->value;
    const sudoku_text whole = text_of(kept->value);
    disguising text = {scratch, one->disguise, whole_grid(&run->puzzles->grids[one->entry]),
                       whole.at};
    scratch->length = 0;
    if (*whole.at == '[' || !text_has(whole, '\n'))
        sudoku_find_grids(whole, disguise_grid, &text);
    if (text.done == whole.at)
        scratch->failed |= !sudoku_find_grids_in_lines(whole, disguise_grid, &text);
    sudoku_put_bytes(scratch, text.done, strlen(text.done) + 1);
    if (scratch->failed)
        out_of_memory();
    return scratch->bytes;
}

void put_columns(sudoku_buffer *out, const settings *chosen, const results *run, const result *one,
                 column_writer *put)
{
    const size_t count = (size_t)chosen->columns->count;
    sudoku_kept few[MOST_KEPT], *row = count > MOST_KEPT ? resize(NULL, count, sizeof *row) : few;
    for (size_t i = 0; i < count; i++)
        row[i] = (sudoku_kept){.name = sudoku_name_at(chosen->columns, (int)i)};
    int column = -1;
    for (sudoku_kept kept = {0}; count > 0 && sudoku_next_kept(run->puzzles, one->entry, &kept);) {
        column = sudoku_names_find(chosen->columns, kept.name, column + 1);
        if (column >= 0)
            row[column] = kept;
    }
    sudoku_buffer scratch = {0};
    for (size_t i = 0; i < count; i++) {
        const char *text = kept_value(chosen, run, one, &row[i], &scratch);
        put(out, chosen, text != NULL ? text : "");
    }
    sudoku_buffer_free(&scratch);
    if (row != few)
        free(row);
}

void put_steps(sudoku_buffer *out, const settings *chosen, const sudoku_question *question,
               sudoku_narration format)
{
    const sudoku_style style = {format, was_given(chosen, OPTION_NUDGE), chosen->bold};
    int told;
    out->failed |= sudoku_tell(out, question, style, &told) != SUDOKU_OK;
}
