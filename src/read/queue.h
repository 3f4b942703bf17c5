/* read/queue.h: gives each puzzle its second grid, and keeps it until the caller has room.
 *
 * A grid is the second of the puzzle just before or after it if its label says so, or if it is a
 * full grid on the same line. */
#ifndef SUDOKU_READ_QUEUE_H
#define SUDOKU_READ_QUEUE_H

#include "read/find.h"
#include "read/input.h"
#include "read/label.h"
#include "read/list.h"

typedef enum {
    FROM_ROWS,
    FROM_LINE,
    FROM_RECORD /* whose fields have settled what its second grid is */
} sudoku_origin;

typedef struct {
    uint64_t line;
    sudoku_origin origin;
    sudoku_find puzzle;
    sudoku_second second;
    sudoku_grid second_grid;
    bool solves_previous;
    bool needs_puzzle; /* it is a line such as `Solution: ...`, which is no puzzle even alone */
    sudoku_span source;
    sudoku_span strings; /* in the queue's buffer: TEXT_HEADER and those after it, or none */
} sudoku_item;

/* Set `wishes`, and all else to zero. */
typedef struct {
    const sudoku_wishes *wishes;
    sudoku_item *ready;
    size_t taken, count, capacity;
    sudoku_buffer strings;
    bool failed; /* for want of memory */

    uint64_t offers, puzzles; /* so far; the first counts second grids too */
    sudoku_item last;         /* the latest puzzle */
    bool last_is_held;        /* it is not yet among the ready ones */
    sudoku_item orphan;       /* a labelled solution whose puzzle may come next */
    bool has_orphan;
} sudoku_queue;

void sudoku_queue_free(sudoku_queue *queue);

/* Takes a grid in. `beside` says that it shares its line with the one before. */
void sudoku_queue_offer(sudoku_queue *queue, const sudoku_item *item, sudoku_label label,
                        bool beside);
void sudoku_queue_fault(sudoku_queue *queue, uint64_t line, sudoku_span source, sudoku_fault fault);

/* Whether a puzzle like the last must wait to see if its second grid follows. */
bool sudoku_queue_waits(const sudoku_queue *queue);

/* After the offers of a line or a record: lets its last puzzle go, unless that must wait. */
void sudoku_queue_settle(sudoku_queue *queue);

/* Lets the last puzzle go. */
void sudoku_queue_release(sudoku_queue *queue);

/* Lets everything go, and forgets it. */
void sudoku_queue_flush(sudoku_queue *queue);

/* Moves ready items to the list until it is full. Their sources must still be in the input. */
void sudoku_queue_drain(sudoku_queue *queue, const sudoku_input *input, sudoku_list *list);

/* Adds the strings of the list's next entry: its source, and `strings` or else none. */
void sudoku_add_texts(sudoku_list *list, const sudoku_wishes *wishes, sudoku_text source,
                      sudoku_text strings);

/* Whether `grid` is the solution of `puzzle` by its looks: both are written out, and it is full. */
bool sudoku_looks_solved(const sudoku_find *grid, const sudoku_find *puzzle);

/* For the entry's field of that name. */
bool sudoku_solves_previous(const sudoku_grid *full, const sudoku_grid *previous);

static inline void set_second(sudoku_item *item, const sudoku_find *second)
{
    item->second = is_fault(second->fault) ? SECOND_UNREADABLE : SECOND_READ;
    item->second_grid = second->grid;
}

#endif
