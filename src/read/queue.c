#include "read/queue.h"

#include <stdlib.h>

void sudoku_queue_free(sudoku_queue *queue)
{
    free(queue->ready);
    sudoku_buffer_free(&queue->strings);
}

void sudoku_queue_release(sudoku_queue *queue)
{
    if (!queue->last_is_held)
        return;
    queue->last_is_held = false;
    sudoku_item *ready =
        sudoku_room_for(queue->ready, queue->count + 1, &queue->capacity, sizeof *ready);
    queue->failed |= ready == NULL;
    if (ready != NULL) {
        queue->ready = ready;
        ready[queue->count++] = queue->last;
    }
}

/* One blank is allowed, so that a typo in a solution does not make it one more puzzle. */
bool sudoku_looks_solved(const sudoku_find *grid, const sudoku_find *puzzle)
{
    if (grid->blanks == 0 && puzzle->blanks == 0)
        return !is_fault(grid->fault) &&
               (is_fault(puzzle->fault) || memcmp(&grid->grid, &puzzle->grid, CELLS) == 0);
    return grid->blanks <= 1 && grid->blanks < puzzle->blanks;
}

/* Whether the grid keeps most of the givens, as even a wrong answer does. */
static bool fits(const sudoku_find *grid, const sudoku_find *puzzle)
{
    return 2 * sudoku_count_kept(&puzzle->grid, &grid->grid) > CELLS - puzzle->blanks &&
           !is_fault(puzzle->fault);
}

bool sudoku_solves_previous(const sudoku_grid *full, const sudoku_grid *previous)
{
    const int givens = sudoku_count_givens(previous);
    return givens > 0 && givens < CELLS && sudoku_solves(full, previous);
}

static void hold(sudoku_queue *queue, const sudoku_item *item)
{
    sudoku_queue_release(queue);
    queue->last = *item;
    queue->last_is_held = true;
    queue->puzzles++;
}

/* No puzzle has come for the orphan. `next` is what came instead, or NULL. */
static void resolve_orphan(sudoku_queue *queue, const sudoku_item *next)
{
    if (!queue->has_orphan)
        return;
    queue->has_orphan = false;
    sudoku_item *orphan = &queue->orphan;
    const bool counts = queue->wishes->answers || queue->wishes->each_line;
    /* Where its neighbours are pairs or records, it has lost its puzzle. */
    const bool before_record =
        next != NULL && next->origin == FROM_RECORD && next->puzzle.blanks > 0;
    const bool after_pair = queue->last.second != SECOND_NONE || queue->last.origin == FROM_RECORD;
    const bool lost = orphan->needs_puzzle ? before_record || after_pair
                                           : before_record && orphan->origin == FROM_RECORD;
    if (lost && !counts)
        orphan->puzzle = damaged_find(FAULT_LONE_SOLUTION, 0);
    if (counts || lost || !orphan->needs_puzzle)
        hold(queue, orphan);
}

static bool follows_its_puzzle(const sudoku_queue *queue, const sudoku_item *item,
                               sudoku_label label, bool beside)
{
    const sudoku_item *last = &queue->last;
    if (last->line == 0 || queue->has_orphan || item->second != SECOND_NONE)
        return false;
    const bool open = last->second == SECOND_NONE;
    if (beside && open &&
        (names_second(label) || sudoku_looks_solved(&item->puzzle, &last->puzzle)))
        return true;
    if (!names_second(label))
        return false;
    /* The label is enough, unless the grid could as well belong to another puzzle, or to none. */
    const bool unfinished = open && last->puzzle.blanks > 0;
    if (queue->wishes->answers)
        return unfinished && fits(&item->puzzle, &last->puzzle);
    const bool by_label = label == LABEL_SECOND || is_fault(last->puzzle.fault);
    return (by_label && (unfinished || (open && is_fault(last->puzzle.fault))) &&
            last->origin != FROM_RECORD) ||
           fits(&item->puzzle, &last->puzzle);
}

/* The second grid that came just before this puzzle, or NULL. */
static const sudoku_item *second_before(const sudoku_queue *queue, const sudoku_item *item,
                                        bool beside)
{
    const sudoku_find *found = &item->puzzle;
    const sudoku_item *last = &queue->last, *orphan = &queue->orphan;
    if (!queue->has_orphan)
        return beside && queue->last_is_held && last->second == SECOND_NONE &&
                       sudoku_looks_solved(&last->puzzle, found)
                   ? last
                   : NULL;
    if (beside)
        return orphan;
    if (found->blanks == 0 || item->origin == FROM_RECORD || queue->wishes->answers)
        return NULL;
    return (is_fault(found->fault) ? orphan->needs_puzzle : fits(&orphan->puzzle, found)) ? orphan
                                                                                          : NULL;
}

void sudoku_queue_offer(sudoku_queue *queue, const sudoku_item *item, sudoku_label label,
                        bool beside)
{
    queue->offers++;
    const sudoku_find *found = &item->puzzle;
    const bool full = found->blanks == 0 && !is_fault(found->fault);
    if (label == LABEL_REMARK)
        label = full && item->origin == FROM_LINE ? LABEL_SOME_SECOND : LABEL_NONE;
    sudoku_item *last = &queue->last;
    if (follows_its_puzzle(queue, item, label, beside)) {
        if (last->second == SECOND_NONE)
            set_second(last, found);
        last->source.to = item->source.to;
        return;
    }

    sudoku_item taken = *item;
    const bool may_pair = !names_second(label) && item->second == SECOND_NONE;
    const sudoku_item *before = may_pair ? second_before(queue, item, beside) : NULL;
    if (before != NULL) {
        set_second(&taken, &before->puzzle);
        taken.source.from = before->source.from;
        queue->puzzles -= before == last;
        queue->has_orphan = queue->last_is_held = false;
    }
    resolve_orphan(queue, item);

    if (names_second(label) && full && !(queue->wishes->typed && item->origin == FROM_ROWS)) {
        sudoku_queue_release(queue);
        queue->orphan = taken;
        queue->has_orphan = true;
    } else {
        taken.solves_previous = full && sudoku_solves_previous(&found->grid, &last->puzzle.grid);
        hold(queue, &taken);
    }
}

void sudoku_queue_fault(sudoku_queue *queue, uint64_t line, sudoku_span source, sudoku_fault fault)
{
    const sudoku_item item = {.line = line,
                              .origin = FROM_ROWS,
                              .puzzle = damaged_find(fault.kind, fault.found),
                              .source = source};
    sudoku_queue_offer(queue, &item, LABEL_NONE, false);
    sudoku_queue_settle(queue);
}

bool sudoku_queue_waits(const sudoku_queue *queue)
{
    return (queue->wishes->second || queue->wishes->source) && queue->last.second == SECOND_NONE &&
           queue->last.origin != FROM_RECORD;
}

void sudoku_queue_settle(sudoku_queue *queue)
{
    if (!sudoku_queue_waits(queue))
        sudoku_queue_release(queue);
}

void sudoku_queue_flush(sudoku_queue *queue)
{
    resolve_orphan(queue, NULL);
    sudoku_queue_release(queue);
    queue->last.line = 0;
    queue->last.second = SECOND_NONE;
}

void sudoku_add_texts(sudoku_list *list, const sudoku_wishes *wishes, sudoku_text source,
                      sudoku_text strings)
{
    sudoku_buffer *texts = &list->texts;
    list->text_starts[list->count] = texts->length;
    sudoku_put_byte(texts, TEXT_PRESENT);
    sudoku_put_bytes(texts, source.at, text_size(source));
    if (source.at == source.end || !is_one_of(source.end[-1], "\r\n"))
        sudoku_put_byte(texts, '\n');
    sudoku_put_byte(texts, '\0');

    if (strings.at != strings.end)
        sudoku_put_bytes(texts, strings.at, text_size(strings));
    for (int i = TEXT_HEADER; strings.at == strings.end && i < TEXT_KEPT + wishes->kept_count; i++)
        sudoku_put_bytes(texts, (const char[]){TEXT_ABSENT, '\0'}, 2);
}

static bool add_item(const sudoku_queue *queue, const sudoku_item *item, const sudoku_input *input,
                     sudoku_list *list)
{
    const sudoku_wishes *wishes = queue->wishes;
    const sudoku_find *puzzle = &item->puzzle;
    const size_t i = list->count;
    list->grids[i] = puzzle->grid;
    list->entries[i] =
        (sudoku_entry){item->line, puzzle->fault, wishes->second ? item->second : SECOND_NONE,
                       puzzle->has_marks, item->solves_previous};
    if (wishes->second)
        list->seconds[i] = item->second_grid;
    if (puzzle->has_marks) {
        if (list->marks == NULL)
            list->marks = malloc(list->capacity * sizeof *list->marks);
        if (list->marks == NULL)
            return false;
        list->marks[i] = puzzle->marks;
    }
    if (list->text_starts != NULL) {
        const char *const strings = item->strings.to > 0 ? queue->strings.bytes : "";
        const sudoku_text none = {strings, strings};
        sudoku_add_texts(list, wishes, wishes->source ? input_text(input, item->source) : none,
                         (sudoku_text){strings + item->strings.from, strings + item->strings.to});
    }
    list->count++;
    return !list->texts.failed;
}

void sudoku_queue_drain(sudoku_queue *queue, const sudoku_input *input, sudoku_list *list)
{
    queue->failed |= queue->strings.failed;
    while (queue->taken < queue->count && !is_full(list) && !queue->failed)
        queue->failed = !add_item(queue, &queue->ready[queue->taken++], input, list);
    if (queue->taken < queue->count)
        return;
    queue->taken = queue->count = 0;
    if (!queue->has_orphan && !queue->last_is_held)
        queue->strings.length = 0;
}
