#include "generate/neighbours.h"

#include "core/bits.h"
#include "core/marks.h"

enum { SCATTERINGS = 256 }; /* to test at a time: enough to fill the lanes */

/* The groups of blanks, in a random order. Returns how many there are. */
static int list_blank_groups(const sudoku_grid *grid, sudoku_symmetry symmetry,
                             sudoku_random *random, sudoku_cell_group groups[CELLS])
{
    uint8_t cells[CELLS];
    sudoku_random_order(random, cells, CELLS);
    int count = 0;
    for (int i = 0; i < CELLS; i++)
        if (grid->cells[cells[i]] == 0 && sudoku_leads_group(grid, cells[i], symmetry))
            groups[count++] = sudoku_group_of(cells[i], symmetry);
    return count;
}

void sudoku_list_additions(const sudoku_grid *puzzle, const sudoku_grid *solution,
                           sudoku_symmetry symmetry, sudoku_random *random,
                           sudoku_neighbours *neighbours)
{
    sudoku_cell_group groups[CELLS];
    neighbours->size = (size_t)list_blank_groups(puzzle, symmetry, random, groups);
    for (size_t i = 0; i < neighbours->size; i++) {
        neighbours->puzzles[i] = *puzzle;
        for (int member = 0; member < groups[i].size; member++) {
            const int cell = groups[i].cells[member];
            neighbours->puzzles[i].cells[cell] = solution->cells[cell];
        }
    }
}

/* Lists the grid with each choice of candidates in the first `cells` cells of the group. */
static void write_digits(sudoku_grid *grid, const sudoku_marks *candidates,
                         const sudoku_cell_group *group, int cells, sudoku_neighbours *neighbours)
{
    if (cells == 0) {
        neighbours->puzzles[neighbours->size++] = *grid;
        return;
    }
    const int cell = group->cells[cells - 1];
    for (unsigned rest = candidates->cells[cell]; rest != 0 && neighbours->size < MAX_NEIGHBOURS;
         rest &= rest - 1) {
        grid->cells[cell] = (uint8_t)(lowest_bit(rest) + 1);
        write_digits(grid, candidates, group, cells - 1, neighbours);
    }
    grid->cells[cell] = 0;
}

static void keep_unique(sudoku_engine engine, sudoku_neighbours *neighbours)
{
    const size_t trials = neighbours->size;
    sudoku_count_each(engine, neighbours->puzzles, trials, 2, neighbours->counts);
    neighbours->size = 0;
    for (size_t i = 0; i < trials; i++)
        if (neighbours->counts[i] == 1)
            neighbours->puzzles[neighbours->size++] = neighbours->puzzles[i];
}

void sudoku_list_completions(sudoku_engine engine, const sudoku_grid *grid,
                             sudoku_symmetry symmetry, sudoku_random *random,
                             sudoku_neighbours *neighbours)
{
    const sudoku_marks candidates = sudoku_candidates(grid, NULL);
    sudoku_cell_group groups[CELLS];
    const int group_count = list_blank_groups(grid, symmetry, random, groups);
    sudoku_grid trial = *grid;
    neighbours->size = 0;
    for (int i = 0; i < group_count; i++)
        write_digits(&trial, &candidates, &groups[i], groups[i].size, neighbours);

    keep_unique(engine, neighbours);
}

void sudoku_list_rewritings(sudoku_engine engine, const sudoku_grid *puzzle, int cell,
                            sudoku_neighbours *neighbours)
{
    neighbours->size = 0;
    for (int other = 0; other < CELLS; other++) {
        /* Each pair falls to one of its two cells, and each cell gets about half of its pairs. */
        const bool is_partner = (other < cell) == ((other + cell) % 2 == 0) && other != cell;
        if (puzzle->cells[other] == 0 || !is_partner)
            continue;
        sudoku_grid trial = *puzzle;
        trial.cells[cell] = 0;
        trial.cells[other] = 0;
        sudoku_marks candidates = sudoku_candidates(&trial, NULL);
        candidates.cells[cell] &= (uint16_t)~mark_of(puzzle->cells[cell]);
        candidates.cells[other] &= (uint16_t)~mark_of(puzzle->cells[other]);
        const sudoku_cell_group pair = {2, {(uint8_t)cell, (uint8_t)other}};
        write_digits(&trial, &candidates, &pair, pair.size, neighbours);
    }
    keep_unique(engine, neighbours);
}

/* A triad is the three cells that a line shares with a box. There are 27 flat and 27 upright. */
static uint64_t triads_of(int cell)
{
    const int flat = cell / 3, upright = cell / 27 * 9 + column_of(cell);
    return (uint64_t)1 << flat | (uint64_t)1 << (27 + upright);
}

/* As many groups of the solution as fit without two of them sharing a triad. */
static sudoku_grid scatter(const sudoku_grid *solution, const sudoku_cell_group *groups, int count,
                           sudoku_random *random)
{
    uint8_t turns[CELLS];
    sudoku_random_order(random, turns, count);
    sudoku_grid puzzle = {{0}};
    uint64_t taken = 0;
    for (int turn = 0; turn < count; turn++) {
        const sudoku_cell_group *group = &groups[turns[turn]];
        uint64_t triads = 0;
        for (int i = 0; i < group->size; i++)
            triads |= triads_of(group->cells[i]);
        if ((triads & taken) != 0)
            continue;
        taken |= triads;
        for (int i = 0; i < group->size; i++)
            puzzle.cells[group->cells[i]] = solution->cells[group->cells[i]];
    }
    return puzzle;
}

void sudoku_list_scatterings(sudoku_engine engine, const sudoku_grid *solution,
                             sudoku_symmetry symmetry, sudoku_random *random,
                             sudoku_neighbours *neighbours)
{
    sudoku_cell_group groups[CELLS];
    const int count = list_blank_groups(&(sudoku_grid){{0}}, symmetry, random, groups);
    for (neighbours->size = 0; neighbours->size < SCATTERINGS; neighbours->size++)
        neighbours->puzzles[neighbours->size] = scatter(solution, groups, count, random);
    keep_unique(engine, neighbours);
}
