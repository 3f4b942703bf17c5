/* read/words.h: cuts a line into words.
 *
 * A word is a run of letters, digits and blank symbols; all else separates words. A word is made
 * of cells, unless it has a letter or is a date: then it is a label. `null`, `NaN` and their kin,
 * `-1`, `5.` and `5.0` are one cell each. A `#` that starts the line or stands beside a space opens
 * a comment, except in quotes and as a number sign. */
#ifndef SUDOKU_READ_WORDS_H
#define SUDOKU_READ_WORDS_H

#include "core/grid.h"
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

#endif
