#include "read/prose/rows.h"

#include "core/array.h"

enum { HELD_ROWS_LIMIT = 9000 };

static int with_frame(int gap)
{
    return gap < GAP_FRAME ? GAP_FRAME : gap + (gap < GAP_FRAMES);
}

static sudoku_row_range held_from(const sudoku_rows *rows, int start)
{
    return (sudoku_row_range){rows->at + start, rows->count - start};
}

static bool matches(const sudoku_rows *rows, const sudoku_row *row)
{
    return row->blank == rows->blank && row->look == rows->look;
}

/* Drops the undecided rows that are not written like the others: they were frames. */
static void decide(sudoku_rows *rows)
{
    if (rows->undecided == rows->count)
        return;
    if (rows->blank == BLANK_NONE && rows->sure == DIGITS && rows->undecided > 0) {
        /* A grid that is full but for whole rows has no other row to show its sign for a blank. */
        const sudoku_held_row *empty = rows->at;
        while (empty->row.kind != ROW_OR_RULE)
            empty++;
        if (is_one_of(empty->row.blank, "|,;\t")) {
            rows->blank = empty->row.blank;
            rows->look = empty->row.look;
        }
    }
    int kept = rows->count;
    while (rows->undecided > 0)
        rows->undecided -= rows->at[--kept].row.kind == ROW_OR_RULE;
    const sudoku_held_row *frame = NULL;
    sudoku_held_row above = {0}; /* what the dropped ones hand on */
    for (int i = kept; i < rows->count; i++) {
        sudoku_held_row held = rows->at[i];
        if (frame != NULL) {
            held.gap = held.gap > above.gap ? held.gap : above.gap;
            held.label = above.label;
            held.source.from = above.source.from;
        }
        frame = held.row.kind == ROW_OR_RULE && !matches(rows, &held.row) ? &above : NULL;
        above = held;
        above.gap = with_frame(held.gap);
        if (frame == NULL)
            rows->at[kept++] = held;
    }
    rows->count = kept;
}

static void forget_rows(sudoku_rows *rows)
{
    rows->count = rows->sure = rows->undecided = 0;
    rows->blank = BLANK_NONE;
    rows->gathering = rows->streaming = false;
}

static void refuse(const sudoku_rows *rows, const sudoku_held_row *top,
                   const sudoku_held_row *bottom, sudoku_fault fault)
{
    sudoku_event event =
        fault_event(fault, top->line, (sudoku_span){top->source.from, bottom->source.to});
    event.form = FORM_ROWS;
    send_event(rows->out, &event);
}

/* Cuts the rows before `start`, and those from it on, each by themselves. */
static void settle_at(sudoku_rows *rows, int start)
{
    const sudoku_row_range head = {rows->at, start}, tail = held_from(rows, start);
    if (rows->streaming && start % DIGITS != 0)
        refuse(rows, head.at, head.at + start - 1, (sudoku_fault){FAULT_SHIFT, start});
    else if (head.count > 0)
        sudoku_cut_grids(head, rows->out);
    if (tail.count > 0)
        sudoku_cut_grids(tail, rows->out);

    rows->out->trace->in_rows = true;
    rows->out->trace->irregular |= rows->count != DIGITS || (head.count > 0 && tail.count > 0) ||
                                   sudoku_widest_gap(held_from(rows, 0)) > GAP_EMPTY_LINE;
    for (int i = 0; i < rows->count && !rows->out->trace->irregular; i++)
        add_part(rows->out->trace, PART_PUZZLE, rows->at[i].run, 0);
    forget_rows(rows);
}

static void settle(sudoku_rows *rows)
{
    if (rows->count > 0) {
        decide(rows);
        settle_at(rows, rows->count);
    }
    rows->streaming = false;
}

static bool is_mid_grid(const sudoku_rows *rows)
{
    return rows->count > 0 && sudoku_without_heading(held_from(rows, 0)).count % DIGITS != 0;
}

/* Whether all that is held is one grid. Below a column header, its last row is still to come. */
static bool is_one_grid(const sudoku_rows *rows)
{
    return rows->count == DIGITS ? !sudoku_has_header(rows->at)
                                 : sudoku_without_heading(held_from(rows, 0)).count == DIGITS;
}

/* Whether the rows from `start` on are whole grids, or ten rows, whatever may follow. */
static bool stands_alone(const sudoku_rows *rows, int start)
{
    const sudoku_row_range piece = sudoku_without_heading(held_from(rows, start));
    if (piece.count % DIGITS != 0 && piece.count != DIGITS + 1)
        return false;
    /* Below an unfinished grid, they might instead be the rest of that and the start of another. */
    return start % DIGITS == 0 ? !sudoku_has_header(piece.at) : !sudoku_rows_clash(piece.at);
}

/* A person who stops in the middle of a band has given the grid up. */
static bool is_given_up(const sudoku_rows *rows, int start)
{
    const sudoku_row_range piece = held_from(rows, start);
    const int typed =
        piece.count - sudoku_heading_size(piece) - counts_columns(piece.at->row.cells);
    return rows->typed && typed > 3 && typed % 3 != 0 && is_mid_grid(rows);
}

/* Settles what the empty lines so far set apart. */
static void add_empty_line(sudoku_rows *rows)
{
    if (rows->gap == GAP_WIDEST)
        return;
    rows->gap = rows->gap < GAP_EMPTY_LINE ? GAP_EMPTY_LINE : rows->gap + 1;
    decide(rows);
    if (rows->count == 0)
        return;
    int start = rows->count - 1;
    while (start > 0 && rows->at[start].gap < rows->gap)
        start--;
    /* The earlier empty lines fell inside grids, if the rows add up across them. */
    const bool back_to_back = rows->count - start > DIGITS + 1 && !is_mid_grid(rows);
    if (rows->sure > 0 && stands_alone(rows, start))
        settle_at(rows, start);
    else if (is_given_up(rows, start) || (rows->sure == 0 && rows->count - start >= DIGITS) ||
             (rows->sure > 0 && (is_one_grid(rows) || back_to_back) &&
              sudoku_widest_gap(held_from(rows, 0)) <= rows->gap))
        settle(rows);
}

static void hold(sudoku_rows *rows, const sudoku_held_row *held)
{
    sudoku_held_row *grown =
        sudoku_room_for(rows->at, (size_t)rows->count + 1, &rows->capacity, sizeof *grown);
    rows->failed |= grown == NULL;
    if (grown == NULL)
        return;
    rows->at = grown;
    sudoku_held_row *const added = &grown[rows->count++];
    *added = *held;
    added->gap = rows->gap;
    added->label = rows->label;
    added->source.from = rows->has_lead ? rows->lead : held->source.from;
    rows->sure += held->row.kind != ROW_OR_TITLE;
    rows->gap = 0;
    rows->label = LABEL_NONE;
    rows->has_lead = false;
}

/* Refuses the last rows if they are a grid of a known size other than 9x9. */
static bool refuse_square(sudoku_rows *rows, int size)
{
    if ((size != 4 && size != 6 && size != 12 && size != 16 && size != 25) || rows->count < size)
        return false;
    const sudoku_row_range square = held_from(rows, rows->count - size);
    int digits = 0;
    for (int i = 0; i < size; i++) {
        if (square.at[i].row.count != size || (size > DIGITS && square.at[i].row.placed))
            return false;
        digits += square.at[i].row.kind != ROW_OR_RULE;
    }
    if (digits == 0)
        return false;
    const sudoku_held_row top = *square.at, bottom = square.at[size - 1];
    for (; size > 0; size--) {
        const sudoku_row_kind kind = rows->at[--rows->count].row.kind;
        rows->undecided -= kind == ROW_OR_RULE && rows->undecided > 0;
    }
    settle(rows);
    forget_rows(rows);
    refuse(rows, &top, &bottom, (sudoku_fault){FAULT_SIZE, square.count});
    return true;
}

/* Some grids cannot wait for what follows: those typed, and those that would fill the memory. */
static void settle_early(sudoku_rows *rows)
{
    const bool typed = rows->typed && rows->count - rows->undecided >= DIGITS;
    const int limit = rows->streaming ? DIGITS : HELD_ROWS_LIMIT;
    if (!typed && rows->count < limit)
        return;
    decide(rows);
    const bool overflows = rows->count - sudoku_heading_size(held_from(rows, 0)) >= limit;
    const bool streams = overflows && rows->undecided == 0 && rows->sure > 0;
    if (overflows || (typed && is_one_grid(rows))) {
        settle(rows);
        rows->streaming = streams;
    }
}

static void add_row(sudoku_rows *rows, const sudoku_held_row *held)
{
    const sudoku_row *row = &held->row;
    if (row->kind == ROW_OR_RULE && rows->blank != BLANK_NONE && !matches(rows, row)) {
        if (is_stroke(row->blank) || row->blank == '|' || row->look > (row->blank == ' '))
            rows->gap = with_frame(rows->gap);
        else
            add_empty_line(rows);
        return;
    }
    /* Between two grids a few cells are a title, and so is a number anywhere. */
    const bool number = row->one_word && row->count <= 3 && !rows->gathering;
    if (row->kind == ROW_OR_TITLE && rows->sure > 0 &&
        (!is_mid_grid(rows) || (number && !is_fault(rows->at[rows->count - 1].row.fault))))
        settle(rows);
    hold(rows, held);
    rows->undecided += row->kind == ROW_OR_RULE && rows->blank == BLANK_NONE;
    /* The 0 of a column header is no blank. */
    if (row->kind == ROW_SURE && row->blank != BLANK_NONE && row->placed &&
        !counts_columns(row->cells) && !counts_columns(row->cells + 1)) {
        rows->blank = row->blank;
        rows->look = row->look;
        decide(rows);
    }
    if (!refuse_square(rows, row->count))
        settle_early(rows);
}

/* Adds a line of one cell to the row that such lines have begun, as in an indented list. */
static bool gather(sudoku_rows *rows, const sudoku_held_row *held, int cell)
{
    sudoku_held_row *last = rows->count > 0 ? &rows->at[rows->count - 1] : NULL;
    if (cell < 0 || !rows->gathering || last == NULL || last->row.count >= DIGITS)
        return false;
    sudoku_row *row = &last->row;
    row->cells[row->count++] = (uint8_t)cell;
    row->placed = row->count == DIGITS;
    row->fault = (sudoku_fault){row->placed ? FAULT_NONE : FAULT_ROW_CELLS, row->count};
    last->source.to = held->source.to;
    if (row->count > 3 && row->kind != ROW_SURE) {
        row->kind = ROW_SURE;
        rows->sure++;
    }
    rows->gap = 0;
    if (row->placed)
        settle_early(rows);
    return true;
}

void sudoku_rows_add(sudoku_rows *rows, sudoku_held_row *held, int lone_cell)
{
    const sudoku_row *row = &held->row;
    if (gather(rows, held, lone_cell))
        return;
    const bool starts_gathering = lone_cell >= 0 && row->count == 1;
    if (starts_gathering) {
        held->row.cells[0] = (uint8_t)lone_cell;
        held->row.kind = rows->gathering && rows->sure > 0 ? ROW_SURE : ROW_OR_TITLE;
    }
    rows->gathering &= starts_gathering;
    add_row(rows, held);
    rows->gathering = starts_gathering;
}

/* A sheet that is pasted may have numbers or empty columns at the side of each row. */
static bool may_have_margins(const sudoku_row *row, const sudoku_row *above)
{
    if (!row->placed || row->count <= DIGITS || row->one_word)
        return false;
    return above != NULL ? above->count == row->count
                         : row->cells[0] == 1 || counts_columns(row->cells + 1) ||
                               is_one_of(row->blank, "|,;\t");
}

bool sudoku_rows_refuse_typed(const sudoku_rows *rows, const sudoku_line *line)
{
    const sudoku_row *row = &line->row;
    const int typed = rows->sure > 0 ? sudoku_without_heading(held_from(rows, 0)).count : 0;
    const bool is_row =
        line->kind == LINE_ROW &&
        (row->kind == ROW_OR_RULE ? row->blank == '.' : typed > 0 || row->count > 3);
    if (!is_row || !is_fault(row->fault) || (line->lone_cell >= 0 && rows->gathering) ||
        may_have_margins(row, typed > 0 ? &rows->at[rows->count - 1].row : NULL))
        return false;
    rows->refuse_row(typed + 1, row->fault);
    return true;
}

void sudoku_rows_add_gap(sudoku_rows *rows, sudoku_line_kind kind, sudoku_span span)
{
    /* A frame or an empty line ends the text of the row above it, or starts that of the next. */
    if (kind != LINE_COMMENT && rows->count > 0 && rows->gap < GAP_EMPTY_LINE) {
        rows->at[rows->count - 1].source.to = span.to;
    } else if (kind == LINE_FRAME && !rows->has_lead) {
        rows->has_lead = true;
        rows->lead = span.from;
    }
    if (kind == LINE_FRAME) {
        rows->gap = with_frame(rows->gap);
        rows->gathering &= rows->count > 0 && rows->at[rows->count - 1].row.placed;
    } else if (kind == LINE_COMMENT && is_mid_grid(rows)) {
        rows->gap += rows->gap == 0;
    } else {
        add_empty_line(rows);
    }
}

void sudoku_rows_end(sudoku_rows *rows)
{
    settle(rows);
    rows->gap = 0;
    rows->label = LABEL_NONE;
    rows->has_lead = false;
}
