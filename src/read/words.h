/* read/words.h: cuts text into words, and joins words that are written alike into runs of cells.
 *
 * A word is letters, digits and blank symbols; all else separates words. It is made of cells,
 * unless it has a letter or is a date or a rating: then it is a label. `null`, `""`, `-1`, `5.0`
 * and their kin are one cell each. A `#` that starts the text or stands beside a space opens a
 * comment, except in quotes and as a number sign.
 *
 * A run is cell words of one length and one blank symbol, so `5 3 . . 7` and `53. .7.` are one run
 * each. A label, or a word long enough for a puzzle, is a run by itself. */
#ifndef SUDOKU_READ_WORDS_H
#define SUDOKU_READ_WORDS_H

#include "core/grid.h"
#include "read/character.h"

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

#endif
