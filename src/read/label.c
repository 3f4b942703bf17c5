#include "read/label.h"

enum { LONGEST_WORD = 15, LONGEST_LABEL = 80 };

/* Each word has a space on both sides. */
static const char puzzle_words[] = " puzzle puzzles quiz quizzes ";
static const char grid_words[] = " sudoku grid board ";
static const char start_words[] = " question problem givens start initial input ";
static const char second_words[] = " solution answer progress state solved ";
static const char plural_words[] = " solutions answers ";
static const char filler_words[] = " the my your a is of to for final correct saved current game "
                                   "const let var int ";

static bool is_upper(char c)
{
    return c >= 'A' && c <= 'Z';
}

static bool is_lower(char c)
{
    return c >= 'a' && c <= 'z';
}

/* Takes the next word, as in `saved_state` or `savedState`, in lower case and between spaces. */
static bool take_word(sudoku_text *text, char word[LONGEST_WORD + 3])
{
    while (text->at < text->end && !is_upper(*text->at) && !is_lower(*text->at))
        text->at++;
    int length = 0;
    word[length++] = ' ';
    for (; text->at < text->end && (is_upper(*text->at) || is_lower(*text->at)); text->at++) {
        if (length > 1 && is_upper(*text->at) && is_lower(text->at[-1]))
            break;
        if (length <= LONGEST_WORD)
            word[length++] = (char)(*text->at | ('a' - 'A'));
    }
    word[length] = ' ';
    word[length + 1] = '\0';
    return length > 1;
}

/* The size in `solution[9][9]` is none. */
static bool has_number(sudoku_text text)
{
    while (text.at < text.end) {
        if (text_skip_digits(&text) > 0)
            return true;
        if (!text_skip(&text, "[9]"))
            text.at++;
    }
    return false;
}

bool sudoku_starts_as_solution(sudoku_text text)
{
    char word[LONGEST_WORD + 3];
    text_skip_any(&text, " \t\"'<");
    const bool at_word = text.at < text.end && (is_upper(*text.at) || is_lower(*text.at));
    return at_word && take_word(&text, word) &&
           strstr(" solution solutions answer answers ", word) != NULL;
}

sudoku_label sudoku_read_label(sudoku_text text)
{
    if (text.at == text.end || text_size(text) > LONGEST_LABEL)
        return LABEL_NONE;
    int words = 0, puzzles = 0, grids = 0, starts = 0, seconds = 0, plurals = 0, fillers = 0;
    char word[LONGEST_WORD + 3];
    for (sudoku_text rest = text; take_word(&rest, word); words++) {
        puzzles += strstr(puzzle_words, word) != NULL;
        grids += strstr(grid_words, word) != NULL;
        starts += strstr(start_words, word) != NULL;
        seconds += strstr(second_words, word) != NULL;
        plurals += strstr(plural_words, word) != NULL;
        fillers += strstr(filler_words, word) != NULL;
    }
    if (starts > 0) /* so `initial_state` is a puzzle */
        return LABEL_GRID;
    const bool says_more = words > puzzles + grids + seconds + plurals + fillers;
    if (seconds + plurals > 0 && says_more)
        return sudoku_starts_as_solution(text) ? LABEL_REMARK : LABEL_NONE;
    if (seconds + plurals > 0)
        return plurals > 0 || has_number(text) ? LABEL_SOME_SECOND : LABEL_SECOND;
    if (puzzles == 1 && words == 1 && !has_number(text))
        return LABEL_PUZZLE;
    return puzzles + grids > 0 ? LABEL_GRID : LABEL_NONE;
}
