/* read/prose/prose.h: the front end for free text: one-line puzzles, rows that make grids, and
 * titles.
 *
 * A line with a few cells may be a title or a puzzle that was cut short. The lines around it tell
 * which, by their shape: their text with a 0 for each number, as in `- id: 0`. */
#ifndef SUDOKU_READ_PROSE_PROSE_H
#define SUDOKU_READ_PROSE_PROSE_H

#include "read/input.h"
#include "read/prose/rows.h"

enum { SHAPE_SIZE = 64, TITLES_REMEMBERED = 4 };

typedef struct {
    char text[SHAPE_SIZE];
    int length; /* of the line, without its margins */
} sudoku_shape;

typedef struct {
    sudoku_rows rows;
    bool is_in_list; /* of cells, which goes on in the next line */

    /* The latest one-line puzzle, if there has been one. */
    sudoku_shape prefix; /* of what stood before it */
    char blank;
    bool has_puzzles, was_titled;
    bool is_spaced;       /* some line came between it and the one before */
    bool is_below_puzzle; /* no line has come since */

    sudoku_shape titles[TITLES_REMEMBERED]; /* the latest first */
    struct {
        bool is_set;
        bool is_lost; /* it starts like the puzzle above, so it is lost unless a grid follows */
        sudoku_shape shape;
        uint64_t line;
        sudoku_span source;
    } above; /* the latest line without a grid since that puzzle */
} sudoku_prose;

void sudoku_prose_start(sudoku_prose *prose, const sudoku_read_options *options,
                        const sudoku_outlet *out);
void sudoku_prose_free(sudoku_prose *prose);

static inline bool prose_has_failed(const sudoku_prose *prose)
{
    return prose->rows.failed;
}

/* The label of the title that the next grid would stand below. */
static inline sudoku_label prose_title(const sudoku_prose *prose)
{
    return prose->rows.label;
}

void sudoku_prose_read(sudoku_prose *prose, const sudoku_raw_line *raw, uint64_t number);

/* Remembers how the latest one-line puzzle writes its blanks. */
void sudoku_prose_note_blank(sudoku_prose *prose, sudoku_text cells);

/* Sends on all that it holds, since the input has ended, or a record follows. */
void sudoku_prose_end(sudoku_prose *prose);

/* Whether it holds nothing that a later line could turn into a result. */
bool sudoku_prose_is_idle(const sudoku_prose *prose);

/* The first offset that it may still send as a source, or else `otherwise`. */
uint64_t sudoku_prose_needs(const sudoku_prose *prose, uint64_t otherwise);

#endif
