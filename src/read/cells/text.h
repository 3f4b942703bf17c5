/* read/cells/text.h: pieces of the input, and the part that each character can play in a puzzle. */
#ifndef SUDOKU_READ_CELLS_TEXT_H
#define SUDOKU_READ_CELLS_TEXT_H

#include <ctype.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "text/utf8.h"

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

static inline sudoku_text text_of(const char *string)
{
    return (sudoku_text){string, string + strlen(string)};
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

/* Steps back over the end of the text, if that is this word in any case. */
static inline bool text_skip_ending(sudoku_text *text, const char *word)
{
    const size_t size = strlen(word);
    for (size_t i = 1; i <= size; i++)
        if (i > text_size(*text) ||
            tolower((unsigned char)*(text->end - i)) != tolower((unsigned char)word[size - i]))
            return false;
    text->end -= size;
    return true;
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

static inline bool is_letter(char byte)
{
    return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z';
}

static inline bool has_letter(sudoku_text text)
{
    while (text.at < text.end && !is_letter(*text.at) && (*text.at & 0x80) == 0)
        text.at++;
    return text.at < text.end;
}

/* ---- Characters ---- */

typedef enum {
    SEPARATOR,
    DIGIT,     /* 1-9 */
    BLANK,     /* 0 . _ - * x ? */
    LOOKALIKE, /* no cell, but likely meant as one: O, l, a little square, a bad byte */
    LETTER
} character_kind;

/* The ASCII character that means the same, if there is one. */
static inline int32_t fold_twin(int32_t code)
{
    if (code >= 0xFF01 && code <= 0xFF5E) /* full-width forms */
        return code - 0xFF01 + '!';
    if (code == 0xB7 || code == 0x2219 || code == 0x22C5 || code == 0x30FB) /* middle dots */
        return '.';
    if ((code >= 0x2010 && code <= 0x2015) || code == 0x2212) /* dashes */
        return '-';
    if (code == 0x2502 || code == 0x2503 || code == 0x2551) /* the bars of a drawn box */
        return '|';
    if (code == 0xA0 || code == 0x2007 || code == 0x202F || code == 0x3000) /* fixed spaces */
        return ' ';
    return code;
}

/* Takes one character from a text that is not empty. Twins are folded, so that a full-width 5 is
 * '5' and a middle dot is '.'. Bytes that are not UTF-8 give NOT_UTF8. */
static inline int32_t take_character(sudoku_text *text)
{
    const utf8_character next = decode_utf8(text->at, text->end);
    text->at += next.length;
    const int32_t code = next.length == 1 ? next.code : fold_twin(next.code);
    return code == 'X' ? 'x' : code;
}

static inline bool is_given(int32_t code)
{
    return code >= '1' && code <= '9';
}

/* Whether a blank symbol also serves to draw frames. */
static inline bool is_stroke(int32_t code)
{
    return code == '-' || code == '_' || code == '*';
}

static inline character_kind kind_of(int32_t code)
{
    if (is_given(code))
        return DIGIT;
    if (code == '0' || code == '.' || code == 'x' || code == '?' || is_stroke(code))
        return BLANK;
    if (code < 'A')
        return SEPARATOR;
    const bool bullet_or_shape = code == 0x2022 || (code >= 0x25A0 && code <= 0x25FF);
    if (is_one_of(code, "OoIl") || bullet_or_shape || code == NOT_UTF8)
        return LOOKALIKE;
    if (code <= 'Z' || (code >= 'a' && code <= 'z'))
        return LETTER;
    /* Punctuation, box drawing and other signs, and the byte order mark. */
    return code < 0xC0 || (code >= 0x2000 && code < 0x3040) || code == 0xFEFF ? SEPARATOR : LETTER;
}

static inline character_kind next_kind(sudoku_text text)
{
    return text.at < text.end ? kind_of(take_character(&text)) : SEPARATOR;
}

#endif
