#include "cli/run/inputs.h"

#include <errno.h>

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

inputs inputs_of(const settings *chosen)
{
    static const char *const standard_input[] = {"-"};
    const bool has_names = chosen->input_count > 0;
    return (inputs){.names = has_names ? (const char *const *)chosen->inputs : standard_input,
                    .count = has_names ? chosen->input_count : 1,
                    .options = chosen->reading,
                    .quiet = was_given(chosen, OPTION_QUIET),
                    .asked_to_keep = was_given(chosen, OPTION_KEEP)};
}

bool has_ended(const inputs *from)
{
    return from->reader == NULL && from->opened == from->count;
}

bool is_ready(const inputs *from)
{
    return from->stream != NULL && !os_would_wait(from->stream, 0);
}

bool is_typed(const inputs *from)
{
    return from->stream != NULL && os_is_terminal(from->stream);
}

static void close_input(inputs *from)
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

void abandon_inputs(inputs *from)
{
    from->opened = from->count;
    close_input(from);
}

void end_inputs(inputs *from)
{
    close_input(from);
    sudoku_buffer_free(&from->header);
    sudoku_buffer_free(&from->graded);
}

static void fail(inputs *from, notes *troubles, const char *what, const char *why)
{
    sudoku_buffer *note = start_note(troubles, NOTE_BAD_INPUT, from->name, 0);
    if (note != NULL)
        sudoku_putf(note, "%s%s\n", what, why);
    from->failed = true;
    close_input(from);
}

static void refuse_row(int number, sudoku_fault fault)
{
    char cause[FAULT_TEXT_SIZE];
    sudoku_fault_text(&fault, cause);
    fprintf(stderr, "sudoku: row %d: %s; type that row again\n", number, cause);
}

void open_input(inputs *from, notes *troubles)
{
    const char *word = from->names[from->opened++];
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
    from->options.refuse_row = from->options.typed && !from->options.each_line ? refuse_row : NULL;
    if (from->options.typed && !from->quiet)
        fputs("Type or paste a puzzle: nine rows of nine cells, or 81 cells on one line,\n"
              "with . or 0 for a blank. Ctrl-D ends.\n",
              stderr);
    from->reader = sudoku_reader_new(&from->options);
    if (from->reader == NULL)
        out_of_memory();
}

static void feed(inputs *from, notes *troubles)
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

static void refuse_name(inputs *from, notes *troubles)
{
    const sudoku_buffer *names;
    const char *unknown = sudoku_reader_unknown_name(from->reader, &names);
    note_unknown_name(troubles, from->name, unknown, names);
    from->failed = true;
    close_input(from);
}

/* A reason to stop is told when the puzzles before it are out, and then nothing more is read. */
static void tell_findings(inputs *from, bool stops, notes *troubles)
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
        abandon_inputs(from);
    }
}

static bool may_return(const inputs *from, const sudoku_list *list)
{
    size_t damaged = 0;
    while (from->awaits_whole && damaged < list->count && is_fault(list->entries[damaged].fault))
        damaged++;
    return from->hurries || list->count - damaged + list->sequel.length > 0;
}

void read_open_input(inputs *from, sudoku_list *list, bool prompt, notes *troubles)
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
                   from->opened == from->count && os_would_wait(from->stream, BURST_PAUSE_MS) &&
                   sudoku_reader_stop_waiting(from->reader)))
            feed(from, troubles);
    }
}

const char *read_inputs(inputs *from, sudoku_list *list, notes *troubles)
{
    if (has_ended(from))
        return NULL;
    if (from->reader == NULL)
        open_input(from, troubles);
    read_open_input(from, list, true, troubles);
    if (from->options.source != SOURCE_UNUSED)
        sudoku_list_mark_same_headers(list, &from->header);
    if (from->header.failed)
        out_of_memory();
    return from->name;
}
