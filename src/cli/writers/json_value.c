#include "cli/writers/json_value.h"

#include "read/json/token.h"
#include "read/record/field.h"
#include "text/escape.h"

void put_json_string(sudoku_buffer *out, const char *text)
{
    if (text == NULL) {
        sudoku_put(out, "null");
        return;
    }
    sudoku_put_byte(out, '"');
    sudoku_put_escaped(out, text, FOR_JSON);
    sudoku_put_byte(out, '"');
}

static bool is_json_number(sudoku_text text)
{
    text_skip(&text, "-");
    bool is_valid = text_skip(&text, "0") || text_skip_digits(&text) > 0;
    if (text_skip(&text, "."))
        is_valid &= text_skip_digits(&text) > 0;
    if (text_skip(&text, "e") || text_skip(&text, "E"))
        is_valid &= text_skip_any(&text, "+-") <= 1 && text_skip_digits(&text) > 0;
    return is_valid && text.at == text.end;
}

static void put_scalar(sudoku_buffer *out, sudoku_text text, bool may_be_bare,
                       sudoku_buffer *scratch)
{
    static const char *const words[][2] = {{"true", "True"}, {"false", "False"}, {"null", "None"}};
    for (size_t i = 0; may_be_bare && i < sizeof words / sizeof *words; i++) {
        if (text_is(text, words[i][0]) || text_is(text, words[i][1])) {
            sudoku_put(out, words[i][0]);
            return;
        }
    }
    if (may_be_bare && is_json_number(text)) {
        sudoku_put_bytes(out, text.at, text_size(text));
        return;
    }
    scratch->length = 0;
    sudoku_put_unescaped(scratch, FIELD_STRING, text);
    sudoku_put_byte(scratch, '\0');
    put_json_string(out, scratch->failed ? "" : scratch->bytes);
}

void put_json_value(sudoku_buffer *out, const char *text)
{
    sudoku_buffer copy = {0}, scratch = {0};
    if (!is_one_of(*text, "[{")) {
        put_scalar(out, text_of(text), true, &scratch);
    } else {
        sudoku_put_bytes(&copy, text, strlen(text) + 1);
        sudoku_input input = {.bytes = copy.bytes, .end = copy.length - 1, .ended = true};
        sudoku_tokenizer tokenizer = {0};
        sudoku_token token = {.kind = TOKEN_COLON}, next = {.kind = TOKEN_END};
        if (!copy.failed)
            next = sudoku_next_token(&tokenizer, &input);
        while (next.kind != TOKEN_END) {
            if (!is_one_of((int32_t)token.kind, "[{:") && !is_one_of((int32_t)next.kind, "]}:"))
                sudoku_put_byte(out, ',');
            token = next;
            next = sudoku_next_token(&tokenizer, &input);
            if (is_one_of((int32_t)token.kind, "[]{}:"))
                sudoku_put_byte(out, (char)token.kind);
            else
                put_scalar(out, input_text(&input, token.span),
                           token.kind == TOKEN_ATOM && next.kind != TOKEN_COLON, &scratch);
        }
    }
    out->failed |= copy.failed || scratch.failed;
    sudoku_buffer_free(&copy);
    sudoku_buffer_free(&scratch);
}
