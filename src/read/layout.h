/* read/layout.h: the short cut through records that are all written alike.
 *
 * Once the rule has read a record, its trace says which bytes were cells, which may vary, and so
 * which are fixed. A layout is pieces: some bytes of known length, then a run that may vary.
 *
 *     {"id": 17, "puzzle": "53..7 ... 79", "level": "easy"}\n
 *     |-----|~~|--------------------------------------|~~~|---|     - fixed or cells   ~ a run
 *                           ccccc ... cc
 *
 * The next record is compared with the fixed bytes under a mask, sixteen at a time, and its cells
 * are gathered. If anything differs, the rule reads it. */
#ifndef SUDOKU_READ_LAYOUT_H
#define SUDOKU_READ_LAYOUT_H

#include "read/queue.h"
#include "read/trace.h"

enum { LONGEST_LAYOUT = 4096 };

typedef struct {
    int at, size;         /* in `fixed` and `mask`; it is padded there to whole vectors */
    int compared;         /* the vectors from this offset on have anything to compare */
    sudoku_part_kind run; /* what follows, unless this is the last piece */
    uint8_t limit;
} sudoku_piece;

typedef struct {
    int piece;               /* they all lie in one */
    bool together;           /* those of each row lie side by side */
    uint16_t offsets[CELLS]; /* within it */
    uint8_t blank;
    bool is_plain; /* they are one word, in which both a dot and a zero are blanks */
} sudoku_cell_map;

/* All zeros is no layout. */
typedef struct {
    sudoku_piece pieces[MOST_TRACE_PARTS + 1];
    int piece_count;
    sudoku_cell_map puzzle, second;
    bool has_second, in_rows, needs_blank;
    bool may_be_frame;    /* its blanks are dashes or the like */
    uint64_t lines;       /* in one record */
    uint64_t puzzle_line; /* which of them the puzzle starts on, from 0 */
    size_t head, tail;    /* how many of its bytes are not its source */
    uint8_t fixed[LONGEST_LAYOUT + 16 * (MOST_TRACE_PARTS + 1)];
    uint8_t mask[LONGEST_LAYOUT + 16 * (MOST_TRACE_PARTS + 1)];
} sudoku_layout;

/* Learns from the record that starts at offset `from`, on line `line`, and ends at the start of the
 * input. Its puzzle is the queue's last. Leaves no layout if there is none to learn. */
void sudoku_learn_layout(sudoku_layout *layout, const sudoku_trace *trace,
                         const sudoku_queue *queue, const sudoku_input *input, uint64_t from,
                         uint64_t line);

/* Whether the input goes on with a record in this layout. */
bool sudoku_layout_fits(const sudoku_layout *layout, const sudoku_input *input);

/* Whether all that is left of the input is the start of rows in this layout, so that the rule
 * could settle nothing before more arrives. */
bool sudoku_layout_has_begun(const sudoku_layout *layout, const sudoku_input *input);

/* Moves such records to the list for as long as there is room, and leaves the queue as the rule
 * would. With `waits`, it leaves the last of them, whose second grid may follow. */
void sudoku_read_layout(const sudoku_layout *layout, bool waits, sudoku_input *input,
                        sudoku_queue *queue, sudoku_list *list);

#endif
