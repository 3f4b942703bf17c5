/* text/utf8.h: reads one character of UTF-8. */
#ifndef SUDOKU_TEXT_UTF8_H
#define SUDOKU_TEXT_UTF8_H

#include <stdbool.h>
#include <stdint.h>

/* Unicode's replacement character stands for bytes that spell no character. */
enum { NOT_UTF8 = 0xFFFD };

typedef struct {
    int32_t code;  /* NOT_UTF8 for a stray byte, a sequence cut short, or ASCII in several bytes */
    int length;    /* in bytes, from 1 to 4 */
    bool is_valid; /* false for those, and for any overlong form, surrogate or code past U+10FFFF */
} utf8_character;

/* Decodes the first character of a text that is not empty. */
static inline utf8_character decode_utf8(const char *at, const char *end)
{
    static const int32_t least_code[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    const int32_t lead = (unsigned char)*at;
    if (lead < 0x80)
        return (utf8_character){lead, 1, true};
    if (lead < 0xC2 || lead > 0xF4)
        return (utf8_character){NOT_UTF8, 1, false};
    const int length = 2 + (lead >= 0xE0) + (lead >= 0xF0);
    int32_t code = lead & (0x7F >> length);
    for (int i = 1; i < length; i++) {
        if (at + i == end || (at[i] & 0xC0) != 0x80)
            return (utf8_character){NOT_UTF8, i, false};
        code = code << 6 | (at[i] & 0x3F);
    }
    const bool is_unicode = code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF);
    return (utf8_character){code < 0x80 ? NOT_UTF8 : code, length,
                            is_unicode && code >= least_code[length]};
}

#endif
