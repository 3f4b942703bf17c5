#include "read/pair.h"

#include "core/array.h"

void sudoku_pairs_free(sudoku_pairs *pairs)
{
    free(pairs->ready);
    sudoku_buffer_free(&pairs->texts);
}

static void note_full_grids(sudoku_pairs *pairs, const sudoku_event *event)
{
    if (is_fault(event->found.fault) || pairs->options->answers)
        return;
    pairs->has_blanks |= event->found.blanks > 0;
    if (pairs->full_line == 0 && event->found.blanks == 0 && event->label == LABEL_NONE)
        pairs->full_line = event->line;
    if (pairs->has_blanks && pairs->full_line != 0)
        add_finding(pairs->findings, FOUND_FULL_GRID, pairs->full_line, 0, "", "");
}

static void add_ready(sudoku_pairs *pairs, const sudoku_item *item)
{
    if (!item->is_sequel)
        note_full_grids(pairs, &item->event);
    sudoku_item *ready =
        sudoku_room_for(pairs->ready, pairs->count + 1, &pairs->capacity, sizeof *ready);
    pairs->failed |= ready == NULL;
    if (ready != NULL) {
        pairs->ready = ready;
        ready[pairs->count++] = *item;
    }
}

static sudoku_span keep_texts(sudoku_pairs *pairs, const sudoku_event *event)
{
    const size_t start = pairs->texts.length;
    sudoku_put_bytes(&pairs->texts, event->texts.at, text_size(event->texts));
    return (sudoku_span){start, pairs->texts.length};
}

/* An echo that no answer has followed was a puzzle of its own. */
void sudoku_pairs_release(sudoku_pairs *pairs)
{
    if (pairs->last_is_held)
        add_ready(pairs, &pairs->last);
    if (pairs->has_echo && pairs->last.event.second == SECOND_NONE) {
        add_ready(pairs, &pairs->echo);
        pairs->puzzles++;
    }
    pairs->last_is_held = pairs->has_echo = false;
}

static void hold(sudoku_pairs *pairs, const sudoku_item *item)
{
    sudoku_pairs_release(pairs);
    pairs->last = *item;
    pairs->last_is_held = true;
    pairs->puzzles++;
}

static bool grades(const sudoku_pairs *pairs)
{
    return pairs->options->second == SECOND_ANSWER || pairs->options->answers ||
           pairs->answers.is_reply;
}

void sudoku_pairs_start(sudoku_pairs *pairs, const sudoku_read_options *options,
                        sudoku_findings *findings)
{
    pairs->options = options;
    pairs->findings = findings;
    pairs->answers = (sudoku_answers){options, findings,
                                      .captions.asked = options->answers ? options->column
                                                                         : options->second_column,
                                      .is_reply = options->puzzle != NULL};
    if (options->puzzle != NULL)
        hold(pairs, &(sudoku_item){.event = {*options->puzzle, FROM_LINE, .line = UINT64_MAX}});
}

/* ---- Answers ---- */

/* In a file of answers, each label that was asked for is one, whether it gets a grid or not. */
bool sudoku_pairs_take_words(void *context, sudoku_text text, uint64_t line, bool is_last)
{
    sudoku_pairs *pairs = context;
    sudoku_captions *captions = &pairs->answers.captions;
    bool matters = false;
    if (is_last && captions->asked == NULL && pairs->answers.answer_line != line)
        return false; /* a remark on the puzzle */
    while (grades(pairs) && text.at < text.end && !pairs->findings->has_stopped) {
        const bool is_first = pairs->puzzles == 0;
        const bool is_asked = sudoku_take_caption(captions, &text, line, is_last);
        pairs->answers.answers_lead |= is_asked && is_first && captions->latest.has_sign;
        matters |= captions->latest.is_label || captions->header_line == line;
        if (is_asked && pairs->options->answers)
            hold(pairs, &(sudoku_item){.event = fault_event((sudoku_fault){FAULT_NO_GRID, 0}, line,
                                                            (sudoku_span){0})});
    }
    return matters;
}

/* A puzzle whose answer would be a guess gives no result. */
static void take_graded(sudoku_pairs *pairs, const sudoku_event *event)
{
    const sudoku_event *last = &pairs->last.event;
    const sudoku_grid graded = last->second_found.grid;
    const sudoku_grid_role role = sudoku_place_grid(&pairs->answers, &pairs->last.event, event);
    if (role == IS_TAKEN && !pairs->last_is_held &&
        memcmp(&graded, &last->second_found.grid, CELLS) != 0)
        add_finding(pairs->findings, FOUND_LOOSE_GRID, event->line, 0, "", "");
    if (pairs->findings->has_stopped) {
        pairs->last_is_held = pairs->has_echo = false;
    } else if (role == IS_REPEAT && !pairs->has_echo) {
        pairs->echo = (sudoku_item){.event = *event, .texts = keep_texts(pairs, event)};
        pairs->has_echo = true;
    } else if (role != IS_TAKEN) {
        pairs->answers.is_reply = false;
        hold(pairs, &(sudoku_item){.event = *event, .texts = keep_texts(pairs, event)});
    }
}

/* ---- Other second grids ---- */

/* Of the states of a saved game, the last counts. */
static void give_second(const sudoku_pairs *pairs, sudoku_event *puzzle, const sudoku_event *second)
{
    if (pairs->options->second != SECOND_PROGRESS || is_progress(&second->found, second->label))
        set_second(puzzle, &second->found);
}

static bool follows_its_puzzle(const sudoku_pairs *pairs, const sudoku_event *event)
{
    const sudoku_event *last = &pairs->last.event;
    const sudoku_found *grid = &event->found, *puzzle = &last->found;
    if (last->line == 0 || pairs->has_orphan || event->origin == FROM_RECORD)
        return false;
    const bool is_open = last->second == SECOND_NONE;
    const bool is_beside = event->origin == FROM_SAME_LINE;
    if (is_beside && (is_open ? event->label >= LABEL_SOME_SOLUTION || is_further_on(grid, puzzle)
                              : grid->blanks < puzzle->blanks && sudoku_fits(grid, puzzle)))
        return true;
    /* A label that every puzzle has tells nothing. */
    if (event->label < LABEL_PROGRESS || event->label == last->label ||
        (event->label <= LABEL_SOLVED && last->origin == FROM_RECORD))
        return is_beside && grid->blanks == 0 && memcmp(&grid->grid, &puzzle->grid, CELLS) == 0;
    if (is_fault(puzzle->fault)) /* nothing fits that */
        return is_open && (event->label >= LABEL_SOLUTION || grid->blanks <= 1);
    return (grid->blanks <= puzzle->blanks && sudoku_fits(grid, puzzle)) ||
           (is_open && event->label >= LABEL_SOLUTION && puzzle->blanks > 0 &&
            last->origin != FROM_RECORD);
}

static void add_second(sudoku_pairs *pairs, const sudoku_event *event)
{
    sudoku_event *last = &pairs->last.event;
    give_second(pairs, last, event);
    if (event->origin != FROM_SAME_LINE && pairs->options->second == SECOND_UNUSED &&
        !is_fault(event->found.fault) && !is_fault(last->found.fault) &&
        last->found.blanks < CELLS && !sudoku_fits(&event->found, &last->found))
        add_finding(pairs->findings, FOUND_PASSED_OVER, event->line, 0, "", "");
    if (event->origin == FROM_SAME_LINE) {
        last->place.to = event->place.to;
        return;
    }
    if (pairs->options->source != SOURCE_PASSAGE)
        return;
    /* The lines between them go with it too, unless they are many. */
    sudoku_item sequel = {.event.source = event->source, .is_sequel = true};
    if (event->source.from - last->source.to <= LOOK_BACK)
        sequel.event.source.from = last->source.to;

    sudoku_pairs_release(pairs);
    add_ready(pairs, &sequel);
    last->source.to = event->source.to;
}

/* The second grid that came just before this puzzle, or NULL. */
static const sudoku_event *second_before(const sudoku_pairs *pairs, const sudoku_event *event)
{
    const sudoku_found *puzzle = &event->found;
    const sudoku_event *before = pairs->has_orphan ? &pairs->orphan.event : &pairs->last.event;
    if (event->label > LABEL_SOLVED || event->origin == FROM_RECORD)
        return NULL;
    if (event->origin == FROM_SAME_LINE)
        return pairs->has_orphan || (before->second == SECOND_NONE && before->found.blanks <= 1 &&
                                     is_further_on(&before->found, puzzle))
                   ? before
                   : NULL;
    if (!pairs->has_orphan || puzzle->blanks == 0)
        return NULL;
    return (is_fault(puzzle->fault) ? before->label >= LABEL_SOLUTION
                                    : sudoku_fits(&before->found, puzzle))
               ? before
               : NULL;
}

/* No puzzle has come for the orphan. Where its neighbours are pairs or records, it has lost its
 * own. `next` is what came instead, or NULL. */
static void resolve_orphan(sudoku_pairs *pairs, const sudoku_event *next)
{
    if (!pairs->has_orphan)
        return;
    pairs->has_orphan = false;
    const sudoku_event *last = &pairs->last.event;
    const bool after_pair = last->second != SECOND_NONE || last->origin == FROM_RECORD;
    const bool before_puzzle = next != NULL && next->found.blanks > 0 &&
                               (next->origin == FROM_RECORD || next->label == LABEL_PUZZLE);
    if (pairs->orphan.event.label >= LABEL_SOLUTION && (after_pair || before_puzzle) &&
        !pairs->options->each_line)
        pairs->orphan.event.found = damaged_grid(FAULT_LONE_SOLUTION, 0);
    hold(pairs, &pairs->orphan);
}

static void take_grid(sudoku_pairs *pairs, const sudoku_event *event)
{
    /* Progress that comes after its puzzle had to be answered is not passed over. */
    const bool is_late = !pairs->last_is_held && event->origin != FROM_SAME_LINE &&
                         pairs->options->second == SECOND_PROGRESS &&
                         is_progress(&event->found, event->label);
    if (!is_late && follows_its_puzzle(pairs, event)) {
        add_second(pairs, event);
        return;
    }
    sudoku_item item = {*event, .texts = keep_texts(pairs, event)};
    const sudoku_event *before = second_before(pairs, event);
    if (before != NULL) {
        give_second(pairs, &item.event, before);
        if (pairs->options->source == SOURCE_PASSAGE)
            item.event.source.from = before->source.from;
        item.event.place.from = before->place.from;
        pairs->puzzles -= !pairs->has_orphan;
        pairs->has_orphan = pairs->last_is_held = false;
    }
    resolve_orphan(pairs, event);
    if (event->origin == FROM_SAME_LINE && pairs->last_is_held &&
        pairs->last.event.line == event->line) {
        pairs->last.event.source = pairs->last.event.place;
        item.event.source = item.event.place;
    }

    const bool is_typed = pairs->options->typed && event->origin == FROM_ROWS;
    if (event->label >= LABEL_SOME_SOLUTION && event->found.blanks == 0 &&
        !is_fault(event->found.fault) && !is_typed) {
        sudoku_pairs_release(pairs);
        pairs->orphan = item;
        pairs->has_orphan = true;
    } else {
        hold(pairs, &item);
    }
}

/* The mask of the puzzle before it, left in free text by a broken record of JSON. */
static bool is_stray_mask(const sudoku_pairs *pairs, const sudoku_event *event)
{
    const sudoku_event *last = &pairs->last.event;
    const bool is_list = event->origin == FROM_LINE && event->place.to - event->place.from > CELLS;
    if (last->line == 0 || !(is_list || event->origin == FROM_SAME_LINE) ||
        !sudoku_is_mask(&event->found))
        return false;
    int same = 0, opposite = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        same += event->found.grid.cells[cell] == (last->found.grid.cells[cell] != 0);
        opposite += event->found.grid.cells[cell] == (last->found.grid.cells[cell] == 0);
    }
    return (same == CELLS || opposite == CELLS) && !sudoku_is_mask(&last->found);
}

void sudoku_pairs_take(void *context, const sudoku_event *event)
{
    sudoku_pairs *pairs = context;
    if (pairs->findings->has_stopped || is_stray_mask(pairs, event))
        return;
    if (grades(pairs))
        take_graded(pairs, event);
    else
        take_grid(pairs, event);
}

bool sudoku_pairs_wait(const sudoku_pairs *pairs)
{
    const sudoku_event *last = &pairs->last.event;
    if (grades(pairs))
        return !last->in_record || pairs->answers.answer_line != 0 ||
               (last->second == SECOND_NONE && !pairs->options->answers &&
                pairs->options->second_column == NULL);
    return pairs->options->second != SECOND_UNUSED && last->origin != FROM_RECORD;
}

bool sudoku_pairs_may_hurry(const sudoku_pairs *pairs)
{
    const sudoku_event *last = &pairs->last.event;
    if (!grades(pairs))
        return pairs->last_is_held && (last->second != SECOND_NONE || last->label != LABEL_PUZZLE);
    return pairs->last_is_held && last->second != SECOND_NONE && !pairs->answers.is_reply &&
           !last->in_record;
}

void sudoku_pairs_end(sudoku_pairs *pairs)
{
    const bool had_stopped = pairs->findings->has_stopped;
    sudoku_end_answer(&pairs->answers, &pairs->last.event);
    pairs->last_is_held &= had_stopped == pairs->findings->has_stopped;
    resolve_orphan(pairs, NULL);
    sudoku_pairs_release(pairs);
    pairs->last.event.line = 0;
}

void sudoku_pairs_end_line(sudoku_pairs *pairs, size_t first, uint64_t line, sudoku_span source)
{
    sudoku_pairs_end(pairs);
    const size_t found = pairs->count - first;
    if (pairs->findings->has_stopped) {
        pairs->count = first;
    } else if (found > 1 && pairs->options->answers) { /* a reply, of which the last grid counts */
        pairs->ready[first] = pairs->ready[pairs->count - 1];
        pairs->count = first + 1;
    } else if (found != 1) {
        const sudoku_fault fault = {found == 0 ? FAULT_NO_GRID : FAULT_SEVERAL, (int32_t)found};
        pairs->count = first;
        hold(pairs, &(sudoku_item){.event = fault_event(fault, line, source)});
        sudoku_pairs_end(pairs);
    }
    if (pairs->count > first)
        pairs->ready[first].event.source = source;
}

/* ---- Handing over ---- */

static bool add_item(const sudoku_pairs *pairs, const sudoku_item *item, const sudoku_input *input,
                     sudoku_list *list)
{
    const sudoku_read_options *options = pairs->options;
    const sudoku_event *event = &item->event;
    const sudoku_text source = options->source ? input_text(input, event->source) : text_of("");
    if (item->is_sequel) {
        sudoku_list_add_sequel(list, source);
        return !list->texts.failed;
    }
    const size_t i = list->count;
    list->entries[i] = (sudoku_entry){.line = event->line, .form = (uint8_t)event->form};
    if (!sudoku_list_set_puzzle(list, i, &event->found) ||
        (list->seconds != NULL &&
         !sudoku_list_set_second(list, i, event->second, &event->second_found)))
        return false;
    if (list->text_starts != NULL) {
        const sudoku_text tagged = tagged_at(&pairs->texts, item->texts);
        sudoku_put_bytes(start_texts(list), tagged.at, text_size(tagged));
        sudoku_list_end_texts(list, source);
    }
    list->count++;
    return !list->texts.failed;
}

void sudoku_pairs_drain(sudoku_pairs *pairs, const sudoku_input *input, sudoku_list *list)
{
    pairs->failed |= pairs->texts.failed;
    while (pairs->taken < pairs->count && !is_full(list) && !pairs->failed)
        pairs->failed = !add_item(pairs, &pairs->ready[pairs->taken++], input, list);
    if (pairs->taken < pairs->count)
        return;
    pairs->taken = pairs->count = 0;
    if (!pairs->has_orphan && !pairs->last_is_held)
        pairs->texts.length = 0;
}

uint64_t sudoku_pairs_need(const sudoku_pairs *pairs, uint64_t otherwise)
{
    const sudoku_item *oldest = pairs->taken < pairs->count ? &pairs->ready[pairs->taken]
                                : pairs->last_is_held       ? &pairs->last
                                : pairs->has_orphan         ? &pairs->orphan
                                                            : NULL;
    return oldest != NULL && oldest->event.source.from < otherwise ? oldest->event.source.from
                                                                   : otherwise;
}
