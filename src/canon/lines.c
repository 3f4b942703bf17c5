#include "canon/lines.h"

#include <string.h>

static void find_givens(grid_line *line)
{
    unsigned givens = 0;
    UNROLL
    for (int i = 8; i >= 0; i--)
        givens = 2 * givens + (line->cells[i] != 0);
    line->givens = (uint16_t)givens;
}

static void find_twins(grid_line rows[9])
{
    UNROLL
    for (int row = 0; row < 9; row++)
        for (int earlier = row - row % 3; earlier < row; earlier++)
            if (memcmp(rows[row].cells, rows[earlier].cells, 9) == 0)
                rows[row].twins |= (uint16_t)(1U << earlier);
}

/* Which members are in at least one, at least two, and all three of some sets. */
typedef struct {
    uint32_t one, two, three;
} tally;

static tally tally_of(uint32_t a, uint32_t b, uint32_t c)
{
    return (tally){a | b | c, (a & b) | (c & (a | b)), a & b & c};
}

static uint32_t prefer(uint32_t set, uint32_t wanted)
{
    return (set & wanted) != 0 ? set & wanted : set;
}

/* Of all 18 rows, those of the transpose in the high bits, the ones with a given in `column`. */
static uint32_t crossing(const grid_lines *lines, int column)
{
    return lines->rows[1][column].givens | (uint32_t)lines->rows[0][column].givens << 9;
}

/* A row has most leading blanks with its empty stacks first and the emptiest other stack next. */
static void find_emptiest(grid_lines *lines)
{
    uint32_t used[3], has_single = 0, has_gap = 0;
    UNROLL
    for (int stack = 0; stack < 3; stack++) {
        const tally givens = tally_of(crossing(lines, 3 * stack), crossing(lines, 3 * stack + 1),
                                      crossing(lines, 3 * stack + 2));
        used[stack] = givens.one;
        has_single |= givens.one & ~givens.two;
        has_gap |= givens.one & ~givens.three;
    }
    const tally empty_stacks = tally_of(~used[0], ~used[1], ~used[2]);
    uint32_t rows = ALL_LINES << 9 | ALL_LINES;
    rows = prefer(rows, empty_stacks.three);
    rows = prefer(rows, empty_stacks.two);
    rows = prefer(rows, empty_stacks.one);
    rows = prefer(rows, has_single);
    rows = prefer(rows, has_gap);
    lines->emptiest[0] = rows & ALL_LINES;
    lines->emptiest[1] = rows >> 9;
}

void sudoku_split_lines(const sudoku_grid *grid, grid_lines *out)
{
    memset(out, 0, sizeof *out);
    for (int row = 0; row < 9; row++) {
        memcpy(out->rows[0][row].cells, &grid->cells[9 * row], 9);
        UNROLL
        for (int column = 0; column < 9; column++)
            out->rows[1][column].cells[row] = grid->cells[9 * row + column];
    }
    for (int transposed = 0; transposed < 2; transposed++) {
        for (int row = 0; row < 9; row++)
            find_givens(&out->rows[transposed][row]);
        find_twins(out->rows[transposed]);
    }
    find_emptiest(out);
}
