/* read/record/content.c: finds out what a field holds. field.c keeps the tree and its names. */
#include "read/record/field.h"

#include "read/prose/prose.h"

typedef struct {
    sudoku_reading *reading;
    int whole, damaged, puzzles;
} tally;

/* Whether little is missing from a damaged grid. A few rows may just be part of some reasoning. */
static bool is_nearly_whole(sudoku_fault fault)
{
    return fault.kind == FAULT_ROWS ? fault.found >= DIGITS - 2 && fault.found <= DIGITS + 1
           : fault.kind == FAULT_CELLS
               ? abs(fault.found - CELLS) < DIGITS
               : fault.kind == FAULT_ROW_CELLS || fault.kind == FAULT_LETTER;
}

/* Whether the grid is the other one, written column by column or box by box as a check. */
static bool is_listed_again(const sudoku_grid *grid, const sudoku_grid *other)
{
    int by_columns = 0, by_boxes = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        by_columns += grid->cells[cell] ==
                      other->cells[sudoku_house_cells[FIRST_COLUMN + cell / 9][cell % 9]];
        by_boxes += grid->cells[cell] == other->cells[box_cell(cell / 9, cell % 9)];
    }
    return by_columns == CELLS || by_boxes == CELLS;
}

/* As an answer the last grid counts, but not an echo of the puzzle. */
static void count_grid(tally *so_far, const sudoku_found *found)
{
    sudoku_reading *reading = so_far->reading;
    if (is_fault(found->fault)) {
        const bool follows_echo = so_far->whole == 1 && reading->puzzle.blanks > 0;
        if (so_far->whole + so_far->damaged++ == 0)
            reading->puzzle = reading->last = *found;
        else if ((is_nearly_whole(found->fault) && found->blanks <= DIGITS) ||
                 (follows_echo && found->blanks <= 1))
            reading->last = *found;
        return;
    }
    const bool is_first = so_far->whole++ == 0;
    const bool is_start = is_first || is_further_on(&reading->puzzle, found);
    const bool is_echo = !is_first && found->blanks > 0 &&
                         (is_start || memcmp(&found->grid, &reading->puzzle.grid, CELLS) == 0);
    so_far->puzzles +=
        is_first || !(is_start || sudoku_fits(found, &reading->puzzle) || found->blanks == 0);
    reading->puzzle = is_start ? *found : reading->puzzle;
    reading->last = is_echo || (!is_first && is_listed_again(&found->grid, &reading->last.grid))
                        ? reading->last
                        : *found;
}

static void count_visit(const sudoku_found *found, sudoku_text place, sudoku_text before,
                        void *context)
{
    (void)place, (void)before;
    count_grid(context, found);
}

/* In a field, `#### GRID` is no comment but the way that some replies end. */
static sudoku_text without_hashes(sudoku_text line)
{
    sudoku_text rest = line;
    return text_skip_any(&rest, "#") > 1 && text_size(text_trim(rest)) == CELLS ? rest : line;
}

typedef struct {
    const char *start;
    sudoku_grid_visitor *visit;
    void *context;
} lines_visit;

static void visit_event(void *context, const sudoku_event *event)
{
    const lines_visit *lines = context;
    const sudoku_span span = event->place.to > event->place.from ? event->place : event->source;
    const sudoku_text place = {lines->start + span.from, lines->start + span.to};
    lines->visit(&event->found, place, (sudoku_text){place.at, place.at}, lines->context);
}

/* A reply that is JSON itself has `\n` between its rows. */
static const char *find_line_end(sudoku_text text)
{
    const char *at = text.at;
    while (at < text.end && *at != '\n' &&
           !(*at == '\\' && text.end - at > 2 && at[1] == 'n' && !is_letter(at[2])))
        at++;
    return at;
}

bool sudoku_find_grids_in_lines(sudoku_text text, sudoku_grid_visitor *visit, void *context)
{
    sudoku_trace trace = {.irregular = true};
    lines_visit lines = {text.at, visit, context};
    const sudoku_outlet sink = {visit_event, &lines, .trace = &trace};
    sudoku_prose prose = {.rows.out = &sink};
    for (uint64_t number = 1; text.at < text.end; number++) {
        sudoku_raw_line raw = {.text = without_hashes((sudoku_text){text.at, find_line_end(text)})};
        text.at = raw.text.end + (raw.text.end == text.end ? 0 : *raw.text.end == '\n' ? 1 : 2);
        raw.text.end -= raw.text.at < raw.text.end && raw.text.end[-1] == '\r';
        raw.span = (sudoku_span){(uint64_t)(raw.text.at - lines.start),
                                 (uint64_t)(raw.text.end - lines.start)};
        sudoku_prose_read(&prose, &raw, number);
    }
    sudoku_prose_end(&prose);
    sudoku_prose_free(&prose);
    return !prose.rows.failed;
}

/* Whether the text is nearly all digits and spaces, as a grid is that has spaces for its blanks. A
 * `whole` grid in it accounts for 81 of the digits. */
static bool is_nearly_spaced(sudoku_text text, bool whole)
{
    size_t givens = 0, pairs = 0, others = 0;
    for (const char *at = text.at; at < text.end; at++) {
        givens += is_given(*at);
        pairs += *at == ' ' && at > text.at && at[-1] == ' ';
        others += *at != ' ' && !is_given(*at);
    }
    return text_size(text) >= MANY_CELLS && givens >= DIGITS + (whole ? CELLS : 0U) && pairs >= 3 &&
           8 * others < text_size(text);
}

/* What a text without a grid holds, and what to say if it should have had one. */
static sudoku_content read_no_grid(sudoku_text text, sudoku_found *found)
{
    *found = damaged_grid(FAULT_RECORD, 0);
    sudoku_scanner scanner = {.rest = text};
    sudoku_run run;
    if (!sudoku_next_run(&scanner, &run))
        return text_size(text_trim(text)) == 0 || *text.at == '[' ? HOLDS_NOTHING : HOLDS_OTHER;
    if (run.cells == 1 && run.blank == BLANK_NAMED && !scanner.has_next)
        return HOLDS_NOTHING;
    if (run.letters > run.cells)
        return HOLDS_OTHER;
    sudoku_line line;
    sudoku_read_line(text, &line);
    if (line.kind == LINE_DAMAGED) {
        found->fault = line.row.fault;
        return HOLDS_DAMAGED;
    }
    if (run.letter != 0 || !sudoku_could_start_grid(text, BLANK_NONE))
        return HOLDS_OTHER;
    if (!scanner.has_next && run.cells > 1)
        found->fault = (sudoku_fault){FAULT_CELLS, run.cells};
    return sudoku_is_remnant(&run) || (run.blank == '.' && run.blanks > 1) ? HOLDS_REMNANT
                                                                           : HOLDS_CELLS;
}

static sudoku_content read_text(sudoku_fields *fields, sudoku_text text, bool is_list,
                                sudoku_reading *reading)
{
    tally so_far = {.reading = reading};
    const bool has_lines =
        text_has(text, '\n') || (text_has(text, '\\') && find_line_end(text) < text.end);
    if (is_list || !has_lines)
        sudoku_find_grids(without_hashes(text), count_visit, &so_far);
    if (has_lines && so_far.whole == 0)
        fields->failed |= !sudoku_find_grids_in_lines(text, count_visit, &so_far);
    if (!is_list && !has_lines && (so_far.whole == 0 || reading->puzzle.blanks == 0) &&
        is_nearly_spaced(text, so_far.whole > 0)) {
        reading->puzzle = text_size(text) != CELLS
                              ? damaged_grid(FAULT_CELLS, (int32_t)text_size(text))
                              : damaged_grid(FAULT_UNEVEN, 0);
        reading->last = reading->puzzle;
        return HOLDS_DAMAGED;
    }
    if (so_far.puzzles > 1)
        reading->puzzle = damaged_grid(FAULT_SEVERAL, so_far.puzzles);
    else if (so_far.damaged > 0 && so_far.whole > 0 && reading->puzzle.blanks == 0)
        reading->puzzle = damaged_grid(FAULT_LONE_SOLUTION, 0);
    if (so_far.whole + so_far.damaged > 0)
        return so_far.whole > 0 ? HOLDS_WHOLE : HOLDS_DAMAGED;
    const sudoku_content content = read_no_grid(text, &reading->puzzle);
    reading->last = reading->puzzle;
    return content;
}

static sudoku_content read_long_text(sudoku_fields *fields, int i, sudoku_text text,
                                     sudoku_reading *reading)
{
    const sudoku_field *field = &fields->at[i];
    sudoku_known_text *known = fields->known;
    while (known < fields->known + TEXTS_KNOWN &&
           (known->value.from != field->value.from || known->value.to != field->value.to))
        known++;
    if (known == fields->known + TEXTS_KNOWN) {
        known = &fields->known[fields->texts_read++ % TEXTS_KNOWN];
        known->value = field->value;
        known->content = read_text(fields, text, field->kind == FIELD_LIST, &known->reading);
    }
    *reading = known->reading;
    return known->content;
}

sudoku_content sudoku_read_field(sudoku_fields *fields, int i, sudoku_reading *reading)
{
    const sudoku_field *field = &fields->at[i];
    if (has_members(fields, i) || field->kind >= FIELD_OBJECT || field->content == HOLDS_OTHER ||
        field->content > HOLDS_WHOLE) {
        reading->puzzle = reading->last = damaged_grid(FAULT_RECORD, 0);
        return field->content > HOLDS_WHOLE ? field->content : HOLDS_OTHER;
    }
    const sudoku_text text = sudoku_value_at(fields, i);
    sudoku_grid grid;
    if (text_size(text) != CELLS || convert_cells(text.at, '.', true, &grid) == CELLS_OTHER) {
        const sudoku_content content =
            text_size(text) >= CELLS && field->kind != FIELD_COPY
                ? read_long_text(fields, i, text, reading)
                : read_text(fields, text, field->kind == FIELD_LIST, reading);
        return content == HOLDS_CELLS && field->kind == FIELD_ATOM ? HOLDS_OTHER : content;
    }
    reading->puzzle = reading->last = whole_grid(&grid);
    return HOLDS_WHOLE;
}

sudoku_content sudoku_content_at(sudoku_fields *fields, int i)
{
    sudoku_reading reading;
    if (fields->at[i].content == HOLDS_UNKNOWN)
        fields->at[i].content = sudoku_read_field(fields, i, &reading);
    return fields->at[i].content;
}
