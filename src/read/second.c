#include "read/second.h"

#include <stdio.h>

/* Who wrote the field, if it is the text of a message in a chat. */
typedef enum { NO_MESSAGE, FROM_USER, FROM_MODEL } author;

static author author_of(sudoku_fields *fields, int i)
{
    for (; fields->at[i].parent >= 0; i = fields->at[i].parent) {
        const int outer = fields->at[i].parent;
        if (!is_named(fields, i, "content") || !sudoku_is_message(fields, outer))
            continue;
        const sudoku_text role =
            sudoku_value_at(fields, sudoku_field_named(fields, outer, outer, "role"));
        return text_is(role, "user") || text_is(role, "system") || text_is(role, "human")
                   ? FROM_USER
                   : FROM_MODEL;
    }
    return NO_MESSAGE;
}

/* How plainly its name says that the field is for an answer, and not for the key. The last word of
 * the name decides, as in `model_output`. */
static sudoku_claim_to_answer claim_of(sudoku_fields *fields, int i)
{
    static const char words[] =
        " prediction predictions predicted pred response reply completion output "
        "generation guess attempt submission ";
    const char *const name = name_at(fields, i), *const last = strrchr(name, '_');
    char word[sizeof words];
    snprintf(word, sizeof word, " %s ", last != NULL ? last + 1 : name);
    if (strstr(words, word) != NULL || (last != NULL && strcmp(last, "_answer") == 0) ||
        author_of(fields, i) == FROM_MODEL)
        return CLAIM_OF_REPLY;
    const sudoku_label label = label_at(fields, i);
    return label == LABEL_ANSWER     ? CLAIM_OF_ANSWER
           : label == LABEL_SOLUTION ? CLAIM_OF_SOLUTION
                                     : NO_CLAIM;
}

/* Whether a field without a whole grid is meant for an answer. One that holds numbers is not. */
static bool is_for_answers(const sudoku_record *record, int i)
{
    sudoku_fields *fields = record->fields;
    if (has_key(&record->kind->plan.seconds, sudoku_path_key(fields, record->root, i)) ||
        label_at(fields, i) >= LABEL_SOLUTION)
        return true;
    const sudoku_content content = sudoku_content_at(fields, i);
    const bool has_words =
        fields->at[i].kind != FIELD_ATOM && has_letter(sudoku_value_at(fields, i));
    return (content == HOLDS_DAMAGED && fields->at[i].kind != FIELD_LIST) ||
           (claim_of(fields, i) == CLAIM_OF_REPLY && (content > HOLDS_CELLS || has_words));
}

static sudoku_content read_answer(sudoku_fields *fields, int i, sudoku_found *answer)
{
    sudoku_reading reading;
    const sudoku_content content = sudoku_read_field(fields, i, &reading);
    *answer =
        reading.last.fault.kind == FAULT_RECORD ? damaged_grid(FAULT_NO_ANSWER, 0) : reading.last;
    return content;
}

typedef enum { NO_ANSWER, COPY_OF_PUZZLE, POSSIBLE_ANSWER } answer_rank;

static answer_rank rank_answer(const sudoku_choice *choice, const sudoku_record *record, int i,
                               const sudoku_found *puzzle, sudoku_found *answer)
{
    const bool is_whole = holds_whole(record->fields, i),
               is_game = choice->options->second == SECOND_UNFINISHED;
    if (has_members(record->fields, i) ||
        (!is_whole && (choice->puzzles > 1 || !is_for_answers(record, i))) ||
        (!is_game && author_of(record->fields, i) == FROM_USER))
        return NO_ANSWER;
    const sudoku_content content = read_answer(record->fields, i, answer);
    if (choice->puzzles > 1 && !(answer->blanks < puzzle->blanks && sudoku_fits(answer, puzzle)))
        return NO_ANSWER;
    if (is_game && (content < HOLDS_DAMAGED || answer->blanks <= is_fault(answer->fault)))
        return NO_ANSWER;
    const bool is_copy = is_whole && memcmp(&answer->grid, &puzzle->grid, CELLS) == 0;
    return is_copy && (is_game || claim_of(record->fields, i) != CLAIM_OF_REPLY) ? COPY_OF_PUZZLE
                                                                                 : POSSIBLE_ANSWER;
}

/* Beside a field `answer`, the field `solution` is the key. Of the states of a game, and of a
 * model's messages that have a grid, the last counts. */
static sudoku_seconds find_second(const sudoku_choice *choice, const sudoku_record *record,
                                  int puzzle, const sudoku_found *found)
{
    sudoku_fields *fields = record->fields;
    const bool is_game = choice->options->second == SECOND_UNFINISHED;
    const int solution = is_game ? -1 : field_named(record, record->root, "solution");
    const int key =
        solution > record->root && field_named(record, record->root, "answer") > record->root
            ? solution
            : -1;
    sudoku_seconds seconds = {-1, -1};
    answer_rank best = NO_ANSWER;
    sudoku_found chosen, answer;
    for (int i = record->root + 1; i < fields->at[record->root].end;
         i = i == key ? fields->at[i].end : i + 1) {
        const answer_rank rank =
            i == puzzle || i == key ? NO_ANSWER : rank_answer(choice, record, i, found, &answer);
        const bool is_equal = rank == best && rank != NO_ANSWER;
        const bool is_later =
            is_equal && (is_game || (author_of(fields, i) == FROM_MODEL &&
                                     author_of(fields, seconds.chosen) == FROM_MODEL));
        const bool agrees = is_equal && memcmp(&chosen.grid, &answer.grid, CELLS) == 0;
        if (rank > best ||
            (is_later ? is_game || sudoku_content_at(fields, i) >= HOLDS_DAMAGED
                      : agrees && claim_of(fields, i) > claim_of(fields, seconds.chosen))) {
            seconds.chosen = i;
            chosen = answer;
            best = rank;
        } else if (rank == POSSIBLE_ANSWER && seconds.rival < 0 && !is_later && !agrees) {
            seconds.rival = i;
        }
    }
    return seconds;
}

sudoku_seconds sudoku_choose_second(const sudoku_choice *choice, const sudoku_record *record,
                                    int puzzle, sudoku_event *event)
{
    const char *const asked = choice->options->second_column;
    sudoku_seconds seconds = asked != NULL
                                 ? (sudoku_seconds){sudoku_grid_named(record, puzzle, asked), -1}
                                 : find_second(choice, record, puzzle, &event->found);
    /* Where earlier records had a field with a better claim, this one has only its key. */
    if (asked == NULL && seconds.chosen >= 0 && choice->options->second != SECOND_UNFINISHED) {
        const sudoku_claim_to_answer claim = claim_of(record->fields, seconds.chosen);
        if (claim < record->kind->claim && record->kind->claim > CLAIM_OF_SOLUTION &&
            record->kind->plan.seconds.count > 1) {
            event->second = SECOND_EMPTY;
            return (sudoku_seconds){-1, -1};
        }
        record->kind->claim = claim;
    }
    sudoku_found answer;
    const sudoku_content content =
        read_answer(record->fields, seconds.chosen >= 0 ? seconds.chosen : puzzle, &answer);
    /* The puzzle's own field may go on to an answer. */
    if (seconds.chosen >= 0 ||
        (asked == NULL && !is_fault(answer.fault) && answer.blanks < event->found.blanks &&
         (answer.blanks > 0 || choice->options->second != SECOND_UNFINISHED)))
        set_second(event, &answer);
    event->second = seconds.chosen >= 0 && content == HOLDS_NOTHING ? SECOND_EMPTY : event->second;
    seconds.rival = is_fault(event->found.fault) ? -1 : seconds.rival;
    return seconds;
}
