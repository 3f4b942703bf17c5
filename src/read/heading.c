#include "read/heading.h"

/* A name has at most so many bytes, and starts within so many of the line's start. */
enum { LONGEST_NAME = 24, LONGEST_PREFIX = 80 };

/* Skips to the next letter, and adds the signs on the way to the look. */
static uint32_t skip_signs(sudoku_text *text, uint32_t look)
{
    for (; text->at < text->end && !is_letter(*text->at); text->at++)
        look = is_one_of(*text->at, " \t-=0123456789") ? look : look * 31 + (uint8_t)*text->at;
    return look;
}

static sudoku_text take_name(sudoku_text *text)
{
    const char *const start = text->at;
    while (text->at < text->end && (is_letter(*text->at) || is_one_of(*text->at, " _0123456789") ||
                                    (*text->at == '-' && text->at[-1] != ' ')))
        text->at++;
    return text_trim((sudoku_text){start, text->at});
}

/* Fills in the heading if the name is one. `Attempt 2` and `Draft` are only steps of a reply. */
static void read_name(sudoku_text name, sudoku_text rest, uint32_t look, sudoku_heading *heading)
{
    text_skip_any(&rest, "*");
    const bool has_colon = text_skip_any(&rest, ":=") > 0, is_one_word = !text_has(name, ' ');
    if (name.at == name.end || text_size(name) > LONGEST_NAME || (!has_colon && has_letter(rest)))
        return;
    heading->purpose = is_letter(name.end[-1]) ? sudoku_read_purpose(name) : FOR_ANYTHING;
    heading->is_name =
        heading->purpose == FOR_ANYTHING && has_colon && is_one_word && !text_is(name, "Draft");
    heading->is_bare = !has_letter(rest);
    heading->look = look + (!has_colon && !is_one_word && look == PLAIN_LOOK);
}

sudoku_heading sudoku_take_heading(sudoku_text *text)
{
    const char *const start = text->at;
    sudoku_heading heading = {0};
    uint32_t look = PLAIN_LOOK;
    while (heading.purpose == FOR_ANYTHING && has_letter(*text) &&
           text->at - start < LONGEST_PREFIX) {
        look = skip_signs(text, look);
        const sudoku_text name = take_name(text);
        read_name(name, *text, look, &heading);
    }
    if (!text_skip(text, "="))
        text->at = text->end;
    return heading;
}
