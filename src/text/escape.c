#include "text/escape.h"

#include <string.h>

#include "text/utf8.h"

/* Whether a byte is safe in every destination. Runs of such bytes are copied whole. */
static bool is_plain(char byte)
{
    return byte == ' ' ||
           (byte >= '(' && byte <= '~' && byte != '<' && byte != '>' && byte != '\\');
}

void sudoku_put_escaped(sudoku_buffer *out, const char *text, sudoku_destination destination)
{
    for (const char *at = text, *end = text + strlen(text); at < end;) {
        size_t plain = 0;
        while (is_plain(at[plain]))
            plain++;
        sudoku_put_bytes(out, at, plain);
        at += plain;
        if (at == end)
            break;

        const utf8_character next = decode_utf8(at, end);
        const bool control = next.code < ' ' || (next.code >= 0x7f && next.code < 0xa0);
        if (destination == FOR_TERMINAL_LINES &&
            (*at == '\t' || *at == '\n' || (*at == '\r' && at[1] == '\n')))
            sudoku_put_byte(out, *at);
        else if (destination == FOR_JSON && (!next.is_valid || control))
            sudoku_putf(out, "\\u%04x", (unsigned)(next.is_valid ? next.code : NOT_UTF8));
        else if (!next.is_valid || control)
            sudoku_putf(out, "\\x%02x", next.is_valid ? (unsigned)next.code : (unsigned char)*at);
        else if (destination == FOR_JSON && strchr("\"\\", *at) != NULL)
            sudoku_putf(out, "\\%c", *at);
        else if (destination == FOR_HTML && strchr("<>&\"'", *at) != NULL)
            sudoku_putf(out, "&#%d;", *at);
        else
            sudoku_put_bytes(out, at, (size_t)next.length);
        at += next.is_valid ? next.length : 1;
    }
}
