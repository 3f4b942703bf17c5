#include "read/prose.h"

#include <stdlib.h>

static sudoku_span span_of(const sudoku_raw_line *raw, sudoku_text text)
{
    const uint64_t from = raw->offset + (uint64_t)(text.at - raw->text.at);
    return (sudoku_span){from, from + text_size(text)};
}

/* The narrowest kind of part that a word is, or PART_PUZZLE if it is none. */
static sudoku_part_kind kind_of_word(sudoku_text word)
{
    static const char *const alphabets[] = {
        [PART_NUMBER] = "0123456789",
        [PART_DECIMAL] = "0123456789.",
        [PART_WORD] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
        [PART_HEX] = "0123456789abcdef"};
    for (sudoku_part_kind kind = PART_NUMBER; kind <= PART_HEX; kind++) {
        sudoku_text rest = word;
        if (text_skip_any(&rest, alphabets[kind]) > 0 && rest.at == rest.end)
            return kind;
    }
    return PART_PUZZLE;
}

/* Notes the words beside a line's grids that may differ from line to line: ids and ratings, and
 * after the grids any word. */
static void trace_words(sudoku_trace *trace, const sudoku_raw_line *raw, sudoku_text text,
                        bool after_grids)
{
    enum { LONGEST = MANY_CELLS / 2 - 1 };
    while (text.at < text.end && !trace->irregular) {
        sudoku_text word = {text.at, text.at};
        while (word.end < text.end && kind_of((unsigned char)*word.end) != SEPARATOR)
            word.end++;
        const sudoku_part_kind kind = kind_of_word(word);
        if (kind != PART_PUZZLE && (kind != PART_WORD || after_grids))
            add_part(trace, kind, span_of(raw, word), LONGEST);
        text.at = word.end + (word.end < text.end);
    }
}

typedef struct {
    sudoku_pile *pile;
    const sudoku_raw_line *raw;
    uint64_t number;
    int offered;
    const char *after_last;
} line_of_grids;

static void offer_grid(const sudoku_find *find, sudoku_text place, sudoku_text before,
                       void *context)
{
    line_of_grids *line = context;
    sudoku_pile *pile = line->pile;
    const sudoku_item item = {.line = line->number,
                              .origin = FROM_LINE,
                              .puzzle = *find,
                              .needs_puzzle = sudoku_starts_as_solution(before),
                              .source = span_of(line->raw, place)};
    const sudoku_label own = sudoku_read_label(before);
    const bool first = line->offered++ == 0;
    sudoku_queue_offer(pile->out, &item, first && own == LABEL_NONE ? pile->label : own, !first);

    sudoku_trace *trace = pile->trace;
    trace->irregular |= names_second(own) || own == LABEL_REMARK || find->blanks == CELLS ||
                        (!first && find->blanks > 0) || line->offered > 2;
    trace->needs_blank |= !first;
    if (first)
        trace_words(trace, line->raw, before, false);
    add_part(trace, first ? PART_PUZZLE : PART_SECOND, item.source, 0);
    line->after_last = place.end;
}

static void add_grids(sudoku_pile *pile, const sudoku_line *judged, const sudoku_raw_line *raw,
                      uint64_t number)
{
    sudoku_queue *out = pile->out;
    const uint64_t puzzles = out->puzzles;
    line_of_grids line = {pile, raw, number, 0, NULL};
    sudoku_find_grids(judged->text, offer_grid, &line);
    trace_words(pile->trace, raw, (sudoku_text){line.after_last, judged->text.end}, true);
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

static void add_damaged(sudoku_pile *pile, sudoku_fault fault, sudoku_span source, uint64_t number)
{
    const sudoku_item item = {.line = number,
                              .origin = FROM_LINE,
                              .puzzle = damaged_find(fault.kind, fault.found),
                              .source = source};
    sudoku_queue_offer(pile->out, &item, pile->label, false);
    sudoku_queue_settle(pile->out);
}

void sudoku_read_prose(sudoku_pile *pile, const sudoku_line *line, const sudoku_raw_line *raw,
                       uint64_t number)
{
    switch (line->kind) {
    case LINE_ROW:
        sudoku_pile_add_row(pile,
                            &(sudoku_held_row){line->row, number, .source = raw->span,
                                               .run = span_of(raw, line->run)},
                            line->lone_cell);
        break;
    case LINE_EMPTY:
    case LINE_COMMENT:
    case LINE_FRAME:
        sudoku_pile_add_gap(pile, line->kind, raw->span);
        if (line->kind == LINE_COMMENT && pile->count == 0) /* as in `## Solution` */
            pile->label = sudoku_read_label(raw->text);
        break;
    case LINE_TITLE:
        sudoku_pile_end(pile, false);
        pile->label = sudoku_read_label(line->text);
        pile->has_lead = true;
        pile->lead = raw->span.from;
        trace_title(pile->trace, raw, line->text);
        break;
    case LINE_DAMAGED:
    case LINE_GRIDS:
        sudoku_pile_settle(pile);
        if (line->kind == LINE_GRIDS)
            add_grids(pile, line, raw, number);
        else
            add_damaged(pile, line->row.fault, raw->span, number);
        sudoku_pile_end(pile, true);
        break;
    }
    pile->trace->irregular |= pile->label >= LABEL_SECOND;
}

int sudoku_read_passage(sudoku_text text, sudoku_find *first)
{
    static const sudoku_wishes wishes = {.answers = true};
    sudoku_queue queue = {.wishes = &wishes};
    sudoku_trace trace = {.irregular = true};
    sudoku_pile pile = {.out = &queue, .trace = &trace};
    for (uint64_t number = 1; text.at < text.end; number++) {
        sudoku_raw_line raw = {.text = {text.at, text_find(text, '\n')}};
        text.at = raw.text.end + (raw.text.end < text.end);
        raw.text.end -= raw.text.at < raw.text.end && raw.text.end[-1] == '\r';
        sudoku_line line;
        sudoku_read_line(raw.text, &line);
        sudoku_read_prose(&pile, &line, &raw, number);
    }
    sudoku_pile_end(&pile, false);
    sudoku_queue_flush(&queue);
    if (queue.count > 0)
        *first = queue.ready[0].puzzle;
    const int count = queue.failed ? -1 : (int)queue.count;
    free(pile.rows);
    sudoku_queue_free(&queue);
    return count;
}
