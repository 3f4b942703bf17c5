#include "read/grids.h"

#include <string.h>

/* The most rows that are taken for one damaged grid, and the fewest. */
enum { MOST_ROWS = DIGITS + 1, FEWEST_ROWS = 4 };

static sudoku_rows slice(sudoku_rows rows, int from, int to)
{
    return (sudoku_rows){rows.at + from, to - from};
}

static sudoku_grid grid_from(const sudoku_row *nine)
{
    sudoku_grid grid;
    for (int i = 0; i < DIGITS; i++) {
        memcpy(grid.cells + i * DIGITS, nine[i].cells, DIGITS);
    }
    return grid;
}

bool sudoku_rows_clash(const sudoku_row *nine)
{
    const sudoku_grid grid = grid_from(nine);
    sudoku_conflict conflict;
    return sudoku_find_conflict(&grid, &conflict);
}

static bool is_numbered(const sudoku_row *nine)
{
    for (int i = 0; i < DIGITS; i++) {
        if (!nine[i].numbered || nine[i].number != nine[0].number + i) {
            return false;
        }
    }
    return true;
}

bool sudoku_has_header(const sudoku_row *nine)
{
    /* A true row can read 1 to 9 too, but then it agrees with the rows below it. */
    return counts_columns(&nine[0]) && !counts_columns(&nine[1]) &&
           ((nine[1].numbered && nine[2].numbered) || sudoku_rows_clash(nine));
}

int sudoku_heading_size(sudoku_rows rows)
{
    int size = 0;
    while (size < rows.count && size < FEWEST_ROWS && rows.at[size].kind == ROW_OR_TITLE) {
        size++;
    }
    if (rows.count - size <= DIGITS) {
        return size;
    }
    /* A Markdown table must have a header, if only an empty one. */
    const sudoku_row *first = rows.at + size;
    const bool empty_header = first->kind == ROW_OR_RULE && first->blank == '|' && first[1].gap > 0;
    return size + (empty_header || sudoku_has_header(first));
}

sudoku_rows sudoku_without_heading(sudoku_rows rows)
{
    const int spare = rows.count % DIGITS;
    const bool headed = spare > 0 && spare < rows.count && spare <= sudoku_heading_size(rows);
    return headed ? slice(rows, spare, rows.count) : rows;
}

int sudoku_widest_gap(sudoku_rows rows)
{
    int widest = 0;
    for (int i = 1; i < rows.count; i++) {
        widest = rows.at[i].gap > widest ? rows.at[i].gap : widest;
    }
    return widest;
}

/* Whether cutting after every ninth row is beyond doubt. Where such a cut misses the widest gaps,
 * they may be strays, or else rows were lost and added. It is the latter if a gap lies one row off
 * the cut, or if the givens clash. */
static bool adds_up(sudoku_rows rows)
{
    if (rows.count % DIGITS != 0) {
        return false;
    }
    const int widest = sudoku_widest_gap(rows);
    for (int cut = DIGITS; cut < rows.count; cut += DIGITS) {
        const sudoku_row *below = rows.at + cut;
        if (below->gap < widest &&
            (below[-1].gap == widest || below[1].gap == widest ||
             sudoku_rows_clash(below - DIGITS) || sudoku_rows_clash(below))) {
            return false;
        }
    }
    return true;
}

/* How many of the rows have this fault. */
static int count_faults(sudoku_rows rows, sudoku_fault_kind kind)
{
    int count = 0;
    for (int i = 0; i < rows.count; i++) {
        count += rows.at[i].fault.kind == kind;
    }
    return count;
}

/* Pencil marks are a fault of the whole grid, if more than one row has them. */
static bool has_candidates(sudoku_rows rows)
{
    return count_faults(rows, FAULT_CANDIDATES) > 1;
}

static void add_grid(const sudoku_row *nine, sudoku_queue *out)
{
    if (has_candidates((sudoku_rows){nine, DIGITS})) {
        sudoku_queue_add_fault(out, nine->line, (sudoku_fault){FAULT_CANDIDATES, 0});
        return;
    }
    const bool numbered = is_numbered(nine);
    bool other_blanks = false;
    for (int i = 0; i < DIGITS; i++) {
        other_blanks |= nine[i].blank != '\0' && nine[i].blank != ' ';
    }
    for (const sudoku_row *row = nine; row < nine + DIGITS; row++) {
        /* Beside other blanks, a space is a cell that went missing. */
        const bool lost_cell = row->blank == ' ' && other_blanks;
        if (lost_cell || (row->fault.kind != FAULT_NONE && !numbered)) {
            sudoku_queue_add_fault(out, row->line,
                                   lost_cell ? (sudoku_fault){FAULT_UNEVEN, 0} : row->fault);
            return;
        }
    }
    sudoku_queue_add(out, &(sudoku_entry){.line = nine->line, .grid = grid_from(nine)});
}

/* Refuses rows that cannot be cut, with as many entries as they seem to be grids. */
static void refuse(sudoku_rows rows, sudoku_queue *out)
{
    const int grids = (rows.count + DIGITS / 2) / DIGITS;
    sudoku_fault fault = {grids > 1 || rows.count == DIGITS ? FAULT_RUN : FAULT_ROWS, rows.count};
    if (has_candidates(rows)) {
        fault = (sudoku_fault){FAULT_CANDIDATES, 0};
    } else if (rows.count == DIGITS + 1 && counts_columns(rows.at)) {
        fault = (sudoku_fault){FAULT_HEADER, 0};
    } else if (rows.at->fault.kind != FAULT_NONE &&
               count_faults(rows, FAULT_NONE) < rows.count / 2) {
        fault = rows.at->fault; /* with most rows unreadable, their number says little */
    }
    for (int i = 0; i == 0 || i < grids; i++) {
        sudoku_queue_add_fault(out, rows.at[i * DIGITS].line, fault);
    }
}

/* Deals with rows that are no grid at all, but stray lines: rules and titles, which yield nothing,
 * and what is left of one-line puzzles. Returns false if the rows are more than that. */
static bool read_strays(sudoku_rows rows, bool after_puzzle, sudoku_queue *out)
{
    int damaged = 0;
    for (int i = 0; i < rows.count; i++) {
        if (rows.at[i].kind == ROW_SURE && rows.at[i].fault.kind == FAULT_NONE) {
            return false;
        }
        damaged += rows.at[i].kind != ROW_OR_RULE;
    }
    const bool empty_grid = damaged == 0 && rows.count == DIGITS && rows.at->blank != ' ';
    if (empty_grid || damaged >= FEWEST_ROWS) {
        return false;
    }
    for (const sudoku_row *row = rows.at; row < rows.at + rows.count; row++) {
        if (row->kind == ROW_SURE || (row->kind == ROW_OR_TITLE && after_puzzle)) {
            sudoku_fault fault = row->fault;
            fault.kind = fault.kind == FAULT_ROW_CELLS ? FAULT_CELLS : fault.kind;
            sudoku_queue_add_fault(out, row->line, fault);
        }
    }
    return true;
}

/* Where the piece that starts at row `from` ends. */
static int piece_end(sudoku_rows rows, int from, int gap)
{
    int end = from + 1;
    while (end < rows.count && rows.at[end].gap < gap) {
        end++;
    }
    return end;
}

void sudoku_cut_grids(sudoku_rows rows, bool after_puzzle, sudoku_queue *out)
{
    if (read_strays(rows, after_puzzle, out)) {
        return;
    }
    rows = sudoku_without_heading(rows);
    if (adds_up(rows)) {
        for (int i = 0; i < rows.count; i += DIGITS) {
            add_grid(rows.at + i, out);
        }
        return;
    }
    const int widest = sudoku_widest_gap(rows);
    if (widest == 0) {
        refuse(rows, out);
        return;
    }
    for (int from = 0, to; from < rows.count; from = to) {
        /* Small pieces, such as bands, are taken together while they could be one grid. They are
         * refused even if they make nine: there is no telling which grid each belongs to. */
        const int first_end = piece_end(rows, from, widest);
        to = first_end;
        while (to < rows.count && piece_end(rows, to, widest) - from <= MOST_ROWS) {
            to = piece_end(rows, to, widest);
        }
        if (to == first_end) {
            sudoku_cut_grids(slice(rows, from, to), false, out); /* its own gaps are narrower */
        } else {
            refuse(slice(rows, from, to), out);
        }
    }
}
