#include "read/run.h"

#include <stdlib.h>

enum { HELD_ROWS_LIMIT = 9000 };

static int with_frame(int gap)
{
    return gap < GAP_FRAME ? GAP_FRAME : gap + (gap < GAP_FRAMES);
}

static sudoku_rows held(const sudoku_run *run)
{
    return (sudoku_rows){run->rows, run->count};
}

static bool matches(const sudoku_run *run, const sudoku_row *row)
{
    return row->blank == run->blank && row->look == run->look;
}

/* Drops the undecided rows that are not written like the others: they were frames. */
static void decide(sudoku_run *run)
{
    if (run->undecided == run->count)
        return;
    /* Back up to the first of them, then close the ranks from there. */
    int kept = run->count;
    while (run->undecided > 0)
        run->undecided -= run->rows[--kept].kind == ROW_OR_RULE;
    int gap = 0;
    for (int i = kept; i < run->count; i++) {
        const sudoku_row row = run->rows[i];
        gap = row.gap > gap ? row.gap : gap;
        if (row.kind == ROW_OR_RULE && !matches(run, &row)) {
            gap = with_frame(gap);
        } else {
            run->rows[kept] = row;
            run->rows[kept++].gap = (uint8_t)gap;
            gap = 0;
        }
    }
    run->count = kept;
}

/* Cuts the first `count` rows into grids. The caller then disposes of all the rows. */
static void cut_head(sudoku_run *run, int count)
{
    const int spare = run->overflowed ? count % DIGITS : 0;
    if (count > spare)
        sudoku_cut_grids((sudoku_rows){run->rows, count - spare}, run->after_puzzle, &run->grids);
    if (spare > 0) {
        sudoku_queue_add_fault(&run->grids, run->rows[count - spare].line,
                               (sudoku_fault){FAULT_SHIFT, spare});
    }
}

static void start_afresh(sudoku_run *run)
{
    run->count = run->undecided = 0;
    run->blank = '\0';
    run->after_puzzle = run->overflowed = false;
}

static void settle(sudoku_run *run)
{
    if (run->count > 0) {
        decide(run);
        cut_head(run, run->count);
        start_afresh(run);
    }
}

static bool is_mid_grid(const sudoku_run *run)
{
    return sudoku_without_heading(held(run)).count % DIGITS != 0;
}

/* Whether all that is held is one grid. Below a column header, its last row is still to come. */
static bool is_one_grid(const sudoku_run *run)
{
    return run->count == DIGITS ? !sudoku_has_header(run->rows)
                                : sudoku_without_heading(held(run)).count == DIGITS;
}

/* Whether the rows from `start` on are whole grids, or ten rows, whatever may follow. */
static bool stands_alone(const sudoku_run *run, int start)
{
    const sudoku_rows piece =
        sudoku_without_heading((sudoku_rows){run->rows + start, run->count - start});
    if (piece.count % DIGITS != 0 && piece.count != DIGITS + 1)
        return false;
    /* Below an unfinished grid, they might instead be the rest of that and the start of another. */
    return start % DIGITS == 0 ? !sudoku_has_header(piece.at) : !sudoku_rows_clash(piece.at);
}

/* Settles what the empty lines so far set apart. */
static void add_empty_line(sudoku_run *run)
{
    if (run->gap == GAP_WIDEST)
        return;
    run->gap = run->gap < GAP_EMPTY_LINE ? GAP_EMPTY_LINE : run->gap + 1;
    decide(run);
    if (run->count == 0)
        return;
    int start = run->count - 1;
    while (start > 0 && run->rows[start].gap < run->gap)
        start--;
    if (stands_alone(run, start)) {
        cut_head(run, start);
        sudoku_cut_grids((sudoku_rows){run->rows + start, run->count - start}, false, &run->grids);
        start_afresh(run);
        return;
    }
    /* A person who stops in the middle of a band has given the grid up. */
    const sudoku_rows piece = {run->rows + start, run->count - start};
    const int typed_rows = piece.count - sudoku_heading_size(piece) - counts_columns(piece.at);
    if (run->typed && typed_rows > 3 && typed_rows % 3 != 0 && is_mid_grid(run)) {
        settle(run);
        return;
    }
    /* The earlier empty lines fell inside grids, if the rows add up across them. */
    const bool back_to_back = run->count - start > DIGITS + 1 && !is_mid_grid(run);
    if ((is_one_grid(run) || back_to_back) && sudoku_widest_gap(held(run)) <= run->gap)
        settle(run);
}

/* Past the limit the grids so far are let go, so that memory does not grow with the input. */
static bool make_room(sudoku_run *run)
{
    if (run->count >= HELD_ROWS_LIMIT) {
        decide(run);
        if (run->count - sudoku_heading_size(held(run)) >= HELD_ROWS_LIMIT) {
            sudoku_cut_grids(held(run), run->after_puzzle, &run->grids);
            run->overflowed = run->undecided == 0;
            run->count = run->undecided = 0;
        }
    }
    if (run->count == run->capacity) {
        const int capacity = 2 * run->capacity + 2 * DIGITS;
        sudoku_row *rows = realloc(run->rows, (size_t)capacity * sizeof *rows);
        if (rows == NULL) {
            run->grids.failed = true;
            return false;
        }
        run->rows = rows;
        run->capacity = capacity;
    }
    return true;
}

/* Whether the last rows are a grid of a known size other than 9x9. */
static bool ends_in_square(const sudoku_run *run, int size)
{
    if ((size != 4 && size != 6 && size != 12 && size != 16 && size != 25) || run->count < size)
        return false;
    for (int i = run->count - size; i < run->count; i++)
        if (run->rows[i].width != size)
            return false;
    return true;
}

static void hold(sudoku_run *run, const sudoku_row *row)
{
    if (make_room(run)) {
        run->rows[run->count] = *row;
        run->rows[run->count++].gap = (uint8_t)run->gap;
        run->gap = 0;
    }
}

static void add_row_or_rule(sudoku_run *run, const sudoku_row *row)
{
    if (run->blank == '\0' || matches(run, row)) {
        hold(run, row);
        run->undecided += run->blank == '\0';
    } else if (is_stroke(row->blank) || row->blank == '|' || row->look != 0) {
        run->gap = with_frame(run->gap);
    } else {
        add_empty_line(run);
    }
}

static void add_row(sudoku_run *run, const sudoku_row *row)
{
    if (row->kind == ROW_OR_TITLE && !is_mid_grid(run))
        settle(run);
    if (row->kind == ROW_OR_RULE) {
        add_row_or_rule(run, row);
    } else {
        hold(run, row);
        /* The 0 of a column header is no blank. */
        if (row->kind == ROW_SURE && row->blank != '\0' && !counts_columns(row)) {
            run->blank = row->blank;
            run->look = row->look;
            decide(run);
        }
    }
    if (ends_in_square(run, row->width)) {
        const int start = run->count - row->width;
        cut_head(run, start);
        sudoku_queue_add_fault(&run->grids, run->rows[start].line,
                               (sudoku_fault){FAULT_SIZE, row->width});
        start_afresh(run);
    } else if (run->typed && run->count - run->undecided >= DIGITS) {
        decide(run);
        if (is_one_grid(run))
            settle(run);
    }
}

/* A number is a title, except after a one-line puzzle: there it is what is left of the next. */
static void add_number(sudoku_run *run, const sudoku_row *row)
{
    if (run->count > 1 && run->rows[run->count - 1].kind == ROW_OR_TITLE && is_mid_grid(run)) {
        hold(run, row); /* one more scrap of a grid whose blanks were lost */
        return;
    }
    settle(run);
    if (run->after_puzzle) {
        sudoku_queue_add_fault(&run->grids, row->line,
                               (sudoku_fault){FAULT_CELLS, row->fault.found});
    }
}

static void gather(sudoku_run *run, uint64_t line, uint8_t cell)
{
    if (run->gathered_cells == 0)
        run->gathered = (sudoku_row){.line = line};
    run->gathered.cells[run->gathered_cells++] = cell;
    if (run->gathered_cells == DIGITS) {
        run->gathered_cells = 0;
        run->gathering = true;
        add_row(run, &run->gathered);
    }
}

/* Disposes of gathered cells that did not make a row. */
static void stop_gathering(sudoku_run *run)
{
    if (run->gathered_cells > 0) {
        run->gathered.fault = (sudoku_fault){FAULT_ROW_CELLS, run->gathered_cells};
        const bool is_row = run->gathered_cells > 3 || run->gathering;
        run->gathered.kind = is_row ? ROW_SURE : ROW_OR_TITLE;
        if (is_row)
            add_row(run, &run->gathered);
        else
            add_number(run, &run->gathered);
        run->gathered_cells = 0;
    }
    run->gathering = false;
}

/* Takes the line in if it continues a row of one cell a line. */
static bool continue_gathering(sudoku_run *run, sudoku_line_kind kind, const sudoku_row *row)
{
    if (kind == LINE_CELL) {
        gather(run, row->line, row->cells[0]);
    } else if (kind == LINE_ROW && row->blank == ' ' && run->gathered_cells == DIGITS - 1) {
        /* Indented by eight and with no comma after it, the last cell looks like a whole row. */
        gather(run, row->line, row->cells[DIGITS - 1]);
    } else if ((kind != LINE_EMPTY && kind != LINE_COMMENT) || run->gathered_cells == 0) {
        return false;
    }
    return true;
}

/* Right below a one-line puzzle, one word of cells that is no row is what is left of another, and
 * so is a record with as many fields. A program may be waiting for the answer. */
static bool add_lost_puzzle(sudoku_run *run, sudoku_line_kind kind, const sudoku_row *row)
{
    if (kind == LINE_PUZZLES || !run->after_puzzle || run->gap > 0 || !run_is_empty(run))
        return false;
    sudoku_fault fault = {FAULT_CELLS, row->fault.found};
    if (row->delimiters > 0 && row->delimiters == run->delimiters &&
        (kind == LINE_TITLE || kind == LINE_GARBLED))
        fault = (sudoku_fault){FAULT_RECORD, 0};
    else if (!row->one_word || row->named || row->blank != '\0' ||
             row->fault.kind != FAULT_ROW_CELLS)
        return false;
    sudoku_queue_add_fault(&run->grids, row->line, fault);
    return true;
}

void sudoku_run_add(sudoku_run *run, sudoku_line_kind kind, const sudoku_row *row)
{
    if (add_lost_puzzle(run, kind, row) || continue_gathering(run, kind, row))
        return;
    if (kind == LINE_COMMENT && is_mid_grid(run)) {
        run->gap += run->gap == 0;
        return;
    }
    if (kind == LINE_EMPTY || kind == LINE_COMMENT) {
        add_empty_line(run);
        return;
    }
    stop_gathering(run);
    if (kind == LINE_FRAME) {
        run->gap = with_frame(run->gap);
    } else if (kind == LINE_ROW || (kind == LINE_GARBLED && is_mid_grid(run))) {
        add_row(run, row);
    } else if (kind == LINE_NUMBER) {
        add_number(run, row);
    } else {
        settle(run);
        run->after_puzzle = kind == LINE_PUZZLES;
        run->delimiters = row->delimiters;
        run->gap = 0;
    }
}

void sudoku_run_end(sudoku_run *run)
{
    stop_gathering(run);
    settle(run);
}
