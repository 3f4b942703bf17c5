#include "cli/run/inputs.h"

#include <errno.h>
#include <inttypes.h>

#include "cli/output.h"
#include "cli/run/findings.h"
#include "os/os.h"

/* A writer that has just sent this many puzzles is likely to send more in a moment, and a long
 * batch is much faster than several short ones. */
enum { BURST = 64, BURST_PAUSE_MS = 2 };

bool reads_as_puzzle(const char *word)
{
    static const sudoku_read_options options = {0};
    sudoku_list list = {0};
    sudoku_reader *reader = sudoku_reader_new(&options);
    if (reader == NULL || !sudoku_list_reset(&list, 1, &options))
        out_of_memory();
    for (const char *rest = word; sudoku_reader_take(reader, &list) == READER_HUNGRY;)
        rest += sudoku_reader_feed(reader, rest, strlen(rest));

    /* A name with many digits in it, such as 20240131.txt, would read as a damaged puzzle. */
    enum { SHORTEST = 40 };
    const bool like_a_name = strlen(word) < SHORTEST || strpbrk(word, "/\\") != NULL;
    const bool is_puzzle = list.count > 0 && !(is_fault(list.entries->fault) && like_a_name);
    sudoku_reader_free(reader);
    sudoku_list_free(&list);
    return is_puzzle;
}

void start_sources(const settings *chosen, source *puzzles, source *answers)
{
    static const char *const standard_input[] = {"-"};
    const bool has_inputs = chosen->input_count > 0, quiet = was_given(chosen, OPTION_QUIET);
    *puzzles = (source){.inputs = has_inputs ? (const char *const *)chosen->inputs : standard_input,
                        .input_count = has_inputs ? chosen->input_count : 1,
                        .options = chosen->reading,
                        .quiet = quiet,
                        .asked_to_keep = was_given(chosen, OPTION_KEEP)};
    *answers = (source){
        .inputs = &chosen->answers, .input_count = chosen->answers != NULL, .quiet = quiet};
    if (chosen->answers != NULL) {
        answers->options = (sudoku_read_options){
            .each_line = chosen->reading.each_line,
            .answers = true,
            .column = chosen->reading.second_column,
            .second = chosen->reading.second_column == NULL ? SECOND_ANSWER : SECOND_UNUSED};
        puzzles->options.each_line = false;
        puzzles->options.second = SECOND_UNUSED;
        puzzles->options.second_column = NULL;
    }
}

bool has_ended(const source *from)
{
    return from->reader == NULL && from->opened == from->input_count;
}

static bool pairs_inputs(const source *from)
{
    return from->options.second != SECOND_UNUSED && from->options.second_column == NULL &&
           !from->options.each_line;
}

bool is_ready(const source *from)
{
    return from->stream != NULL && !os_would_wait(from->stream, 0) &&
           (!pairs_inputs(from) || from->opened == from->input_count);
}

bool is_typed(const source *from)
{
    return from->stream != NULL && os_is_terminal(from->stream);
}

static void close_input(source *from)
{
    const char *graded = from->reader != NULL ? sudoku_reader_graded(from->reader) : NULL;
    if (graded != NULL && from->graded.length == 0)
        sudoku_put_bytes(&from->graded, graded, strlen(graded) + 1);
    if (from->stream != NULL && from->stream != stdin)
        fclose(from->stream);
    from->stream = NULL;
    sudoku_reader_free(from->reader);
    from->reader = NULL;
}

void end_source(source *from)
{
    close_input(from);
    sudoku_list_free(&from->list);
    sudoku_buffer_free(&from->graded);
}

static void fail(source *from, notes *troubles, const char *what, const char *why)
{
    sudoku_buffer *note = start_note(troubles, NOTE_BAD_INPUT, from->name, 0);
    if (note != NULL)
        sudoku_putf(note, "%s%s\n", what, why);
    from->failed = true;
    close_input(from);
}

static void open_input(source *from, notes *troubles)
{
    const char *word = from->inputs[from->opened++];
    from->name = word;
    from->has_puzzles = false;
    from->told = 0;
    from->stream = strcmp(word, "-") == 0 ? stdin : fopen(word, "rb");
    const int error = errno;
    if (from->stream == NULL && !reads_as_puzzle(word)) {
        fail(from, troubles, "cannot read it: ", strerror(error));
        return;
    }
    if (from->stream == NULL) {
        from->name = ARGUMENT_NAME;
        from->text = word;
    } else if (os_is_same_file(from->stream, stdout)) {
        fail(from, troubles, "skipped, since this input file is also the output", "");
        return;
    }
    from->options.typed = is_typed(from);
    if (from->options.typed && !from->quiet)
        fputs("Type or paste a puzzle: nine rows of nine cells, or 81 cells on one line,\n"
              "with . or 0 for a blank. Ctrl-D ends.\n",
              stderr);
    from->reader = sudoku_reader_new(&from->options);
    if (from->reader == NULL)
        out_of_memory();
}

static void feed(source *from, notes *troubles)
{
    if (from->stream == NULL) {
        from->text += sudoku_reader_feed(from->reader, from->text, strlen(from->text));
        return;
    }
    size_t size, count;
    char *space = sudoku_reader_space(from->reader, &size);
    if (os_read(from->stream, space, size, &count))
        sudoku_reader_filled(from->reader, count);
    else
        fail(from, troubles, "cannot read it: ", strerror(errno));
}

static void refuse_name(source *from, notes *troubles)
{
    const sudoku_buffer *names;
    const char *unknown = sudoku_reader_unknown_name(from->reader, &names);
    note_unknown_name(troubles, from->name, unknown, names);
    from->failed = true;
    close_input(from);
}

/* A reason to stop is told when the puzzles before it are out, and then nothing more is read. */
static void tell_findings(source *from, bool stops, notes *troubles)
{
    const sudoku_findings *findings = sudoku_reader_findings(from->reader);
    for (int kind = 0; kind < (stops ? FINDING_KINDS : FIRST_STOP); kind++) {
        if (findings->at[kind].line == 0 || (from->told & BIT(kind)) != 0)
            continue;
        from->told |= 1U << kind;
        note_finding(troubles, (sudoku_finding_kind)kind, &findings->at[kind],
                     (finding_context){from->name, from->has_puzzles, from->asked_to_keep});
    }
    if (stops) {
        from->failed = from->has_stopped = true;
        from->opened = from->input_count;
        close_input(from);
    }
}

static bool may_return(const source *from, const sudoku_list *list)
{
    size_t damaged = 0;
    while (from->awaits_whole && damaged < list->count && is_fault(list->entries[damaged].fault))
        damaged++;
    return from->hurries || list->count - damaged + list->sequel.length > 0;
}

/* Reads on until the list is full or the input ends; or, if `prompt`, until it would have to wait
 * with puzzles in hand. */
static void fill(source *from, sudoku_list *list, bool prompt, notes *troubles)
{
    while (from->reader != NULL) {
        const sudoku_reader_state state = sudoku_reader_take(from->reader, list);
        from->has_puzzles |= list->count > 0;
        const bool may_pause = prompt && from->stream != NULL && state == READER_HUNGRY;
        if (state == READER_NO_MEMORY)
            out_of_memory();
        tell_findings(from, state == READER_STOPPED, troubles);
        const int pause = list->count >= BURST && !from->hurries ? BURST_PAUSE_MS : 0;
        if (state == READER_FULL || state == READER_STOPPED ||
            (may_pause && may_return(from, list) && os_would_wait(from->stream, pause)))
            return;
        if (state == READER_UNKNOWN_NAME)
            refuse_name(from, troubles);
        else if (state == READER_DONE && !from->has_puzzles && !from->options.answers)
            fail(from, troubles, NO_PUZZLE_TEXT, "");
        else if (state == READER_DONE)
            close_input(from);
        else if (!(may_pause && from->options.second != SECOND_UNUSED &&
                   os_would_wait(from->stream, BURST_PAUSE_MS) &&
                   sudoku_reader_stop_waiting(from->reader)))
            feed(from, troubles);
    }
}

static void give_answer(sudoku_list *puzzles, size_t i, sudoku_second state, sudoku_found answer)
{
    if (!sudoku_list_set_second(puzzles, i, state, &answer))
        out_of_memory();
}

/* The last puzzle of one input may have its answer in the next, whose reader hands it back. */
static void look_for_reply(source *from, sudoku_list *list, notes *troubles)
{
    const size_t last = list->count - 1;
    sudoku_entry *entry = &list->entries[last];
    from->unanswered = sudoku_list_puzzle(list, last);
    from->options.puzzle = &from->unanswered;
    open_input(from, troubles);
    from->options.puzzle = NULL;
    if (!sudoku_list_reset(&from->list, 1, &from->options))
        out_of_memory();
    fill(from, &from->list, false, troubles);
    if (from->list.count > 0)
        give_answer(list, last, from->list.entries->second, sudoku_list_second(&from->list, 0));
    list->count -= from->has_stopped;
    from->has_puzzles = entry->second != SECOND_NONE;
    sudoku_buffer *note =
        !from->has_puzzles && from->reader != NULL && from->options.second == SECOND_ANSWER
            ? start_note(troubles, NOTE_UNPAIRED, from->name, 0)
            : NULL;
    if (note != NULL)
        sudoku_put(note, "this is not taken as the answer to the puzzle before it; to grade a "
                         "file of answers, give it with --answers\n");
}

const char *read_source(source *from, sudoku_list *list, notes *troubles)
{
    if (has_ended(from))
        return NULL;
    if (from->reader == NULL)
        open_input(from, troubles);
    fill(from, list, true, troubles);
    const char *const name = from->name;
    const sudoku_entry *last = list->count > 0 ? &list->entries[list->count - 1] : NULL;
    if (pairs_inputs(from) && from->reader == NULL && !has_ended(from) && last != NULL &&
        last->second == SECOND_NONE && !is_fault(last->fault))
        look_for_reply(from, list, troubles);
    return name;
}

/* Reads up to `count` answers into the source's own list. */
static void fill_answers(source *from, size_t count, notes *troubles)
{
    if (!sudoku_list_reset(&from->list, count, &from->options))
        out_of_memory();
    fill(from, &from->list, false, troubles);
    from->found += from->list.count;
}

static sudoku_second state_of_answer(sudoku_fault fault)
{
    if (fault.kind == FAULT_RECORD || fault.kind == FAULT_NO_GRID)
        return SECOND_EMPTY;
    return is_fault(fault) ? SECOND_UNREADABLE : SECOND_READ;
}

void read_answers(source *from, sudoku_list *puzzles, bool last, notes *troubles)
{
    if (from->opened == 0)
        open_input(from, troubles);
    if (puzzles->count > 0)
        fill_answers(from, puzzles->count, troubles);
    from->wanted += puzzles->count;
    const sudoku_list *answers = &from->list;
    if (from->has_stopped && answers->count < puzzles->count)
        puzzles->count = answers->count;
    for (size_t i = 0; i < puzzles->count && i < answers->count; i++) {
        const sudoku_entry *answer = &answers->entries[i];
        if (answer->second == SECOND_NONE)
            give_answer(puzzles, i, state_of_answer(answer->fault), sudoku_list_puzzle(answers, i));
        else
            give_answer(puzzles, i, answer->second, sudoku_list_second(answers, i));
    }

    while (last && from->reader != NULL)
        fill_answers(from, BURST, troubles);
    sudoku_buffer *note = last && from->found != from->wanted && !from->failed
                              ? start_note(troubles, NOTE_BAD_INPUT, from->name, 0)
                              : NULL;
    if (note != NULL)
        sudoku_putf(
            note, "found %" PRIu64 " answer%s for %" PRIu64 " puzzle%s, expected one each%s\n",
            from->found, from->found == 1 ? "" : "s", from->wanted, from->wanted == 1 ? "" : "s",
            from->options.each_line ? "" : "; with --each-line, every line is an answer");
}
