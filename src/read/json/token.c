#include "read/json/token.h"

sudoku_claim sudoku_starts_json(sudoku_text text, bool has_ended)
{
    enum { WIDEST_MARGIN = 1024 };
    const int margin = text_skip_any(&text, " \t");
    const bool is_object = text_skip(&text, "{"), opens = is_object || text_skip(&text, "[");
    if (margin + text_skip_any(&text, opens ? " \t" : "") > WIDEST_MARGIN)
        return NOT_MINE;
    if (text.at == text.end)
        return !has_ended ? NEEDS_MORE : opens ? TAKEN : NOT_MINE;
    return opens && is_one_of(*text.at, is_object ? "\"'}\r\n#" : "\"'{[\r\n#") ? TAKEN : NOT_MINE;
}

/* Searches on from where the last try left off, for one of `stops` that no backslash escapes. What
 * is past the limit is dropped on the way. */
static uint64_t search(sudoku_tokenizer *tokenizer, sudoku_input *input, uint64_t from,
                       const char *stops)
{
    uint64_t at = tokenizer->searched > from ? tokenizer->searched : from;
    const char *stop;
    for (;; at += 2) {
        at += strcspn(input_at(input, at), stops);
        stop = input_at(input, at);
        if (*stop != '\\' || stop[1] == '\0' || is_one_of(stop[1], "\r\n"))
            break;
    }
    const bool is_escape = *stop == '\\';
    tokenizer->is_too_long |= at - from > SIZE_LIMIT;
    if (tokenizer->is_too_long) {
        sudoku_input_cut(input, (sudoku_span){from + 1, at > from ? at : from + 1});
        at = from + 1;
    }
    tokenizer->searched = at;
    return at + is_escape;
}

/* Steps over one character if it only separates, as a fixed space or a byte order mark does too. */
static bool skip_space(sudoku_tokenizer *tokenizer, const sudoku_input *input)
{
    sudoku_text text = input_text(input, (sudoku_span){tokenizer->at, input->end});
    const char byte = *text.at;
    if (byte == '\n' || byte == '\r') {
        if (tokenizer->one_line)
            return false;
        tokenizer->line += byte == '\r' || !tokenizer->after_cr;
        tokenizer->indent = 0;
        text.at++;
    } else if (byte == ' ' || byte == '\t' || byte == ',' || byte == ';') {
        tokenizer->after_comma |= byte == ',' || byte == ';';
        tokenizer->indent += tokenizer->indent >= 0 && tokenizer->indent < SIZE_LIMIT;
        text.at++;
    } else if ((byte & 0x80) == 0 || kind_of(take_character(&text)) != SEPARATOR) {
        return false;
    }
    tokenizer->after_cr = byte == '\r';
    tokenizer->at = input_span(input, text).from;
    return true;
}

sudoku_token sudoku_next_token(sudoku_tokenizer *tokenizer, sudoku_input *input)
{
    for (;;) {
        while (skip_space(tokenizer, input))
            continue;
        const uint64_t at = tokenizer->at;
        const char byte = *input_at(input, at);
        const bool is_quoted = byte == '"' || byte == '\'';
        const bool is_comment = byte == '#' || (byte == '/' && *input_at(input, at + 1) == '/');
        sudoku_token token = {(sudoku_token_kind)byte,
                              {at + is_quoted, at + 1},
                              at,
                              tokenizer->indent,
                              .after_comma = tokenizer->after_comma};
        if (!is_one_of(byte, "{}[]:")) {
            const char *const stops = byte == '"'    ? "\"\\\r\n"
                                      : byte == '\'' ? "'\\\r\n"
                                      : is_comment   ? "\r\n"
                                                     : " ,\n\r\t;{}[]:\"";
            token.span.to = search(tokenizer, input, token.span.from, stops);
            token.kind = token.span.to == input->end && !input->ended ? TOKEN_HUNGRY
                         : !is_quoted ? (token.span.to == at ? TOKEN_END : TOKEN_ATOM)
                         : *input_at(input, token.span.to) == byte ? TOKEN_STRING
                                                                   : TOKEN_CUT;
        }
        if (token.kind == TOKEN_HUNGRY || token.kind == TOKEN_END)
            return token;
        token.is_too_long = tokenizer->is_too_long;
        *tokenizer = (sudoku_tokenizer){token.span.to + (token.kind == TOKEN_STRING),
                                        tokenizer->line, tokenizer->one_line, .indent = -1,
                                        .after_comma = is_comment && token.after_comma};
        if (!is_comment)
            return token;
    }
}
