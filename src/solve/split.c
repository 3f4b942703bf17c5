#include "solve/split.h"

#include "solve/bitboard.h"

/* Fills in the forced digits, and returns false at a contradiction. */
static bool settle(sudoku_grid *grid)
{
    sudoku_bitboard board;
    sudoku_bitboard_start(&board, grid, NULL);
    if (!sudoku_bitboard_settle(&board))
        return false;
    sudoku_bitboard_digits(&board, grid);
    return true;
}

size_t sudoku_split(const sudoku_grid *puzzle, sudoku_grid *parts, size_t capacity)
{
    size_t count = 1;
    parts[0] = *puzzle;
    for (int cell = 0; cell < CELLS; cell++)
        for (size_t i = count; i-- > 0 && count + DIGITS <= capacity;) {
            const sudoku_grid whole = parts[i];
            if (whole.cells[cell] != 0)
                continue;
            parts[i] = parts[--count];
            for (uint8_t digit = 1; digit <= DIGITS; digit++) {
                parts[count] = whole;
                parts[count].cells[cell] = digit;
                count += settle(&parts[count]);
            }
        }
    return count;
}
