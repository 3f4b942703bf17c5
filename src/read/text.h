/* read/text.h: a piece of a line, and the part that each of its characters can play in a puzzle. */
#ifndef SUDOKU_READ_TEXT_H
#define SUDOKU_READ_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* It does not end in a NUL, and is eaten from the front. */
typedef struct {
    const char *at, *end;
} sudoku_text;

static inline size_t text_size(sudoku_text text)
{
    return (size_t)(text.end - text.at);
}

/* Steps over `prefix` if the text starts with it. */
static inline bool text_skip(sudoku_text *text, const char *prefix)
{
    const size_t size = strlen(prefix);
    if (text_size(*text) < size || memcmp(text->at, prefix, size) != 0)
        return false;
    text->at += size;
    return true;
}

/* Steps over any number of bytes from `set`, and counts them. */
static inline int text_skip_any(sudoku_text *text, const char *set)
{
    int count = 0;
    for (; text->at < text->end && strchr(set, *text->at) != NULL; text->at++)
        count++;
    return count;
}

/* The first `byte`, or the end if there is none. */
static inline const char *text_find(sudoku_text text, char byte)
{
    const char *found = memchr(text.at, byte, text_size(text));
    return found != NULL ? found : text.end;
}

typedef enum {
    SYMBOL_SEPARATOR,
    SYMBOL_DIGIT,     /* 1-9 */
    SYMBOL_BLANK,     /* 0 . _ - * x ? */
    SYMBOL_LOOKALIKE, /* no cell, but likely meant as one: O, l, a little square, a bad byte */
    SYMBOL_LETTER
} sudoku_symbol_kind;

typedef struct {
    sudoku_symbol_kind kind;
    int32_t code; /* Unicode, with twins folded: a full-width 5 is '5', a middle dot is '.' */
} sudoku_symbol;

/* Takes one character from a text that is not empty. Bytes that are not UTF-8 give NOT_UTF8. */
sudoku_symbol sudoku_take_symbol(sudoku_text *text);

/* Whether a blank symbol also serves to draw frames. */
static inline bool is_stroke(int32_t code)
{
    return code == '-' || code == '_' || code == '*';
}

#endif
