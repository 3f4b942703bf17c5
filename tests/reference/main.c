/* reference: what a command should print, worked out for one puzzle at a time.
 *
 *     reference puzzles > FILE          varied lines of a puzzle, a space and an answer
 *     reference COMMAND < FILE
 *
 * It calls only sudoku.h, and never with an array. So it shares nothing with the program's way
 * through the reader, batches, lanes, jobs and writers. tests/cli/batches.sh compares the two. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "puzzles.h"
#include "sudoku.h"

enum { SEED = 7, COUNT_LIMIT = 30, CELLS = 81 };

typedef struct {
    uint64_t index;
    sudoku_grid puzzle, answer, solution;
    sudoku_status status; /* of solving it */
} record;

static void print_grid(const sudoku_grid *grid)
{
    for (int cell = 0; cell < CELLS; cell++)
        putchar(".123456789"[grid->cells[cell]]);
    putchar('\n');
}

static int is_refused(const record *one)
{
    if (one->status != SUDOKU_OK)
        puts(one->status == SUDOKU_NO_SOLUTION ? "No Solution" : "Multiple Solutions");
    return one->status != SUDOKU_OK;
}

static void convert(const record *one)
{
    print_grid(&one->puzzle);
}

static void solve(const record *one)
{
    if (one->status == SUDOKU_MULTIPLE_SOLUTIONS || !is_refused(one))
        print_grid(&one->solution);
}

static void count(const record *one)
{
    uint64_t total;
    sudoku_count(&one->puzzle, COUNT_LIMIT, &total);
    printf("%d%s\n", (int)total, total == COUNT_LIMIT ? "+" : "");
}

static void check(const record *one)
{
    static sudoku_check_result found;
    sudoku_check(&one->puzzle, NULL, &found);
    puts(found.message);
}

static void rate(const record *one)
{
    sudoku_rating rating;
    if (!is_refused(one) && sudoku_rate(&one->puzzle, &rating) == SUDOKU_OK)
        printf("%d.%d\t%s\t%s\n", rating.tenths / 10, rating.tenths % 10, rating.level,
               rating.technique);
}

static int print_step(const sudoku_explained_step *step, void *context)
{
    (void)context;
    puts(step->text);
    return 0;
}

static void explain(const record *one)
{
    if (!is_refused(one))
        sudoku_explain_steps(&one->puzzle, NULL, NULL, print_step, NULL);
}

static void hint(const record *one)
{
    if (!is_refused(one))
        sudoku_explain_steps(&one->puzzle, NULL,
                             &(sudoku_explain_options){.steps = SUDOKU_STEPS_HINT}, print_step,
                             NULL);
}

static void verify(const record *one)
{
    static sudoku_verify_result found;
    const sudoku_status status = sudoku_verify(&one->puzzle, &one->answer, &found);
    printf("%s: %s\n",
           status == SUDOKU_OK           ? "solved"
           : status == SUDOKU_UNFINISHED ? "unfinished"
                                         : "wrong",
           found.message);
}

static void canon(const record *one)
{
    sudoku_grid form;
    sudoku_canon(&one->puzzle, &form);
    print_grid(&form);
}

static void shuffle(const record *one)
{
    sudoku_grid shuffled;
    sudoku_shuffle_many(&one->puzzle, 1, &(sudoku_shuffle_options){SEED, one->index, {0}},
                        &shuffled);
    print_grid(&shuffled);
}

static void minimize(const record *one)
{
    sudoku_grid minimal;
    sudoku_status status;
    sudoku_minimize_many(&one->puzzle, 1,
                         &(sudoku_minimize_options){.seed = SEED, .first_index = one->index},
                         &minimal, &status);
    if (!is_refused(one))
        print_grid(&minimal);
}

static sudoku_grid grid_at(const char *text)
{
    sudoku_grid grid;
    for (int cell = 0; cell < CELLS; cell++)
        grid.cells[cell] = (uint8_t)(text[cell] == '.' ? 0 : text[cell] - '0');
    return grid;
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*print)(const record *one);
    } commands[] = {{"convert", convert}, {"solve", solve},      {"count", count},
                    {"check", check},     {"rate", rate},        {"explain", explain},
                    {"hint", hint},       {"verify", verify},    {"canon", canon},
                    {"shuffle", shuffle}, {"minimize", minimize}};
    if (argc == 2 && strcmp(argv[1], "puzzles") == 0)
        return print_varied_puzzles();
    for (size_t i = 0; argc == 2 && i < sizeof commands / sizeof *commands; i++) {
        if (strcmp(argv[1], commands[i].name) != 0)
            continue;
        char line[3 * CELLS];
        for (record one = {0}; fgets(line, sizeof line, stdin) != NULL; one.index++) {
            if (strcspn(line, " \n") != CELLS) {
                puts("Invalid");
                continue;
            }
            one.puzzle = grid_at(line);
            one.answer = line[CELLS] == ' ' ? grid_at(line + CELLS + 1) : one.puzzle;
            one.status = sudoku_solve(&one.puzzle, &one.solution);
            commands[i].print(&one);
        }
        return EXIT_SUCCESS;
    }
    fputs("usage: reference puzzles | COMMAND\n", stderr);
    return EXIT_FAILURE;
}
