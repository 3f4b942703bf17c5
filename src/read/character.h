/* read/character.h: the part that each character can play in a puzzle. */
#ifndef SUDOKU_READ_CHARACTER_H
#define SUDOKU_READ_CHARACTER_H

#include "read/fault.h"
#include "read/text.h"

typedef enum {
    SEPARATOR,
    DIGIT,     /* 1-9 */
    BLANK,     /* 0 . _ - * x ? */
    LOOKALIKE, /* no cell, but likely meant as one: O, l, a little square, a bad byte */
    LETTER
} character_kind;

/* For take_character: takes a character that is not ASCII. */
int32_t sudoku_take_wide_character(sudoku_text *text);

/* Takes one character from a text that is not empty. Twins are folded, so that a full-width 5 is
 * '5' and a middle dot is '.'. Bytes that are not UTF-8 give NOT_UTF8. */
static inline int32_t take_character(sudoku_text *text)
{
    const int32_t code =
        (unsigned char)*text->at < 0x80 ? *text->at++ : sudoku_take_wide_character(text);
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
