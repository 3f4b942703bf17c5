#include "read/prose/cut.h"

#include "read/prose/nine.h"

/* The most rows that are taken for one damaged grid, and the fewest. */
enum { MOST_ROWS = DIGITS + 1, FEWEST_ROWS = 4 };

static sudoku_row_range slice(sudoku_row_range rows, int from, int to)
{
    return (sudoku_row_range){rows.at + from, to - from};
}

/* The last nine cells, since a number may come before them. */
static const uint8_t *cells_of(const sudoku_held_row *held)
{
    return held->row.cells + (held->row.placed && held->row.count == DIGITS + 1);
}

bool sudoku_rows_clash(const sudoku_held_row *nine)
{
    sudoku_grid grid;
    for (int i = 0; i < DIGITS; i++)
        memcpy(grid.cells + i * DIGITS, cells_of(&nine[i]), DIGITS);
    sudoku_conflict conflict;
    return sudoku_find_conflict(&grid, &conflict);
}

static bool is_header_like(const sudoku_held_row *held)
{
    return held->row.placed && (counts_columns(cells_of(held)) || counts_columns(held->row.cells));
}

bool sudoku_has_header(const sudoku_held_row *nine)
{
    /* A true row can read 1 to 9 or follow a name too, but then it agrees with the rows below. */
    const sudoku_row *first = &nine[0].row, *second = &nine[1].row;
    if (first->kind == ROW_OR_TITLE && !is_fault(first->fault) && !second->named)
        return first->blank != second->blank || sudoku_rows_clash(nine);
    const bool above_numbers = second->count > DIGITS && nine[2].row.count > DIGITS &&
                               (first->count == DIGITS || first->cells[0] == 0);
    return is_header_like(&nine[0]) && !is_header_like(&nine[1]) &&
           ((above_numbers && second->cells[0] + 1 == nine[2].row.cells[0]) ||
            sudoku_rows_clash(nine));
}

/* A title, or a sheet's empty row above its column header. */
static bool is_heading(sudoku_row_range rows, int i)
{
    const sudoku_row *row = &rows.at[i].row;
    if (row->kind == ROW_OR_RULE)
        return rows.count - i > DIGITS + 1 && is_header_like(&rows.at[i + 1]) &&
               sudoku_has_header(&rows.at[i + 1]);
    return row->kind == ROW_OR_TITLE &&
           (is_fault(row->fault) || !rows.at[rows.count - 1].row.named);
}

int sudoku_heading_size(sudoku_row_range rows)
{
    int size = 0;
    while (size < rows.count && size < FEWEST_ROWS && is_heading(rows, size))
        size++;
    if (rows.count - size <= DIGITS)
        return size;
    /* A Markdown table must have a header, if only an empty one. */
    const sudoku_held_row *first = rows.at + size;
    const bool empty_header =
        first->row.kind == ROW_OR_RULE && first->row.blank == '|' && first[1].gap > 0;
    return size + (empty_header || sudoku_has_header(first));
}

sudoku_row_range sudoku_without_heading(sudoku_row_range rows)
{
    const int spare = rows.count % DIGITS;
    const bool headed = spare > 0 && spare < rows.count && spare <= sudoku_heading_size(rows);
    return headed ? slice(rows, spare, rows.count) : rows;
}

int sudoku_widest_gap(sudoku_row_range rows)
{
    int widest = 0;
    for (int i = 1; i < rows.count; i++)
        widest = rows.at[i].gap > widest ? rows.at[i].gap : widest;
    return widest;
}

/* Whether cutting after every ninth row is beyond doubt. Such a cut may miss the widest gaps, as
 * when an empty line has strayed into a grid. But rows were lost and added, as in 8 rows, a gap and
 * 10 rows, if a gap lies one row off the cut, or if the givens clash. */
static bool adds_up(sudoku_row_range rows)
{
    if (rows.count % DIGITS != 0)
        return false;
    const int widest = sudoku_widest_gap(rows);
    for (int cut = DIGITS; cut < rows.count; cut += DIGITS) {
        const sudoku_held_row *below = rows.at + cut;
        const bool one_off =
            widest > GAP_COMMENT && (below[-1].gap == widest || below[1].gap == widest);
        if (below->gap < widest &&
            (one_off || sudoku_rows_clash(below - DIGITS) || sudoku_rows_clash(below)))
            return false;
    }
    return true;
}

/* A damaged grid without a blank is an answer, and no puzzle. */
static sudoku_found damaged_rows(sudoku_fault fault, sudoku_row_range rows)
{
    sudoku_found found = damaged_grid(fault.kind, fault.found);
    bool is_full = true;
    for (int i = 0; i < rows.count; i++)
        is_full &= rows.at[i].row.blank == BLANK_NONE && rows.at[i].row.open == 0;
    found.blanks = is_full ? 0 : found.blanks;
    return found;
}

/* `top` is the first row of its heading, or else its own first. */
static void offer(const sudoku_held_row *top, const sudoku_held_row *bottom, uint64_t line,
                  const sudoku_found *found, const sudoku_outlet *out)
{
    const sudoku_span source = {top->source.from, bottom->source.to};
    send_event(out, &(sudoku_event){*found, FROM_ROWS, top->label, line, .source = source,
                                    .form = FORM_ROWS});
}

static void add_grid(const sudoku_held_row *top, const sudoku_held_row *nine,
                     const sudoku_outlet *out)
{
    const sudoku_row *rows[DIGITS];
    for (int i = 0; i < DIGITS; i++)
        rows[i] = &nine[i].row;
    sudoku_found found;
    const int blamed = sudoku_read_nine(rows, &found);
    /* A header must not make up for a lost row, but a clashing grid of ours must read back. */
    if (!is_fault(found.fault) && (!rows[0]->as_written || rows[0]->named) &&
        sudoku_has_header(nine))
        found.fault = (sudoku_fault){FAULT_ROWS, DIGITS - 1};
    if (is_fault(found.fault))
        found = damaged_rows(found.fault, (sudoku_row_range){nine, DIGITS});
    offer(top, &nine[DIGITS - 1], nine[blamed].line, &found, out);
}

/* Whether grids start at row `from` and at every tenth, with a sheet's empty row around them. */
static bool comes_in_tens(sudoku_row_range rows, int from)
{
    for (int i = 0; i < rows.count && rows.count > DIGITS; i++) {
        const sudoku_row *row = &rows.at[i].row;
        const int place = (i + MOST_ROWS - from) % MOST_ROWS;
        if (place == DIGITS && (row->kind != ROW_OR_RULE || !is_one_of(row->blank, ",;\t")))
            return false;
        if (place == 0 && (rows.count - i < DIGITS || sudoku_rows_clash(rows.at + i)))
            return false;
    }
    return rows.count > DIGITS;
}

/* Refuses rows that cannot be cut, with as many entries as they seem to be grids. */
static void refuse(sudoku_row_range rows, const sudoku_outlet *out)
{
    const int grids = (rows.count + DIGITS / 2) / DIGITS;
    sudoku_fault fault = {grids > 1 || rows.count == DIGITS ? FAULT_RUN : FAULT_ROWS, rows.count};
    int whole = 0;
    for (int i = 0; i < rows.count; i++)
        whole += !is_fault(rows.at[i].row.fault);
    if (rows.count == DIGITS + 1 && is_header_like(rows.at))
        fault = (sudoku_fault){FAULT_HEADER, 0};
    else if (is_fault(rows.at->row.fault) && whole < rows.count / 2)
        fault = rows.at->row.fault; /* with most rows unreadable, their number says little */
    const sudoku_found found = damaged_rows(fault, rows);
    for (int i = 0; i == 0 || i < grids; i++) {
        const sudoku_held_row *top = rows.at + i * DIGITS;
        offer(top, i + 1 < grids ? top + DIGITS - 1 : rows.at + rows.count - 1, top->line, &found,
              out);
    }
}

/* Deals with rows that are no grid at all: rules, titles and numbers, which yield nothing; triples;
 * and what is left of one-line puzzles. Returns false if the rows are more than that. */
static bool read_strays(sudoku_row_range rows, const sudoku_outlet *out)
{
    const sudoku_row *const first = &rows.at->row;
    int damaged = 0, numbers = 0, triples = 0;
    for (const sudoku_held_row *held = rows.at; held < rows.at + rows.count; held++) {
        if (held->row.kind == ROW_SURE && !is_fault(held->row.fault))
            return false;
        damaged += held->row.kind != ROW_OR_RULE;
        numbers += held->row.one_word && held->row.count <= 3 && held->row.kind == ROW_OR_TITLE;
        triples += held->row.count == 3;
    }
    if (triples > DIGITS && triples >= rows.count - 2) {
        const sudoku_found found = damaged_grid(FAULT_TRIPLES, 0);
        offer(rows.at, rows.at + rows.count - 1, rows.at->line, &found, out);
        return true;
    }
    const bool empty_grid = damaged == 0 && rows.count == DIGITS && first->count == DIGITS &&
                            (first->blank != ' ' || first->look >= 3); /* spaces, but in boxes */
    if (empty_grid || (damaged >= FEWEST_ROWS && numbers < damaged))
        return false;
    for (const sudoku_held_row *held = rows.at; held < rows.at + rows.count; held++) {
        const sudoku_row *row = &held->row;
        if (row->kind == ROW_SURE || held->is_scrap) {
            const sudoku_found found = row->fault.kind == FAULT_ROW_CELLS || !is_fault(row->fault)
                                           ? damaged_grid(FAULT_CELLS, row->count)
                                           : damaged_grid(row->fault.kind, row->fault.found);
            offer(held, held, held->line, &found, out);
        }
    }
    return true;
}

/* Where the piece that starts at row `from` ends. */
static int piece_end(sudoku_row_range rows, int from, int gap)
{
    int end = from + 1;
    while (end < rows.count && rows.at[end].gap < gap)
        end++;
    return end;
}

/* Cuts rows that do not add up at their widest gaps. */
static void cut_pieces(sudoku_row_range rows, int gap, const sudoku_outlet *out)
{
    bool in_bands = true; /* so far, every three pieces were one grid */
    for (int from = 0, to; from < rows.count; from = to) {
        /* Small pieces are taken together for as long as they could be one grid. */
        int pieces = 1;
        for (to = piece_end(rows, from, gap);
             to < rows.count && piece_end(rows, to, gap) - from <= MOST_ROWS; pieces++)
            to = piece_end(rows, to, gap);
        const sudoku_row_range group = slice(rows, from, to);
        in_bands = in_bands && pieces == 3;

        /* Nine rows below an unfinished grid, or in pieces, may belong to two grids. */
        const int unfinished = from % DIGITS;
        const bool in_doubt = pieces > 1 || (unfinished > 1 && unfinished < DIGITS - 1);
        const bool misplaced = in_doubt && group.count == DIGITS && sudoku_rows_clash(group.at);
        if (pieces == 1 && !misplaced)
            sudoku_cut_grids(group, out); /* its own gaps are narrower */
        else if (in_bands && group.count == DIGITS && !misplaced)
            add_grid(group.at, group.at, out);
        else
            refuse(group, out);
    }
}

/* Whether a line of words quotes a row, a column or a box of a grid that is written without any. */
static bool quotes(const sudoku_row *line, const sudoku_held_row *nine)
{
    if (!line->named || nine[DIGITS - 1].row.named)
        return false;
    for (int house = 0; house < HOUSES; house++) {
        int same = 0;
        for (int i = 0; i < DIGITS; i++) {
            const int cell = sudoku_house_cells[house][i];
            same += line->cells[i] != 0 &&
                    line->cells[i] == nine[cell / DIGITS].row.cells[cell % DIGITS];
        }
        if (same == DIGITS)
            return true;
    }
    return false;
}

/* A reply may go on to check its grid, as in `Row 1 is 5 3 4 6 7 8 9 1 2, which is fine`. */
static sudoku_row_range without_checks(sudoku_row_range rows)
{
    const int whole = rows.count - rows.count % DIGITS;
    for (int i = whole; i < rows.count; i++)
        if (whole == 0 || !quotes(&rows.at[i].row, rows.at + whole - DIGITS))
            return rows;
    return slice(rows, 0, whole);
}

void sudoku_cut_grids(sudoku_row_range rows, const sudoku_outlet *out)
{
    rows = without_checks(rows);
    if (read_strays(rows, out))
        return;
    const sudoku_held_row *const top = rows.at;
    const sudoku_row_range sheet = slice(rows, sudoku_heading_size(rows), rows.count);
    const int margin = comes_in_tens(sheet, 1);
    rows = sudoku_without_heading(rows);
    if (comes_in_tens(sheet, 0) != margin)
        for (int i = margin; i < sheet.count; i += MOST_ROWS)
            add_grid(i == margin ? top : sheet.at + i, sheet.at + i, out);
    else if (adds_up(rows))
        for (int i = 0; i < rows.count; i += DIGITS)
            add_grid(i == 0 ? top : rows.at + i, rows.at + i, out);
    else if (sudoku_widest_gap(rows) > 0)
        cut_pieces(rows, sudoku_widest_gap(rows), out);
    else
        refuse(rows, out);
}
