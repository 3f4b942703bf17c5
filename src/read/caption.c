#include "read/caption.h"

void sudoku_end_caption(sudoku_captions *captions)
{
    const sudoku_caption *latest = &captions->latest;
    if (latest->is_label && !latest->has_grid && (latest->has_words || !latest->is_sentence) &&
        (captions->idle_count++ == 0 || latest->purpose > captions->idle.purpose))
        captions->idle = *latest;
    captions->latest = (sudoku_caption){0};
}

static bool is_in_word(char byte)
{
    return is_letter(byte) || (byte >= '0' && byte <= '9') || (byte & 0x80) != 0;
}

/* Takes the text up to a colon or an equals sign, which it puts in *sign, and returns the name that
 * ends there. In `a=1 b=2` a name is one word. Without a sign, all the words are the name. */
static sudoku_text take_name(sudoku_text *text, char *sign)
{
    sudoku_text name = {text->at, text->at};
    while (name.end < text->end && !is_one_of(*name.end, ":="))
        name.end++;
    *sign = (char)(name.end < text->end ? *name.end : '\0');
    const bool is_one_word = *sign == '=' && name.end > name.at && name.end[-1] != ' ';
    text->at = name.end + (*sign != '\0');
    while (name.at < name.end && !is_in_word(name.end[-1]))
        name.end--;
    const char *start = name.end;
    while (start > name.at &&
           (*sign == '\0' || is_in_word(start[-1]) ||
            is_one_of(start[-1], is_one_word ? "_.-" : "_.-/() ")) &&
           !(*sign != '\0' && start[-1] == '-' && *start == ' '))
        start--;
    for (name.at = start; name.at < name.end && !is_in_word(*name.at);)
        name.at++;
    return name;
}

/* As `id|puzzle|solution|answer` does. */
static bool names_key_and_answer(sudoku_text text)
{
    int puzzles = 0, grids = 0, answers = 0;
    for (sudoku_text word = text; word.end = word.at, word.at < text.end;
         word.at = word.end + (word.end < text.end)) {
        while (word.end < text.end && (is_in_word(*word.end) || *word.end == '_'))
            word.end++;
        const sudoku_label label = sudoku_read_label(word);
        const sudoku_purpose purpose = sudoku_read_purpose(word);
        puzzles += label == LABEL_GRID || label == LABEL_PUZZLE;
        grids += purpose != FOR_ANYTHING;
        answers += purpose >= FOR_ANSWER;
    }
    return puzzles > 0 && answers > 0 && grids > 1;
}

bool sudoku_take_caption(sudoku_captions *captions, sudoku_text *text, uint64_t line, bool is_last)
{
    sudoku_caption *latest = &captions->latest;
    const sudoku_text whole = text_trim(*text);
    char sign;
    const sudoku_text name = take_name(text, &sign);
    latest->has_words |= latest->line == line && name.at < name.end && !has_letter(name);
    if (!has_letter(name) || *whole.at == '`' || (is_last && !latest->is_label))
        return false;
    sudoku_caption next = {line, .purpose = sudoku_read_purpose(name)};
    int words = 1;
    for (const char *at = name.at; at < name.end; at++) {
        next.hash = is_letter(*at) ? next.hash * 31 + (uint8_t)*at : next.hash;
        words += *at == ' ' && is_letter(at[1]);
        next.is_sentence |= name.end - at > 2 && memcmp(at, " is", 3) == 0;
    }
    sudoku_text rest = name;
    next.is_asked =
        captions->asked != NULL && text_skip_ending(&rest, captions->asked) && !has_letter(rest);
    next.is_sentence = !next.is_asked && (next.is_sentence || words > (sign != '\0' ? 4 : 2) ||
                                          (sign == '\0' && is_one_of(whole.end[-1], ".!?")));
    next.is_label = sign != '\0' || next.is_asked ||
                    text_skip(&(sudoku_text){whole.at, whole.end}, "##") ||
                    (next.purpose != FOR_ANYTHING && !next.is_sentence);

    if (latest->line == line && latest->is_label && (sign == '\0' || next.is_sentence)) {
        latest->has_words = sign == '\0';
        return false;
    }
    if (latest->line == line && sign == ':' && !latest->has_grid &&
        !has_letter((sudoku_text){whole.at, name.at})) {
        next.is_sentence |= latest->is_asked;
        latest->is_label = latest->purpose != FOR_ANYTHING || words > 2; /* or else a prefix */
    }
    if (sign == '\0' && !is_last && !next.is_asked && names_key_and_answer(name)) {
        captions->header_line = line;
        next.is_label = false;
    }
    sudoku_end_caption(captions);
    *latest = next;
    captions->is_under_asked = next.is_sentence ? captions->is_under_asked : next.is_asked;
    captions->has_met_asked |= next.is_asked;
    return next.is_asked;
}

sudoku_caption sudoku_claim_caption(sudoku_captions *captions, uint64_t line)
{
    sudoku_caption *latest = &captions->latest;
    if (latest->line != line && (latest->has_grid || (latest->has_words && !latest->is_asked)))
        sudoku_end_caption(captions);
    const sudoku_caption claimed = *latest;
    latest->line = line;
    latest->has_grid = true;
    return claimed;
}
