/* read/reader.h: turns the bytes of one input into puzzles. It does no I/O itself:
 *
 *     while (sudoku_reader_take(reader, &list) == READER_HUNGRY) {
 *         size_t size;
 *         char *space = sudoku_reader_space(reader, &size);
 *         sudoku_reader_filled(reader, fread(space, 1, size, file));
 *     }
 *
 * What it finds never depends on how the bytes were cut into pieces.
 *
 * One rule reads every shape of file. A puzzle is 81 cells on a line, or nine rows of nine; what
 * comes close to that is a damaged puzzle; all else is a title or a frame. From the bottom up:
 *
 *     input     bytes into lines (plain is a short cut for the commonest ones)
 *     text      a line into digits, blanks, letters and separators,
 *     words     those into words,
 *     stretch   and words that are written alike into stretches of cells
 *     line      what a line holds, with the help of puzzles, results and position
 *     run       holds rows until the grids that they make are certain
 *     grids     cuts them into grids
 *     queue     keeps puzzles until the caller has room for them */
#ifndef SUDOKU_READ_READER_H
#define SUDOKU_READ_READER_H

#include <stdbool.h>

#include "read/fault.h"
#include "sudoku.h"

/* Puzzles in input order, in the caller's arrays. A damaged puzzle keeps its place: it has a fault
 * other than FAULT_NONE, an empty grid, and the line that the message must name. */
typedef struct {
    sudoku_grid *grids;
    uint64_t *lines; /* where each puzzle starts, from 1 */
    sudoku_fault *faults;
    size_t count, capacity;
} sudoku_puzzle_list;

typedef enum {
    READER_FULL,     /* the list is full; call again with room */
    READER_HUNGRY,   /* all that the bytes so far settle is in the list */
    READER_DONE,     /* the input has ended, or a fault has ended it */
    READER_NO_MEMORY /* the reader can only be freed */
} sudoku_reader_state;

typedef struct sudoku_reader sudoku_reader;

/* Returns NULL when out of memory. With `typed`, a person is waiting at a terminal, so a grid is
 * settled by its ninth row and not by what follows it. */
sudoku_reader *sudoku_reader_new(bool typed);
void sudoku_reader_free(sudoku_reader *reader); /* takes NULL too */

/* Appends puzzles to the list, and says why it stopped. */
sudoku_reader_state sudoku_reader_take(sudoku_reader *reader, sudoku_puzzle_list *list);

/* After READER_HUNGRY: where the next bytes go, and how many fit (at least one). */
char *sudoku_reader_space(sudoku_reader *reader, size_t *size);

/* Says how many bytes were put there; 0 means that the input has ended. */
void sudoku_reader_filled(sudoku_reader *reader, size_t count);

/* Both steps, for an input held in memory. Takes what fits of `length` bytes and returns how many;
 * a length of 0 ends the input. */
size_t sudoku_reader_feed(sudoku_reader *reader, const char *bytes, size_t length);

#endif
