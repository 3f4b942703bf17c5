#include "read/reply.h"

static sudoku_purpose purpose_above(const sudoku_reply *reply)
{
    return reply->above.is_bare ? reply->above.purpose : FOR_ANYTHING;
}

void sudoku_start_reply(sudoku_reply *reply)
{
    *reply = (sudoku_reply){.purpose = purpose_above(reply),
                            .look = reply->above.look,
                            .follows_keys = reply->follows_keys};
}

sudoku_heading sudoku_weigh_heading(const sudoku_reply *reply, sudoku_heading heading)
{
    if (heading.look != PLAIN_LOOK && heading.look != reply->look) {
        heading.purpose = FOR_ANYTHING;
        heading.is_name = false;
    }
    return heading;
}

bool sudoku_reveals_key(const sudoku_reply *reply, const sudoku_event *puzzle,
                        sudoku_heading heading)
{
    return puzzle->second != SECOND_NONE && reply->purpose != FOR_ANYTHING &&
           heading.purpose >= FOR_ANSWER && heading.purpose > reply->purpose;
}

/* A reply of many lines may have a heading `Solution` of its own, but hardly in its second line. */
static bool follows_failure(const sudoku_reply *reply, const sudoku_event *puzzle,
                            sudoku_heading heading)
{
    return puzzle->second == SECOND_NONE && heading.purpose >= FOR_SOLUTION &&
           heading.purpose < reply->open.purpose &&
           (heading.line <= reply->open.line + 1 ||
            (heading.look != PLAIN_LOOK && heading.look == reply->open.look));
}

void sudoku_heed_heading(sudoku_reply *reply, sudoku_event *puzzle, sudoku_heading heading)
{
    reply->above = heading;
    if (puzzle == NULL)
        return;
    if (sudoku_reveals_key(reply, puzzle, heading)) {
        puzzle->second = SECOND_NONE;
        *reply = (sudoku_reply){
            .look = reply->look, .above = heading, .has_key = true, .follows_keys = true};
    } else if (follows_failure(reply, puzzle, heading)) {
        set_second(puzzle, (sudoku_found[]){damaged_grid(FAULT_ONLY_KEY, 0)});
        reply->purpose = reply->open.purpose;
        reply->is_under_way = true;
    }
    reply->is_named &= heading.purpose != FOR_ANYTHING || heading.is_name;
    reply->open = heading.purpose >= FOR_ANSWER ? heading : reply->open;
}

static bool is_key(const sudoku_reply *reply, const sudoku_event *event)
{
    const sudoku_purpose purpose = purpose_above(reply);
    if (event->label == LABEL_SOLUTION &&
        (reply->label == LABEL_ANSWER || reply->label == LABEL_PROGRESS))
        return true;
    return purpose == FOR_KEY ||
           (purpose == FOR_SOLUTION && (reply->purpose >= FOR_ANSWER || reply->is_named));
}

/* Under its heading an answer counts however wrong it is, unless it looks like the next puzzle. */
static bool is_answer(const sudoku_reply *reply, const sudoku_event *puzzle,
                      const sudoku_event *event)
{
    const sudoku_found *grid = &event->found;
    const bool fits = !is_fault(grid->fault) && sudoku_fits(grid, &puzzle->found);
    if (purpose_above(reply) >= FOR_ANSWER && purpose_above(reply) > reply->purpose &&
        (fits || grid->blanks <= DIGITS))
        return true;
    return !is_fault(grid->fault) && grid->blanks < puzzle->found.blanks &&
           (fits || (reply->label == LABEL_SOLUTION && event->label == LABEL_ANSWER));
}

sudoku_reply_part sudoku_take_reply(sudoku_reply *reply, sudoku_event *puzzle,
                                    const sudoku_event *event)
{
    const sudoku_found *grid = &event->found;
    const bool has_second = puzzle->second != SECOND_NONE;
    const bool is_echo = !has_second && !is_fault(grid->fault) && !grid->has_marks &&
                         memcmp(&grid->grid, &puzzle->found.grid, CELLS) == 0;
    if (is_echo && reply->has_key && event->label == puzzle->label && event->label != LABEL_NONE)
        return NOT_IN_REPLY; /* the puzzle is set once more */
    const bool counts = event->second == SECOND_NONE ? is_answer(reply, puzzle, event)
                                                     : is_echo && event->second == SECOND_READ;
    if (!counts)
        return is_echo && event->second == SECOND_NONE ? ECHO_OF_PUZZLE : NOT_IN_REPLY;
    if (is_key(reply, event) && (has_second || purpose_above(reply) == FOR_KEY)) {
        reply->has_key = true;
        return IN_REPLY;
    }

    /* After `Prediction`, an `Answer` may be the key or the last word. */
    const sudoku_purpose purpose = purpose_above(reply);
    if (has_second && purpose == FOR_ANSWER && (reply->purpose == FOR_REPLY || reply->is_named)) {
        if (puzzle->second == SECOND_READ && memcmp(&puzzle->second_grid, &grid->grid, CELLS) != 0)
            set_second(puzzle, (sudoku_found[]){damaged_grid(FAULT_ANSWERS, 0)});
        return IN_REPLY;
    }
    set_second(puzzle,
               event->second == SECOND_NONE ? grid : &(sudoku_found){.grid = event->second_grid});
    reply->label = event->label;
    reply->is_named = reply->above.is_name && reply->above.is_bare && puzzle->label != LABEL_NONE;
    reply->purpose = is_echo && purpose == FOR_REPLY ? FOR_ANYTHING : purpose;
    reply->is_under_way = event->line != puzzle->line;
    return IN_REPLY;
}

bool sudoku_reply_may_end(const sudoku_reply *reply)
{
    return reply->is_under_way && reply->label >= LABEL_PROGRESS &&
           !(reply->follows_keys && reply->purpose != FOR_REPLY && reply->open.line == 0);
}
