#include "support/support.h"

#include <stdlib.h>

#include "solve/backtrack.h"
#include "solve/search.h"

sudoku_grid grid_of(const char *text)
{
    sudoku_grid grid;
    for (int cell = 0; cell < CELLS; cell++) {
        assert_true(text[cell] != '\0');
        grid.cells[cell] = text[cell] >= '1' && text[cell] <= '9' ? (uint8_t)(text[cell] - '0') : 0;
    }
    return grid;
}

void assert_same_grid(const sudoku_grid *found, const sudoku_grid *wanted)
{
    char found_text[CELLS + 1] = "", wanted_text[CELLS + 1] = "";
    for (int cell = 0; cell < CELLS; cell++) {
        found_text[cell] = (char)('0' + found->cells[cell]);
        wanted_text[cell] = (char)('0' + wanted->cells[cell]);
    }
    assert_string_equal(found_text, wanted_text);
}

static bool keep_first(const sudoku_grid *solution, void *first)
{
    *(sudoku_grid *)first = *solution;
    return false;
}

uint64_t count_solutions_of(const sudoku_grid *puzzle, uint64_t limit, sudoku_grid *solution)
{
    return sudoku_search_position(ENGINE_SEARCH, puzzle, NULL, limit, solution);
}

sudoku_grid solution_of(const sudoku_grid *puzzle)
{
    sudoku_grid solution;
    assert_int_equal(count_solutions_of(puzzle, 2, &solution), 1);
    return solution;
}

bool keep_solution(const sudoku_grid *solution, void *list)
{
    solution_list *found = list;
    found->grids[found->count++] = *solution;
    return found->count < KEPT;
}

sudoku_grid random_solution(sudoku_random *random)
{
    /* The boxes on the diagonal share no house, and any filling of them can be completed. */
    sudoku_grid start = {{0}}, solution;
    for (int box = 0; box < 9; box += 4) {
        uint8_t order[DIGITS];
        sudoku_random_order(random, order, DIGITS);
        for (int i = 0; i < 9; i++)
            start.cells[sudoku_house_cells[FIRST_BOX + box][i]] = (uint8_t)(order[i] + 1);
    }
    sudoku_backtrack(&start, NULL, (sudoku_watcher){keep_first, &solution, NULL});
    return solution;
}

sudoku_grid random_givens(sudoku_random *random, const sudoku_grid *grid, int givens)
{
    sudoku_grid puzzle = {{0}};
    uint8_t order[CELLS];
    sudoku_random_order(random, order, CELLS);
    for (int i = 0; i < givens; i++)
        puzzle.cells[order[i]] = grid->cells[order[i]];
    return puzzle;
}

sudoku_grid random_grid(sudoku_random *random, int fewest_givens)
{
    const sudoku_grid solution = random_solution(random);
    const int kind = sudoku_random_below(random, 10);
    const int most = kind == 0 ? CELLS : 36;
    const int drawn = fewest_givens + sudoku_random_below(random, most - fewest_givens + 1);
    sudoku_grid grid = random_givens(random, &solution, kind == 1 ? CELLS : drawn);
    for (int typos = sudoku_random_below(random, 3); typos > 0; typos--) {
        sudoku_grid mistyped = grid;
        const int cell = sudoku_random_below(random, CELLS);
        mistyped.cells[cell] = (uint8_t)(1 + sudoku_random_below(random, DIGITS));
        sudoku_conflict conflict;
        if (kind <= 2 || !sudoku_find_conflict(&mistyped, &conflict))
            grid = mistyped;
    }
    return grid;
}

sudoku_grid minimal_puzzle(sudoku_random *random)
{
    sudoku_grid puzzle = random_solution(random);
    uint8_t order[CELLS];
    sudoku_random_order(random, order, CELLS);
    for (int i = 0; i < CELLS; i++) {
        sudoku_grid fewer = puzzle;
        fewer.cells[order[i]] = 0;
        if (count_solutions_of(&fewer, 2, NULL) == 1)
            puzzle = fewer;
    }
    return puzzle;
}

long sampling_step(void)
{
    const char *every = getenv("SUDOKU_SAMPLE");
    return every != NULL ? strtol(every, NULL, 10) : 1;
}

/* Closes the file, and returns a copy of one line in every so many. */
static FILE *sample_of(FILE *file, long every)
{
    FILE *sample = tmpfile();
    assert_non_null(sample);
    long line = 0;
    for (int byte; (byte = getc(file)) != EOF; line += byte == '\n')
        if (line % every == 0)
            putc(byte, sample);
    fclose(file);
    rewind(sample);
    return sample;
}

FILE *open_corpus(const char *name)
{
    const char *folder = getenv("SUDOKU_CORPUS");
    if (folder == NULL || folder[0] == '\0') {
        print_message("skipped: SUDOKU_CORPUS is not set\n");
        skip();
    }
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    return sampling_step() > 1 ? sample_of(file, sampling_step()) : file;
}
