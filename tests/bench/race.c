#include "race.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SHORT_RUNS = 100 };

typedef struct {
    const race_rules *rules;
    const job *task;
    const char *arguments;
    puzzle_set set;
    size_t puzzles;      /* in a run */
    uint64_t our_digest; /* of an output of ours that passed its check, or 0 */
    size_t our_wrong;
} track;

static timing run_pattern(const track *t, const char *pattern, scratch output)
{
    char command[COMMAND_SIZE], puzzles[32], seed[32];
    snprintf(command, sizeof command, "%s", pattern);
    snprintf(puzzles, sizeof puzzles, "%zu", t->puzzles);
    snprintf(seed, sizeof seed, "%" PRIu64, t->rules->seed);
    fill_in(command, "{args}", t->arguments != NULL ? t->arguments : "");
    fill_in(command, "{sudoku}", t->rules->sudoku);
    fill_in(command, "{n}", puzzles);
    fill_in(command, "{seed}", seed);
    fill_in(command, "{}", scratch_path(INPUT));
    fill_in(command, "{shaped}", scratch_path(SHAPED));
    fill_in(command, "{output}", scratch_path(OUTPUT));
    fill_in(command, "{spare}", scratch_path(SPARE));
    return run(command, output);
}

/* The seconds that an entrant took, or infinity if it failed. */
static double time_entrant(const track *t, const entrant *e)
{
    const timing took = run_pattern(t, e->command, OUTPUT);
    if (!(e->kind == UNCHECKED ? took.succeeded : took.finished) ||
        (e->read_back == NULL && count_lines(OUTPUT) != t->puzzles))
        return INFINITY;
    return t->task->wall_time ? took.wall_seconds : took.cpu_seconds;
}

/* Reads the set and its expected answers. Returns whether they are all "1". */
static bool prepare_set(track *t, const char *path)
{
    t->set = read_set(path, t->task->known_answers);
    if (t->task->one_puzzle)
        t->set.count = 1;
    t->puzzles = t->set.count;
    write_input(&t->set, 1, NULL);
    if (!run_pattern(t, t->task->reference, OUTPUT).finished)
        die("%s: %s failed", path, t->task->reference);
    learn_answers(&t->set);

    bool unique = true;
    for (size_t i = 0; i < t->set.count; i++)
        unique &= strcmp(t->set.puzzles[i].answer, "1") == 0;
    return unique;
}

/* Repeats the set until `pacer` takes long enough to time. */
static void choose_length(track *t, const entrant *pacer, shape *write)
{
    const bool reads_puzzles = t->set.count != 0;
    for (size_t copies = 1;;) {
        sudoku_random random = sudoku_random_stream(t->rules->seed, 0);
        write_input(&t->set, copies, t->task->keep_layout ? NULL : &random);
        if (write != NULL)
            write_shaped(write);
        t->puzzles = reads_puzzles ? copies * t->set.count : copies;
        const double share = time_entrant(t, pacer) / t->rules->seconds;
        if (share >= 1 || t->task->one_puzzle)
            return;
        copies = 1 + (size_t)((double)copies * 1.1 / (share > 0.01 ? share : 0.01));
    }
}

static size_t count_wrong(const track *t, const entrant *e)
{
    if (t->set.count == 0)
        return count_wrong_puzzles(t->rules->sudoku);
    if (e->read_back != NULL)
        run_pattern(t, e->read_back, SPARE);
    return count_wrong_answers(&t->set, t->task->is_right, e->read_back != NULL ? SPARE : OUTPUT);
}

static void check_ours(track *t, entrant *e)
{
    const uint64_t digest = digest_output();
    if (digest != t->our_digest) {
        if (t->task->same_bytes && t->our_digest != 0)
            die("%s printed other bytes than the run before", e->command);
        t->our_digest = digest;
        t->our_wrong = count_wrong(t, e);
    }
    e->wrong = t->our_wrong;
    if (e->wrong != 0 && !t->task->may_differ)
        die("%s got %zu of %zu answers wrong", e->command, e->wrong, t->puzzles);
}

/* The seconds that an entrant took for a puzzle. A peer is checked only in its first turn. */
static double take_turn(track *t, entrant *e, bool is_first)
{
    const double seconds = time_entrant(t, e);
    if (e->kind != PEER && isinf(seconds))
        die("%s did not answer every puzzle", e->command);
    if (e->kind == OURS)
        check_ours(t, e);
    else if (e->kind == PEER && is_first && !isinf(seconds))
        e->wrong = count_wrong(t, e);
    return seconds / (double)t->puzzles;
}

static void run_round(track *t, lineup *field, int round)
{
    const int turns = t->task->one_puzzle ? SHORT_RUNS : 1;
    for (int i = 0; i < field->count; i++)
        field->entrants[i].seconds.values[round] = 0;
    for (int turn = 0; turn < turns; turn++)
        for (entrant *e = field->entrants; e != field->entrants + field->count; e++)
            e->seconds.values[round] += take_turn(t, e, round == 0 && turn == 0) / turns;

    double figures[MAX_FIGURES] = {0};
    if (t->task->read_figures != NULL)
        t->task->read_figures(t->puzzles, figures);
    for (int i = 0; i < MAX_FIGURES; i++)
        field->figures[i].values[round] = figures[i];
}

/* The fastest of ours: the last engine, or the plain one beside a variant. */
static const entrant *pacer_of(const job *task, const lineup *field)
{
    int index = task->variants != NULL ? 0 : field->count - 1;
    while (index > 0 && field->entrants[index].kind != OURS)
        index--;
    return &field->entrants[index];
}

size_t race(const race_rules *rules, const job *task, const char *path, lineup *field)
{
    track t = {.rules = rules, .task = task, .arguments = task->arguments};
    const bool unique = path != NULL && prepare_set(&t, path);
    if (!unique && task->ambiguous_arguments != NULL)
        t.arguments = task->ambiguous_arguments;

    const bool skipped = unique && task->ambiguous_only;
    if (!skipped) {
        choose_length(&t, pacer_of(task, field), field->write);
        for (int round = 0; round < rules->runs; round++)
            run_round(&t, field, round);
    }
    free_set(&t.set);
    return skipped ? 0 : t.puzzles;
}
