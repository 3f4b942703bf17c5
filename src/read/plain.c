#include "read/input.h"

/* Sixteen bytes, on which operators work side by side. A comparison gives 0xFF or 0 in each. */
typedef uint8_t bytes16 __attribute__((vector_size(16)));

/* Converts the sixteen bytes from `offset`, and returns 0xFF for each that is a digit or a dot. */
static inline bytes16 convert16(const char *text, uint8_t *cells, int offset)
{
    bytes16 bytes;
    memcpy(&bytes, text + offset, sizeof bytes);
    const bytes16 dots = (bytes16)(bytes == '.');
    const bytes16 values = (bytes - '0') & ~dots;
    memcpy(cells + offset, &values, sizeof values);
    return (bytes16)(values <= 9);
}

static inline bool convert81(const char *text, uint8_t *cells)
{
    /* The sixth piece overlaps the fifth, to end on cell 81. */
    const bytes16 good = convert16(text, cells, 0) & convert16(text, cells, 16) &
                         convert16(text, cells, 32) & convert16(text, cells, 48) &
                         convert16(text, cells, 64) & convert16(text, cells, CELLS - 16);
    uint64_t halves[2];
    memcpy(halves, &good, sizeof halves);
    return (halves[0] & halves[1]) == UINT64_MAX;
}

bool sudoku_plain_cells(const char *text, uint8_t cells[CELLS])
{
    return convert81(text, cells);
}

bool sudoku_plain_lines(sudoku_input *input, sudoku_puzzle_list *list)
{
    if (input->after_cr || input->searched > 0 || input->end - input->start <= CELLS)
        return false;
    /* Local copies, because to the compiler a store to a cell might change any of them. */
    const sudoku_puzzle_list to = *list;
    const char *at = input->bytes + input->start;
    const char *const last = input->bytes + input->end - CELLS;
    uint64_t line = input->line;
    size_t count = to.count;

    for (; at < last && count < to.capacity; count++) {
        /* Looking one past a CR is safe, because of the NUL that follows the input. */
        const char *feed = at + CELLS + (at[CELLS] == '\r');
        if (*feed != '\n' || !convert81(at, to.grids[count].cells))
            break;
        to.lines[count] = ++line;
        to.faults[count] = (sudoku_fault){FAULT_NONE, 0};
        at = feed + 1;
    }

    input->start = (size_t)(at - input->bytes);
    input->line = line;
    list->count = count;
    return count > to.count;
}
