/* cli/writers/writer.h: a format is a writer, which turns a run of results into text. */
#ifndef SUDOKU_CLI_WRITERS_WRITER_H
#define SUDOKU_CLI_WRITERS_WRITER_H

#include "cli/command.h"
#include "narrate/narrate.h"

/* What a serial writer remembers from one run to the next. It starts zeroed. */
typedef struct {
    uint64_t count, closed; /* of what it has written, and of that which `close` has */
    sudoku_buffer held;
} writer_memory;

typedef void result_formatter(sudoku_buffer *out, const settings *chosen, const results *run,
                              const result *one);

struct writer {
    const char *name;
    unsigned shows;
    sudoku_source_use source;
    bool is_text, is_tall; /* see gap_between_results */
    bool keeps_marks, keeps_fields;
    bool has_columns;  /* every row must have the same kept fields */
    bool is_data;      /* it is for programs, so a record that is converted keeps all its fields */
    bool keeps_sukaku; /* it has room for marks that are part of the puzzle */
    bool shows_rating; /* of a new puzzle */
    bool is_serial;    /* it gets every run in turn, with its memory; others run on any thread */

    void (*format)(sudoku_buffer *out, const settings *chosen, const results *run,
                   writer_memory *memory);
    result_formatter *put_grid; /* for the formats of text that share their `format` */

    /* What goes before the first result and after the last; either may be NULL. `close` is called
     * for as long as it returns true. */
    void (*open)(sudoku_buffer *out, const settings *chosen);
    bool (*close)(sudoku_buffer *out, const settings *chosen, writer_memory *memory);
};

extern const writer line_writer, rows_writer, list_writer, grid_writer, marks_writer, sukaku_writer;
extern const writer json_writer, csv_writer, svg_writer, sheet_writer, steps_writer;
extern const writer verbatim_writer, append_writer; /* records as they were written; not for -f */

/* The formats that -f can name, and then NULL. No two of a name show the same. */
extern const writer *const writers[];

/* How many empty lines a writer of text puts before the first result of each puzzle. */
static inline size_t gap_between_results(const settings *chosen)
{
    return (size_t)chosen->writer->is_tall + (chosen->writer->is_text && chosen->paragraphs);
}

/* Spells the blanks of the grid that was added from `start` on as the user has asked. */
static inline void spell_blanks(sudoku_buffer *out, const settings *chosen, size_t start)
{
    for (size_t at = start; chosen->zeros && at < out->length; at++)
        out->bytes[at] = (char)(out->bytes[at] == '.' ? '0' : out->bytes[at]);
}

/* Adds the user's own text. On a terminal, what is not text is shown as such, but for tabs and the
 * ends of lines. */
void put_written(sudoku_buffer *out, const settings *chosen, sudoku_text text);

/* A short cut for the commonest output: the lines of line_writer, straight from the engine's
 * arrays. They are the solutions or, if those are NULL, the counts. */
void put_plain_lines(sudoku_buffer *out, const settings *chosen, const sudoku_grid *solutions,
                     const uint64_t *counts, size_t size);

/* The parts of the formats that --append borrows. These add the line of a result without its end,
 * the value of a field as a column, and that value in JSON. */
void put_result_line(sudoku_buffer *out, const settings *chosen, const results *run,
                     const result *one);
void put_csv_value(sudoku_buffer *out, const settings *chosen, const results *run,
                   const result *one, int slot, char delimiter);
void put_json_field(sudoku_buffer *out, const settings *chosen, const results *run,
                    const result *one, int slot);

/* Adds a value that is a number, a rating, a flag or a grid, as every format spells it. */
void put_plain_value(sudoku_buffer *out, const settings *chosen, value_type type, value given);

/* Adds the result's puzzle: its 81 cells, or the 729 characters of a Sukaku. */
void put_puzzle(sudoku_buffer *out, const settings *chosen, const result *one);

/* The value of a kept field, or NULL. That of `file` may be the input's name. If the result has a
 * disguise, so has any second grid in the value, which then lies in `scratch`. */
const char *kept_value(const settings *chosen, const results *run, const result *one,
                       const sudoku_kept *kept, sudoku_buffer *scratch);

/* Has `put` add the value of each kept field that has a column, in their order. */
typedef void column_writer(sudoku_buffer *out, const settings *chosen, const char *value);
void put_columns(sudoku_buffer *out, const settings *chosen, const results *run, const result *one,
                 column_writer *put);

/* Adds the steps that answer a question. */
void put_steps(sudoku_buffer *out, const settings *chosen, const sudoku_question *question,
               sudoku_narration format);

#endif
