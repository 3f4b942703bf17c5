#include "cli/run/job.h"

#include "cli/run/columns.h"
#include "cli/run/findings.h"
#include "solve/search.h"

/* A job is overdue after this many seconds. */
static const double PATIENCE = 0.02;

/* So many solutions are counted in a fraction of a second. As quickly rated is a puzzle that the
 * search solves within so few boards. */
enum { QUICK_COUNT = 1000000, FEW_BOARDS = 8 };

/* With more text than this, a job waits for its turn and prints what it has. */
enum { MOST_BYTES_HELD = 3 << 20 };

static bool has_end_of_batch(const job *work)
{
    return work->end == work->input->puzzles.count;
}

void start_job(job *work, const settings *chosen, progress *shown)
{
    work->chosen = chosen;
    work->shown = shown;
    work->input = work->owned;
    work->next = 0;
    work->end = work->share = work->input->puzzles.count;
}

static void divide(void *first, void *second)
{
    job *work = first, *rest = second;
    assert(rest->owned != work->input && (work->owned == work->input) == has_end_of_batch(work));
    rest->chosen = work->chosen;
    rest->shown = work->shown;
    rest->input = work->input;
    rest->end = work->end;
    rest->next = work->end = work->next + work->share;
    rest->share = 2 * work->share + 1;
    if (has_end_of_batch(rest)) {
        work->owned = rest->owned;
        rest->owned = work->input;
    }
}

/* Keeps so many more puzzles, and leaves any others to a new job. That one keeps about twice as
 * many, so jobs grow again until they are overdue. */
static void keep_only(job *work, size_t share)
{
    work->share = share;
    if (work->end - work->next > share)
        split_job(work->flow, work, divide);
}

void mind_the_time(job *work)
{
    if (now() > work->started + PATIENCE)
        keep_only(work, 0);
}

static sudoku_batch *take_next_batch(void *argument)
{
    job *work = argument;
    const double started = now();
    work->borrowed = borrow_job(work->flow);
    work->started += now() - started; /* that time was spent on reading */
    return work->borrowed != NULL ? batch_for_engine(work->borrowed->input, work->chosen) : NULL;
}

/* Does the part of the work that is quick for many puzzles at once. */
static void solve_batch(job *work)
{
    sudoku_batch *puzzles = batch_for_engine(work->input, work->chosen);
    puzzles->take_next = take_next_batch;
    puzzles->context = work;
    work->borrowed = NULL;
    sudoku_solve_most(work->chosen->engine, puzzles);
    if (work->borrowed != NULL)
        return_job(work->flow, work->borrowed);
    if (work->chosen->digs)
        dig_batch(work->input, work->chosen);
}

/* Whether the puzzle could take seconds, which the results before it should not wait for. */
static bool may_take_long(const job *work, size_t i)
{
    const settings *chosen = work->chosen;
    const batch *input = work->input;
    if (chosen->traces || input->puzzles.entries[i].is_sukaku)
        return chosen->needs != NEEDS_NOTHING || chosen->command->selects;
    if (input->counts[i] == NOT_NEEDED)
        return false;
    if (chosen->engine == ENGINE_BACKTRACK ||
        (chosen->needs == NEEDS_COUNT && chosen->limit > QUICK_COUNT))
        return is_left_over(input, chosen, i);
    if (!chosen->command->deduces || chosen->needs != NEEDS_SOLUTION)
        return false;
    sudoku_search_task task = {&input->puzzles.grids[i], NULL, 2, .boards_left = FEW_BOARDS};
    sudoku_search(chosen->engine, &task);
    return task.boards_left == 0;
}

result *add_damaged(job *work, size_t i)
{
    result *made = add_result(work, i, OUTCOME_INVALID);
    made->puzzle = NULL;
    made->marks = NULL;
    made->instead = "Invalid";
    made->hidden =
        work->chosen->command->selects && (work->chosen->statuses.set & BIT(OUTCOME_INVALID)) == 0;
    note_damage(&work->made.notes, work->input->file, &work->input->puzzles.entries[i]);
    return made;
}

INLINE void do_puzzle(job *work, size_t i)
{
    const settings *chosen = work->chosen;
    batch *input = work->input;
    const sudoku_entry *entry = &input->puzzles.entries[i];
    if (chosen->reading.keeps_all && chosen->writer->has_columns)
        check_columns(chosen->columns, input, i, &work->made.notes);
    if (is_fault(entry->fault)) {
        add_damaged(work, i);
        return;
    }
    if (entry->has_marks)
        note_lost_marks(&work->made.notes, chosen, input->file, entry);
    if (is_left_over(input, chosen, i)) {
        solve_alone(input, chosen, i);
        mind_the_time(work);
    }
    chosen->command->process(work, i);
}

/* Does the next puzzles for as long as the engine has settled them, and no note is due. */
static void do_plain_puzzles(job *work)
{
    const batch *input = work->input;
    const bool solves = input->solutions != NULL;
    const size_t first = work->next;
    size_t end = first;
    while (end < work->end && (solves ? input->counts[end] == 1 : input->counts[end] <= NO_LIMIT) &&
           !input->puzzles.entries[end].has_marks)
        end++;
    if (end == first)
        return;
    flush_results(work);
    put_plain_lines(&work->made.out, work->chosen, solves ? input->solutions + first : NULL,
                    input->counts + first, end - first);
    work->made.sum.outcomes[solves ? OUTCOME_UNIQUE : OUTCOME_OK] += end - first;
    work->next = end;
}

void run_job(job *work, pipeline *flow)
{
    const settings *chosen = work->chosen;
    batch *input = work->input;
    work->flow = flow;
    work->started = now();
    start_report(&work->made, chosen, input);
    if (work->next == 0)
        solve_batch(work);
    keep_only(work, work->share);

    for (const size_t first = work->next; work->next < work->end;) {
        const size_t i = work->next;
        if (input->puzzles.entries[i].has_marks)
            weigh_marks(input, chosen, i);
        if (i > first && may_take_long(work, i))
            keep_only(work, 0);
        if (work->next < work->end)
            do_puzzle(work, work->next++);
        if (chosen->has_plain_lines)
            do_plain_puzzles(work);
    }
    if (!chosen->is_serial)
        flush_results(work);
    assert((work->owned == input) == has_end_of_batch(work));
    if (has_end_of_batch(work))
        move_notes(&input->troubles, &work->made.notes);
    work->seconds += now() - work->started;
}

void free_job(job *work)
{
    free_batch(work->owned);
    free_report(&work->made);
}

void flush_results(job *work)
{
    report *made = &work->made;
    if (!work->chosen->is_serial) {
        format_results(made, 0, made->count, NULL);
        forget_results(made);
    }
    if (work->chosen->is_serial || made->out.length > MOST_BYTES_HELD || made->out.failed)
        drain_early(work->flow, work);
}
