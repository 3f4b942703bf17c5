#include "read/character.h"

/* The ASCII character that means the same, if there is one. */
static int32_t fold(int32_t code)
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

int32_t sudoku_take_wide_character(sudoku_text *text)
{
    const utf8_character next = decode_utf8(text->at, text->end);
    text->at += next.length;
    return fold(next.code);
}
