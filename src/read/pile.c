#include "read/pile.h"

enum { HELD_ROWS_LIMIT = 9000 };

static int with_frame(int gap)
{
    return gap < GAP_FRAME ? GAP_FRAME : gap + (gap < GAP_FRAMES);
}

static sudoku_rows held_from(const sudoku_pile *pile, int start)
{
    return (sudoku_rows){pile->rows + start, pile->count - start};
}

static bool matches(const sudoku_pile *pile, const sudoku_row *row)
{
    return row->blank == pile->blank && row->look == pile->look;
}

/* Drops the undecided rows that are not written like the others: they were frames. */
static void decide(sudoku_pile *pile)
{
    if (pile->undecided == pile->count)
        return;
    int kept = pile->count;
    while (pile->undecided > 0)
        pile->undecided -= pile->rows[--kept].row.kind == ROW_OR_RULE;
    const sudoku_held_row *frame = NULL;
    sudoku_held_row above = {0}; /* what the dropped ones hand on */
    for (int i = kept; i < pile->count; i++) {
        sudoku_held_row held = pile->rows[i];
        if (frame != NULL) {
            held.gap = held.gap > above.gap ? held.gap : above.gap;
            held.label = above.label;
            held.source.from = above.source.from;
        }
        frame = held.row.kind == ROW_OR_RULE && !matches(pile, &held.row) ? &above : NULL;
        above = held;
        above.gap = with_frame(held.gap);
        if (frame == NULL)
            pile->rows[kept++] = held;
    }
    pile->count = kept;
}

static void forget_rows(sudoku_pile *pile)
{
    pile->count = pile->sure = pile->undecided = 0;
    pile->blank = BLANK_NONE;
    pile->after_puzzle = pile->gathering = pile->streaming = false;
}

/* Cuts the rows before `start`, and those from it on, each by themselves. */
static void settle_at(sudoku_pile *pile, int start)
{
    const sudoku_rows head = {pile->rows, start}, tail = held_from(pile, start);
    if (pile->streaming && start % DIGITS != 0)
        sudoku_queue_fault(pile->out, head.at->line,
                           (sudoku_span){head.at->source.from, head.at[start - 1].source.to},
                           (sudoku_fault){FAULT_SHIFT, start});
    else if (head.count > 0)
        sudoku_cut_grids(head, pile->after_puzzle, pile->out);
    if (tail.count > 0)
        sudoku_cut_grids(tail, false, pile->out);

    pile->trace->in_rows = true;
    pile->trace->irregular |= pile->count != DIGITS || (head.count > 0 && tail.count > 0) ||
                              sudoku_widest_gap(held_from(pile, 0)) > GAP_EMPTY_LINE;
    for (int i = 0; i < pile->count && !pile->trace->irregular; i++)
        add_part(pile->trace, PART_PUZZLE, pile->rows[i].run, 0);
    forget_rows(pile);
}

void sudoku_pile_settle(sudoku_pile *pile)
{
    if (pile->count > 0) {
        decide(pile);
        settle_at(pile, pile->count);
    }
    pile->streaming = false;
}

static bool is_mid_grid(const sudoku_pile *pile)
{
    return pile->count > 0 && sudoku_without_heading(held_from(pile, 0)).count % DIGITS != 0;
}

/* Whether all that is held is one grid. Below a column header, its last row is still to come. */
static bool is_one_grid(const sudoku_pile *pile)
{
    return pile->count == DIGITS ? !sudoku_has_header(pile->rows)
                                 : sudoku_without_heading(held_from(pile, 0)).count == DIGITS;
}

/* Whether the rows from `start` on are whole grids, or ten rows, whatever may follow. */
static bool stands_alone(const sudoku_pile *pile, int start)
{
    const sudoku_rows piece = sudoku_without_heading(held_from(pile, start));
    if (piece.count % DIGITS != 0 && piece.count != DIGITS + 1)
        return false;
    /* Below an unfinished grid, they might instead be the rest of that and the start of another. */
    return start % DIGITS == 0 ? !sudoku_has_header(piece.at) : !sudoku_rows_clash(piece.at);
}

/* A person who stops in the middle of a band has given the grid up. */
static bool is_given_up(const sudoku_pile *pile, int start)
{
    const sudoku_rows piece = held_from(pile, start);
    const int rows = piece.count - sudoku_heading_size(piece) - counts_columns(piece.at->row.cells);
    return pile->out->wishes->typed && rows > 3 && rows % 3 != 0 && is_mid_grid(pile);
}

/* Settles what the empty lines so far set apart. */
static void add_empty_line(sudoku_pile *pile)
{
    if (pile->gap == GAP_WIDEST)
        return;
    pile->gap = pile->gap < GAP_EMPTY_LINE ? GAP_EMPTY_LINE : pile->gap + 1;
    decide(pile);
    if (pile->count == 0)
        return;
    int start = pile->count - 1;
    while (start > 0 && pile->rows[start].gap < pile->gap)
        start--;
    /* The earlier empty lines fell inside grids, if the rows add up across them. */
    const bool back_to_back = pile->count - start > DIGITS + 1 && !is_mid_grid(pile);
    if (pile->sure > 0 && stands_alone(pile, start))
        settle_at(pile, start);
    else if (is_given_up(pile, start) || (pile->sure == 0 && pile->count - start >= DIGITS) ||
             (pile->sure > 0 && (is_one_grid(pile) || back_to_back) &&
              sudoku_widest_gap(held_from(pile, 0)) <= pile->gap))
        sudoku_pile_settle(pile);
}

static void hold(sudoku_pile *pile, const sudoku_held_row *held)
{
    sudoku_held_row *rows =
        sudoku_room_for(pile->rows, (size_t)pile->count + 1, &pile->capacity, sizeof *rows);
    pile->out->failed |= rows == NULL;
    if (rows == NULL)
        return;
    pile->rows = rows;
    sudoku_held_row *const added = &rows[pile->count++];
    *added = *held;
    added->gap = pile->gap;
    added->label = pile->label;
    added->source.from = pile->has_lead ? pile->lead : held->source.from;
    pile->sure += held->row.kind != ROW_OR_TITLE;
    pile->gap = 0;
    pile->label = LABEL_NONE;
    pile->has_lead = false;
}

/* Refuses the last rows if they are a grid of a known size other than 9x9. */
static bool refuse_square(sudoku_pile *pile, int size)
{
    if ((size != 4 && size != 6 && size != 12 && size != 16 && size != 25) || pile->count < size)
        return false;
    const sudoku_rows square = held_from(pile, pile->count - size);
    int digits = 0;
    for (int i = 0; i < size; i++) {
        if (square.at[i].row.count != size || (size > DIGITS && square.at[i].row.placed))
            return false;
        digits += square.at[i].row.kind != ROW_OR_RULE;
    }
    if (digits == 0)
        return false;
    const sudoku_held_row top = *square.at, bottom = square.at[size - 1];
    sudoku_pile_drop(pile, top.line);
    sudoku_pile_settle(pile);
    sudoku_queue_fault(pile->out, top.line, (sudoku_span){top.source.from, bottom.source.to},
                       (sudoku_fault){FAULT_SIZE, size});
    return true;
}

/* Some grids cannot wait for what follows: those typed, and those that would fill the memory. */
static void settle_early(sudoku_pile *pile)
{
    const bool typed = pile->out->wishes->typed && pile->count - pile->undecided >= DIGITS;
    const int limit = pile->streaming ? DIGITS : HELD_ROWS_LIMIT;
    if (!typed && pile->count < limit)
        return;
    decide(pile);
    const bool overflows = pile->count - sudoku_heading_size(held_from(pile, 0)) >= limit;
    const bool streams = overflows && pile->undecided == 0 && pile->sure > 0;
    if (overflows || (typed && is_one_grid(pile))) {
        sudoku_pile_settle(pile);
        pile->streaming = streams;
    }
}

static void add_row(sudoku_pile *pile, const sudoku_held_row *held)
{
    const sudoku_row *row = &held->row;
    if (row->kind == ROW_OR_RULE && pile->blank != BLANK_NONE && !matches(pile, row)) {
        if (is_stroke(row->blank) || row->blank == '|' || row->look > (row->blank == ' '))
            pile->gap = with_frame(pile->gap);
        else
            add_empty_line(pile);
        return;
    }
    /* Between two grids a few cells are a title, and so is a number anywhere. */
    const bool number = row->one_word && row->count <= 3 && !pile->gathering;
    if (row->kind == ROW_OR_TITLE && pile->sure > 0 &&
        (!is_mid_grid(pile) || (number && !is_fault(pile->rows[pile->count - 1].row.fault))))
        sudoku_pile_settle(pile);
    hold(pile, held);
    pile->undecided += row->kind == ROW_OR_RULE && pile->blank == BLANK_NONE;
    /* The 0 of a column header is no blank. */
    if (row->kind == ROW_SURE && row->blank != BLANK_NONE && row->placed &&
        !counts_columns(row->cells) && !counts_columns(row->cells + 1)) {
        pile->blank = row->blank;
        pile->look = row->look;
        decide(pile);
    }
    if (!refuse_square(pile, row->count))
        settle_early(pile);
}

/* Adds a line of one cell to the row that such lines have begun, as in an indented list. */
static bool gather(sudoku_pile *pile, const sudoku_held_row *held, int cell)
{
    sudoku_held_row *last = pile->count > 0 ? &pile->rows[pile->count - 1] : NULL;
    if (cell < 0 || !pile->gathering || last == NULL || last->row.count >= DIGITS)
        return false;
    sudoku_row *row = &last->row;
    row->cells[row->count++] = (uint8_t)cell;
    row->placed = row->count == DIGITS;
    row->fault = (sudoku_fault){row->placed ? FAULT_NONE : FAULT_ROW_CELLS, row->count};
    last->source.to = held->source.to;
    if (row->count > 3 && row->kind != ROW_SURE) {
        row->kind = ROW_SURE;
        pile->sure++;
    }
    pile->gap = 0;
    if (row->placed)
        settle_early(pile);
    return true;
}

void sudoku_pile_add_row(sudoku_pile *pile, sudoku_held_row *held, int lone_cell)
{
    const sudoku_row *row = &held->row;
    if (gather(pile, held, lone_cell))
        return;
    /* Right below a one-line puzzle, one word of cells that is no row is what is left of another.
     * A program may be waiting for the answer. */
    if (pile->after_puzzle && pile->gap == 0 && pile->count == 0 && row->one_word && !row->named &&
        row->blank == BLANK_NONE && row->fault.kind == FAULT_ROW_CELLS) {
        sudoku_queue_fault(pile->out, held->line, held->source,
                           (sudoku_fault){FAULT_CELLS, row->fault.found});
        return;
    }
    const bool starts_gathering = lone_cell >= 0 && row->count == 1;
    if (starts_gathering) {
        held->row.cells[0] = (uint8_t)lone_cell;
        held->row.kind = pile->gathering && pile->sure > 0 ? ROW_SURE : ROW_OR_TITLE;
    }
    pile->gathering &= starts_gathering;
    add_row(pile, held);
    pile->gathering = starts_gathering;
}

void sudoku_pile_add_gap(sudoku_pile *pile, sudoku_line_kind kind, sudoku_span span)
{
    /* A frame or an empty line ends the text of the row above it, or starts that of the next. */
    if (kind != LINE_COMMENT && pile->count > 0 && pile->gap < GAP_EMPTY_LINE) {
        pile->rows[pile->count - 1].source.to = span.to;
    } else if (kind == LINE_FRAME && !pile->has_lead) {
        pile->has_lead = true;
        pile->lead = span.from;
    }
    if (kind == LINE_FRAME) {
        pile->gap = with_frame(pile->gap);
        pile->gathering &= pile->count > 0 && pile->rows[pile->count - 1].row.placed;
    } else if (kind == LINE_COMMENT && is_mid_grid(pile)) {
        pile->gap += pile->gap == 0;
    } else {
        add_empty_line(pile);
    }
}

void sudoku_pile_end(sudoku_pile *pile, bool after_puzzle)
{
    sudoku_pile_settle(pile);
    pile->after_puzzle = after_puzzle;
    pile->gap = 0;
    pile->label = LABEL_NONE;
    pile->has_lead = false;
}

void sudoku_pile_drop(sudoku_pile *pile, uint64_t line)
{
    for (; pile->count > 0 && pile->rows[pile->count - 1].line >= line; pile->count--) {
        const sudoku_row_kind kind = pile->rows[pile->count - 1].row.kind;
        pile->sure -= kind != ROW_OR_TITLE;
        pile->undecided -= kind == ROW_OR_RULE && pile->undecided > 0;
    }
    if (pile->count == 0)
        forget_rows(pile);
}
