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
 *              +- table/ -+
 *              |          +- record/ -+
 *     input -> +- json/  -+           +- event -> pair -> list
 *              |                      |
 *              +- prose/ -------------+
 *
 * The three front ends share cells/, which finds the grids and the labels in a piece of text. This
 * module offers each line to them in turn, and `layout` stands in for any of them while their
 * records are written alike. A puzzle's answer is chosen by record/second.h in a record, and by
 * `answer` and `caption` in free text. */
#ifndef SUDOKU_READ_READER_H
#define SUDOKU_READ_READER_H

#include "read/finding.h"
#include "read/list.h"

typedef enum {
    READER_FULL,         /* the list is full; call again with room */
    READER_HUNGRY,       /* all that the bytes so far settle is in the list */
    READER_DONE,         /* the input has ended, or a NUL byte has ended it */
    READER_UNKNOWN_NAME, /* the input has no field that was wished for; it has given no puzzle */
    READER_STOPPED,      /* to read on would take a guess; the findings say why */
    READER_NO_MEMORY     /* the reader can only be freed */
} sudoku_reader_state;

typedef struct sudoku_reader sudoku_reader;

/* Returns NULL when out of memory. The options must outlast it. */
sudoku_reader *sudoku_reader_new(const sudoku_read_options *options);
void sudoku_reader_free(sudoku_reader *reader); /* takes NULL too */

/* Appends puzzles to a list that was made for the same options, and says why it stopped. */
sudoku_reader_state sudoku_reader_take(sudoku_reader *reader, sudoku_list *list);

/* After READER_HUNGRY: where the next bytes go, and how many fit (at least one). */
char *sudoku_reader_space(sudoku_reader *reader, size_t *size);

/* Says how many bytes were put there; 0 means that the input has ended. */
void sudoku_reader_filled(sudoku_reader *reader, size_t count);

/* Both steps, for an input held in memory. Takes what fits of `length` bytes and returns how many;
 * a length of 0 ends the input. */
size_t sudoku_reader_feed(sudoku_reader *reader, const char *bytes, size_t length);

/* What it has found so far of the input as a whole. */
const sudoku_findings *sudoku_reader_findings(const sudoku_reader *reader);

/* The field or the label that answers have come from, or NULL. */
const char *sudoku_reader_graded(const sudoku_reader *reader);

/* For when no more bytes are at hand: lets a puzzle go without its second grid, unless the label
 * `Puzzle` suggests that one will come. Returns whether one was waiting. */
bool sudoku_reader_stop_waiting(sudoku_reader *reader);

/* How many puzzles the short cut has read. */
uint64_t sudoku_reader_short_cuts(const sudoku_reader *reader);

/* After READER_UNKNOWN_NAME: that name. *found receives the names that the input has, each ending
 * in a NUL. */
const char *sudoku_reader_unknown_name(const sudoku_reader *reader, const sudoku_buffer **found);

#endif
