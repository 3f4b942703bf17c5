/* read/pair.h: gives each puzzle of free text its second grid, and keeps the results until the
 * caller has room.
 *
 *     Puzzle:   53..7...          P S          Solution: 534678...
 *     Progress: 534.7...                       Puzzle:   53..7...
 *
 * A second grid fits its puzzle, and either has a label or shares its line. The label `Solution`
 * makes one even if it does not fit, and so does being full and on the same line. An answer that is
 * to be graded follows the stricter rule of read/answer.h. */
#ifndef SUDOKU_READ_PAIR_H
#define SUDOKU_READ_PAIR_H

#include "read/answer.h"
#include "read/input.h"

/* The input is kept for this many bytes before the oldest source that is still to come. */
enum { LOOK_BACK = 4096 };

typedef struct {
    sudoku_event event;
    sudoku_span texts; /* in the buffer below */
    bool is_sequel;    /* it is only more source of the item before */
} sudoku_item;

typedef struct {
    const sudoku_read_options *options;
    sudoku_item *ready;
    size_t taken, count, capacity;
    sudoku_buffer texts;
    bool failed; /* for want of memory */

    uint64_t puzzles;   /* so far */
    sudoku_item last;   /* the latest puzzle */
    bool last_is_held;  /* it is not yet among the ready ones */
    sudoku_item orphan; /* a labelled solution whose puzzle may come next */
    bool has_orphan;
    sudoku_item echo; /* the last puzzle once more, as a reply may start */
    bool has_echo;
    sudoku_answers answers;

    sudoku_findings *findings;
    bool has_blanks;    /* some puzzle has */
    uint64_t full_line; /* of the first that is full and has no label, or 0 */
} sudoku_pairs;

/* *pairs must be all zeros. */
void sudoku_pairs_start(sudoku_pairs *pairs, const sudoku_read_options *options,
                        sudoku_findings *findings);
void sudoku_pairs_free(sudoku_pairs *pairs);

/* For a sudoku_outlet. */
void sudoku_pairs_take(void *context, const sudoku_event *event);
bool sudoku_pairs_take_words(void *context, sudoku_text text, uint64_t line, bool is_last);

/* Whether a puzzle like the last must wait to see if its second grid follows. */
bool sudoku_pairs_wait(const sudoku_pairs *pairs);

/* Whether it may still be answered as it is, if the input pauses. */
bool sudoku_pairs_may_hurry(const sudoku_pairs *pairs);

/* Lets the last puzzle go. */
void sudoku_pairs_release(sudoku_pairs *pairs);

/* Lets everything go. Nothing that follows is paired with it. */
void sudoku_pairs_end(sudoku_pairs *pairs);

/* The same after a line that must give one puzzle. Its items start at number `first`. */
void sudoku_pairs_end_line(sudoku_pairs *pairs, size_t first, uint64_t line, sudoku_span source);

/* Moves ready items to the list until it is full. Their sources must still be in the input. */
void sudoku_pairs_drain(sudoku_pairs *pairs, const sudoku_input *input, sudoku_list *list);

/* The first offset that it still needs as a source, or else `otherwise`. */
uint64_t sudoku_pairs_need(const sudoku_pairs *pairs, uint64_t otherwise);

#endif
