/* `rate`, and `book`, which shows each puzzle with its level. */
#include <limits.h>

#include "cli/commands/commands.h"
#include "cli/output.h"
#include "cli/run/refusal.h"
#include "core/level.h"

enum { RATING, LEVEL, TECHNIQUE, ED };
static const field fields[] = {[RATING] = {"rating", VALUE_RATING, .in_line = ""},
                               [LEVEL] = {"level", VALUE_WORD, .in_line = "\t"},
                               [TECHNIQUE] = {"technique", VALUE_WORD, .in_line = "\t"},
                               {0}};
static const field ed_fields[] = {[RATING] = {.name = "rating", VALUE_RATING},
                                  [LEVEL] = {.name = "level", VALUE_WORD},
                                  [TECHNIQUE] = {.name = "technique", VALUE_WORD},
                                  [ED] = {"ed", VALUE_TEXT, " ED=", .after_puzzle = true},
                                  {0}};

enum { SOLUTION, SORTED_BY = LEVEL + 1 };
static const field book_fields[] = {[SOLUTION] = {.name = "solution", VALUE_GRID},
                                    [LEVEL] = {.name = "level", VALUE_WORD},
                                    [SORTED_BY] = {.name = "rating", VALUE_RATING},
                                    {0}};

static sudoku_grade grade_of(job *work, size_t i, const sudoku_marks *marks, int ceiling)
{
    sudoku_grade grade;
    if (sudoku_grade_position(&work->input->puzzles.grids[i], marks, &work->input->solutions[i],
                              ceiling, &grade) != SUDOKU_OK)
        out_of_memory();
    mind_the_time(work);
    return grade;
}

static void rate(job *work, size_t i)
{
    if (!require_unique(work, i))
        return;
    const sudoku_grade grade = grade_of(work, i, marks_at(&work->input->puzzles, i), INT_MAX);
    result *made = add_result(work, i, OUTCOME_UNIQUE);
    set_value(made, RATING, (value){.number = (uint64_t)grade.rating});
    set_value(made, LEVEL, (value){.word = sudoku_level_of(grade.rating)});
    set_value(made, TECHNIQUE, (value){.word = grade.technique});
    if (!was_given(work->chosen, OPTION_ED))
        return;
    const size_t start = work->made.store.length;
    for (int k = 0; k < 3; k++) {
        sudoku_put(&work->made.store, k > 0 ? "/" : "");
        sudoku_put_rating(&work->made.store,
                          (const int[]){grade.rating, grade.pearl, grade.diamond}[k]);
    }
    set_value(made, ED, stored_since(&work->made, start));
}

static bool prepare_to_rate(settings *chosen, sudoku_buffer *problem)
{
    (void)problem;
    chosen->fields = was_given(chosen, OPTION_ED) ? ed_fields : fields;
    return true;
}

/* A level needs no rating past the start of the last one. */
static void add_to_book(job *work, size_t i)
{
    if (!require_unique(work, i))
        return;
    const sudoku_grade grade = grade_of(
        work, i, NULL,
        was_given(work->chosen, OPTION_SORT) ? INT_MAX : sudoku_level_starts[LEVELS - 1] - 1);
    result *made = add_result(work, i, OUTCOME_UNIQUE);
    set_value(made, SOLUTION, (value){.grid = &work->input->solutions[i]});
    set_value(made, SORTED_BY, (value){.number = (uint64_t)grade.rating});
    set_value(made, LEVEL, (value){.word = sudoku_level_of(grade.rating)});
}

static bool prepare_book(settings *chosen, sudoku_buffer *problem)
{
    enum { BOOK_PER_PAGE = 4 };
    (void)problem;
    chosen->per_page = chosen->per_page != 0 ? chosen->per_page : BOOK_PER_PAGE;
    if (chosen->title != NULL && chosen->title[strspn(chosen->title, " ")] == '\0')
        chosen->title = NULL;
    return true;
}

const command rate_command = {
    .name = "rate",
    .summary = "say how hard each puzzle is",
    .details = "  sudoku rate puzzle.txt\n"
               "  sudoku rate --append many.txt | sort -k 2n\n"
               "  sudoku rate --keep file puzzle.txt many.txt\n"
               "  sudoku rate many.txt | cut -f 2 | sort | uniq -c\n\n"
               "This prints the difficulty of each puzzle: its rating, its level and its\n"
               "hardest technique, separated by tabs. The scale is that of Nicolas Juillerat's\n"
               "Sudoku Explainer. A puzzle is easy below 1.5, medium below 2.5, hard below 5.0,\n"
               "diabolical below 9.0, and extreme from there on.\n",
    .failure = NOT_UNIQUE,
    .own_options = BIT(OPTION_ED) | BIT(OPTION_APPEND),
    .shows = SHOWS_REPORTS,
    .fields = fields,
    .needs = NEEDS_SOLUTION,
    .marks = MARKS_ALL,
    .deduces = true,
    .prepare = prepare_to_rate,
    .process = rate,
};

const command book_command = {
    .name = "book",
    .summary = "make a book to print, with levels and solutions",
    .details = "  sudoku book --title 'Rainy days' many.txt > book.html\n"
               "  sudoku book --sort many.txt > book.html\n"
               "  sudoku generate -n 24 --clues 36-40 | sudoku book --per-page 6 > book.html\n\n"
               "This makes one HTML file, which you can print from a browser on A4 or Letter.\n"
               "The puzzles are numbered and show their level, and their solutions follow. A\n"
               "puzzle without exactly one solution is reported and left out.\n",
    .failure = NOT_UNIQUE,
    .own_options =
        BIT(OPTION_TITLE) | BIT(OPTION_PER_PAGE) | BIT(OPTION_SORT) | BIT(OPTION_NO_SOLUTIONS),
    .shows = SHOWS_BOOK,
    .own_writer = &sheet_writer,
    .fields = book_fields,
    .needs = NEEDS_SOLUTION,
    .prepare = prepare_book,
    .process = add_to_book,
};
