#include "read/cells/signs.h"

bool sudoku_strip_signs(sudoku_text text, char copy[LONGEST_SIGNED], sudoku_text *plain)
{
    static const char gaps[] = " \t|!,;:\xC2\xA0", signs[] = "*#@$%^&~+u";
    if (text_size(text) > LONGEST_SIGNED)
        return false;
    char *end = copy;
    bool stripped = false;
    while (text.at < text.end) {
        const char *const start = text.at;
        const bool is_signed = text_skip_any(&text, signs) > 0;
        sudoku_text core = text;
        const int digits = text_skip_any(&text, "123456789-");
        core.end = text.at;
        const bool has_sign = text_skip_any(&text, signs) > 0 || is_signed || text_has(core, '-');
        const bool ends = text.at == text.end || is_one_of(*text.at, gaps);
        const bool is_comment = end == copy && *start == '#' && digits == 1;
        if (has_sign && ends && !is_comment && digits > 0 && is_given(core.end[-1])) {
            for (; core.at < core.end; core.at++)
                if (*core.at != '-')
                    *end++ = *core.at;
            stripped = true;
            continue;
        }
        while (text.at < text.end && !is_one_of(*text.at, gaps))
            text.at++;
        text_skip_any(&text, gaps);
        memcpy(end, start, (size_t)(text.at - start));
        end += text.at - start;
    }
    *plain = (sudoku_text){copy, end};
    return stripped;
}
