#include "generate/pattern.h"

#include "core/bits.h"
#include "generate/dig.h"

enum { POOL_SIZE = 64, REMEMBERED = 4096 };

/* A move tests so many changes, but only a few of a grid with many solutions, and no count goes
 * past the most. */
enum { CHANGES = 256, FEW_CHANGES = 8, MANY_SOLUTIONS = 1000, MOST_SOLUTIONS = 100000000 };

/* Each takes about as long as a try of any other search. */
enum { CHANGES_A_TRY = 64, SOLUTIONS_A_TRY = 2000, MOST_TRIES_A_COUNT = 30 };

typedef struct {
    sudoku_grid grid;
    uint64_t solutions;
    unsigned moves; /* that have been made from it */
} draft;

typedef struct {
    sudoku_random *random;
    uint8_t cells[CELLS]; /* of the shape */
    int cell_count;
    draft pool[POOL_SIZE];
    unsigned size;
    uint32_t hashes[REMEMBERED];
} drafting;

/* Less is better. The more a grid's changes have been tried, the less it promises. */
static uint64_t cost_of(const draft *one)
{
    return one->solutions * (2 + (uint64_t)one->moves * one->moves);
}

static draft *find_draft(drafting *state, bool worst)
{
    draft *found = state->pool;
    for (draft *each = found + 1; each < state->pool + state->size; each++)
        found = (cost_of(each) > cost_of(found)) == worst ? each : found;
    return found;
}

/* Remembers a grid, whatever its digits are called, and returns whether it is new. */
static bool remember(drafting *state, const sudoku_grid *grid)
{
    uint8_t names[DIGITS + 1] = {0}, named = 0;
    uint32_t hash = 2166136261U; /* FNV-1a */
    for (int i = 0; i < state->cell_count; i++) {
        uint8_t *const name = &names[grid->cells[state->cells[i]]];
        *name = *name != 0 ? *name : ++named;
        hash = (hash ^ *name) * 16777619U;
    }
    uint32_t *const slot = &state->hashes[(hash >> 16) % REMEMBERED];
    const bool is_new = *slot != hash;
    *slot = hash;
    return is_new;
}

/* Writes a digit that its houses lack, other than `old`. Returns false if there is none. */
static bool write_other(sudoku_grid *grid, int cell, int old, sudoku_random *random)
{
    unsigned taken = 1U << old;
    for (int i = 0; i < 9; i++)
        taken |= 1U << grid->cells[sudoku_house_cells[FIRST_ROW + row_of(cell)][i]] |
                 1U << grid->cells[sudoku_house_cells[FIRST_COLUMN + column_of(cell)][i]] |
                 1U << grid->cells[sudoku_house_cells[FIRST_BOX + box_of(cell)][i]];
    unsigned open = ~taken & 01776;
    if (open == 0)
        return false;
    for (int skipped = sudoku_random_below(random, count_bits(open)); skipped > 0; skipped--)
        open &= open - 1;
    grid->cells[cell] = (uint8_t)lowest_bit(open);
    return true;
}

/* Changes two digits, or now and then one. Returns false if those cells take no others. */
static bool change(drafting *state, sudoku_grid *grid)
{
    sudoku_random *random = state->random;
    const int first = state->cells[sudoku_random_below(random, state->cell_count)];
    const int second = sudoku_random_below(random, 6) == 0
                           ? first
                           : state->cells[sudoku_random_below(random, state->cell_count)];
    const int old_first = grid->cells[first], old_second = grid->cells[second];
    grid->cells[first] = grid->cells[second] = 0;
    return write_other(grid, first, old_first, random) &&
           (second == first || write_other(grid, second, old_second, random));
}

static uint64_t tries_to_count(uint64_t solutions)
{
    return solutions / SOLUTIONS_A_TRY < MOST_TRIES_A_COUNT ? solutions / SOLUTIONS_A_TRY
                                                            : MOST_TRIES_A_COUNT;
}

/* Adds changes of the grid to the pool, even if they are somewhat worse. One with just as many
 * solutions is likely the same in all that matters. Returns the tries that it took. */
static uint64_t move(drafting *state, sudoku_engine engine, draft from)
{
    const bool has_many = from.solutions > MANY_SOLUTIONS;
    const size_t wanted = has_many ? FEW_CHANGES : CHANGES;
    const uint64_t limit = from.solutions + (has_many ? from.solutions / 8 : from.solutions + 4);
    sudoku_grid grids[CHANGES];
    uint64_t counts[CHANGES], tries = 1;
    size_t size = 0;
    for (size_t draws = 0; size < wanted && draws < 2 * wanted; draws++) {
        grids[size] = from.grid;
        size += change(state, &grids[size]);
    }
    sudoku_count_each(engine, grids, size, limit, counts);
    for (size_t i = 0; i < size; i++) {
        tries += tries_to_count(counts[i]);
        if (counts[i] == 0 || counts[i] == limit || counts[i] == from.solutions ||
            !remember(state, &grids[i]))
            continue;
        draft *const place =
            state->size < POOL_SIZE ? &state->pool[state->size++] : find_draft(state, true);
        *place = (draft){grids[i], counts[i], 0};
    }
    return tries + size / CHANGES_A_TRY;
}

bool sudoku_fill_pattern(sudoku_engine engine, const bool is_given[CELLS], sudoku_random *random,
                         uint64_t *tries, uint64_t most_tries, sudoku_grid *puzzle)
{
    drafting state = {random, .size = 1};
    draft *best = state.pool;
    sudoku_fill_grid(random, &best->grid);
    for (int cell = 0; cell < CELLS; cell++)
        if (is_given[cell])
            state.cells[state.cell_count++] = (uint8_t)cell;
        else
            best->grid.cells[cell] = 0;
    best->solutions = sudoku_count_position(engine, &best->grid, NULL, MOST_SOLUTIONS);
    *tries += 1 + tries_to_count(best->solutions);

    while (best->solutions > 1 && best->moves <= state.size && *tries < most_tries) {
        best->moves++;
        *tries += move(&state, engine, *best);
        best = find_draft(&state, false);
    }
    *puzzle = best->grid;
    return best->solutions == 1;
}
