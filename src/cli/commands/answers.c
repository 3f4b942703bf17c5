#include "cli/commands/answers.h"

#include <inttypes.h>

#include "cli/output.h"
#include "cli/run/run.h"

typedef struct {
    inputs file;      /* that of --answers */
    sudoku_list list; /* of the answers just read */
    uint64_t wanted, found;
} answering;

static void give_answer(sudoku_list *puzzles, size_t i, sudoku_second state, sudoku_found answer)
{
    if (!sudoku_list_set_second(puzzles, i, state, &answer))
        out_of_memory();
}

static void read_answers(answering *state, inputs *from, size_t count, notes *troubles)
{
    if (!sudoku_list_reset(&state->list, count, &from->options))
        out_of_memory();
    read_open_input(from, &state->list, false, troubles);
    state->found += state->list.count;
}

/* The last puzzle of one input may have its answer in the next, whose reader hands it back. */
static void take_reply(void *context, inputs *from, batch *input)
{
    answering *state = context;
    sudoku_list *puzzles = &input->puzzles;
    if (from->reader != NULL || has_ended(from) || puzzles->count == 0)
        return;
    const size_t last = puzzles->count - 1;
    const sudoku_entry *entry = &puzzles->entries[last];
    if (entry->second != SECOND_NONE || is_fault(entry->fault))
        return;
    const sudoku_found puzzle = sudoku_list_puzzle(puzzles, last);
    from->options.puzzle = &puzzle;
    open_input(from, &input->troubles);
    from->options.puzzle = NULL;
    read_answers(state, from, 1, &input->troubles);
    if (state->list.count > 0)
        give_answer(puzzles, last, state->list.entries->second,
                    sudoku_list_second(&state->list, 0));
    puzzles->count -= from->has_stopped;
    from->has_puzzles = entry->second != SECOND_NONE;
    sudoku_buffer *note =
        !from->has_puzzles && from->reader != NULL && from->options.second == SECOND_ANSWER
            ? start_note(&input->troubles, NOTE_UNPAIRED, from->name, 0)
            : NULL;
    if (note != NULL)
        sudoku_put(note, "this is not taken as the answer to the puzzle before it; to grade a "
                         "file of answers, give it with --answers\n");
}

static sudoku_second state_of(sudoku_fault fault)
{
    if (fault.kind == FAULT_RECORD || fault.kind == FAULT_NO_GRID)
        return SECOND_EMPTY;
    return is_fault(fault) ? SECOND_UNREADABLE : SECOND_READ;
}

/* After the last puzzle: reads the rest of the file, and says so if the two were not as many. */
static void count_answers(answering *state, notes *troubles)
{
    inputs *file = &state->file;
    while (file->reader != NULL)
        read_answers(state, file, RESULTS_IN_A_RUN, troubles);
    sudoku_buffer *note = state->found != state->wanted && !file->failed
                              ? start_note(troubles, NOTE_BAD_INPUT, file->name, 0)
                              : NULL;
    if (note != NULL)
        sudoku_putf(note,
                    "found %" PRIu64 " answer%s for %" PRIu64 " puzzle%s, expected one each%s\n",
                    state->found, state->found == 1 ? "" : "s", state->wanted,
                    state->wanted == 1 ? "" : "s",
                    file->options.each_line ? "" : "; with --each-line, every line is an answer");
}

static void take_from_file(void *context, inputs *from, batch *input)
{
    answering *state = context;
    sudoku_list *puzzles = &input->puzzles;
    const sudoku_list *answers = &state->list;
    if (state->file.opened == 0)
        open_input(&state->file, &input->troubles);
    if (puzzles->count > 0)
        read_answers(state, &state->file, puzzles->count, &input->troubles);
    state->wanted += puzzles->count;
    if (state->file.has_stopped) {
        puzzles->count = answers->count < puzzles->count ? answers->count : puzzles->count;
        abandon_inputs(from);
    }
    for (size_t i = 0; i < puzzles->count; i++) {
        const sudoku_entry *answer = i < answers->count ? &answers->entries[i] : NULL;
        if (answer == NULL)
            give_answer(puzzles, i, SECOND_NONE, (sudoku_found){0});
        else if (answer->second == SECOND_NONE)
            give_answer(puzzles, i, state_of(answer->fault), sudoku_list_puzzle(answers, i));
        else
            give_answer(puzzles, i, answer->second, sudoku_list_second(answers, i));
    }
    if (has_ended(from)) {
        count_answers(state, &input->troubles);
        sudoku_put_bytes(&from->graded, state->file.graded.bytes, state->file.graded.length);
    }
}

exit_status run_with_answers(const settings *chosen)
{
    const sudoku_read_options *given = &chosen->reading;
    const bool may_reply =
        chosen->input_count > 1 && given->second_column == NULL && !given->each_line;
    if (chosen->answers == NULL && !may_reply)
        return run_command(chosen);

    answering state = {0};
    settings own = *chosen;
    if (chosen->answers != NULL) {
        state.file =
            (inputs){&chosen->answers,
                     1,
                     {.each_line = given->each_line,
                      .answers = true,
                      .column = given->second_column,
                      .second = given->second_column == NULL ? SECOND_ANSWER : SECOND_UNUSED},
                     .quiet = was_given(chosen, OPTION_QUIET)};
        own.reading.each_line = false;
        own.reading.second = SECOND_UNUSED;
        own.reading.second_column = NULL;
    }
    const exit_status status =
        run_command_with(&own, chosen->answers != NULL ? take_from_file : take_reply, &state);
    end_inputs(&state.file);
    sudoku_list_free(&state.list);
    return status;
}

result *add_missing(job *work, size_t i, int slot)
{
    const sudoku_entry *entry = &work->input->puzzles.entries[i];
    result *made = add_result(work, i, OUTCOME_MISSING);
    const size_t start = work->made.store.length;
    char cause[FAULT_TEXT_SIZE];
    sudoku_fault_text(&entry->second_fault, cause);
    sudoku_putf(&work->made.store,
                entry->second == SECOND_UNREADABLE ? "the answer cannot be read: %s" : "no answer",
                cause);
    if (entry->second == SECOND_NONE && sudoku_count_givens(made->puzzle) == CELLS)
        sudoku_put(&work->made.store, "; 'sudoku check' checks a full grid by itself");
    set_value(made, slot, stored_since(&work->made, start));
    /* Then it was not the one who answered that failed. */
    if (entry->second == SECOND_UNREADABLE && entry->second_fault.kind == FAULT_ROUNDED)
        note_damage(&work->made.notes, work->input->file,
                    &(sudoku_entry){.line = entry->line, .fault = entry->second_fault});
    work->made.sum.has_failed = true;
    return made;
}
