#include "cli/option_values.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "cli/option_table.h"
#include "core/level.h"
#include "core/random.h"
#include "generate/generate.h"
#include "os/os.h"
#include "text/escape.h"

enum { DEFAULT_LIMIT = 1000000 };

void put_quoted(sudoku_buffer *out, const char *word)
{
    sudoku_put(out, "'");
    sudoku_put_escaped(out, word, FOR_TERMINAL);
    sudoku_put(out, "'");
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

static bool read_choice(const option_row *row, const char *text, uint64_t *choice)
{
    for (*choice = 0; *choice < (uint64_t)row->choice_count; ++*choice)
        if (strcmp(row->choices[*choice], text) == 0)
            return true;
    return false;
}

/* Reads 7, 7.2 or 7.20 as tenths. Returns where it ends, or NULL. */
static const char *read_tenths(const char *text, int *tenths)
{
    if (!is_digit(*text))
        return NULL;
    for (*tenths = 0; is_digit(*text) && *tenths <= MAX_RATING; text++)
        *tenths = 10 * (*tenths + *text - '0');
    if (text[0] == '.' && is_digit(text[1])) {
        *tenths += text[1] - '0';
        text += 2 + strspn(text + 2, "0");
    }
    return text;
}

/* MIN-MAX, or one rating for both. */
static bool read_range(const char *text, sudoku_request *request)
{
    text = read_tenths(text, &request->min_tenths);
    request->max_tenths = request->min_tenths;
    if (text != NULL && *text == '-')
        text = read_tenths(text + 1, &request->max_tenths);
    return text != NULL && *text == '\0' && request->min_tenths <= request->max_tenths;
}

static bool refuse_value(const settings *chosen, option_id id, const char *text,
                         sudoku_buffer *problem)
{
    const option_row *row = &option_table[id];
    sudoku_putf(problem, "%s %s cannot be ", chosen->command->name, row->name);
    put_quoted(problem, text);
    sudoku_put(problem, "; expected ");
    if (row->choices != NULL)
        put_choices(problem, chosen->command, id);
    else if (row->most != 0)
        sudoku_putf(problem, "a whole number from %" PRIu64 " to %" PRIu64, row->least, row->most);
    else
        sudoku_put(problem, row->help);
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

/* Turns each text into a number: itself, or its place among the choices. */
static bool read_values(const char *const values[OPTIONS], uint64_t numbers[OPTIONS],
                        settings *chosen, sudoku_buffer *problem)
{
    for (option_id id = 0; id <= OPTION_VERSION; id++) {
        const option_row *row = &option_table[id];
        const char *text = values[id];
        if (text == NULL || row->value == NULL ||
            (id == OPTION_ENGINE && strcmp(text, "auto") == 0))
            continue;
        const bool valid = row->choices != NULL ? read_choice(row, text, &numbers[id])
                           : row->most != 0     ? read_number(row, text, &numbers[id])
                                                : read_range(text, &chosen->request);
        if (!valid || (id == OPTION_FORMAT && (chosen->command->formats & BIT(numbers[id])) == 0))
            return refuse_value(chosen, id, text, problem);
    }
    return true;
}

bool set_options(const char *const values[OPTIONS], settings *chosen, sudoku_buffer *problem)
{
    const bool terminal = os_is_terminal(stdout);
    const bool draws_grids = (chosen->command->formats & BIT(FORMAT_GRID)) != 0;
    uint64_t numbers[OPTIONS] = {
        [OPTION_LIMIT] = DEFAULT_LIMIT,
        [OPTION_NUMBER] = 1,
        [OPTION_TRIES] = DEFAULT_TRIES,
        [OPTION_SEED] = fresh_seed(),
        [OPTION_FORMAT] = terminal && draws_grids ? FORMAT_GRID : FORMAT_LINE,
        [OPTION_JOBS] = (uint64_t)os_cores(),
        [OPTION_ENGINE] = sudoku_best_engine(),
    };
    if (!read_values(values, numbers, chosen, problem))
        return false;

    const char *no_color = getenv("NO_COLOR");
    chosen->format = (output_format)numbers[OPTION_FORMAT];
    chosen->for_person = terminal && values[OPTION_FORMAT] == NULL;
    chosen->bold = terminal && (no_color == NULL || *no_color == '\0');
    chosen->engine = (sudoku_engine)numbers[OPTION_ENGINE];
    chosen->jobs = (int)numbers[OPTION_JOBS];
    chosen->all = values[OPTION_ALL] != NULL;
    chosen->quiet = values[OPTION_QUIET] != NULL;
    chosen->stats = values[OPTION_STATS] != NULL;
    chosen->limit = numbers[OPTION_LIMIT] != 0 ? numbers[OPTION_LIMIT] : NO_LIMIT;
    chosen->number = numbers[OPTION_NUMBER];
    chosen->request.seed = numbers[OPTION_SEED];
    chosen->request.symmetry = (sudoku_symmetry)numbers[OPTION_SYMMETRY];
    chosen->request.tries = numbers[OPTION_TRIES];
    if (values[OPTION_LEVEL] != NULL) {
        chosen->request.min_tenths = sudoku_level_starts[numbers[OPTION_LEVEL]];
        chosen->request.max_tenths = sudoku_level_starts[numbers[OPTION_LEVEL] + 1] - 1;
    }

    if (values[OPTION_RATING] != NULL &&
        (chosen->request.max_tenths == 0 || !sudoku_can_meet(&chosen->request))) {
        sudoku_putf(problem, "the scale has no rating in --rating %s; sudoku(1) lists its ratings",
                    values[OPTION_RATING]);
        return false;
    }
    if (!sudoku_has_engine(chosen->engine)) {
        sudoku_putf(problem, "this CPU cannot run the %s engine; --version lists those it can",
                    sudoku_engine_names[chosen->engine]);
        return false;
    }
    return true;
}
