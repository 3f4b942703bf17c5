/* read/text.h: a piece of a line. It does not end in a NUL, and is eaten from the front. */
#ifndef SUDOKU_READ_TEXT_H
#define SUDOKU_READ_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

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

/* Steps over ASCII digits, and counts them. */
static inline int text_skip_digits(sudoku_text *text)
{
    int count = 0;
    for (; text->at < text->end && *text->at >= '0' && *text->at <= '9'; text->at++)
        count++;
    return count;
}

/* The first `byte`, or the end if there is none. */
static inline const char *text_find(sudoku_text text, char byte)
{
    const char *found = memchr(text.at, byte, text_size(text));
    return found != NULL ? found : text.end;
}

#endif
