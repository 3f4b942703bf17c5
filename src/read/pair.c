#include "read/pair.h"

#include "core/array.h"

void sudoku_pairs_free(sudoku_pairs *pairs)
{
    free(pairs->ready);
    sudoku_buffer_free(&pairs->texts);
    sudoku_buffer_free(&pairs->passed_name);
}

static void add_ready(sudoku_pairs *pairs, const sudoku_item *item)
{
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
    pairs->last_is_held = pairs->has_echo = pairs->reply.is_under_way = false;
}

bool sudoku_solves_previous(const sudoku_grid *full, const sudoku_grid *previous)
{
    const int givens = sudoku_count_givens(previous);
    return givens > 0 && givens < CELLS && sudoku_solves(full, previous);
}

static void hold(sudoku_pairs *pairs, const sudoku_item *item)
{
    const sudoku_found *found = &item->event.found;
    const bool solves = found->blanks == 0 && item->event.label == LABEL_NONE &&
                        sudoku_solves_previous(&found->grid, &pairs->last.event.found.grid);
    sudoku_pairs_release(pairs);
    sudoku_start_reply(&pairs->reply);
    pairs->last = *item;
    pairs->last.solves_previous = solves;
    pairs->last_is_held = true;
    pairs->puzzles++;
}

static void pass_over(sudoku_pairs *pairs, uint64_t line, const char *name)
{
    if (pairs->passed_line != 0)
        return;
    pairs->passed_line = line;
    sudoku_put_bytes(&pairs->passed_name, name, strlen(name) + 1);
    pairs->failed |= pairs->passed_name.failed;
}

/* ---- Pairing ---- */

/* Of the states of a saved game, the last counts. Two answers beside one puzzle leave it open which
 * does. */
static void give_second(const sudoku_pairs *pairs, sudoku_event *puzzle, const sudoku_found *second)
{
    const bool is_game = pairs->options->second == SECOND_UNFINISHED;
    if (is_game ? second->blanks > is_fault(second->fault) : puzzle->second == SECOND_NONE)
        set_second(puzzle, second);
    else if (!is_game && memcmp(&puzzle->second_grid, &second->grid, CELLS) != 0)
        set_second(puzzle, (sudoku_found[]){damaged_grid(FAULT_ANSWERS, 0)});
}

/* The puzzle that a reply may still be given to, or NULL. */
static sudoku_event *awaiting_reply(sudoku_pairs *pairs)
{
    return pairs->options->second == SECOND_OR_NEXT && pairs->last_is_held &&
                   pairs->last.event.found.blanks > 0
               ? &pairs->last.event
               : NULL;
}

void sudoku_pairs_take_heading(void *context, sudoku_heading heading)
{
    sudoku_pairs *pairs = context;
    const sudoku_event *last = &pairs->last.event;
    heading = sudoku_weigh_heading(&pairs->reply, heading);
    if (!pairs->last_is_held && last->line != 0 &&
        sudoku_reveals_key(&pairs->reply, last, heading)) {
        pairs->reply.follows_keys = true;
        hold(pairs, &(sudoku_item){.event = fault_event((sudoku_fault){FAULT_LATE_ANSWER, 0},
                                                        heading.line, heading.source)});
    }
    /* If a heading for the answer comes again after an echo, the puzzle was set once more. */
    if (pairs->has_echo && heading.purpose >= FOR_ANSWER &&
        heading.purpose == pairs->reply.open.purpose &&
        pairs->reply.open.line < pairs->echo.event.line) {
        pairs->has_echo = false;
        hold(pairs, &pairs->echo);
    }
    sudoku_heed_heading(&pairs->reply, awaiting_reply(pairs), heading);
}

/* Returns false if the event is no part of a reply. */
static bool take_as_reply(sudoku_pairs *pairs, const sudoku_event *event)
{
    sudoku_event *puzzle = awaiting_reply(pairs);
    const bool goes_on = event->origin == FROM_SAME_LINE && pairs->reply.purpose >= FOR_ANSWER;
    const sudoku_reply_part part = puzzle != NULL && (sudoku_pairs_wait(pairs) || goes_on)
                                       ? sudoku_take_reply(&pairs->reply, puzzle, event)
                                       : NOT_IN_REPLY;
    if (part == NOT_IN_REPLY || (part == ECHO_OF_PUZZLE && pairs->has_echo))
        return false;
    pairs->has_echo = part == ECHO_OF_PUZZLE;
    if (pairs->has_echo)
        pairs->echo = (sudoku_item){.event = *event, .texts = keep_texts(pairs, event)};
    return true;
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
        (event->label == LABEL_PROGRESS && last->origin == FROM_RECORD))
        return is_beside && grid->blanks == 0 && memcmp(&grid->grid, &puzzle->grid, CELLS) == 0;
    if (pairs->options->answers)
        return is_open && puzzle->blanks > 0 && sudoku_fits(grid, puzzle);
    if (is_fault(puzzle->fault)) /* nothing fits that */
        return is_open && (event->label >= LABEL_SOLUTION || grid->blanks <= 1);
    return (grid->blanks <= puzzle->blanks && sudoku_fits(grid, puzzle)) ||
           (is_open && event->label >= LABEL_SOLUTION && puzzle->blanks > 0 &&
            last->origin != FROM_RECORD);
}

static void add_second(sudoku_pairs *pairs, const sudoku_event *event)
{
    sudoku_event *last = &pairs->last.event;
    give_second(pairs, last, &event->found);
    if (event->origin != FROM_SAME_LINE && pairs->options->second == SECOND_UNUSED &&
        !is_fault(event->found.fault) && !is_fault(last->found.fault) &&
        last->found.blanks < CELLS && !sudoku_fits(&event->found, &last->found))
        pass_over(pairs, event->line, "");
    if (event->origin == FROM_SAME_LINE) {
        last->place.to = event->place.to;
        return;
    }
    /* The lines between them go with it too, unless they are many. */
    sudoku_item sequel = {.event.source = event->source, .is_sequel = true};
    if (event->source.from - last->source.to <= LOOK_BACK)
        sequel.event.source.from = last->source.to;
    if (pairs->options->source) {
        sudoku_pairs_release(pairs);
        add_ready(pairs, &sequel);
    }
    last->source.to = pairs->options->source ? event->source.to : last->source.to;
}

/* The second grid that came just before this puzzle, or NULL. */
static const sudoku_event *second_before(const sudoku_pairs *pairs, const sudoku_event *event)
{
    const sudoku_found *puzzle = &event->found;
    const sudoku_event *before = pairs->has_orphan ? &pairs->orphan.event : &pairs->last.event;
    if (event->label > LABEL_PROGRESS || event->origin == FROM_RECORD)
        return NULL;
    if (event->origin == FROM_SAME_LINE)
        return pairs->has_orphan || (before->second == SECOND_NONE && before->found.blanks <= 1 &&
                                     is_further_on(&before->found, puzzle))
                   ? before
                   : NULL;
    if (!pairs->has_orphan || puzzle->blanks == 0 || pairs->options->answers)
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
        !pairs->options->answers && !pairs->options->each_line)
        pairs->orphan.event.found = damaged_grid(FAULT_LONE_SOLUTION, 0);
    hold(pairs, &pairs->orphan);
}

static void take_grid(sudoku_pairs *pairs, const sudoku_event *event)
{
    /* Progress or an answer that comes after its puzzle had to be answered is not passed over. */
    const sudoku_second_use use = pairs->options->second;
    const bool is_late =
        !pairs->last_is_held && event->origin != FROM_SAME_LINE &&
        (use == SECOND_UNFINISHED ? event->found.blanks > 1
                                  : use == SECOND_OR_NEXT && event->label == LABEL_ANSWER);
    if (!is_late && follows_its_puzzle(pairs, event)) {
        add_second(pairs, event);
        return;
    }
    if (event->passed_over != NULL)
        pass_over(pairs, event->line, event->passed_over);
    sudoku_item item = {*event, .texts = keep_texts(pairs, event)};
    const sudoku_event *before = second_before(pairs, event);
    if (before != NULL) {
        give_second(pairs, &item.event, &before->found);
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

void sudoku_pairs_take(void *context, const sudoku_event *event)
{
    sudoku_pairs *pairs = context;
    if (!take_as_reply(pairs, event))
        take_grid(pairs, event);
    pairs->reply.above = (sudoku_heading){0};
}

bool sudoku_pairs_wait(const sudoku_pairs *pairs)
{
    const sudoku_event *last = &pairs->last.event;
    if (pairs->options->second == SECOND_OR_NEXT)
        return last->second == SECOND_NONE || pairs->reply.is_under_way;
    return pairs->options->second != SECOND_UNUSED &&
           (last->second == SECOND_NONE || pairs->options->second == SECOND_UNFINISHED) &&
           last->origin != FROM_RECORD;
}

bool sudoku_pairs_may_hurry(const sudoku_pairs *pairs)
{
    const sudoku_event *last = &pairs->last.event;
    if (pairs->options->second == SECOND_UNFINISHED)
        return pairs->last_is_held && (last->second != SECOND_NONE || last->label != LABEL_PUZZLE);
    return sudoku_reply_may_end(&pairs->reply);
}

void sudoku_pairs_end(sudoku_pairs *pairs)
{
    resolve_orphan(pairs, NULL);
    sudoku_pairs_release(pairs);
    pairs->last.event.line = 0;
}

void sudoku_pairs_end_line(sudoku_pairs *pairs, size_t first, uint64_t line, sudoku_span source)
{
    sudoku_pairs_end(pairs);
    const size_t found = pairs->count - first;
    if (found > 1 && pairs->options->answers) { /* a reply, of which the last grid counts */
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
    list->grids[i] = event->found.grid;
    list->entries[i] =
        (sudoku_entry){event->line, event->found.fault, .has_marks = event->found.has_marks,
                       .solves_previous = item->solves_previous};
    if (list->seconds != NULL) {
        list->entries[i].second = event->second;
        list->entries[i].second_fault = event->second_fault;
        list->seconds[i] = event->second_grid;
    }
    if (event->found.has_marks) {
        if (list->marks == NULL)
            list->marks = malloc(list->capacity * sizeof *list->marks);
        if (list->marks == NULL)
            return false;
        list->marks[i] = event->found.marks;
    }
    if (list->text_starts != NULL)
        sudoku_list_add_texts(list, tagged_at(&pairs->texts, item->texts), source);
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
