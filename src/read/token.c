#include "read/token.h"

/* Searches on from where the last try left off, for one of `stops` that no backslash escapes. */
static uint64_t search(sudoku_tokenizer *tokenizer, const sudoku_input *input, uint64_t from,
                       const char *stops)
{
    uint64_t at = tokenizer->searched > from ? tokenizer->searched : from;
    for (;;) {
        at += strcspn(input_at(input, at), stops);
        tokenizer->searched = at;
        const char *const stop = input_at(input, at);
        if (*stop != '\\')
            return at;
        if (stop[1] == '\0' || is_one_of(stop[1], "\r\n"))
            return at + 1;
        at += 2;
    }
}

sudoku_token sudoku_next_token(sudoku_tokenizer *tokenizer, const sudoku_input *input)
{
    for (;;) {
        const uint64_t at = tokenizer->at;
        const char *const byte = input_at(input, at);
        const bool follows_line_end = at > input->start && is_one_of(byte[-1], "\r\n");
        sudoku_token token = {TOKEN_ATOM, {at, at + 1}, follows_line_end};
        if (is_one_of(*byte, " ,\n\r\t;")) {
            tokenizer->line +=
                *byte == '\r' || (*byte == '\n' && !(follows_line_end && byte[-1] == '\r'));
            tokenizer->at++;
            continue;
        }
        if (is_one_of(*byte, "{}[]:")) {
            token.kind = (sudoku_token_kind)*byte;
            tokenizer->at++;
            return token;
        }

        sudoku_text wide = {byte,
                            input_at(input, input->end)}; /* a byte order mark, a fixed space */
        if ((*byte & 0x80) != 0 &&
            (text_skip(&wide, "\xEF\xBB\xBF") || text_skip(&wide, "\xC2\xA0"))) {
            tokenizer->at += (uint64_t)(wide.at - byte);
            continue;
        }

        const bool quoted = is_one_of(*byte, "\"'");
        const bool comment = *byte == '#' || (byte[0] == '/' && byte[1] == '/');
        const char *const stops = *byte == '"'    ? "\"\\\r\n"
                                  : *byte == '\'' ? "'\\\r\n"
                                  : comment       ? "\r\n"
                                                  : " ,\n\r\t;{}[]:\"";
        token.span.from += quoted;
        token.span.to = search(tokenizer, input, token.span.from, stops);
        if (token.span.to == input->end && !input->ended)
            token.kind = TOKEN_HUNGRY;
        else if (token.span.to == at || (quoted && *input_at(input, token.span.to) != *byte))
            token.kind = TOKEN_BROKEN;
        else if (quoted)
            token.kind = TOKEN_STRING;
        if (token.kind == TOKEN_ATOM || token.kind == TOKEN_STRING)
            tokenizer->at = token.span.to + quoted;
        if (!comment || token.kind != TOKEN_ATOM)
            return token;
    }
}
