/* read/words.h: cuts a line into words, and groups those into stretches.
 *
 * A word is a run of letters, digits and blank symbols; all else separates words. A word is made
 * of cells, unless it has a letter or is a date: then it is a label. `null`, `NaN` and their kin,
 * `-1`, `5.` and `5.0` are one cell each. A `#` that starts the line or stands beside a space opens
 * a comment, except in quotes and as a number sign.
 *
 * A stretch is a series of cell words of equal length and one blank symbol, so `5 3 . . 7` and
 * `53. .7.` are one stretch each. A label, or a word long enough for a puzzle, is one by itself. */
#ifndef SUDOKU_READ_WORDS_H
#define SUDOKU_READ_WORDS_H

#include "core/grid.h"
#include "read/fault.h"
#include "read/text.h"

/* Values of `blank` besides the symbols themselves. */
enum { BLANK_NONE = 0, BLANK_NAMED = 'n', BLANK_MIXED = '!' };

/* What stands between a word and the one before it, from the weakest up. */
typedef enum {
    JOINT_PLAIN,
    JOINT_QUOTE, /* may end a puzzle */
    JOINT_WALL,  /* may end a row as well: a closing bracket, or one of | / ; */
    JOINT_BREAK  /* ends a whole list or a name: two closing brackets, `=`, `//` or `: ` */
} sudoku_joint;

typedef struct {
    int length;     /* in characters; 0 for `null` and its kin, which fit beside any other cell */
    int cells;      /* in a label too, where look-alikes count if there is no other letter */
    int blanks;     /* how many of the cells are not digits 1-9 */
    int letters;    /* the characters that are not counted as cells */
    int32_t letter; /* the first character that is no cell; not 0 exactly if this is a label */
    bool hex;       /* no letter is past G, as in a 16x16 grid */
    char blank;     /* the symbol of its blanks */
    sudoku_joint joint;
    int delimiters;        /* how many commas, semicolons and tabs come before it */
    uint32_t spacing;      /* a hash of the separators before it */
    uint8_t values[CELLS]; /* the first cells, unless this is a label */
} sudoku_word;

/* Set `rest` to the line, and all else to zero. */
typedef struct {
    sudoku_text rest;      /* its end moves up to the `#` when a comment is reached */
    int cells, delimiters; /* so far */
    bool begun, quoted, after_label;
} sudoku_words;

/* Returns false at the end of the line. */
bool sudoku_next_word(sudoku_words *words, sudoku_word *word);

/* The blank symbol of two things taken together. */
static inline char joint_blank(char a, char b)
{
    if (a == BLANK_NONE || a == b)
        return b;
    return (char)(b == BLANK_NONE ? a : BLANK_MIXED);
}

/* This many cells together are taken for a puzzle, whole or damaged, and never for an id. */
enum { MANY_CELLS = 36 };

/* One word this long is more than two rows that have run together with a slip. */
enum { LONG_WORD = 2 * DIGITS + 2 };

typedef struct {
    sudoku_word all; /* the words run together; `length` is that of one word */
    int words, delimiters;
    uint32_t look; /* a hash of the separators between them */
    bool ragged;   /* a wall ends a row that has not nine cells */
    bool rising;   /* the digits of each word ascend, as pencil marks do */
} sudoku_stretch;

/* Set `words.rest` to the line, and all else to zero. */
typedef struct {
    sudoku_words words;
    sudoku_word next;
    bool has_next;
} sudoku_stretches;

/* Returns false at the end of the line. */
bool sudoku_next_stretch(sudoku_stretches *stretches, sudoku_stretch *stretch);

/* A sum of stretches, to tell a damaged puzzle from a title. All zeros is a tally of nothing. */
typedef struct {
    int words, labels; /* labels are words too */
    int longest;       /* in characters */
    int cells, blanks, letters;
    int delimiters;  /* before the last word */
    bool named;      /* the first word is mostly letters */
    int strokes;     /* how many of the blanks might be decoration */
    int32_t letter;  /* the likeliest to be a mistyped cell, or 0 */
    bool beyond_hex; /* some letter is past G */
    bool unordered;  /* some word is not a list of pencil marks */
} sudoku_tally;

void sudoku_tally_add(sudoku_tally *tally, const sudoku_stretch *stretch);

/* Why these cells are not a row (`wanted` is 9) or not a puzzle (81). */
sudoku_fault sudoku_tally_fault(const sudoku_tally *tally, int wanted);

#endif
