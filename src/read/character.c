#include "read/character.h"

/* The rest of a UTF-8 sequence whose first byte has been taken. */
static int32_t decode(int32_t lead, sudoku_text *text)
{
    if (lead < 0xC2 || lead > 0xF4)
        return NOT_UTF8;
    const int more = 1 + (lead >= 0xE0) + (lead >= 0xF0);
    int32_t code = lead & (0x3F >> more);
    for (int i = 0; i < more; i++) {
        if (text->at == text->end || (*text->at & 0xC0) != 0x80)
            return NOT_UTF8;
        code = code << 6 | (*text->at++ & 0x3F);
    }
    return code < 0x80 ? NOT_UTF8 : code;
}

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

int32_t sudoku_take_wide_character(int32_t lead, sudoku_text *text)
{
    return fold(decode(lead, text));
}
