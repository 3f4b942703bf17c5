/* read/text.h: pieces of the input. */
#ifndef SUDOKU_READ_TEXT_H
#define SUDOKU_READ_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* It does not end in a NUL, and is eaten from the front. It lasts until more input arrives. */
typedef struct {
    const char *at, *end;
} sudoku_text;

/* A piece by its offsets from the start of the input, which last. */
typedef struct {
    uint64_t from, to;
} sudoku_span;

static inline size_t text_size(sudoku_text text)
{
    return (size_t)(text.end - text.at);
}

static inline bool is_one_of(int32_t code, const char *set)
{
    while (*set != '\0' && *set != code)
        set++;
    return *set != '\0';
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

static inline bool text_is(sudoku_text text, const char *string)
{
    return text_skip(&text, string) && text.at == text.end;
}

/* Steps over any number of bytes from `set`, and counts them. */
static inline int text_skip_any(sudoku_text *text, const char *set)
{
    int count = 0;
    for (; text->at < text->end && is_one_of(*text->at, set); text->at++)
        count++;
    return count;
}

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

static inline bool text_has(sudoku_text text, char byte)
{
    return text_find(text, byte) < text.end;
}

static inline sudoku_text text_trim(sudoku_text text)
{
    text_skip_any(&text, " \t");
    while (text.at < text.end && is_one_of(text.end[-1], " \t"))
        text.end--;
    return text;
}

#endif
