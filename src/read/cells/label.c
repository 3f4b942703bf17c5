#include "read/cells/label.h"

enum { LONGEST_WORD = 15, LONGEST_LABEL = 80 };

/* Each word has a space on both sides. */
static const char puzzle_words[] = " puzzle puzzles quiz quizzes ";
static const char grid_words[] = " sudoku grid board ";
static const char start_words[] = " question problem givens start initial input ";
static const char progress_words[] = " progress state solved ";
static const char solution_words[] = " solution answer ";
static const char plural_words[] = " solutions answers ";
static const char filler_words[] = " the my your a is of to for final correct const let var int ";
static const char key_words[] = " expected true truth target gold reference label key ";
static const char reply_words[] = " prediction predictions predicted pred preds response responses "
                                  "reply replies completion completions output outputs generation "
                                  "generations generated guess attempt submission ";
static const char model_words[] = " model llm ";
static const char form_words[] = " text content raw string grid board solution ";

/* Takes the next word, as in `saved_state` or `savedState`, in lower case and between spaces. */
static bool take_word(sudoku_text *text, char word[LONGEST_WORD + 3])
{
    while (text->at < text->end && !is_letter(*text->at))
        text->at++;
    int length = 0;
    word[length++] = ' ';
    for (; text->at < text->end && is_letter(*text->at); text->at++) {
        if (length > 1 && *text->at <= 'Z' && text->at[-1] >= 'a')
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

sudoku_label sudoku_read_label(sudoku_text text)
{
    if (text_size(text) > LONGEST_LABEL)
        return LABEL_NONE;
    int words = 0, puzzles = 0, grids = 0, starts = 0, progress = 0, solutions = 0, plurals = 0;
    int fillers = 0, solved = 0, answers = 0;
    char word[LONGEST_WORD + 3];
    for (sudoku_text rest = text; take_word(&rest, word); words++) {
        puzzles += strstr(puzzle_words, word) != NULL;
        grids += strstr(grid_words, word) != NULL;
        starts += strstr(start_words, word) != NULL;
        progress += strstr(progress_words, word) != NULL;
        solutions += strstr(solution_words, word) != NULL;
        solved += strcmp(word, " solved ") == 0;
        answers += strcmp(word, " answer ") == 0;
        plurals += strstr(plural_words, word) != NULL;
        fillers += strstr(filler_words, word) != NULL;
    }
    const bool says_more = words > puzzles + grids + solutions + fillers || has_number(text);
    if (solutions + plurals > 0)
        return says_more ? LABEL_SOME_SOLUTION : answers > 0 ? LABEL_ANSWER : LABEL_SOLUTION;
    if (progress > 0 && starts == 0) /* so `initial_state` is a puzzle */
        return solved > 0 ? LABEL_SOLVED : LABEL_PROGRESS;
    if (puzzles == 1 && words == 1 && !says_more)
        return LABEL_PUZZLE;
    return puzzles + grids + starts > 0 ? LABEL_GRID : LABEL_NONE;
}

/* The last word decides, unless it only gives the form, as in `predicted_grid`. */
sudoku_purpose sudoku_read_purpose(sudoku_text name)
{
    bool is_key = false, is_reply = false, is_solution = false, is_verdict = false;
    bool after_model = false;
    char word[LONGEST_WORD + 3];
    for (sudoku_text rest = name; take_word(&rest, word);) {
        is_key |= strstr(key_words, word) != NULL;
        is_reply = strstr(form_words, word) != NULL
                       ? is_reply || after_model
                       : strstr(reply_words, word) != NULL || strcmp(word, " answer ") == 0;
        is_solution = strcmp(word, " solution ") == 0;
        is_verdict = strcmp(word, " correct ") == 0; /* as in `answer_correct` */
        after_model = strstr(model_words, word) != NULL;
    }
    const sudoku_label label = is_verdict ? LABEL_NONE : sudoku_read_label(name);
    if (label >= LABEL_SOLUTION)
        return label == LABEL_ANSWER ? FOR_ANSWER : FOR_SOLUTION;
    return is_key ? FOR_KEY : is_reply ? FOR_REPLY : is_solution ? FOR_SOLUTION : FOR_ANYTHING;
}

bool sudoku_names_only_the_answer(sudoku_text name)
{
    char word[LONGEST_WORD + 3];
    for (sudoku_text rest = name; take_word(&rest, word);)
        if (strstr(" answer the my your final is ", word) == NULL &&
            strstr(reply_words, word) == NULL && strstr(model_words, word) == NULL &&
            strstr(form_words, word) == NULL)
            return false;
    return sudoku_read_purpose(name) >= FOR_ANSWER;
}
