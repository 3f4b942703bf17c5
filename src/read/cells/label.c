#include "read/cells/label.h"

enum { LONGEST_WORD = 15, LONGEST_LABEL = 80 };

/* It is padded with NULs, so that two are compared at once. An empty one ends a list. */
typedef char word[LONGEST_WORD + 1];

static const word puzzle_words[] = {"puzzle", "puzzles", "quiz", "quizzes", ""};
static const word grid_words[] = {"sudoku", "grid", "board", ""};
static const word start_words[] = {"question", "problem", "givens", "start",
                                   "initial",  "input",   ""};
static const word progress_words[] = {"progress", "state", "solved", ""};
static const word solution_words[] = {"solution", "answer", ""};
static const word plural_words[] = {"solutions", "answers", ""};
static const word filler_words[] = {"the",   "my",      "your",  "a",   "is",  "of",  "to", "for",
                                    "final", "correct", "const", "let", "var", "int", ""};
static const word key_words[] = {"expected",  "true",  "truth", "target", "gold",
                                 "reference", "label", "key",   ""};
static const word reply_words[] = {"prediction", "predictions", "predicted",   "pred",
                                   "preds",      "response",    "responses",   "reply",
                                   "replies",    "completion",  "completions", "output",
                                   "outputs",    "generation",  "generations", "generated",
                                   "guess",      "attempt",     "submission",  ""};
static const word model_words[] = {"model", "llm", ""};
static const word form_words[] = {"text", "content", "raw",      "string",
                                  "grid", "board",   "solution", ""};

static const word answer_words[] = {"answer", "the", "my", "your", "final", "is", ""};

static bool is_among(const word *list, const word sought)
{
    while (**list != '\0' && memcmp(*list, sought, sizeof(word)) != 0)
        list++;
    return **list != '\0';
}

/* Takes the next word, as in `saved_state` or `savedState`, in lower case. */
static bool take_word(sudoku_text *text, word next)
{
    while (text->at < text->end && !is_letter(*text->at))
        text->at++;
    int length = 0;
    memset(next, 0, sizeof(word));
    for (; text->at < text->end && is_letter(*text->at); text->at++) {
        if (length > 0 && *text->at <= 'Z' && text->at[-1] >= 'a')
            break;
        if (length < LONGEST_WORD)
            next[length++] = (char)(*text->at | ('a' - 'A'));
    }
    return length > 0;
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
    word next;
    for (sudoku_text rest = text; take_word(&rest, next); words++) {
        puzzles += is_among(puzzle_words, next);
        grids += is_among(grid_words, next);
        starts += is_among(start_words, next);
        progress += is_among(progress_words, next);
        solutions += is_among(solution_words, next);
        solved += strcmp(next, "solved") == 0;
        answers += strcmp(next, "answer") == 0;
        plurals += is_among(plural_words, next);
        fillers += is_among(filler_words, next);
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
    word next;
    for (sudoku_text rest = name; take_word(&rest, next);) {
        is_key |= is_among(key_words, next);
        is_reply = is_among(form_words, next)
                       ? is_reply || after_model
                       : is_among(reply_words, next) || strcmp(next, "answer") == 0;
        is_solution = strcmp(next, "solution") == 0;
        is_verdict = strcmp(next, "correct") == 0; /* as in `answer_correct` */
        after_model = is_among(model_words, next);
    }
    const sudoku_label label = is_verdict ? LABEL_NONE : sudoku_read_label(name);
    if (label >= LABEL_SOLUTION)
        return label == LABEL_ANSWER ? FOR_ANSWER : FOR_SOLUTION;
    return is_key ? FOR_KEY : is_reply ? FOR_REPLY : is_solution ? FOR_SOLUTION : FOR_ANYTHING;
}

bool sudoku_names_only_the_answer(sudoku_text name)
{
    word next;
    for (sudoku_text rest = name; take_word(&rest, next);)
        if (!is_among(answer_words, next) && !is_among(reply_words, next) &&
            !is_among(model_words, next) && !is_among(form_words, next))
            return false;
    return sudoku_read_purpose(name) >= FOR_ANSWER;
}
