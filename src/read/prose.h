/* read/prose.h: reads free text, line by line.
 *
 * Rows are held until it is certain where their grids end. A title, a one-line puzzle or the end of
 * the input settles them. Frames, comments and empty lines do not, but each row notes the gap above
 * it, and nine rows that empty lines set apart are a grid at once. */
#ifndef SUDOKU_READ_PROSE_H
#define SUDOKU_READ_PROSE_H

#include "read/grids.h"
#include "read/trace.h"

/* Set `out` and `trace`, and all else to zero. */
typedef struct {
    sudoku_queue *out;
    sudoku_trace *trace;

    sudoku_held_row *rows;
    int count;
    size_t capacity;
    int sure; /* how many are not ROW_OR_TITLE */

    /* How the latest row with a blank is written. Until there is one, nothing tells whether a
     * ROW_OR_RULE is a row, so those held are `undecided`. */
    char blank;
    uint32_t look;
    int undecided;

    /* What lies above the next row. */
    int gap;
    sudoku_label label;
    bool has_lead; /* a title or a frame, which starts at `lead` */
    uint64_t lead;

    bool after_puzzle; /* the last thing before the rows was a one-line puzzle */
    bool gathering;    /* the last row comes from lines of one cell each */
    bool streaming;    /* the run of rows grew too long to hold, so each ninth settles a grid */
} sudoku_prose;

/* Takes in a line that sudoku_read_line has judged. */
void sudoku_prose_add(sudoku_prose *prose, const sudoku_line *line, const sudoku_raw_line *raw,
                      uint64_t number);

/* Settles the rows: at the end, or since a record follows, as `after_puzzle` says. */
void sudoku_prose_end(sudoku_prose *prose, bool after_puzzle);

/* Forgets the rows from that line on. */
void sudoku_prose_drop(sudoku_prose *prose, uint64_t line);

/* Reads a text of several lines that should hold one puzzle. Returns how many it holds, or -1 if
 * memory is short. */
int sudoku_read_passage(sudoku_text text, sudoku_find *first);

#endif
