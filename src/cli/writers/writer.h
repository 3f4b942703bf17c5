/* cli/writers/writer.h: a format is a writer, which turns a run of results into text. */
#ifndef SUDOKU_CLI_WRITERS_WRITER_H
#define SUDOKU_CLI_WRITERS_WRITER_H

#include "cli/command.h"
#include "narrate/narrate.h"

/* What a serial writer remembers from one run to the next. It starts zeroed. */
typedef struct {
    uint64_t count;
    sudoku_buffer held;
} writer_memory;

typedef void result_formatter(sudoku_buffer *out, const settings *chosen, const results *run,
                              const result *one);

struct writer {
    const char *name;
    unsigned shows;
    bool is_text, is_tall; /* see gap_between_results */
    bool keeps_marks, keeps_fields;
    bool has_columns;  /* every row must have the same kept fields */
    bool is_data;      /* it is for programs, so a record that is converted keeps all its fields */
    bool needs_source; /* of each record, as it was written */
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
extern const writer verbatim_writer; /* records as they were written; -f cannot name it */

/* The formats that -f can name, and then NULL. No two of a name show the same. */
extern const writer *const writers[];

/* How many empty lines a writer of text puts before the first result of each puzzle. */
static inline size_t gap_between_results(const settings *chosen)
{
    return (size_t)chosen->writer->is_tall + (chosen->writer->is_text && chosen->paragraphs);
}

/* Adds a value that is a number, a rating, a flag or a grid, as every format spells it. */
void put_plain_value(sudoku_buffer *out, value_type type, value given);

/* Adds the result's puzzle: its 81 cells, or the 729 characters of a Sukaku. */
void put_puzzle(sudoku_buffer *out, const result *one);

/* The value of a kept field, or NULL. If the result has a disguise, so has any second grid in the
 * value, which then lies in `scratch`. */
const char *kept_value(const results *run, const result *one, const sudoku_kept *kept,
                       sudoku_buffer *scratch);

/* Has `put` add the value of each kept field that has a column, in their order. */
typedef void column_writer(sudoku_buffer *out, const settings *chosen, const char *value);
void put_columns(sudoku_buffer *out, const settings *chosen, const results *run, const result *one,
                 column_writer *put);

/* Adds the steps that answer a question. */
void put_steps(sudoku_buffer *out, const settings *chosen, const sudoku_question *question,
               sudoku_narration format);

#endif
