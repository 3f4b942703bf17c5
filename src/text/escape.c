#include "text/escape.h"

#include <string.h>

/* The length of the UTF-8 character that starts here, or 0 if none does. */
static size_t character_length(const unsigned char *at)
{
    if (at[0] < 0x80)
        return 1;
    if (at[0] < 0xc2 || at[0] > 0xf4)
        return 0;
    const size_t length = at[0] < 0xe0 ? 2 : at[0] < 0xf0 ? 3 : 4;
    for (size_t i = 1; i < length; i++)
        if ((at[i] & 0xc0) != 0x80)
            return 0;
    const bool overlong = (at[0] == 0xe0 && at[1] < 0xa0) || (at[0] == 0xf0 && at[1] < 0x90);
    const bool not_unicode = (at[0] == 0xed && at[1] >= 0xa0) || (at[0] == 0xf4 && at[1] >= 0x90);
    return overlong || not_unicode ? 0 : length;
}

/* Safe anywhere, so that whole runs of them can be copied. */
static bool is_plain(unsigned char byte)
{
    return byte == ' ' ||
           (byte >= '(' && byte <= '~' && byte != '<' && byte != '>' && byte != '\\');
}

void sudoku_put_escaped(sudoku_buffer *out, const char *text, sudoku_destination destination)
{
    for (const unsigned char *at = (const unsigned char *)text; *at != '\0';) {
        size_t plain = 0;
        while (is_plain(at[plain]))
            plain++;
        sudoku_put_bytes(out, (const char *)at, plain);
        at += plain;
        if (*at == '\0')
            break;

        const size_t length = character_length(at);
        const bool control =
            at[0] < ' ' || at[0] == 0x7f || (length == 2 && at[0] == 0xc2 && at[1] < 0xa0);
        if (destination == FOR_TERMINAL_LINES &&
            (*at == '\t' || *at == '\n' || (*at == '\r' && at[1] == '\n')))
            sudoku_put_byte(out, (char)*at);
        else if (destination == FOR_JSON && (length == 0 || control))
            sudoku_putf(out, "\\u%04x", length == 0 ? 0xfffdU : at[length - 1]);
        else if (length == 0 || control)
            sudoku_putf(out, "\\x%02x", at[length == 2]);
        else if (destination == FOR_JSON && strchr("\"\\", *at) != NULL)
            sudoku_putf(out, "\\%c", *at);
        else if (destination == FOR_HTML && strchr("<>&\"'", *at) != NULL)
            sudoku_putf(out, "&#%d;", *at);
        else
            sudoku_put_bytes(out, (const char *)at, length);
        at += length == 0 ? 1 : length;
    }
}
