#include "read/answer.h"

static sudoku_grid_role stop(sudoku_answers *answers, sudoku_finding_kind kind, uint64_t line,
                             uint64_t other)
{
    add_finding(answers->findings, kind, line, other, "", "");
    return IS_TAKEN;
}

static bool is_solved(const sudoku_found *grid)
{
    return grid->blanks <= is_fault(grid->fault);
}

static bool is_played_on(const sudoku_found *grid, const sudoku_found *puzzle)
{
    return !is_fault(grid->fault) && grid->blanks <= puzzle->blanks && sudoku_fits(grid, puzzle);
}

static bool is_echo(const sudoku_found *grid, const sudoku_found *puzzle)
{
    return !is_fault(grid->fault) && !is_fault(puzzle->fault) &&
           grid->has_marks == puzzle->has_marks && memcmp(&grid->grid, &puzzle->grid, CELLS) == 0 &&
           (!grid->has_marks || memcmp(&grid->marks, &puzzle->marks, sizeof grid->marks) == 0);
}

/* So many of the idle labels may be the title of the next puzzle. */
static void mind_idle_labels(sudoku_answers *answers, int titles)
{
    sudoku_captions *captions = &answers->captions;
    const sudoku_purpose own = answers->of_answer.is_answer ? answers->of_answer.purpose
                                                            : FOR_ANYTHING,
                         other = captions->idle.purpose;
    if (answers->answer_line != 0 && captions->asked == NULL && !answers->is_reply &&
        captions->idle_count > (other >= FOR_ANSWER ? 0 : titles) &&
        (own < FOR_ANSWER || own < other))
        stop(answers, FOUND_IDLE_LABEL, captions->idle.line, answers->answer_line);
    captions->idle_count = 0;
}

static sudoku_grid_role take_answer(sudoku_answers *answers, sudoku_event *puzzle,
                                    const sudoku_event *event, sudoku_caption caption)
{
    const sudoku_read_options *options = answers->options;
    const bool is_stray =
        !is_fault(event->found.fault) && !sudoku_fits(&event->found, &puzzle->found);
    const bool may_be_key = answers->of_answer.purpose >= FOR_ANSWER &&
                            (caption.purpose == FOR_KEY || caption.purpose == FOR_SOLUTION);
    const bool in_prose =
        options->answers && options->each_line && caption.hash != 0 && !caption.is_label;
    const bool last_counts = (caption.is_asked && !caption.has_grid) || event->is_message ||
                             in_prose || (answers->is_reply && !may_be_key);
    if (is_stray && (answers->is_reply || (caption.is_asked && answers->answer_line != 0)))
        return stop(answers, FOUND_NO_PUZZLE, event->line, 0);
    if (puzzle->second != SECOND_NONE && !last_counts)
        return stop(answers, caption.is_asked ? FOUND_LOOSE_GRID : FOUND_TWO_GRIDS, event->line,
                    answers->answer_line != 0 ? answers->answer_line : puzzle->line);
    if (answers->captions.header_line != 0 && event->origin == FROM_SAME_LINE && !caption.is_label)
        return stop(answers, FOUND_IDLE_LABEL, answers->captions.header_line, event->line);
    set_second(puzzle, &event->found);
    answers->of_answer = caption;
    answers->answer_line = event->line;
    answers->is_stray = is_stray && event->origin != FROM_SAME_LINE;
    mind_idle_labels(answers, 0);
    return IS_TAKEN;
}

/* What came just before a puzzle may prove to be its answer, which counts on the same line. */
static sudoku_grid_role start_puzzle(sudoku_answers *answers, sudoku_event *before,
                                     const sudoku_event *event, sudoku_caption caption,
                                     bool is_lead)
{
    const sudoku_found *grid = &event->found;
    const bool is_beside = event->origin == FROM_SAME_LINE;
    const bool is_alike = caption.is_label && caption.hash == answers->of_puzzle.hash;
    const bool leads = answers->is_lead || (before->line != 0 && before->second == SECOND_NONE &&
                                            !event->in_record && !is_alike && !answers->is_reply &&
                                            (is_beside || !answers->options->answers) &&
                                            is_further_on(&before->found, grid));
    if (leads && (is_lead || !(is_beside || answers->answers_lead)))
        return stop(answers, FOUND_NO_PUZZLE, before->line,
                    !is_lead && sudoku_fits(&before->found, grid) ? event->line : 0);
    if (answers->is_stray && !is_lead && sudoku_fits(&before->second_found, grid))
        return stop(answers, FOUND_NO_PUZZLE, answers->answer_line, event->line);

    const int idle_count = answers->captions.idle_count;
    if (answers->options->answers && idle_count > 0 && is_solved(grid) && caption.is_label &&
        !caption.is_answer && !answers->options->each_line)
        return stop(answers, FOUND_IDLE_LABEL, answers->captions.idle.line, event->line);
    const bool has_title = answers->title_count > 0 || caption.line != event->line;
    mind_idle_labels(answers, answers->title_count > 1 ? answers->title_count : has_title);
    if (before->line == 0 || answers->answer_line != 0)
        answers->title_count = idle_count;
    answers->of_answer = leads ? answers->of_puzzle : (sudoku_caption){0};
    answers->of_puzzle = caption;
    answers->answer_line = leads ? before->line : 0;
    answers->is_lead = is_lead;
    answers->is_stray = answers->is_reply = answers->captions.is_under_asked = false;
    if (!leads)
        return IS_PUZZLE;
    set_second(before, &before->found);
    before->found = *grid;
    before->line = event->line;
    return IS_TAKEN;
}

/* An echo is no answer. But alone under a label of its own, it may be all that a model gave. */
static sudoku_grid_role take_echo(sudoku_answers *answers, sudoku_event *puzzle,
                                  const sudoku_event *event, sudoku_caption caption)
{
    const bool is_set_again = (!answers->is_reply || puzzle->second == SECOND_NONE) &&
                              (event->origin != FROM_SAME_LINE || caption.is_label) &&
                              (caption.hash == answers->of_puzzle.hash ||
                               (puzzle->second != SECOND_NONE && !caption.is_label &&
                                caption.line != event->line && event->label != LABEL_PROGRESS));
    if (is_set_again &&
        (puzzle->second != SECOND_NONE ||
         (answers->captions.idle_count > 0 && !answers->is_reply) || answers->answers_lead))
        return start_puzzle(answers, puzzle, event, caption, false);
    if (answers->is_reply && !is_set_again && puzzle->second == SECOND_NONE)
        puzzle->second = SECOND_EMPTY;
    answers->captions.latest.has_grid =
        is_set_again || caption.has_grid || caption.has_words ||
        (event->label != LABEL_NONE && event->label <= LABEL_PROGRESS);
    return is_set_again ? IS_REPEAT : IS_TAKEN;
}

/* A grid that fits the puzzle could be its answer, and so could a full one, however wrong. But in
 * a file of answers, or below a puzzle that has its answer beside it, a line starts afresh. */
static bool could_answer(const sudoku_answers *answers, const sudoku_event *puzzle,
                         const sudoku_event *event, sudoku_caption caption)
{
    const sudoku_found *grid = &event->found;
    const bool is_beside = event->origin == FROM_SAME_LINE,
               fits = is_played_on(grid, &puzzle->found);
    const bool is_like_puzzle =
        caption.is_label && caption.hash == answers->of_puzzle.hash && !caption.has_grid;
    if (puzzle->line == 0 || answers->is_lead)
        return false;
    if (answers->options->answers && (!is_beside || is_solved(&puzzle->found)))
        return is_beside
                   ? !answers->options->each_line && is_solved(grid)
                   : fits &&
                         (puzzle->second == SECOND_NONE || answers->answer_line > puzzle->line) &&
                         !is_solved(&puzzle->found) && caption.is_label && !is_like_puzzle;
    if (is_solved(grid))
        return is_beside || answers->answer_line != puzzle->line || answers->is_reply;
    if (caption.is_asked || (caption.is_label && caption.purpose >= FOR_SOLUTION &&
                             !is_like_puzzle && !caption.has_grid))
        return fits || grid->blanks <= DIGITS || caption.line == event->line ||
               event->label >= LABEL_SOLUTION || is_fault(grid->fault);
    return fits && (is_beside || (!is_like_puzzle && answers->answer_line != puzzle->line));
}

/* Under the label that was asked for, a sentence may go on with the reply or lead to the key. */
static sudoku_grid_role take_named(sudoku_answers *answers, sudoku_event *puzzle,
                                   const sudoku_event *event, sudoku_caption caption)
{
    if (!caption.is_asked &&
        (answers->captions.is_under_asked || (puzzle->line != 0 && puzzle->in_record)))
        return stop(answers, FOUND_LOOSE_GRID, event->line, 0);
    answers->captions.idle_count++; /* so that an echo after it is a new puzzle */
    if (!caption.is_asked)
        return IS_TAKEN;
    if (caption.has_grid && answers->options->answers)
        return stop(answers, FOUND_LOOSE_GRID, event->line, 0);
    answers->answers_lead |= puzzle->line == 0;
    if (answers->options->answers) {
        puzzle->found = event->found;
        return IS_TAKEN;
    }
    return answers->answers_lead ? start_puzzle(answers, puzzle, event, caption, true)
                                 : take_answer(answers, puzzle, event, caption);
}

/* A record settles its own answer, unless it is one message of a chat or holds a lone grid. */
static sudoku_grid_role take_record(sudoku_answers *answers, sudoku_event *puzzle,
                                    const sudoku_event *event)
{
    const sudoku_caption none = {0};
    const bool is_open = puzzle->line != 0 && !answers->is_lead && !answers->options->answers &&
                         answers->captions.asked == NULL &&
                         (puzzle->second == SECOND_NONE || answers->answer_line != 0);
    if (is_open && (event->is_message || answers->is_reply) &&
        is_echo(&event->found, &puzzle->found)) {
        sudoku_event reply = *event;
        reply.found = event->second_found;
        if (event->second == SECOND_READ)
            return take_answer(answers, puzzle, &reply, none);
        if (puzzle->second == SECOND_NONE)
            return answers->is_reply ? IS_TAKEN : IS_REPEAT;
    }
    if (is_open && event->second == SECOND_NONE && event->found.blanks < puzzle->found.blanks &&
        is_played_on(&event->found, &puzzle->found))
        return take_answer(answers, puzzle, event, none);
    return start_puzzle(answers, puzzle, event, none, false);
}

sudoku_grid_role sudoku_place_grid(sudoku_answers *answers, sudoku_event *puzzle,
                                   const sudoku_event *event)
{
    const sudoku_read_options *options = answers->options;
    if (event->in_record) {
        answers->captions.has_bare_labels |= event->origin == FROM_LINE; /* its header was one */
        sudoku_end_caption(&answers->captions);
        return take_record(answers, puzzle, event);
    }
    const sudoku_caption caption = sudoku_claim_caption(&answers->captions, event->line);
    if (puzzle->line != 0 && !options->answers && !answers->is_lead &&
        is_echo(&event->found, &puzzle->found))
        return take_echo(answers, puzzle, event, caption);
    const bool follows = could_answer(answers, puzzle, event, caption);
    if (answers->captions.asked != NULL &&
        (follows || is_solved(&event->found) || caption.is_asked || options->answers))
        return take_named(answers, puzzle, event, caption);
    return follows
               ? take_answer(answers, puzzle, event, caption)
               : start_puzzle(answers, puzzle, event, caption,
                              is_solved(&event->found) && !options->answers && !options->each_line);
}

void sudoku_end_answer(sudoku_answers *answers, const sudoku_event *puzzle)
{
    sudoku_end_caption(&answers->captions);
    mind_idle_labels(answers, 0);
    if (answers->is_lead)
        stop(answers, FOUND_NO_PUZZLE, puzzle->line, 0);
    answers->answer_line = 0;
    answers->is_stray = answers->is_lead = answers->is_reply = false;
}
