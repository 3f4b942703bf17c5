#include "read/tally.h"

#include "read/symbol.h"

void sudoku_tally_add(sudoku_tally *tally, const sudoku_stretch *stretch)
{
    const sudoku_word *all = &stretch->all;
    /* A label before the first cell is a name, and one that comes after the last is a remark. */
    const bool among_cells = all->cells > all->letters || (all->length == 1 && tally->cells > 0);
    if (tally->letter == 0 && among_cells)
        tally->letter = all->letter;
    tally->words += stretch->words;
    tally->labels += all->letter != 0;
    tally->longest = all->length > tally->longest ? all->length : tally->longest;
    tally->cells += all->cells;
    tally->blanks += all->blanks;
    tally->letters += all->letters;
    tally->strokes += is_stroke(all->blank) ? all->blanks : 0;
    tally->beyond_hex |= !all->hex;
    tally->unordered |= !stretch->rising;
}

sudoku_fault sudoku_tally_fault(const sudoku_tally *tally, int wanted)
{
    if (tally->words == wanted && tally->cells > wanted && !tally->unordered)
        return (sudoku_fault){FAULT_CANDIDATES, 0};
    if (tally->cells + tally->letters == 16 * 16 || tally->words == 16 * 16)
        return (sudoku_fault){FAULT_SIZE, 16};
    if (tally->letter != 0)
        return (sudoku_fault){FAULT_LETTER, tally->letter};
    if (tally->cells == wanted)
        return (sudoku_fault){FAULT_UNEVEN, 0};
    return (sudoku_fault){wanted == CELLS ? FAULT_CELLS : FAULT_ROW_CELLS, tally->cells};
}
