#include "cli/run/job.h"

#include <stdlib.h>

#include "cli/output.h"
#include "narrate/verdict.h"
#include "solve/search.h"

/* A job is overdue after this many seconds. */
static const double PATIENCE = 0.02;

/* So many solutions are counted in a fraction of a second. As quickly rated is a puzzle that the
 * search solves within so few boards. */
enum { QUICK_COUNT = 1000000, FEW_BOARDS = 8 };

/* Past these, a job waits for its turn and prints what it has. Only a writer that works in order
 * has results held for it. */
enum { MOST_BYTES_HELD = 3 << 20, MOST_RESULTS_HELD = 8192 };

sudoku_buffer *start_puzzle_note(job *work, size_t i, note_kind kind)
{
    return start_note(&work->notes, kind, work->input->file, work->input->puzzles.entries[i].line);
}

static result *add_damaged(job *work, size_t i)
{
    result *made = add_result(work, i, OUTCOME_INVALID);
    made->puzzle = NULL;
    made->marks = NULL;
    made->instead = "Invalid";
    made->hidden =
        work->chosen->command->selects && (work->chosen->statuses & BIT(OUTCOME_INVALID)) == 0;
    note_damage(&work->notes, work->input->file, &work->input->puzzles.entries[i]);
    return made;
}

static void note_lost_marks(job *work, size_t i)
{
    const sudoku_entry *entry = &work->input->puzzles.entries[i];
    const command *which = work->chosen->command;
    const bool by_format = which->repeats_puzzles && !work->chosen->writer->keeps_marks;
    sudoku_buffer *note = !entry->is_sukaku && (by_format || which->marks != MARKS_ALL)
                              ? start_puzzle_note(work, i, NOTE_MARKS_LOST)
                              : NULL;
    if (note != NULL && by_format)
        sudoku_put(note,
                   "this format leaves out the pencil marks; -f marks and -f sukaku keep them\n");
    else if (note != NULL)
        sudoku_putf(note, "%s leaves out the pencil marks, and takes the placed digits\n",
                    which->name);
}

/* A table cannot take a field that its header lacks. */
static void check_columns(job *work, size_t i)
{
    const settings *chosen = work->chosen;
    int place = 0;
    for (sudoku_kept kept = {0};
         chosen->writer != &json_writer && sudoku_next_kept(&work->input->puzzles, i, &kept);
         place++) {
        sudoku_buffer *note =
            sudoku_names_find(chosen->columns, kept.name, place) < 0 && kept.value != NULL
                ? start_puzzle_note(work, i, NOTE_INCOMPLETE)
                : NULL;
        if (note != NULL) {
            sudoku_put(note, "the field ");
            put_quoted(note, kept.name);
            sudoku_put(note, " has no column, since the first record lacks it; name it with "
                             "--keep, or use -f json\n");
        }
    }
}

/* The rest has the end of the batch, so it takes the batch over. */
static void divide(void *first, void *second)
{
    job *work = first, *rest = second;
    rest->chosen = work->chosen;
    rest->shown = work->shown;
    rest->input = work->input;
    rest->end = work->end;
    rest->next = work->end = work->next + work->share;
    rest->share = 2 * work->share + 1;
    if (work->owned == work->input) {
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

void make_room_for_results(job *work)
{
    work->result_capacity = work->chosen->in_order ? MOST_RESULTS_HELD : RESULTS_IN_A_RUN;
    work->results = resize(work->results, work->result_capacity, sizeof *work->results);
    work->grids = resize(work->grids, work->result_capacity, sizeof *work->grids);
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
    sudoku_answer_most(work->chosen->engine, puzzles);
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
    sudoku_quest quest = {&input->puzzles.grids[i], NULL, 2, .boards_left = FEW_BOARDS};
    sudoku_search(chosen->engine, &quest);
    return quest.boards_left == 0;
}

void run_job(job *work, pipeline *flow)
{
    const settings *chosen = work->chosen;
    batch *input = work->input;
    work->flow = flow;
    work->started = now();
    make_room_for_results(work);
    if (work->next == 0)
        solve_batch(work);
    keep_only(work, work->share);

    for (const size_t first = work->next; work->next < work->end;) {
        const size_t i = work->next;
        sudoku_entry *entry = &input->puzzles.entries[i];
        if (entry->has_marks) {
            entry->is_sukaku = is_sukaku(chosen->engine, &input->puzzles, i);
            entry->fault.kind = entry->is_sukaku && chosen->command->marks == MARKS_NONE
                                    ? FAULT_SUKAKU_COMMAND
                                    : FAULT_NONE;
        }
        if (i > first && may_take_long(work, i))
            keep_only(work, 0);
        if (work->next == work->end)
            break;
        work->next++;
        if (chosen->reading.keeps_all)
            check_columns(work, i);
        if (is_fault(entry->fault)) {
            add_damaged(work, i);
            continue;
        }
        if (entry->has_marks)
            note_lost_marks(work, i);
        if (is_left_over(input, chosen, i)) {
            solve_alone(input, chosen, i);
            mind_the_time(work);
        }
        chosen->command->process(work, i);
    }
    if (!chosen->in_order)
        flush_results(work);
    if (work->owned == input)
        move_notes(&input->troubles, &work->notes);
    work->seconds += now() - work->started;
}

void free_job(job *work)
{
    free_batch(work->owned);
    free(work->results);
    free(work->grids);
    sudoku_buffer_free(&work->store);
    sudoku_buffer_free(&work->out);
    sudoku_buffer_free(&work->notes.lines);
}

void format_results(job *work, size_t from, size_t count, writer_memory *memory)
{
    results run = {.at = work->results + from, .count = count, .store = work->store.bytes};
    if (work->input != NULL) {
        run.file = work->input->file;
        run.puzzles = &work->input->puzzles;
        run.first = work->input->first;
    }
    if (work->store.failed)
        out_of_memory();
    for (size_t i = 0; i < count; i++)
        work->tally[run.at[i].status] += !run.at[i].continues;
    work->chosen->writer->format(&work->out, work->chosen, &run, memory);
}

void flush_results(job *work)
{
    const bool in_order = work->chosen->in_order;
    if (!in_order) {
        format_results(work, 0, work->result_count, NULL);
        work->result_count = work->store.length = 0;
    }
    if (in_order || work->out.length > MOST_BYTES_HELD || work->out.failed)
        drain_early(work->flow, work);
}

value store_cells(job *work, const sudoku_grid *digits)
{
    const size_t start = work->store.length;
    for (int cell = 0; cell < CELLS; cell++)
        if (digits->cells[cell] != 0)
            sudoku_put_bytes(&work->store, (const char[]){(char)cell, (char)digits->cells[cell]},
                             2);
    return stored_since(work, start);
}

result *add_refusal(job *work, size_t i, outcome status)
{
    const bool several = status == OUTCOME_MULTIPLE;
    const sudoku_grid *puzzle = &work->input->puzzles.grids[i];
    sudoku_buffer *note = start_puzzle_note(work, i, several ? NOTE_MULTIPLE : NOTE_UNSOLVABLE);
    if (note != NULL) {
        sudoku_put(note, several ? "more than one solution" : "no solution");
        sudoku_conflict conflict;
        if (sudoku_find_conflict(puzzle, &conflict)) {
            sudoku_put(note, ": ");
            sudoku_put_conflict(note, puzzle, &conflict);
        }
        const bool may_be_players = !several &&
                                    (work->chosen->command->own_options & BIT(OPTION_NUDGE)) != 0 &&
                                    work->input->puzzles.entries[i].second == SECOND_NONE;
        sudoku_put(note, may_be_players ? "; to find a wrong entry, give the original puzzle too, "
                                          "with your grid as --answers"
                                        : "");
        sudoku_put(note, "; 'sudoku check' looks for the typo\n");
    }
    work->unanswered = true;
    result *made = add_result(work, i, status);
    made->instead = several ? "Multiple Solutions" : "No Solution";
    return made;
}

bool require_room_for_marks(job *work, size_t i)
{
    const settings *chosen = work->chosen;
    sudoku_entry *entry = &work->input->puzzles.entries[i];
    if (!entry->is_sukaku || chosen->writer->keeps_sukaku || chosen->for_person)
        return true;
    entry->fault.kind = FAULT_SUKAKU_FORMAT;
    add_damaged(work, i)->hidden = false;
    return false;
}

result *add_missing(job *work, size_t i, int slot)
{
    const sudoku_entry *entry = &work->input->puzzles.entries[i];
    result *made = add_result(work, i, OUTCOME_MISSING);
    const size_t start = work->store.length;
    char cause[FAULT_TEXT_SIZE];
    sudoku_fault_text(&entry->second_fault, cause);
    sudoku_putf(&work->store,
                entry->second == SECOND_UNREADABLE ? "the answer cannot be read: %s" : "no answer",
                cause);
    if (entry->second == SECOND_NONE && sudoku_count_givens(made->puzzle) == CELLS)
        sudoku_put(&work->store, "; 'sudoku check' checks a full grid by itself");
    set_value(made, slot, stored_since(work, start));
    /* Then it was not the one who answered that failed. */
    if (entry->second == SECOND_UNREADABLE && entry->second_fault.kind == FAULT_ROUNDED)
        note_damage(&work->notes, work->input->file,
                    &(sudoku_entry){.line = entry->line, .fault = entry->second_fault});
    work->unanswered = true;
    return made;
}

bool require_unique(job *work, size_t i)
{
    if (work->input->counts[i] != 1)
        add_refusal(work, i, verdict_at(work, i));
    return work->input->counts[i] == 1;
}
