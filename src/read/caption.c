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

/* The colon or the equals sign that ends a name, or what closes `[name]`, `<name>` or `**name**`.
 */
static const char *find_sign(sudoku_text text)
{
    const char *const closer = *text.at == '['                        ? "]"
                               : *text.at == '<' && text.at[1] != '/' ? ">"
                               : text_skip(&text, "**")               ? "*"
                                                                      : "";
    const char *at = text.at;
    for (; at < text.end && !is_one_of(*at, closer) && *at != '='; at++)
        if (*at == ':' &&
            !(at > text.at && isdigit((unsigned char)at[-1]) && isdigit((unsigned char)at[1])))
            break;
    return at;
}

/* Where the label that was asked for starts, whatever signs it has in it; or NULL. Only the prefix
 * of a log may come before it, whose letters are capitals. */
static const char *find_asked(sudoku_text text, const char *asked)
{
    const char *const sign = find_sign(text);
    for (const char *at = text.at; asked != NULL && strlen(asked) < (size_t)(text.end - at); at++) {
        sudoku_text name = {at, at + strlen(asked)}, rest = {name.end, text.end};
        text_skip_any(&rest, " *\"'");
        if ((at == text.at || !is_in_word(at[-1])) && text_skip_any(&rest, ":=") > 0 &&
            text_skip_ending(&name, asked))
            return at;
        if (at == sign || (*at >= 'a' && *at <= 'z'))
            break;
    }
    return NULL;
}

/* Takes the text up to a sign, which it puts in *sign, and returns the name that ends there. In
 * `a=1 b=2` a name is one word. Without a sign, all the words are the name. */
static sudoku_text take_name(sudoku_text *text, const char *asked, char *sign)
{
    const char *const start = find_asked(*text, asked);
    sudoku_text name = {
        text->at,
        find_sign((sudoku_text){start != NULL ? start + strlen(asked) : text->at, text->end})};
    *sign = (char)(name.end == text->end ? '\0' : *name.end == '=' ? '=' : ':');
    const bool is_one_word = *sign == '=' && name.end > name.at && name.end[-1] != ' ';
    text->at = name.end + (*sign != '\0');
    if (start != NULL)
        return (sudoku_text){start, start + strlen(asked)};
    while (name.at < name.end && !is_in_word(name.end[-1]))
        name.end--;
    const char *first = name.end;
    while (first > name.at &&
           (*sign == '\0' || is_in_word(first[-1]) ||
            is_one_of(first[-1], is_one_word ? "_.-" : "_.-/()' ")) &&
           !(*sign != '\0' && first[-1] == '-' && *first == ' '))
        first--;
    for (name.at = first; name.at < name.end && !is_in_word(*name.at);)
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

/* `whole` is the text that the name was taken from. */
static sudoku_caption caption_of(const sudoku_captions *captions, sudoku_text whole,
                                 sudoku_text name, char sign)
{
    sudoku_caption made = {.purpose = sudoku_read_purpose(name),
                           .has_sign = sign != '\0',
                           .is_answer = sudoku_names_only_the_answer(name)};
    int words = 1;
    bool has_verb = false;
    for (const char *at = name.at; at < name.end; at++) {
        made.hash = is_letter(*at) ? made.hash * 31 + (uint8_t)*at : made.hash;
        words += *at == ' ' && is_letter(at[1]);
        has_verb |= name.end - at > 2 && memcmp(at, " is", 3) == 0;
    }
    made.is_asked =
        captions->asked != NULL && text_skip_ending(&name, captions->asked) && !has_letter(name);
    const bool is_short = !has_verb && words <= (sign == ':' ? 4 : 2) &&
                          (made.has_sign || !is_one_of(whole.end[-1], ".!?"));
    made.is_label =
        sign == ':' || made.is_asked || text_skip(&whole, "##") ||
        (is_short && (made.has_sign || captions->has_bare_labels || made.purpose != FOR_ANYTHING));
    made.is_sentence = !made.is_asked && (!is_short || !made.is_label);
    return made;
}

bool sudoku_take_caption(sudoku_captions *captions, sudoku_text *text, uint64_t line, bool is_last)
{
    sudoku_caption *latest = &captions->latest;
    text_skip_any(text, " \t");
    if (text->at == text->end)
        return false;
    const sudoku_text whole = text_trim(*text);
    char sign;
    const sudoku_text name = take_name(text, captions->asked, &sign);
    const bool is_beside = latest->line == line;
    latest->has_words |= is_beside && name.at < name.end && !has_letter(name);
    if (!has_letter(name) || *whole.at == '`' || (is_last && !latest->is_label) ||
        (sign == '\0' && name.end < whole.end && *name.end == '('))
        return false; /* nor is a fence of Markdown a caption, or `array(` */
    sudoku_caption next = caption_of(captions, whole, name, sign);
    next.line = line;

    /* Words go on from a label on their line, and `Here it is:` also from `Answer:` above it. */
    if (latest->is_label &&
        (is_beside ? !next.has_sign || next.is_sentence
                   : next.has_sign && next.is_sentence && next.purpose != FOR_SOLUTION &&
                         latest->purpose >= FOR_SOLUTION && !latest->has_grid &&
                         !latest->has_words && !latest->is_asked)) {
        latest->has_words = sign != ':';
        latest->line = line;
        return false;
    }
    if (is_beside && sign == ':' && !latest->has_grid &&
        !has_letter((sudoku_text){whole.at, name.at})) {
        next.is_sentence |= latest->is_asked;
        latest->is_label =
            latest->purpose != FOR_ANYTHING ||
            (text_has(name, ' ') && !next.is_answer && next.purpose == FOR_ANYTHING) ||
            text_size(name) > 16; /* or else a prefix */
    }
    if (!next.has_sign && !is_last && !next.is_asked && names_key_and_answer(name)) {
        captions->header_line = line;
        next.is_label = false;
    }
    captions->has_bare_labels |= !next.has_sign && sudoku_read_label(name) == LABEL_PUZZLE;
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
