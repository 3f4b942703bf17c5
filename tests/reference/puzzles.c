#include "puzzles.h"

#include <stdio.h>
#include <stdlib.h>

#include "canon/canon.h"
#include "core/grid.h"
#include "generate/dig.h"

enum { PUZZLES = 8400, SEEDS = 64 };

static void print_cells(const sudoku_grid *grid, int count, char end)
{
    for (int cell = 0; cell < count; cell++)
        putchar(".123456789"[grid->cells[cell]]);
    putchar(end);
}

static int random_cell(sudoku_random *random, const sudoku_grid *grid, bool is_given)
{
    int cell = sudoku_random_below(random, CELLS);
    while ((grid->cells[cell] != 0) != is_given)
        cell = (cell + 1) % CELLS;
    return cell;
}

/* Hard puzzles keep their lanes, and end their jobs early. They stand where the batches end. */
static bool is_hard(int i)
{
    return i % 2048 >= 2040 || i % 2048 < 4;
}

static void change(sudoku_random *random, int i, const sudoku_grid *solution, sudoku_grid *puzzle)
{
    const int kind = sudoku_random_below(random, 64), blank = random_cell(random, puzzle, false);
    for (int added = kind < 60 ? 8 + kind / 3 : 0; added > 0; added--) {
        const int cell = random_cell(random, puzzle, false);
        puzzle->cells[cell] = solution->cells[cell];
    }
    if (kind == 60) /* no solution */
        puzzle->cells[blank] = (uint8_t)(solution->cells[blank] % DIGITS + 1);
    for (int lost = kind == 61 ? 1 + i % 3 : 0; lost > 0; lost--) /* several */
        puzzle->cells[random_cell(random, puzzle, true)] = 0;
}

int print_varied_puzzles(void)
{
    sudoku_grid minimal[SEEDS], hard;
    if (sudoku_generate(&(sudoku_request){.seed = 1}, minimal, SEEDS, NULL) != SUDOKU_OK ||
        sudoku_generate(&(sudoku_request){.seed = 1, .min_tenths = 83}, &hard, 1, NULL) !=
            SUDOKU_OK)
        return EXIT_FAILURE;
    for (int i = 0; i < PUZZLES; i++) {
        sudoku_random random = sudoku_random_stream(1, (uint64_t)i);
        sudoku_grid puzzle, answer;
        sudoku_shuffle(is_hard(i) ? &hard : &minimal[i % SEEDS], &random, &puzzle);
        sudoku_solve(&puzzle, &answer);
        if (!is_hard(i))
            change(&random, i, &answer, &puzzle);
        const int cell = random_cell(&random, &puzzle, false);
        answer.cells[cell] = (uint8_t)(i % 3 == 0   ? answer.cells[cell]
                                       : i % 3 == 1 ? 0
                                                    : answer.cells[cell] % DIGITS + 1);
        print_cells(&puzzle, CELLS - (i % 1001 == 1000), i % 1001 == 1000 ? '\n' : ' ');
        if (i % 1001 != 1000)
            print_cells(&answer, CELLS, '\n');
    }
    return EXIT_SUCCESS;
}
