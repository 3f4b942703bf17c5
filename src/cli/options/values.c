#include "cli/options/values.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

#include "cli/options/nearest.h"
#include "cli/options/shape.h"
#include "cli/options/table.h"
#include "cli/output.h"
#include "cli/writers/writer.h"
#include "core/bits.h"
#include "core/level.h"
#include "core/random.h"
#include "generate/order.h"
#include "os/os.h"

enum { DEFAULT_LIMIT = 1000000 };

bool refuse(const char *reason, sudoku_buffer *problem)
{
    sudoku_put(problem, reason);
    return false;
}

bool check_alone(const settings *chosen, option_id id, uint64_t others, sudoku_buffer *problem)
{
    const uint64_t clashing = was_given(chosen, id) ? chosen->given & others : 0;
    if (clashing != 0)
        sudoku_putf(problem, "%s does not go with %s", option_table[id].name,
                    option_table[lowest_bit(clashing)].name);
    return clashing == 0;
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool read_number(const option_row *row, const char *text, uint64_t *number)
{
    char *end;
    errno = 0;
    *number = strtoull(text, &end, 10);
    return is_digit(*text) && *end == '\0' && errno == 0 && *number >= row->least &&
           *number <= row->most;
}

/* Reads the first `length` bytes as the number of a choice. */
static bool read_choice(const command *which, option_id id, const char *text, size_t length,
                        uint64_t *number)
{
    const char *choice = option_choice(which, id, 0);
    for (int i = 0; choice != NULL; choice = option_choice(which, id, ++i)) {
        const bool named = id == OPTION_TECHNIQUE
                               ? (int)sudoku_technique_named(text) == i
                               : strlen(choice) == length && strncmp(choice, text, length) == 0;
        *number = (uint64_t)i;
        if (named && *choice != '\0')
            return true;
    }
    return false;
}

static bool read_choices(const command *which, option_id id, const char *text, choice_list *list)
{
    for (uint64_t choice;; text++) {
        const size_t length = strcspn(text, ",");
        if (list->count == MOST_TURNS || !read_choice(which, id, text, length, &choice))
            return false;
        list->set |= 1U << choice;
        list->at[list->count++] = (uint8_t)choice;
        text += length;
        if (*text == '\0')
            return true;
    }
}

/* Reads a whole number, or else 7, 7.2 or 7.20 as tenths. Returns where it ends, or NULL. */
static const char *read_bound(const char *text, bool in_tenths, int *bound)
{
    if (!is_digit(*text))
        return NULL;
    for (*bound = 0; is_digit(*text) && *bound <= MAX_RATING; text++)
        *bound = 10 * *bound + *text - '0';
    *bound *= in_tenths ? 10 : 1;
    if (in_tenths && text[0] == '.' && is_digit(text[1])) {
        *bound += text[1] - '0';
        text += 2 + strspn(text + 2, "0");
    }
    return text;
}

/* MIN-MAX, or one number for both. An end that is left out stays as it is. */
static bool read_range(const char *text, bool in_tenths, range *bounds)
{
    if (*text != '-' || text[1] == '\0')
        text = read_bound(text, in_tenths, &bounds->least);
    if (text != NULL && *text == '-')
        text = text[1] != '\0' ? read_bound(text + 1, in_tenths, &bounds->most) : text + 1;
    else
        bounds->most = bounds->least;
    return text != NULL && *text == '\0' && bounds->least <= bounds->most;
}

static bool read_cell(const char *text, int *cell)
{
    const bool is_cell = strlen(text) == 4 && is_one_of(text[0], "rR") &&
                         is_one_of(text[2], "cC") && is_one_of(text[1], "123456789") &&
                         is_one_of(text[3], "123456789");
    *cell = is_cell ? DIGITS * (text[1] - '1') + text[3] - '1' : 0;
    return is_cell;
}

static bool has_empty_name(const char *list)
{
    return *list == ',' || *list == '\0' || strstr(list, ",,") != NULL ||
           list[strlen(list) - 1] == ',';
}

/* Cuts the text into its names. Returns false if they are too many. */
static bool read_names(char *text, settings *chosen)
{
    sudoku_read_options *options = &chosen->reading;
    options->kept = chosen->kept;
    for (char *name = strtok(text, ","); name != NULL; name = strtok(NULL, ",")) {
        if (strcmp(name, "*") == 0) {
            options->keeps_all = true;
            continue;
        }
        int same = 0;
        while (same < options->kept_count && strcmp(chosen->kept[same], name) != 0)
            same++;
        if (same == MOST_KEPT)
            return false;
        chosen->kept[same] = name;
        chosen->keeps_file |= strcmp(name, FILE_FIELD) == 0;
        options->kept_count += same == options->kept_count;
    }
    return true;
}

static bool read_value(option_id id, const char *text, uint64_t *number, settings *chosen)
{
    const option_row *row = &option_table[id];
    switch (row->kind) {
    case TAKES_NUMBER:
        return read_number(row, text, number);
    case TAKES_CHOICE:
        return read_choice(chosen->command, id, text, strlen(text), number);
    case TAKES_CHOICES:
        return read_choices(chosen->command, id, text,
                            id == OPTION_LEVEL ? &chosen->levels : &chosen->statuses);
    case TAKES_CELL:
        return read_cell(text, &chosen->cell);
    case TAKES_RANGE:
        return read_range(text, row->most == 0,
                          id == OPTION_RATING ? &chosen->rating : &chosen->clues);
    case TAKES_TEXT:
    case TAKES_FILE:
        return id == OPTION_KEEP ? !has_empty_name(text) : id == OPTION_TITLE || *text != '\0';
    default:
        return true;
    }
}

/* The techniques are too many to list. */
static bool refuse_technique(const command *which, const char *text, sudoku_buffer *problem)
{
    const sudoku_technique named = sudoku_technique_named(text);
    if (named != NO_TECHNIQUE) {
        sudoku_put(problem, ", which only the rating scale has; ask for --rating ");
        sudoku_put_rating(problem, sudoku_catalogue[named].least);
        sudoku_put(problem, "-, and pipe the puzzles to: sudoku filter --technique ");
        put_quoted(problem, technique_name(named));
        return false;
    }
    nearest found = {.typed = text};
    for (int i = 0; option_choice(which, OPTION_TECHNIQUE, i) != NULL; i++)
        consider(&found, option_choice(which, OPTION_TECHNIQUE, i));
    return suggest(&found, "'man sudoku' lists the techniques", problem);
}

static bool refuse_value(const settings *chosen, option_id id, given_option given,
                         sudoku_buffer *problem)
{
    const option_row *row = &option_table[id];
    sudoku_putf(problem, "%s %s cannot be ", chosen->command->name, given.name);
    put_quoted(problem, given.value);
    if (id == OPTION_TECHNIQUE)
        return refuse_technique(chosen->command, given.value, problem);
    sudoku_put(problem, "; expected ");
    if (row->kind == TAKES_CHOICE || row->kind == TAKES_CHOICES)
        put_choices(problem, chosen->command, id);
    else if (row->kind == TAKES_NUMBER)
        sudoku_putf(problem, "a whole number from %" PRIu64 " to %" PRIu64, row->least, row->most);
    else if (row->kind == TAKES_CELL)
        sudoku_put(problem, "a row and a column from 1 to 9, as in r5c5");
    else if (id == OPTION_KEEP)
        sudoku_put(problem, "names with commas between them");
    else
        sudoku_put(problem, row->kind == TAKES_RANGE ? row->help : "a name");
    return false;
}

/* The clock tells runs apart, and the stack's address those that start together. */
static uint64_t fresh_seed(void)
{
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    const uint64_t nanoseconds = (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
    return sudoku_random_stream(nanoseconds, (uintptr_t)&now).state;
}

bool check_rating(const settings *chosen, sudoku_buffer *problem)
{
    bool exists = !was_given(chosen, OPTION_RATING);
    for (int rating = chosen->rating.least; rating <= chosen->rating.most && rating <= MAX_RATING;
         rating++)
        exists |= sudoku_rating_exists(rating);
    return exists ||
           refuse("the scale has no rating in that range; sudoku(1) lists its ratings", problem);
}

static void narrow_to_levels(unsigned levels, settings *chosen)
{
    int first = lowest_bit(levels), last = first;
    while (levels >> (last + 1) != 0)
        last++;
    const int least = sudoku_level_starts[first], end = sudoku_level_starts[last + 1];
    chosen->rating.least = least > chosen->rating.least ? least : chosen->rating.least;
    chosen->rating.most = end <= chosen->rating.most ? end - 1 : chosen->rating.most;
    chosen->skipped_levels = ((2U << last) - (1U << first)) & ~levels;
}

static bool choose_writer(uint64_t asked, settings *chosen, sudoku_buffer *problem)
{
    const command *which = chosen->command;
    const bool terminal = os_is_terminal(stdout), keeps = was_given(chosen, OPTION_KEEP);
    const bool appends = was_given(chosen, OPTION_APPEND);
    const bool has_fields = keeps || appends || was_given(chosen, OPTION_WORK);
    if (!check_alone(chosen, OPTION_APPEND,
                     BIT(OPTION_FORMAT) | BIT(OPTION_KEEP) | BIT(OPTION_ALL) | BIT(OPTION_TRACE),
                     problem))
        return false;
    chosen->to_terminal = terminal;
    chosen->for_person = terminal && !was_given(chosen, OPTION_FORMAT) && !has_fields;
    const char *no_color = getenv("NO_COLOR");
    chosen->bold = takes_escape_codes(stdout) && (no_color == NULL || *no_color == '\0');
    chosen->writer = was_given(chosen, OPTION_FORMAT)                    ? writers[asked]
                     : appends                                           ? &append_writer
                     : which->own_writer != NULL                         ? which->own_writer
                     : chosen->for_person && which->shows == SHOWS_GRIDS ? &grid_writer
                                                                         : &line_writer;
    chosen->is_serial = chosen->writer->is_serial;
    chosen->has_plain_lines = which->is_plain && chosen->writer == &line_writer && !has_fields &&
                              (chosen->given & (BIT(OPTION_ALL) | BIT(OPTION_TRACE))) == 0;
    chosen->reading.source = chosen->writer->source;
    chosen->reading.keeps_all |= !keeps && which->repeats_puzzles && chosen->writer->is_data;
    static const sudoku_names no_columns = {0};
    chosen->columns = &no_columns;
    if (was_given(chosen, OPTION_BLANK) && chosen->writer->source == SOURCE_PASSAGE)
        return refuse(
            "--blank needs a format, since records are otherwise printed as they were written",
            problem);
    if (!has_fields || chosen->writer->keeps_fields)
        return true;
    sudoku_put(problem, keeps ? "--keep" : "--work");
    return refuse(" needs a format with room for fields: line, json or csv", problem);
}

bool set_options(const given_option given[OPTIONS], settings *chosen, sudoku_buffer *problem)
{
    uint64_t numbers[OPTIONS] = {
        [OPTION_LIMIT] = DEFAULT_LIMIT,       [OPTION_NUMBER] = 1,
        [OPTION_TRIES] = DEFAULT_TRIES,       [OPTION_SEED] = fresh_seed(),
        [OPTION_JOBS] = (uint64_t)os_cores(),
    };
    chosen->rating = (range){0, MAX_RATING};
    chosen->clues = (range){0, CELLS};
    for (option_id id = 0; id <= OPTION_VERSION; id++)
        if (given[id].value != NULL && !read_value(id, given[id].value, &numbers[id], chosen))
            return refuse_value(chosen, id, given[id], problem);
    if (was_given(chosen, OPTION_KEEP) && !read_names(given[OPTION_KEEP].value, chosen)) {
        sudoku_putf(problem, "--keep takes at most %d names; --keep '*' keeps every field",
                    MOST_KEPT);
        return false;
    }

    chosen->reading.each_line = was_given(chosen, OPTION_EACH_LINE);
    chosen->reading.column = given[OPTION_COLUMN].value;
    chosen->reading.second_column = given[OPTION_ANSWER_COLUMN].value;
    chosen->reading.second =
        was_given(chosen, OPTION_ANSWER_COLUMN) ? SECOND_ANSWER : SECOND_UNUSED;
    chosen->exclude = given[OPTION_EXCLUDE].value;
    chosen->answers = given[OPTION_ANSWERS].value;
    chosen->fields = chosen->command->fields;
    chosen->title = given[OPTION_TITLE].value;
    chosen->per_page = (int)numbers[OPTION_PER_PAGE];
    chosen->engine = numbers[OPTION_ENGINE] != 0 ? (sudoku_engine)(numbers[OPTION_ENGINE] - 1)
                                                 : sudoku_best_engine();
    chosen->jobs = os_make_room_for_threads((int)numbers[OPTION_JOBS]);
    chosen->limit = numbers[OPTION_LIMIT] != 0 ? numbers[OPTION_LIMIT] : NO_LIMIT;
    chosen->zeros = numbers[OPTION_BLANK] != 0;
    chosen->number = numbers[OPTION_NUMBER];
    chosen->seed = numbers[OPTION_SEED];
    chosen->tries = numbers[OPTION_TRIES];
    chosen->symmetry = (sudoku_symmetry)numbers[OPTION_SYMMETRY];
    chosen->ladder = (sudoku_ladder)numbers[OPTION_LADDER];
    chosen->technique = (sudoku_technique)numbers[OPTION_TECHNIQUE];
    if (was_given(chosen, OPTION_LEVEL))
        narrow_to_levels(chosen->levels.set, chosen);

    if (chosen->engine > sudoku_best_engine()) {
        sudoku_putf(problem, "this CPU cannot run the %s engine; --version lists those it can",
                    sudoku_engine_names[chosen->engine]);
        return false;
    }
    bool reads_stdin = chosen->input_count == 0;
    for (int i = 0; i < chosen->input_count; i++)
        reads_stdin |= strcmp(chosen->inputs[i], "-") == 0;
    const char *const other = chosen->answers != NULL ? chosen->answers : chosen->exclude;
    if (reads_stdin && other != NULL && strcmp(other, "-") == 0)
        return refuse(other == chosen->answers
                          ? "the puzzles and the answers cannot both come from standard input"
                          : "the puzzles and those to exclude cannot both come from standard input",
                      problem);
    if (was_given(chosen, OPTION_PATTERN) &&
        !read_shape(given[OPTION_PATTERN].value, chosen->shape, problem))
        return false;
    return choose_writer(numbers[OPTION_FORMAT], chosen, problem);
}
