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
 * are gathered, and so are any fields to keep. If anything differs, the rule reads it.
 *
 * What a front end remembers depends on the last two records alone. So once the rule has read two
 * in a row that have one layout, more of them change nothing in it, and the short cut may take
 * over. */
#ifndef SUDOKU_READ_LAYOUT_H
#define SUDOKU_READ_LAYOUT_H

#include "read/pair.h"

enum { LONGEST_LAYOUT = LOOK_BACK };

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
    cells_kind kind;
    bool is_plain; /* they are one word, in which both a dot and a zero are blanks */
} sudoku_cell_map;

/* A place in a record: so many bytes after the start of a piece. */
typedef struct {
    uint16_t piece, offset;
} sudoku_place_in_record;

/* A kept value, which goes in before that byte of the layout's `texts`. */
typedef struct {
    size_t before;
    sudoku_place_in_record from, to;
} sudoku_kept_copy;

/* All zeros is no layout. */
typedef struct {
    sudoku_piece pieces[MOST_TRACE_PARTS + 1];
    int piece_count;
    sudoku_cell_map maps[PART_THIRD + 1]; /* of the puzzle, and of any grids that fit it */
    int map_count;
    sudoku_second second; /* what the rule found for the puzzle */
    bool in_rows;
    bool may_be_frame;          /* its blanks are dashes or the like */
    uint64_t lines;             /* in one record */
    uint64_t puzzle_line;       /* which of them the puzzle starts on, from 0 */
    bool has_source;            /* if that is wanted */
    size_t head, tail;          /* how many of its bytes are not its source */
    char texts[LONGEST_LAYOUT]; /* the tagged strings of its kept fields, less their values */
    size_t texts_size;
    sudoku_kept_copy copies[MOST_TRACE_PARTS];
    int copy_count;
    uint8_t fixed[LONGEST_LAYOUT + 16 * (MOST_TRACE_PARTS + 1)];
    uint8_t mask[LONGEST_LAYOUT + 16 * (MOST_TRACE_PARTS + 1)];
} sudoku_layout;

/* A record that the rule has just read: its bytes, its first line, and its one puzzle. */
typedef struct {
    uint64_t from, line; /* it ends at the start of the input */
    const sudoku_event *puzzle;
} sudoku_lesson;

/* Leaves no layout if there is none to learn. */
void sudoku_learn_layout(sudoku_layout *layout, const sudoku_trace *trace, sudoku_lesson record,
                         const sudoku_input *input, const sudoku_read_options *options);

/* Whether a run of that kind would end just where this text of the input does. */
bool sudoku_is_run(sudoku_text text, sudoku_part_kind kind, uint8_t limit);

/* Whether the layout reads that record as the rule did. */
bool sudoku_layout_reads(const sudoku_layout *layout, sudoku_lesson record,
                         const sudoku_input *input);

/* Whether the input goes on with a record in this layout. */
bool sudoku_layout_fits(const sudoku_layout *layout, const sudoku_input *input);

/* Whether all that is left of the input is the start of rows in this layout, so that the rule
 * could settle nothing before more arrives. */
bool sudoku_layout_has_begun(const sudoku_layout *layout, const sudoku_input *input);

/* Moves such records to the list for as long as there is room, and leaves `pairs` as the rule
 * would. It leaves the last of them if what follows may bear on it: with `waits`, or if its cells
 * clash. Otherwise it returns that one's puzzle as it was written, if that is one word of free
 * text. */
sudoku_text sudoku_read_layout(const sudoku_layout *layout, bool waits, sudoku_input *input,
                               sudoku_pairs *pairs, sudoku_list *list);

#endif
