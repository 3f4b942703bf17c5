/* read/cells/words.h: cuts text into words, and joins words that are written alike into runs of
 * cells.
 *
 * A word is letters, digits and blank symbols; all else separates words. It is made of cells,
 * unless it has a letter or is a figure such as a date: then it is a label. `null`, `""`, `-1`,
 * `5.0` and their kin are one cell each. A `#` that starts the text or stands beside a space opens
 * a comment, except in quotes and as a number sign.
 *
 * A run is cell words of one length and one blank symbol, so `5 3 . . 7` and `53. .7.` are one run
 * each. A label, or a word long enough for a puzzle, is a run by itself. */
#ifndef SUDOKU_READ_CELLS_WORDS_H
#define SUDOKU_READ_CELLS_WORDS_H

#include "core/bytes.h"
#include "read/cells/text.h"

/* This many cells together are taken for a puzzle, whole or damaged, and never for an id. */
enum { MANY_CELLS = 36 };

/* Values of `blank` besides the symbols themselves. */
enum { BLANK_NONE = 0, BLANK_NAMED = 'n', BLANK_MIXED = '!' };

/* What stands between a word and the one before it, from the weakest up. */
typedef enum {
    JOINT_PLAIN,
    JOINT_QUOTE, /* may end a puzzle */
    JOINT_WALL,  /* may end a row as well: a closing bracket, or one of | / ; */
    JOINT_BREAK  /* ends a list or a name: two closing brackets, `=`, `//`, `: ` or `, [` */
} sudoku_joint;

/* A run, or a word, which is a run of one. */
typedef struct {
    sudoku_text text;
    int words;
    int length;     /* of one word; 0 for `null` and its kin, which fit beside any other cell */
    int cells;      /* in a label too, where look-alikes count if there is no other letter */
    int blanks;     /* how many of the cells are not digits 1-9 */
    int letters;    /* the characters that are not counted as cells */
    int32_t letter; /* the first character that is no cell; not 0 exactly if this is a label */
    char blank;     /* the symbol of its blanks */

    sudoku_joint joint; /* before it */
    int gap;            /* how many separators come before a word; the most within a run */
    uint32_t look;      /* a hash of those separators */
    bool ragged;        /* a wall ends a row that has not nine cells */
    bool in_threes;     /* its words, or its walls, make groups of three */

    sudoku_grid values; /* the first cells, unless this is a label */
} sudoku_run;

/* Set `rest` to the text, and all else to zero. */
typedef struct {
    sudoku_text rest;
    const char *comment; /* where the first one starts, or NULL */
    int cells;           /* so far */
    bool begun, quoted, after_label;
    bool has_next;
    sudoku_run next;
} sudoku_scanner;

/* These return false at the end of the text. A scanner serves only one of them. */
bool sudoku_next_word(sudoku_scanner *scanner, sudoku_run *word);
bool sudoku_next_run(sudoku_scanner *scanner, sudoku_run *run);

/* Reads a whole text such as `53  7    ` as one word, with a space for each blank. Returns false
 * unless it is as long as a row or a grid, or is plainly a grid of the wrong length. */
bool sudoku_read_spaced(sudoku_text text, sudoku_run *word);

typedef enum { CELLS_OTHER, CELLS_FULL, CELLS_WITH_BLANKS } cells_kind;

/* Turns 81 bytes into cells, sixteen at a time. Each must be a digit 1-9, the blank symbol or, if
 * `zero_too`, a 0. It overwrites the grid even if they are not. */
static inline cells_kind convert_cells(const char *text, uint8_t blank, bool zero_too,
                                       sudoku_grid *grid)
{
    bytes16 too_high = {0}, zeros = {0};
    UNROLL
    for (int piece = 0; piece < GRID_VECTORS; piece++) {
        const int at = grid_vector_start(piece);
        const bytes16 bytes = load16(text + at);
        const bytes16 values = (bytes - '0') & ~(bytes16)(bytes == blank);
        store16(grid->cells + at, values);
        too_high |= values | (values + (0x7F - DIGITS)); /* in the top bit */
        zeros |= zero_too ? zeros : (bytes16)(bytes == '0');
    }
    if (any_set((too_high | zeros) & 0x80))
        return CELLS_OTHER;
    /* Nearly every puzzle has a blank among its first sixteen cells. */
    return any_set((bytes16)(load16(grid->cells) == 0)) || sudoku_count_givens(grid) < CELLS
               ? CELLS_WITH_BLANKS
               : CELLS_FULL;
}

#endif
