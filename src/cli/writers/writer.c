#include "cli/writers/writer.h"

#include "text/grid_text.h"

const writer *const writers[] = {&line_writer,  &rows_writer,   &list_writer, &grid_writer,
                                 &marks_writer, &sukaku_writer, &json_writer, &csv_writer,
                                 &sheet_writer, &steps_writer,  &svg_writer,  NULL};

void put_plain_value(sudoku_buffer *out, value_type type, value given)
{
    if (type == VALUE_NUMBER)
        sudoku_put_number(out, given.number);
    else if (type == VALUE_RATING)
        sudoku_put_rating(out, (int)given.number);
    else if (type == VALUE_FLAG)
        sudoku_put(out, given.number != 0 ? "true" : "false");
    else
        sudoku_put_cells(out, given.grid);
}

void put_steps(sudoku_buffer *out, const settings *chosen, const sudoku_question *question,
               sudoku_narration format)
{
    const sudoku_style style = {format, was_given(chosen, OPTION_NUDGE), chosen->bold};
    int told;
    out->failed |= sudoku_tell(out, question, style, &told) != SUDOKU_OK;
}
