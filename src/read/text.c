#include "read/text.h"

#include "read/fault.h"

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

static sudoku_symbol_kind kind_beyond_ascii(int32_t code)
{
    const bool bullet_or_shape = code == 0x2022 || (code >= 0x25A0 && code <= 0x25FF);
    if (bullet_or_shape || code == NOT_UTF8)
        return SYMBOL_LOOKALIKE;
    /* Punctuation, box drawing and other signs, and the byte order mark. */
    const bool sign = code < 0xC0 || (code >= 0x2000 && code < 0x3040) || code == 0xFEFF;
    return sign ? SYMBOL_SEPARATOR : SYMBOL_LETTER;
}

static sudoku_symbol_kind kind_of(int32_t code)
{
    if (code >= '1' && code <= '9')
        return SYMBOL_DIGIT;
    if (code == '0' || code == '.' || code == 'x' || code == '?' || is_stroke(code))
        return SYMBOL_BLANK;
    if (code == 'O' || code == 'o' || code == 'I' || code == 'l')
        return SYMBOL_LOOKALIKE;
    if ((code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z'))
        return SYMBOL_LETTER;
    return code < 0x80 ? SYMBOL_SEPARATOR : kind_beyond_ascii(code);
}

sudoku_symbol sudoku_take_symbol(sudoku_text *text)
{
    int32_t code = (unsigned char)*text->at++;
    if (code >= 0x80)
        code = fold(decode(code, text));
    if (code == 'X')
        code = 'x';
    return (sudoku_symbol){kind_of(code), code};
}
