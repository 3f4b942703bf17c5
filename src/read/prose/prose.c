#include "read/prose/prose.h"

#include <stdlib.h>

void sudoku_prose_start(sudoku_prose *prose, const sudoku_read_options *options,
                        const sudoku_outlet *out)
{
    *prose = (sudoku_prose){.rows = {out, options->typed, .refuse_row = options->refuse_row}};
}

void sudoku_prose_free(sudoku_prose *prose)
{
    free(prose->rows.at);
}

static sudoku_span span_of(const sudoku_raw_line *raw, sudoku_text text)
{
    const uint64_t from = raw->span.from + (uint64_t)(text.at - raw->text.at);
    return (sudoku_span){from, from + text_size(text)};
}

/* ---- The trace ---- */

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

/* ---- Titles, and lines that have lost their puzzle ---- */

static sudoku_shape shape_of(sudoku_text text)
{
    text = text_trim(text);
    sudoku_shape shape = {.length = (int)text_size(text)};
    for (size_t size = 0; text.at < text.end && size + 1 < SHAPE_SIZE;) {
        sudoku_text rest = text;
        const bool starts_word = size == 0 || !is_letter(shape.text[size - 1]);
        const bool is_hash = starts_word && text_skip_any(&rest, "0123456789abcdef.") > 0 &&
                             (rest.at == rest.end || !is_letter(*rest.at));
        text = is_hash ? rest : text;
        shape.text[size++] = (char)(is_hash || text_skip_digits(&text) > 0 ? '0'
                                    : text_skip_any(&text, " \t") > 0      ? ' '
                                                                           : *text.at++);
    }
    return shape;
}

/* A bare number must also be about as long, since `3` above puzzles may count them. */
static bool is_like_a_title(const sudoku_prose *prose, const sudoku_shape *shape)
{
    for (const sudoku_shape *title = prose->titles; title < prose->titles + TITLES_REMEMBERED;
         title++)
        if (strcmp(title->text, shape->text) == 0 &&
            (strcmp(shape->text, "0") != 0 || abs(title->length - shape->length) <= 1))
            return true;
    return false;
}

static void remember_title(sudoku_prose *prose, const sudoku_shape *shape)
{
    int place = 0;
    while (place + 1 < TITLES_REMEMBERED && strcmp(prose->titles[place].text, shape->text) != 0)
        place++;
    memmove(prose->titles + 1, prose->titles, (size_t)place * sizeof *shape);
    prose->titles[0] = *shape;
}

/* Whether the line is what stands before a puzzle, such as `https://example.org/?p=` or `[[`, and
 * then at most one word or some cells. */
static bool starts_like(const sudoku_shape *line, const sudoku_shape *prefix)
{
    sudoku_text rest = text_of(line->text);
    const size_t size = strlen(prefix->text);
    if (size == 0 || !is_one_of(prefix->text[size - 1], "=:,/?#>|[(\"'") ||
        !text_skip(&rest, prefix->text))
        return false;
    rest = text_trim(rest);
    return !text_has(rest, ' ') || !has_letter(rest);
}

/* A puzzle has come, whole or not, so the line above it was its title. */
static void settle_title(sudoku_prose *prose)
{
    prose->was_titled = prose->above.is_set && prose->rows.count <= 2;
    if (prose->was_titled && !prose->above.is_lost)
        remember_title(prose, &prose->above.shape);
    prose->above.is_set = prose->above.is_lost = false;
}

/* The rows above the text must have been sent. */
static void send_words(const sudoku_prose *prose, sudoku_text text, uint64_t line, bool is_last)
{
    const sudoku_outlet *out = prose->rows.out;
    if (out->take_words != NULL && out->take_words(out->context, text, line, is_last))
        out->trace->irregular = true;
}

static void send_lost(sudoku_prose *prose, sudoku_fault fault, uint64_t line, sudoku_span source,
                      sudoku_text text)
{
    sudoku_event event = fault_event(fault, line, source);
    event.label = prose->rows.count == 0 ? prose->rows.label : LABEL_NONE;
    sudoku_rows_end(&prose->rows);
    send_words(prose, text, line, false);
    send_event(prose->rows.out, &event);
    settle_title(prose);
    prose->is_below_puzzle = true;
    prose->rows.out->trace->irregular = true;
}

static void give_up_above(sudoku_prose *prose)
{
    if (prose->above.is_lost)
        send_lost(prose, (sudoku_fault){FAULT_LOST, 0}, prose->above.line, prose->above.source,
                  text_of(""));
}

/* Whether a few cells are likelier a puzzle that was cut short than a number above the next. */
static bool is_scrap(const sudoku_prose *prose, const sudoku_line *line)
{
    const sudoku_text text = text_trim(line->text);
    const char *const dot = text_find(text, '.');
    const bool has_dots = dot < text.end && text_has((sudoku_text){dot + 1, text.end}, '.');
    if (line->has_remnant)
        return true;
    if (!sudoku_could_start_grid(text, prose->blank) ||
        (text_has(text, '-') && text_has(text, ' ')))
        return false;
    if (has_dots || line->row.count >= DIGITS - 1 || !is_one_of(*text.at, "0123456789"))
        return prose->has_puzzles || line->row.count > 3;
    return prose->has_puzzles &&
           (text_size(text) > 4 ||
            (!prose->was_titled && (prose->is_below_puzzle || prose->is_spaced)));
}

/* Takes a line that has no grid and is no whole row. Returns what it is after all. */
static sudoku_line_kind weigh_line(sudoku_prose *prose, const sudoku_line *line,
                                   sudoku_held_row *held)
{
    const sudoku_shape shape = shape_of(line->text);
    const bool is_row = line->kind == LINE_ROW, is_known = !line->has_remnant &&
                                                           prose->rows.count == 0 &&
                                                           is_like_a_title(prose, &shape);
    const bool is_lost = !is_known && starts_like(&shape, &prose->prefix);
    const bool was_below_puzzle = prose->is_below_puzzle;
    give_up_above(prose);
    held->is_scrap = is_row && (is_lost || is_scrap(prose, line));

    /* `Puzzle:` or `[[` alone may still get its grid. Otherwise a program may be waiting. */
    const bool may_go_on = strcmp(shape.text, prose->prefix.text) == 0;
    if (is_row ? held->is_scrap && !is_known && was_below_puzzle && line->row.one_word
               : is_lost && !may_go_on) {
        const bool counted = is_row && line->row.fault.kind == FAULT_ROW_CELLS;
        send_lost(prose, (sudoku_fault){counted ? FAULT_CELLS : FAULT_LOST, line->row.fault.found},
                  held->line, held->source, line->text);
        return LINE_DAMAGED;
    }
    prose->is_below_puzzle = false;
    if (line->kind == LINE_FRAME && !is_lost)
        return LINE_FRAME;
    if (held->is_scrap && !is_known)
        settle_title(prose);
    prose->above.is_set = (!held->is_scrap || is_known) && (!is_row || prose->rows.count < 2);
    prose->above.is_lost = is_lost && !is_row;
    prose->above.shape = shape;
    prose->above.line = held->line;
    prose->above.source = held->source;
    return is_known && is_row && line->row.kind == ROW_OR_TITLE && is_fault(line->row.fault)
               ? LINE_TITLE
               : line->kind;
}

/* ---- Lines with grids ---- */

typedef struct {
    sudoku_prose *prose;
    const sudoku_raw_line *raw;
    uint64_t number;
    int count;
    const char *after_last;
} line_of_grids;

void sudoku_prose_note_blank(sudoku_prose *prose, sudoku_text cells)
{
    prose->blank = (char)(text_has(cells, '0') ? '0' : text_has(cells, '.') ? '.' : BLANK_NONE);
}

/* Settles the lines above a one-line puzzle, and remembers how that one is written. */
static void meet_puzzle(sudoku_prose *prose, sudoku_text before, sudoku_text place)
{
    const sudoku_shape prefix = shape_of(before);
    if (prose->above.is_set && has_letter(before) && !is_like_a_title(prose, &prose->above.shape))
        prose->above.is_lost = starts_like(&prose->above.shape, &prefix);
    else
        prose->above.is_lost &= starts_like(&prose->above.shape, &prefix);
    give_up_above(prose);
    settle_title(prose);
    prose->prefix = prefix;
    sudoku_prose_note_blank(prose, place);
    prose->is_spaced = prose->has_puzzles && !prose->is_below_puzzle;
    prose->has_puzzles = true;
}

static void send_grid(const sudoku_found *found, sudoku_text place, sudoku_text before,
                      void *context)
{
    line_of_grids *line = context;
    sudoku_rows *rows = &line->prose->rows;
    const bool first = line->count++ == 0;
    sudoku_event event = {*found,
                          first ? FROM_LINE : FROM_SAME_LINE,
                          sudoku_read_label(before),
                          line->number,
                          line->raw->span,
                          .place = span_of(line->raw, place)};
    if (first && event.label < LABEL_PROGRESS)
        meet_puzzle(line->prose, before, place);
    if (first && event.label == LABEL_NONE && rows->label >= LABEL_PUZZLE) {
        event.label = rows->label;
        event.source.from = rows->has_lead ? rows->lead : event.source.from;
    }
    sudoku_rows_end(rows);
    send_words(line->prose, before, line->number, false);
    if (first || !sudoku_is_mask(found))
        send_event(rows->out, &event);

    sudoku_trace *trace = rows->out->trace;
    trace->irregular |= event.label >= LABEL_PROGRESS || found->blanks == CELLS ||
                        line->count > 2 || (!first && found->blanks > 0);
    if (first)
        trace_words(trace, line->raw, before, false);
    add_part(trace, first ? PART_PUZZLE : PART_SECOND, event.place, 0);
    line->after_last = place.end;
}

static void send_grids(sudoku_prose *prose, const sudoku_line *judged, const sudoku_raw_line *raw,
                       uint64_t number)
{
    line_of_grids line = {prose, raw, number, 0, NULL};
    sudoku_find_grids(judged->text, send_grid, &line);
    const sudoku_text after = {line.after_last, judged->text.end};
    send_words(prose, after, number, true);
    /* In `PUZZLE:12 34`, other numbers would be removed candidates. */
    if (!text_has(after, ':') || !(text_has(after, ' ') || after.end[-1] == ':'))
        trace_words(prose->rows.out->trace, raw, after, true);
    prose->above.is_set = prose->above.is_lost = false;
    prose->is_below_puzzle = true;
}

/* Takes a line that is part of a list of cells, as NumPy wraps one, or else returns false:
 *
 *     [6 0 0 0 0 9 3 1 0 0 8 0 0 2 3 0 7 0 0 0 0 1 8 0 4 0 0 0 6 0 3 9 0 0 4 0 7
 *      0 4 0 1 5 0 0 0 0 9 8 0 0 2 0 6 1 0 1 0 0 0 0 0 0 6 0 0 0 2 0 0 9 0 4 0 0
 *      0 0 0 0 0 0 3] */
static bool read_wrapped(sudoku_prose *prose, const sudoku_raw_line *raw, uint64_t number)
{
    sudoku_rows *rows = &prose->rows;
    const bool goes_on = prose->is_in_list;
    const sudoku_text before = {raw->text.at, goes_on ? raw->text.at : text_find(raw->text, '[')};
    sudoku_scanner scanner = {.rest = {before.end, text_find(raw->text, ']')}};
    const bool ends = scanner.rest.end < raw->text.end;
    uint8_t cells[CELLS];
    int count = !goes_on && (ends || text_has(before, '#') || text_size(before) >= CELLS) ? -1 : 0;
    for (sudoku_run word; count >= 0 && sudoku_next_word(&scanner, &word);)
        if (word.cells == 1 && word.letter == 0 && count + 1 < CELLS)
            cells[count++] = word.values.cells[0];
        else
            count = -1;
    const bool is_taken = count > (goes_on ? 0 : DIGITS + 2);
    if (is_taken && !goes_on && (rows->count > 0 || has_letter(before))) {
        sudoku_rows_end(rows);
        send_words(prose, before, number, false);
        rows->label = sudoku_read_label(before);
    }
    for (int i = 0; is_taken && i < count; i++)
        sudoku_rows_add(
            rows,
            &(sudoku_held_row){{.fault = {FAULT_ROW_CELLS, 1},
                                .count = 1,
                                .blank = memchr(cells, 0, (size_t)count) ? '0' : BLANK_NONE},
                               number,
                               .source = raw->span},
            cells[i]);
    prose->is_in_list = is_taken && !ends;
    if (goes_on && !prose->is_in_list)
        sudoku_rows_end(rows);
    if (is_taken) {
        prose->above.is_set = prose->above.is_lost = prose->is_below_puzzle = false;
        rows->out->trace->irregular = true;
    }
    return is_taken;
}

void sudoku_prose_read(sudoku_prose *prose, const sudoku_raw_line *raw, uint64_t number)
{
    sudoku_rows *rows = &prose->rows;
    if (read_wrapped(prose, raw, number))
        return;
    sudoku_line line;
    if (rows->sure % DIGITS == DIGITS - 1)
        sudoku_read_last_row(raw->text, &line);
    else
        sudoku_read_line(raw->text, &line);
    if (rows->refuse_row != NULL && sudoku_rows_refuse_typed(rows, &line))
        return;
    sudoku_held_row held = {line.row, number, .source = raw->span, .run = span_of(raw, line.run)};
    if (line.kind == LINE_GRIDS) {
        send_grids(prose, &line, raw, number);
        return;
    }
    const bool is_doubtful = line.kind == LINE_ROW && !is_whole_row(&line);
    if (line.kind == LINE_DAMAGED)
        send_lost(prose, line.row.fault, number, raw->span, raw->text);
    else if (line.kind == LINE_TITLE ||
             (rows->sure == 0 && (is_doubtful || line.kind == LINE_FRAME)))
        line.kind = weigh_line(prose, &line, &held);
    else if (line.kind == LINE_ROW)
        prose->above.is_set = prose->above.is_lost = prose->is_below_puzzle = false;
    else
        prose->is_below_puzzle = false;

    if (line.kind == LINE_ROW) {
        sudoku_rows_add(rows, &held, line.lone_cell);
        if (rows->sure == 0 && is_fault(line.row.fault))
            send_words(prose, line.text, number, false);
    } else if (line.kind == LINE_TITLE) {
        sudoku_rows_end(rows);
        send_words(prose, line.text, number, false);
        rows->label = sudoku_read_label(line.text);
        rows->has_lead = true;
        rows->lead = raw->span.from;
        trace_title(rows->out->trace, raw, line.text);
    } else if (line.kind != LINE_DAMAGED) {
        sudoku_rows_add_gap(rows, line.kind, raw->span);
        if (line.kind == LINE_COMMENT && rows->count == 0) /* as in `## Solution` */
            rows->label = sudoku_read_label(raw->text);
        if (line.kind == LINE_COMMENT && rows->sure == 0)
            send_words(prose, raw->text, number, false);
    }

    rows->out->trace->irregular |= rows->label >= LABEL_PROGRESS;
}

void sudoku_prose_end(sudoku_prose *prose)
{
    give_up_above(prose);
    sudoku_rows_end(&prose->rows);
    prose->above.is_set = prose->is_in_list = false;
}

bool sudoku_prose_is_idle(const sudoku_prose *prose)
{
    return prose->rows.count == 0 && !prose->above.is_lost;
}

uint64_t sudoku_prose_needs(const sudoku_prose *prose, uint64_t otherwise)
{
    const sudoku_rows *rows = &prose->rows;
    uint64_t first = rows->count > 0  ? rows->at->source.from
                     : rows->has_lead ? rows->lead
                                      : otherwise;
    return prose->above.is_set && prose->above.source.from < first ? prose->above.source.from
                                                                   : first;
}
