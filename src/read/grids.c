#include "read/run.h"

/* The most rows that are taken for one damaged grid, and the fewest. */
enum { MOST_ROWS = DIGITS + 1, FEWEST_ROWS = 4 };

static sudoku_rows slice(sudoku_rows rows, int from, int to)
{
    return (sudoku_rows){rows.at + from, to - from};
}

static sudoku_grid grid_from(const sudoku_row *nine)
{
    sudoku_grid grid;
    for (int i = 0; i < DIGITS; i++)
        memcpy(grid.cells + i * DIGITS, nine[i].cells, DIGITS);
    return grid;
}

bool sudoku_rows_clash(const sudoku_row *nine)
{
    const sudoku_grid grid = grid_from(nine);
    sudoku_conflict conflict;
    return sudoku_find_conflict(&grid, &conflict);
}

/* Which of its ten cells each row has to spare. */
typedef enum { SPARE_NONE, SPARE_FIRST, SPARE_LAST } spare_column;

/* A sheet may have row numbers, or an empty column on one side. */
static spare_column find_spare_column(const sudoku_row *nine)
{
    int numbers = 0, wide = 0, full = 0, firsts = 0, lasts = 0;
    for (int i = 0; i < DIGITS; i++) {
        const sudoku_row *row = &nine[i];
        numbers += row->numbered && row->number == nine[0].number + i;
        wide += row->numbered && row->blank != '\0' && strchr(",;\t", row->blank) != NULL;
        full += row->fault.kind == FAULT_NONE && row->blank == '\0';
        firsts += row->numbered && row->number != 0;
        lasts += row->numbered && row->cells[DIGITS - 1] != 0;
    }
    const bool sheet = wide > full && wide + full == DIGITS;
    if (numbers == DIGITS || (sheet && firsts == 0 && lasts > 0))
        return SPARE_FIRST;
    /* More first cells than these could be row numbers with a slip. */
    return sheet && lasts == 0 && firsts > 0 && firsts < DIGITS - 2 ? SPARE_LAST : SPARE_NONE;
}

bool sudoku_has_header(const sudoku_row *nine)
{
    /* A true row can read 1 to 9 or follow a name too, but then it agrees with the rows below. */
    if (nine->kind == ROW_OR_TITLE && nine->fault.kind == FAULT_NONE && !nine[1].named)
        return nine->blank != nine[1].blank || sudoku_rows_clash(nine);
    return counts_columns(&nine[0]) && !counts_columns(&nine[1]) &&
           ((nine->number == 0 && nine[1].numbered && nine[2].numbered) || sudoku_rows_clash(nine));
}

int sudoku_heading_size(sudoku_rows rows)
{
    int size = 0;
    while (size < rows.count && size < FEWEST_ROWS && rows.at[size].kind == ROW_OR_TITLE &&
           (rows.at[size].fault.kind != FAULT_NONE || !rows.at[rows.count - 1].named))
        size++;
    if (rows.count - size <= DIGITS)
        return size;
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
    for (int i = 1; i < rows.count; i++)
        widest = rows.at[i].gap > widest ? rows.at[i].gap : widest;
    return widest;
}

/* Whether cutting after every ninth row is beyond doubt. Where such a cut misses the widest gaps,
 * they may be strays, or else rows were lost and added. It is the latter if a gap lies one row off
 * the cut, or if the givens clash. */
static bool adds_up(sudoku_rows rows)
{
    if (rows.count % DIGITS != 0)
        return false;
    const int widest = sudoku_widest_gap(rows);
    for (int cut = DIGITS; cut < rows.count; cut += DIGITS) {
        const sudoku_row *below = rows.at + cut;
        const bool one_off =
            widest > GAP_COMMENT && (below[-1].gap == widest || below[1].gap == widest);
        if (below->gap < widest &&
            (one_off || sudoku_rows_clash(below - DIGITS) || sudoku_rows_clash(below)))
            return false;
    }
    return true;
}

/* How many of the rows have this fault. */
static int count_faults(sudoku_rows rows, sudoku_fault_kind kind)
{
    int count = 0;
    for (int i = 0; i < rows.count; i++)
        count += rows.at[i].fault.kind == kind;
    return count;
}

/* Pencil marks are a fault of the whole grid, if more than one row has them. */
static bool has_candidates(sudoku_rows rows)
{
    return count_faults(rows, FAULT_CANDIDATES) > 1;
}

/* Whether any of nine rows shows its blanks with one of these symbols. */
static bool uses_blank(const sudoku_row *nine, const char *symbols)
{
    for (int i = 0; i < DIGITS; i++)
        if (nine[i].blank != '\0' && strchr(symbols, nine[i].blank) != NULL)
            return true;
    return false;
}

/* What is wrong with one of nine rows, seen beside the others. */
static sudoku_fault row_fault(const sudoku_row *nine, const sudoku_row *row, spare_column spare)
{
    int numbered = 0, named = 0;
    for (int i = 0; i < DIGITS; i++) {
        numbered += nine[i].numbered;
        named += nine[i].named;
    }
    /* Where all rows but one have a number, that one has lost a cell. */
    if (spare == SPARE_NONE && numbered == DIGITS - 1 && row->fault.kind == FAULT_NONE)
        return (sudoku_fault){FAULT_ROW_CELLS, DIGITS - 1};
    if (row->fault.kind != FAULT_NONE && spare == SPARE_NONE &&
        !(row->numbered && numbered == DIGITS - 1))
        return row->fault;
    /* Beside blanks that can be seen, a space is a cell that went missing. */
    if (row->blank == ' ' && uses_blank(nine, "0._-*x?"))
        return (sudoku_fault){FAULT_UNEVEN, 0};
    /* A name that other rows lack is a slip, which has moved the fields after it. */
    const bool in_fields = row->blank != '\0' && strchr(",;\t|", row->blank) != NULL;
    return (sudoku_fault){in_fields && row->named && named < DIGITS ? FAULT_FIELD : FAULT_NONE, 0};
}

static sudoku_entry grid_entry(const sudoku_row *nine)
{
    if (has_candidates((sudoku_rows){nine, DIGITS}))
        return (sudoku_entry){.line = nine->line, .fault = {FAULT_CANDIDATES, 0}};
    const spare_column spare = find_spare_column(nine);
    sudoku_entry entry = {.line = nine->line, .grid = grid_from(nine)};
    for (int i = 0; i < DIGITS; i++) {
        const sudoku_fault fault = row_fault(nine, &nine[i], spare);
        if (fault.kind != FAULT_NONE)
            return (sudoku_entry){.line = nine[i].line, .fault = fault};
        if (spare == SPARE_LAST && nine[i].numbered) {
            entry.grid.cells[i * DIGITS] = nine[i].number;
            memcpy(entry.grid.cells + i * DIGITS + 1, nine[i].cells, DIGITS - 1);
        }
    }
    /* A header must not make up for a lost row, but a clashing grid must read back. */
    if (sudoku_has_header(nine) && (!nine->as_written || nine->named))
        return (sudoku_entry){.line = nine->line, .fault = {FAULT_ROWS, DIGITS - 1}};
    return entry;
}

static void add_grid(const sudoku_row *nine, sudoku_queue *out)
{
    const sudoku_entry entry = grid_entry(nine);
    sudoku_queue_add(out, &entry);
}

/* Whether grids start at row `from` and at every tenth, with an empty row of a sheet around them.
 */
static bool parts_in_tens(sudoku_rows rows, int from)
{
    for (int i = 0; i < rows.count; i++) {
        const sudoku_row *row = &rows.at[i];
        const int place = (i + MOST_ROWS - from) % MOST_ROWS;
        if (place == DIGITS && (row->kind != ROW_OR_RULE || strchr(",;\t", row->blank) == NULL))
            return false;
        if (place == 0 && (rows.count - i < DIGITS || sudoku_rows_clash(row)))
            return false;
    }
    return rows.count > DIGITS;
}

/* Refuses rows that cannot be cut, with as many entries as they seem to be grids. */
static void refuse(sudoku_rows rows, sudoku_queue *out)
{
    const int grids = (rows.count + DIGITS / 2) / DIGITS;
    sudoku_fault fault = {grids > 1 || rows.count == DIGITS ? FAULT_RUN : FAULT_ROWS, rows.count};
    if (has_candidates(rows))
        fault = (sudoku_fault){FAULT_CANDIDATES, 0};
    else if (rows.count == DIGITS + 1 && counts_columns(rows.at))
        fault = (sudoku_fault){FAULT_HEADER, 0};
    else if (rows.at->fault.kind != FAULT_NONE && count_faults(rows, FAULT_NONE) < rows.count / 2)
        fault = rows.at->fault; /* with most rows unreadable, their number says little */
    for (int i = 0; i == 0 || i < grids; i++)
        sudoku_queue_add_fault(out, rows.at[i * DIGITS].line, fault);
}

/* Deals with rows that are no grid at all, but stray lines: rules and titles, which yield nothing,
 * and what is left of one-line puzzles. Returns false if the rows are more than that. */
static bool read_strays(sudoku_rows rows, bool after_puzzle, sudoku_queue *out)
{
    int damaged = 0;
    for (int i = 0; i < rows.count; i++) {
        if (rows.at[i].kind == ROW_SURE && rows.at[i].fault.kind == FAULT_NONE)
            return false;
        damaged += rows.at[i].kind != ROW_OR_RULE;
    }
    const bool empty_grid = damaged == 0 && rows.count == DIGITS && rows.at->blank != ' ';
    if (empty_grid || damaged >= FEWEST_ROWS)
        return false;
    for (const sudoku_row *row = rows.at; row < rows.at + rows.count; row++) {
        const bool scrap = row->kind == ROW_OR_TITLE && row->fault.kind != FAULT_NONE;
        const bool many =
            !row->named && row->fault.kind == FAULT_ROW_CELLS && row->fault.found >= DIGITS - 1;
        if (row->kind == ROW_SURE || (scrap && (after_puzzle || many))) {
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
    while (end < rows.count && rows.at[end].gap < gap)
        end++;
    return end;
}

/* Cuts rows that do not add up at their widest gaps. */
static void cut_pieces(sudoku_rows rows, int gap, sudoku_queue *out)
{
    bool in_bands = true; /* so far, every three pieces were one grid */
    for (int from = 0, to; from < rows.count; from = to) {
        /* Small pieces are taken together for as long as they could be one grid. */
        int pieces = 1;
        for (to = piece_end(rows, from, gap);
             to < rows.count && piece_end(rows, to, gap) - from <= MOST_ROWS; pieces++)
            to = piece_end(rows, to, gap);
        const sudoku_rows group = slice(rows, from, to);
        in_bands = in_bands && pieces == 3;

        /* Nine rows below an unfinished grid, or in pieces, may belong to two grids. */
        const int unfinished = from % DIGITS;
        const bool in_doubt = pieces > 1 || (unfinished > 1 && unfinished < DIGITS - 1);
        const bool misplaced = in_doubt && group.count == DIGITS && sudoku_rows_clash(group.at);
        if (pieces == 1 && !misplaced)
            sudoku_cut_grids(group, false, out); /* its own gaps are narrower */
        else if (in_bands && group.count == DIGITS && !misplaced)
            add_grid(group.at, out);
        else
            refuse(group, out);
    }
}

void sudoku_cut_grids(sudoku_rows rows, bool after_puzzle, sudoku_queue *out)
{
    if (read_strays(rows, after_puzzle, out))
        return;
    const sudoku_rows sheet = slice(rows, sudoku_heading_size(rows), rows.count);
    const int margin = parts_in_tens(sheet, 1);
    rows = sudoku_without_heading(rows);
    if (parts_in_tens(sheet, 0) != margin)
        for (int i = margin; i < sheet.count; i += MOST_ROWS)
            add_grid(sheet.at + i, out);
    else if (adds_up(rows))
        for (int i = 0; i < rows.count; i += DIGITS)
            add_grid(rows.at + i, out);
    else if (sudoku_widest_gap(rows) > 0)
        cut_pieces(rows, sudoku_widest_gap(rows), out);
    else
        refuse(rows, out);
}
