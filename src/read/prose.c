#include "read/prose.h"

#include <ctype.h>
#include <stdlib.h>

enum { HELD_ROWS_LIMIT = 9000 };

static sudoku_span span_of(const sudoku_raw_line *raw, sudoku_text text)
{
    const uint64_t from = raw->offset + (uint64_t)(text.at - raw->text.at);
    return (sudoku_span){from, from + text_size(text)};
}

/* ---- Rows ---- */

static int with_frame(int gap)
{
    return gap < GAP_FRAME ? GAP_FRAME : gap + (gap < GAP_FRAMES);
}

static sudoku_rows held_from(const sudoku_prose *prose, int start)
{
    return (sudoku_rows){prose->rows + start, prose->count - start};
}

static bool matches(const sudoku_prose *prose, const sudoku_row *row)
{
    return row->blank == prose->blank && row->look == prose->look;
}

/* Drops the undecided rows that are not written like the others: they were frames. */
static void decide(sudoku_prose *prose)
{
    if (prose->undecided == prose->count)
        return;
    int kept = prose->count;
    while (prose->undecided > 0)
        prose->undecided -= prose->rows[--kept].row.kind == ROW_OR_RULE;
    const sudoku_held_row *frame = NULL;
    sudoku_held_row above = {0}; /* what the dropped ones hand on */
    for (int i = kept; i < prose->count; i++) {
        sudoku_held_row held = prose->rows[i];
        if (frame != NULL) {
            held.gap = held.gap > above.gap ? held.gap : above.gap;
            held.label = above.label;
            held.source.from = above.source.from;
        }
        frame = held.row.kind == ROW_OR_RULE && !matches(prose, &held.row) ? &above : NULL;
        above = held;
        above.gap = with_frame(held.gap);
        if (frame == NULL)
            prose->rows[kept++] = held;
    }
    prose->count = kept;
}

static void forget_rows(sudoku_prose *prose)
{
    prose->count = prose->sure = prose->undecided = 0;
    prose->blank = BLANK_NONE;
    prose->after_puzzle = prose->gathering = prose->streaming = false;
}

/* Cuts the rows before `start`, and those from it on, each by themselves. */
static void settle_at(sudoku_prose *prose, int start)
{
    const sudoku_rows head = {prose->rows, start}, tail = held_from(prose, start);
    if (prose->streaming && start % DIGITS != 0)
        sudoku_queue_fault(prose->out, head.at->line,
                           (sudoku_span){head.at->source.from, head.at[start - 1].source.to},
                           (sudoku_fault){FAULT_SHIFT, start});
    else if (head.count > 0)
        sudoku_cut_grids(head, prose->after_puzzle, prose->out);
    if (tail.count > 0)
        sudoku_cut_grids(tail, false, prose->out);

    prose->trace->in_rows = true;
    prose->trace->irregular |= prose->count != DIGITS || (head.count > 0 && tail.count > 0) ||
                               sudoku_widest_gap(held_from(prose, 0)) > GAP_EMPTY_LINE;
    for (int i = 0; i < prose->count && !prose->trace->irregular; i++)
        add_part(prose->trace, PART_PUZZLE, prose->rows[i].run, 0);
    forget_rows(prose);
}

static void settle(sudoku_prose *prose)
{
    if (prose->count > 0) {
        decide(prose);
        settle_at(prose, prose->count);
    }
    prose->streaming = false;
}

static bool is_mid_grid(const sudoku_prose *prose)
{
    return prose->count > 0 && sudoku_without_heading(held_from(prose, 0)).count % DIGITS != 0;
}

/* Whether all that is held is one grid. Below a column header, its last row is still to come. */
static bool is_one_grid(const sudoku_prose *prose)
{
    return prose->count == DIGITS ? !sudoku_has_header(prose->rows)
                                  : sudoku_without_heading(held_from(prose, 0)).count == DIGITS;
}

/* Whether the rows from `start` on are whole grids, or ten rows, whatever may follow. */
static bool stands_alone(const sudoku_prose *prose, int start)
{
    const sudoku_rows piece = sudoku_without_heading(held_from(prose, start));
    if (piece.count % DIGITS != 0 && piece.count != DIGITS + 1)
        return false;
    /* Below an unfinished grid, they might instead be the rest of that and the start of another. */
    return start % DIGITS == 0 ? !sudoku_has_header(piece.at) : !sudoku_rows_clash(piece.at);
}

/* A person who stops in the middle of a band has given the grid up. */
static bool is_given_up(const sudoku_prose *prose, int start)
{
    const sudoku_rows piece = held_from(prose, start);
    const int rows = piece.count - sudoku_heading_size(piece) - counts_columns(piece.at->row.cells);
    return prose->out->wishes->typed && rows > 3 && rows % 3 != 0 && is_mid_grid(prose);
}

/* Settles what the empty lines so far set apart. */
static void add_empty_line(sudoku_prose *prose)
{
    if (prose->gap == GAP_WIDEST)
        return;
    prose->gap = prose->gap < GAP_EMPTY_LINE ? GAP_EMPTY_LINE : prose->gap + 1;
    decide(prose);
    if (prose->count == 0)
        return;
    int start = prose->count - 1;
    while (start > 0 && prose->rows[start].gap < prose->gap)
        start--;
    /* The earlier empty lines fell inside grids, if the rows add up across them. */
    const bool back_to_back = prose->count - start > DIGITS + 1 && !is_mid_grid(prose);
    if (prose->sure > 0 && stands_alone(prose, start))
        settle_at(prose, start);
    else if (is_given_up(prose, start) || (prose->sure == 0 && prose->count - start >= DIGITS) ||
             (prose->sure > 0 && (is_one_grid(prose) || back_to_back) &&
              sudoku_widest_gap(held_from(prose, 0)) <= prose->gap))
        settle(prose);
}

static void hold(sudoku_prose *prose, const sudoku_held_row *held)
{
    sudoku_held_row *rows =
        sudoku_room_for(prose->rows, (size_t)prose->count + 1, &prose->capacity, sizeof *rows);
    prose->out->failed |= rows == NULL;
    if (rows == NULL)
        return;
    prose->rows = rows;
    sudoku_held_row *const added = &rows[prose->count++];
    *added = *held;
    added->gap = prose->gap;
    added->label = prose->label;
    added->source.from = prose->has_lead ? prose->lead : held->source.from;
    prose->sure += held->row.kind != ROW_OR_TITLE;
    prose->gap = 0;
    prose->label = LABEL_NONE;
    prose->has_lead = false;
}

/* Refuses the last rows if they are a grid of a known size other than 9x9. */
static bool refuse_square(sudoku_prose *prose, int size)
{
    if ((size != 4 && size != 6 && size != 12 && size != 16 && size != 25) || prose->count < size)
        return false;
    const sudoku_rows square = held_from(prose, prose->count - size);
    int digits = 0;
    for (int i = 0; i < size; i++) {
        if (square.at[i].row.count != size || (size > DIGITS && square.at[i].row.placed))
            return false;
        digits += square.at[i].row.kind != ROW_OR_RULE;
    }
    if (digits == 0)
        return false;
    const sudoku_held_row top = *square.at, bottom = square.at[size - 1];
    sudoku_prose_drop(prose, top.line);
    settle(prose);
    sudoku_queue_fault(prose->out, top.line, (sudoku_span){top.source.from, bottom.source.to},
                       (sudoku_fault){FAULT_SIZE, size});
    return true;
}

/* Some grids cannot wait for what follows: those typed, and those that would fill the memory. */
static void settle_early(sudoku_prose *prose)
{
    const bool typed = prose->out->wishes->typed && prose->count - prose->undecided >= DIGITS;
    const int limit = prose->streaming ? DIGITS : HELD_ROWS_LIMIT;
    if (!typed && prose->count < limit)
        return;
    decide(prose);
    const bool overflows = prose->count - sudoku_heading_size(held_from(prose, 0)) >= limit;
    const bool streams = overflows && prose->undecided == 0 && prose->sure > 0;
    if (overflows || (typed && is_one_grid(prose))) {
        settle(prose);
        prose->streaming = streams;
    }
}

static void add_row(sudoku_prose *prose, const sudoku_held_row *held)
{
    const sudoku_row *row = &held->row;
    if (row->kind == ROW_OR_RULE && prose->blank != BLANK_NONE && !matches(prose, row)) {
        if (is_stroke(row->blank) || row->blank == '|' || row->look > (row->blank == ' '))
            prose->gap = with_frame(prose->gap);
        else
            add_empty_line(prose);
        return;
    }
    /* Between two grids a few cells are a title, and so is a number anywhere. */
    const bool number = row->one_word && row->count <= 3 && !prose->gathering;
    if (row->kind == ROW_OR_TITLE && prose->sure > 0 &&
        (!is_mid_grid(prose) || (number && !is_fault(prose->rows[prose->count - 1].row.fault))))
        settle(prose);
    hold(prose, held);
    prose->undecided += row->kind == ROW_OR_RULE && prose->blank == BLANK_NONE;
    /* The 0 of a column header is no blank. */
    if (row->kind == ROW_SURE && row->blank != BLANK_NONE && row->placed &&
        !counts_columns(row->cells) && !counts_columns(row->cells + 1)) {
        prose->blank = row->blank;
        prose->look = row->look;
        decide(prose);
    }
    if (!refuse_square(prose, row->count))
        settle_early(prose);
}

/* Adds a line of one cell to the row that such lines have begun, as in an indented list. */
static bool gather(sudoku_prose *prose, const sudoku_held_row *held, int cell)
{
    sudoku_held_row *last = prose->count > 0 ? &prose->rows[prose->count - 1] : NULL;
    if (cell < 0 || !prose->gathering || last == NULL || last->row.count >= DIGITS)
        return false;
    sudoku_row *row = &last->row;
    row->cells[row->count++] = (uint8_t)cell;
    row->placed = row->count == DIGITS;
    row->fault = (sudoku_fault){row->placed ? FAULT_NONE : FAULT_ROW_CELLS, row->count};
    last->source.to = held->source.to;
    if (row->count > 3 && row->kind != ROW_SURE) {
        row->kind = ROW_SURE;
        prose->sure++;
    }
    prose->gap = 0;
    if (row->placed)
        settle_early(prose);
    return true;
}

static void add_row_line(sudoku_prose *prose, const sudoku_line *line, sudoku_held_row *held)
{
    const sudoku_row *row = &held->row;
    if (gather(prose, held, line->lone_cell))
        return;
    /* Right below a one-line puzzle, one word of cells that is no row is what is left of another.
     * A program may be waiting for the answer. */
    if (prose->after_puzzle && prose->gap == 0 && prose->count == 0 && row->one_word &&
        !row->named && row->blank == BLANK_NONE && row->fault.kind == FAULT_ROW_CELLS) {
        sudoku_queue_fault(prose->out, held->line, held->source,
                           (sudoku_fault){FAULT_CELLS, row->fault.found});
        return;
    }
    const bool starts_gathering = line->lone_cell >= 0 && row->count == 1;
    if (starts_gathering) {
        held->row.cells[0] = (uint8_t)line->lone_cell;
        held->row.kind = prose->gathering && prose->sure > 0 ? ROW_SURE : ROW_OR_TITLE;
    }
    prose->gathering &= starts_gathering;
    add_row(prose, held);
    prose->gathering = starts_gathering;
}

/* ---- Other lines ---- */

/* Notes the words beside a line's grids that may differ from line to line: ids and ratings, and
 * after the grids any word. Together they must stay too short to be taken for a damaged puzzle. */
static void trace_words(sudoku_trace *trace, const sudoku_raw_line *raw, sudoku_text text,
                        bool after_grids)
{
    enum { LONGEST = 17 };
    while (text.at < text.end) {
        sudoku_text word = {text.at, text.at};
        while (word.end < text.end && kind_of((unsigned char)*word.end) != SEPARATOR)
            word.end++;
        sudoku_text digits = word, decimal = word, hex = word, letters = word;
        text_skip_digits(&digits);
        text_skip_any(&decimal, "0123456789.");
        text_skip_any(&hex, "0123456789abcdef");
        while (after_grids && letters.at < letters.end && isalpha((unsigned char)*letters.at))
            letters.at++;
        if (word.at < word.end &&
            (decimal.at == word.end || hex.at == word.end || letters.at == word.end))
            add_part(trace,
                     digits.at == word.end    ? PART_NUMBER
                     : decimal.at == word.end ? PART_DECIMAL
                     : letters.at == word.end ? PART_WORD
                                              : PART_HEX,
                     span_of(raw, word), LONGEST);
        text.at = word.end + (word.end < text.end);
    }
}

typedef struct {
    sudoku_prose *prose;
    const sudoku_raw_line *raw;
    uint64_t number;
    int offered;
    const char *after_last;
} line_of_grids;

static void offer_grid(const sudoku_find *find, sudoku_text place, sudoku_text before,
                       void *context)
{
    line_of_grids *line = context;
    sudoku_prose *prose = line->prose;
    const sudoku_item item = {.line = line->number,
                              .origin = FROM_LINE,
                              .puzzle = *find,
                              .source = span_of(line->raw, place)};
    const sudoku_label own = sudoku_read_label(before);
    const bool first = line->offered++ == 0;
    sudoku_queue_offer(prose->out, &item, first && own == LABEL_NONE ? prose->label : own, !first);

    sudoku_trace *trace = prose->trace;
    trace->irregular |= names_second(own) || own == LABEL_REMARK || find->blanks == CELLS ||
                        (first ? false : find->blanks > 0) || line->offered > 2;
    trace->needs_blank |= !first;
    if (first)
        trace_words(trace, line->raw, before, false);
    add_part(trace, first ? PART_PUZZLE : PART_SECOND, item.source, 0);
    line->after_last = place.end;
}

static void add_grids(sudoku_prose *prose, const sudoku_line *judged, const sudoku_raw_line *raw,
                      uint64_t number)
{
    sudoku_queue *out = prose->out;
    const uint64_t puzzles = out->puzzles;
    line_of_grids line = {prose, raw, number, 0, NULL};
    sudoku_find_grids(judged->text, offer_grid, &line);
    trace_words(prose->trace, raw, (sudoku_text){line.after_last, judged->text.end}, true);
    /* A line that has one puzzle, or only a second grid, goes with it whole. */
    sudoku_item *item = out->has_orphan ? &out->orphan : &out->last;
    if (out->puzzles - puzzles + out->has_orphan <= 1) {
        item->source.from = item->source.from < raw->span.from ? item->source.from : raw->span.from;
        item->source.to = raw->span.to;
    }
    sudoku_queue_settle(out);
}

/* A title may count, as in `Grid 12`. With more digits than this it could be a row. */
static void trace_title(sudoku_trace *trace, const sudoku_raw_line *raw, sudoku_text text)
{
    enum { LONGEST = DIGITS - 2 };
    sudoku_scanner scanner = {.rest = text};
    sudoku_text number = {text.at, text.at};
    int cells = 0, letters = 0;
    for (sudoku_run word; sudoku_next_word(&scanner, &word);) {
        number = word.letter == 0 ? word.text : number;
        cells += word.cells;
        letters = word.cells == 0 && word.letters > letters ? word.letters : letters;
    }
    sudoku_text digits = number;
    if (letters >= 3 && cells > 0 && text_skip_digits(&digits) == cells && digits.at == number.end)
        add_part(trace, PART_NUMBER, span_of(raw, number), LONGEST);
}

/* A frame or an empty line ends the text of the row above it, or starts that of the next. */
static void add_margin(sudoku_prose *prose, const sudoku_line *line, sudoku_span span)
{
    if (prose->count > 0 && prose->gap < GAP_EMPTY_LINE) {
        prose->rows[prose->count - 1].source.to = span.to;
    } else if (line->kind == LINE_FRAME && !prose->has_lead) {
        prose->has_lead = true;
        prose->lead = span.from;
    }
}

void sudoku_prose_add(sudoku_prose *prose, const sudoku_line *line, const sudoku_raw_line *raw,
                      uint64_t number)
{
    sudoku_held_row held = {line->row, number, .source = raw->span, .run = span_of(raw, line->run)};
    switch (line->kind) {
    case LINE_ROW:
        add_row_line(prose, line, &held);
        break;
    case LINE_COMMENT:
        if (is_mid_grid(prose)) {
            prose->gap += prose->gap == 0;
        } else {
            add_empty_line(prose);
            prose->label = sudoku_read_label(raw->text);
        }
        break;
    case LINE_EMPTY:
        add_margin(prose, line, raw->span);
        add_empty_line(prose);
        break;
    case LINE_FRAME:
        add_margin(prose, line, raw->span);
        prose->gap = with_frame(prose->gap);
        prose->gathering &= prose->count > 0 && prose->rows[prose->count - 1].row.placed;
        break;
    case LINE_TITLE:
        sudoku_prose_end(prose, false);
        prose->label = sudoku_read_label(line->text);
        prose->has_lead = true;
        prose->lead = raw->span.from;
        trace_title(prose->trace, raw, line->text);
        break;
    case LINE_DAMAGED:
        settle(prose);
        const sudoku_item item = {.line = number,
                                  .origin = FROM_LINE,
                                  .puzzle =
                                      damaged_find(line->row.fault.kind, line->row.fault.found),
                                  .source = raw->span};
        sudoku_queue_offer(prose->out, &item, prose->label, false);
        sudoku_queue_settle(prose->out);
        sudoku_prose_end(prose, true);
        break;
    case LINE_GRIDS:
        settle(prose);
        add_grids(prose, line, raw, number);
        sudoku_prose_end(prose, true);
        break;
    }
}

void sudoku_prose_end(sudoku_prose *prose, bool after_puzzle)
{
    settle(prose);
    prose->after_puzzle = after_puzzle;
    prose->gap = 0;
    prose->label = LABEL_NONE;
    prose->has_lead = false;
}

void sudoku_prose_drop(sudoku_prose *prose, uint64_t line)
{
    for (; prose->count > 0 && prose->rows[prose->count - 1].line >= line; prose->count--) {
        const sudoku_row_kind kind = prose->rows[prose->count - 1].row.kind;
        prose->sure -= kind != ROW_OR_TITLE;
        prose->undecided -= kind == ROW_OR_RULE && prose->undecided > 0;
    }
    if (prose->count == 0)
        forget_rows(prose);
}

int sudoku_read_passage(sudoku_text text, sudoku_find *first)
{
    static const sudoku_wishes wishes = {.answers = true};
    sudoku_queue queue = {.wishes = &wishes};
    sudoku_trace trace = {.irregular = true};
    sudoku_prose prose = {.out = &queue, .trace = &trace};
    for (uint64_t number = 1; text.at < text.end; number++) {
        sudoku_raw_line raw = {.text = {text.at, text_find(text, '\n')}};
        text.at = raw.text.end + (raw.text.end < text.end);
        raw.text.end -= raw.text.at < raw.text.end && raw.text.end[-1] == '\r';
        sudoku_line line;
        sudoku_read_line(raw.text, &line);
        sudoku_prose_add(&prose, &line, &raw, number);
    }
    sudoku_prose_end(&prose, false);
    sudoku_queue_flush(&queue);
    if (queue.count > 0)
        *first = queue.ready[0].puzzle;
    const int count = queue.failed ? -1 : (int)queue.count;
    free(prose.rows);
    sudoku_queue_free(&queue);
    return count;
}
