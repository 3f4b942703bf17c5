#include "read/record/second.h"

typedef struct {
    sudoku_seconds *seconds;
    sudoku_findings *findings;
    const sudoku_choice *choice;
    const sudoku_record *record;
    sudoku_fields *fields;
    int puzzle;
    const sudoku_event *event;
    bool is_game;
    bool has_puzzle; /* in a file of answers, that field may hold just another answer */

    int key, chosen, rival; /* fields, or -1. A rival could as well be the answer, and differs */
} search;

void sudoku_seconds_free(sudoku_seconds *seconds)
{
    sudoku_buffer_free(&seconds->graded);
    sudoku_buffer_free(&seconds->lineups.names);
}

/* ---- What a field is for ---- */

/* The items of `responses`, and the `text` of a `response`, go by that name. */
static sudoku_purpose purpose_of(const search *at, int i)
{
    if (sudoku_part_of_chat(at->fields, i).is_by_model)
        return FOR_REPLY;
    while (at->fields->at[i].parent > at->record->root &&
           (*name_at(at->fields, i) == '\0' || is_named(at->fields, i, "text") ||
            is_named(at->fields, i, "content")))
        i = at->fields->at[i].parent;
    return sudoku_read_purpose(text_of(name_at(at->fields, i)));
}

/* Whether a field without a whole grid is meant for an answer. One that holds numbers is not. */
static bool is_for_answers(const search *at, int i)
{
    sudoku_fields *fields = at->fields;
    if (has_key(&at->record->kind->plan.seconds, sudoku_path_key(fields, at->record->root, i)) ||
        (label_at(fields, i) >= LABEL_SOLUTION && purpose_of(at, i) != FOR_ANYTHING))
        return true;
    const sudoku_content content = sudoku_content_at(fields, i);
    const bool has_words =
        fields->at[i].kind != FIELD_ATOM && has_letter(sudoku_value_at(fields, i));
    const sudoku_span span = fields->at[i].value; /* a seed or a hash may have twenty digits */
    return (content == HOLDS_DAMAGED && fields->at[i].kind != FIELD_LIST &&
            span.to - span.from >= MANY_CELLS) ||
           ((content > HOLDS_CELLS || has_words) && purpose_of(at, i) == FOR_REPLY);
}

static sudoku_content read_answer(sudoku_fields *fields, int i, sudoku_found *answer)
{
    sudoku_reading reading;
    const sudoku_content content = sudoku_read_field(fields, i, &reading);
    *answer =
        reading.last.fault.kind == FAULT_RECORD ? damaged_grid(FAULT_NO_ANSWER, 0) : reading.last;
    return content;
}

typedef enum { NO_ANSWER, COPY_OF_PUZZLE, LAST_RESORT, POSSIBLE_ANSWER } answer_rank;

static bool has_puzzle(const search *at)
{
    const sudoku_found *found = &at->event->found;
    if (!at->choice->options->answers)
        return true;
    const sudoku_label label = label_at(at->fields, at->puzzle);
    if (label == LABEL_PUZZLE || purpose_of(at, at->puzzle) >= FOR_ANSWER)
        return label == LABEL_PUZZLE;
    return is_fault(found->fault) ? found->blanks > 1 || label == LABEL_GRID : found->blanks > 0;
}

/* The puzzle's own field may go on to an answer. A grid alone has no room for one. */
static answer_rank rank_own_field(const search *at, sudoku_found *answer)
{
    const sudoku_span span = at->fields->at[at->puzzle].value;
    if (span.to - span.from <= CELLS)
        return NO_ANSWER;
    read_answer(at->fields, at->puzzle, answer);
    if (is_fault(answer->fault) || answer->blanks >= at->event->found.blanks ||
        (at->is_game && answer->blanks == 0))
        return NO_ANSWER;
    return answer->blanks == 0 && !sudoku_part_of_chat(at->fields, at->puzzle).is_aside
               ? POSSIBLE_ANSWER
               : LAST_RESORT;
}

static answer_rank rank_answer(const search *at, int i, sudoku_found *answer)
{
    if (i == at->puzzle && at->has_puzzle)
        return rank_own_field(at, answer);
    const sudoku_found *puzzle = &at->event->found;
    const bool is_whole = holds_whole(at->fields, i), has_others = at->choice->puzzles > 1;
    if (i == at->record->root || has_members(at->fields, i) ||
        (!is_whole && (has_others || !(i == at->puzzle || is_for_answers(at, i)))) ||
        (!at->is_game && sudoku_part_of_chat(at->fields, i).is_aside))
        return NO_ANSWER;
    const sudoku_content content = read_answer(at->fields, i, answer);
    if (has_others && !(answer->blanks < puzzle->blanks && sudoku_fits(answer, puzzle)))
        return NO_ANSWER;
    if (at->is_game && (content < HOLDS_DAMAGED || !is_progress(answer, label_at(at->fields, i))))
        return NO_ANSWER;
    const bool is_copy = is_whole && at->has_puzzle && !answer->has_marks &&
                         memcmp(&answer->grid, &puzzle->grid, CELLS) == 0;
    return is_copy && (at->is_game || purpose_of(at, i) < FOR_ANSWER) ? COPY_OF_PUZZLE
                                                                      : POSSIBLE_ANSWER;
}

/* ---- The choice ---- */

/* A chat is one field, however many messages it has. */
static const char *name_of(const search *at, int i)
{
    const int root = at->record->root, chat = sudoku_part_of_chat(at->fields, i).chat;
    const bool is_chat = chat >= root && at->fields->at[chat].kind == FIELD_LIST;
    return sudoku_path_of(at->fields, root, is_chat ? chat : i);
}

static void put_name(sudoku_buffer *out, const search *at, int i)
{
    sudoku_put(out, name_of(at, i));
    sudoku_put_byte(out, '\0');
}

/* The field of that name, unless it belongs to an object around the record; or -1. */
static int own_field(const search *at, int from, const char *name)
{
    const int root = at->record->root, found = field_named(at->record, from, name);
    return found > root && found < at->fields->at[root].end ? found : -1;
}

/* Beside a field `answer`, the field `solution` is the key, and it stays so in later records. */
static int find_key(search *at)
{
    sudoku_seconds *seconds = at->seconds;
    const sudoku_field *const fields = at->fields->at;
    const int root = at->record->root, solution = own_field(at, root, "solution");
    if (at->is_game || solution < 0)
        return -1;
    const uint32_t path = sudoku_path_key(at->fields, root, solution);
    if (seconds->has_key && seconds->key == path)
        return solution;
    const int answer = own_field(at, fields[solution].parent, "answer");
    if (answer < 0 || fields[answer].parent != fields[solution].parent ||
        (fields[solution].parent != root && purpose_of(at, fields[solution].parent) == FOR_REPLY))
        return -1;
    seconds->has_key = true;
    seconds->key = path;
    sudoku_start_lineup(&seconds->lineups);
    put_name(&seconds->lineups.names, at, solution);
    sudoku_end_lineup_as_key(&seconds->lineups, at->findings);
    return solution;
}

/* Of the states of a game, and of a model's messages that have a grid, the last counts. */
static void search_in(search *at, int outer)
{
    sudoku_fields *fields = at->fields;
    answer_rank best = NO_ANSWER;
    sudoku_found chosen, answer;
    sudoku_lineups *lineups = &at->seconds->lineups;
    sudoku_start_lineup(lineups);
    for (int i = outer; i < fields->at[outer].end; i = i == at->key ? fields->at[i].end : i + 1) {
        const answer_rank rank = i == at->key ? NO_ANSWER : rank_answer(at, i, &answer);
        const bool is_equal = rank == best && rank != NO_ANSWER;
        const bool is_later =
            is_equal && (at->is_game || (sudoku_part_of_chat(fields, i).is_by_model &&
                                         sudoku_part_of_chat(fields, at->chosen).is_by_model));
        const bool agrees = is_equal && memcmp(&chosen.grid, &answer.grid, CELLS) == 0;
        if (rank == POSSIBLE_ANSWER && !is_later && sudoku_lineup_has_room(lineups))
            put_name(&lineups->names, at, i);
        if (rank > best || (is_later ? at->is_game || sudoku_content_at(fields, i) >= HOLDS_DAMAGED
                                     : agrees && purpose_of(at, i) > purpose_of(at, at->chosen))) {
            at->chosen = i;
            chosen = answer;
            best = rank;
        } else if (rank == POSSIBLE_ANSWER && at->rival < 0 && !is_later && !agrees) {
            at->rival = i;
        }
    }
}

static void search_record(search *at)
{
    sudoku_seconds *seconds = at->seconds;
    at->key = find_key(at);
    search_in(at, at->record->root);
    const bool is_graded = !at->is_game && !(at->has_puzzle && is_fault(at->event->found.fault));
    if (!is_graded || at->chosen < 0)
        return;
    if (holds_whole(at->fields, at->chosen))
        sudoku_end_lineup(&seconds->lineups, at->event->line, at->findings);
    if (at->rival >= 0) {
        char chosen[FINDING_NAME_SIZE];
        snprintf(chosen, sizeof chosen, "%s", name_of(at, at->chosen));
        add_finding(at->findings, FOUND_TWO_FIELDS, at->event->line, 0, chosen,
                    name_of(at, at->rival));
    }
}

/* In a chat that the user has named, the model's last grid counts. */
static void search_named(search *at, const char *name)
{
    const int named = own_field(at, at->puzzle, name);
    if (named >= 0 && has_members(at->fields, named) && sudoku_is_message(at->fields, named + 1))
        search_in(at, named);
    else
        at->chosen = sudoku_grid_named(at->record, at->puzzle, name);
}

int sudoku_choose_second(sudoku_seconds *seconds, sudoku_findings *findings,
                         const sudoku_choice *choice, const sudoku_record *record, int puzzle,
                         sudoku_event *event)
{
    search at = {.seconds = seconds,
                 .findings = findings,
                 .choice = choice,
                 .record = record,
                 .fields = record->fields,
                 .puzzle = puzzle,
                 .event = event};
    at.is_game = choice->options->second == SECOND_PROGRESS;
    at.has_puzzle = has_puzzle(&at);
    at.key = at.chosen = at.rival = -1;
    if (choice->options->second_column != NULL)
        search_named(&at, choice->options->second_column);
    else
        search_record(&at);

    const bool is_own = at.chosen == puzzle;
    if (at.chosen >= 0 && (!is_own || at.has_puzzle)) {
        sudoku_found answer;
        const sudoku_content content = read_answer(at.fields, at.chosen, &answer);
        set_second(event, &answer);
        event->second = content == HOLDS_NOTHING ? SECOND_EMPTY : event->second;
    } else if (at.chosen < 0 && at.key >= 0) {
        event->second = SECOND_EMPTY;
    }
    if (at.chosen > record->root && seconds->graded.length == 0)
        put_name(&seconds->graded, &at, at.chosen);
    at.fields->failed |= seconds->lineups.names.failed || seconds->graded.failed;
    return is_own ? -1 : at.chosen;
}
