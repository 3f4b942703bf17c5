#include "read/prose/nine.h"

#include "core/marks.h"
#include "read/cells/marks.h"

/* How many of the wide rows have their number, counted from 0, 1 or 9, in this column. */
static int count_numbers(const sudoku_row *const rows[DIGITS], int column)
{
    int from_0 = 0, from_1 = 0, downwards = 0;
    for (int i = 0; i < DIGITS; i++) {
        const int value = rows[i]->placed && rows[i]->count > DIGITS ? rows[i]->cells[column] : -1;
        from_0 += value == i;
        from_1 += value == i + 1;
        downwards += value == DIGITS - i;
    }
    const int most = from_0 > from_1 ? from_0 : from_1;
    return most > downwards ? most : downwards;
}

/* Where the grid starts in rows that are `width` wide, or -1 if nothing shows it. The columns at
 * its sides must number the rows or, in a sheet, be empty. */
static int first_column(const sudoku_row *const rows[DIGITS], int width)
{
    int first = width, last = -1; /* the columns in use */
    bool sheet = true, numbered = false;
    for (int column = 0; column < width; column++) {
        const int numbers = column == 0 || column == width - 1 ? count_numbers(rows, column) : 0;
        if (numbers >= DIGITS - 2 && numbers < DIGITS)
            return -1;
        numbered |= numbers == DIGITS;
        for (int i = 0; i < DIGITS && numbers < DIGITS; i++) {
            if (!rows[i]->placed || rows[i]->count != width)
                continue;
            sheet &= is_one_of(rows[i]->blank, ",;\t") || rows[i]->blank == BLANK_NONE;
            first = rows[i]->cells[column] != 0 && column < first ? column : first;
            last = rows[i]->cells[column] != 0 ? column : last;
        }
    }
    const int left = count_numbers(rows, 0) == DIGITS;
    const int right = width - (count_numbers(rows, width - 1) == DIGITS);
    if (numbered && right - left == DIGITS)
        return left;
    if (!sheet || last < first || last - first >= DIGITS)
        return -1;
    return first == left || last - first == DIGITS - 1 ? first
           : last == right - 1                         ? right - DIGITS
                                                       : -1;
}

/* What is wrong with a row that has nine cells, seen beside the others. */
static sudoku_fault_kind misfit(const sudoku_row *const rows[DIGITS], const sudoku_row *row)
{
    for (int i = 0; i < DIGITS; i++) {
        const sudoku_row *other = rows[i];
        /* Beside blanks that can be seen, a space is a cell that went missing. */
        if (row->blank == ' ' && is_one_of(other->blank, "0._-*x?"))
            return FAULT_UNEVEN;
        /* A star cannot be a comment mark in one row and the first cell of another. */
        if (other->bulleted && !row->bulleted && is_stroke(row->blank))
            return FAULT_UNEVEN;
        /* A name that other rows lack is a typo, which has moved the fields after it. */
        if (row->named && !other->named && is_one_of(row->blank, ",;\t|"))
            return FAULT_FIELD;
    }
    return FAULT_NONE;
}

static int read_marks(const sudoku_row *const rows[DIGITS], sudoku_found *found)
{
    sudoku_marks marks;
    for (int i = 0; i < DIGITS; i++) {
        const sudoku_row *row = rows[i];
        if (is_fault(row->fault)) {
            *found = damaged_grid(row->fault.kind, row->fault.found);
            return i;
        }
        for (int k = 0; k < DIGITS; k++) {
            const bool open = row->cells[k] == 0 && row->blank != '-';
            const uint16_t plain = open ? EVERY_DIGIT : mark_of(row->cells[k]);
            marks.cells[DIGITS * i + k] = row->open > 0 ? row->marks[k] : plain;
        }
    }
    *found = sudoku_position_of(&marks);
    return 0;
}

int sudoku_read_nine(const sudoku_row *const rows[DIGITS], sudoku_found *found)
{
    int open = 0, wide = 0, width = 0, with_blanks = 0;
    for (int i = 0; i < DIGITS; i++) {
        open += rows[i]->open;
        with_blanks += is_one_of(rows[i]->blank, "0._*x? ");
        if (rows[i]->placed && rows[i]->count > DIGITS && (wide == 0 || rows[i]->count == width)) {
            width = rows[i]->count;
            wide++;
        }
    }
    /* Among rows with blanks, a few cells with several digits are typos. */
    if (open > with_blanks + (with_blanks > 0))
        return read_marks(rows, found);

    const int first = wide > DIGITS / 2 ? first_column(rows, width) : -1;
    sudoku_grid grid;
    for (int i = 0; i < DIGITS; i++) {
        const sudoku_row *row = rows[i];
        const bool trimmed =
            row->placed && row->count == width && (first >= 0 || wide == DIGITS - 1);
        sudoku_fault fault = trimmed ? (sudoku_fault){0} : row->fault;
        if (row->open > 0)
            fault = (sudoku_fault){FAULT_UNEVEN, 0};
        /* Among wide rows only a full one may lack the empty fields; another has lost a cell. */
        if (!trimmed && !is_fault(fault) && wide > DIGITS / 2 &&
            (first < 0 ? wide == DIGITS - 1 : row->blank != BLANK_NONE))
            fault = (sudoku_fault){FAULT_ROW_CELLS, DIGITS - 1};
        if (!is_fault(fault))
            fault.kind = misfit(rows, row);
        if (is_fault(fault)) {
            *found = damaged_grid(fault.kind, fault.found);
            return i;
        }
        memcpy(grid.cells + DIGITS * i, row->cells + (trimmed && first > 0 ? first : 0), DIGITS);
    }
    *found = whole_grid(&grid);
    return 0;
}
