#include "generate/symmetry.h"

const char *const sudoku_symmetry_names[SYMMETRIES] = {"none",   "rotate180", "rotate90",
                                                       "mirror", "flip",      "diagonal"};

static int image_of(int cell, sudoku_symmetry symmetry)
{
    const int row = row_of(cell), column = column_of(cell);
    switch (symmetry) {
    case SUDOKU_SYMMETRY_ROTATE180:
        return 9 * (8 - row) + 8 - column;
    case SUDOKU_SYMMETRY_ROTATE90:
        return 9 * column + 8 - row;
    case SUDOKU_SYMMETRY_MIRROR:
        return 9 * row + 8 - column;
    case SUDOKU_SYMMETRY_FLIP:
        return 9 * (8 - row) + column;
    case SUDOKU_SYMMETRY_DIAGONAL:
        return 9 * column + row;
    default:
        return cell;
    }
}

sudoku_cell_group sudoku_group_of(int cell, sudoku_symmetry symmetry)
{
    sudoku_cell_group group = {1, {(uint8_t)cell}};
    for (int other = image_of(cell, symmetry); other != cell; other = image_of(other, symmetry))
        group.cells[group.size++] = (uint8_t)other;
    return group;
}

bool sudoku_leads_group(const sudoku_grid *puzzle, int cell, sudoku_symmetry symmetry)
{
    for (int other = image_of(cell, symmetry); other != cell; other = image_of(other, symmetry))
        if (other < cell && (puzzle->cells[other] == 0) == (puzzle->cells[cell] == 0))
            return false;
    return true;
}

void sudoku_erase_group(sudoku_grid *puzzle, int cell, sudoku_symmetry symmetry)
{
    const sudoku_cell_group group = sudoku_group_of(cell, symmetry);
    for (int i = 0; i < group.size; i++)
        puzzle->cells[group.cells[i]] = 0;
}

bool sudoku_groups_make(int cells, sudoku_symmetry symmetry)
{
    /* A quarter turn has fours and the centre. The others have pairs and at least the centre. */
    return symmetry != SUDOKU_SYMMETRY_ROTATE90 || cells % 4 <= 1;
}
