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

/* The seconds that a command took, or infinity if it failed. */
static double time_command(const track *t, const char *pattern)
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
    const timing took = run(command, OUTPUT);
    if (!took.finished || count_output_lines() != t->puzzles)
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
    if (isinf(time_command(t, t->task->reference)))
        die("%s: %s failed", path, t->task->reference);
    learn_answers(&t->set);

    bool unique = true;
    for (size_t i = 0; i < t->set.count; i++)
        unique &= strcmp(t->set.puzzles[i].answer, "1") == 0;
    return unique;
}

/* Repeats the set until `pacer` takes long enough to time. */
static void choose_length(track *t, const entrant *pacer)
{
    const bool reads_puzzles = t->set.count != 0;
    for (size_t copies = 1;;) {
        sudoku_random random = sudoku_random_stream(t->rules->seed, 0);
        write_input(&t->set, copies, t->task->keep_layout ? NULL : &random);
        t->puzzles = reads_puzzles ? copies * t->set.count : copies;
        const double share = time_command(t, pacer->command) / t->rules->seconds;
        if (share >= 1 || t->task->one_puzzle)
            return;
        copies = 1 + (size_t)((double)copies * 1.1 / (share > 0.01 ? share : 0.01));
    }
}

static size_t count_wrong(const track *t)
{
    return t->set.count != 0 ? count_wrong_answers(&t->set, t->task->is_right)
                             : count_wrong_puzzles(t->rules->sudoku);
}

static void check_ours(track *t, entrant *e, double seconds)
{
    if (isinf(seconds))
        die("%s did not answer every puzzle", e->name);
    const uint64_t digest = digest_output();
    if (digest != t->our_digest) {
        if (t->task->same_bytes && t->our_digest != 0)
            die("%s printed other bytes than the run before", e->name);
        t->our_digest = digest;
        t->our_wrong = count_wrong(t);
    }
    e->wrong = t->our_wrong;
    if (e->wrong != 0 && !t->task->may_differ)
        die("%s got %zu of %zu answers wrong", e->name, e->wrong, t->puzzles);
}

static void take_turns(track *t, entrant *entrants, int count)
{
    const int runs = t->rules->runs * (t->task->one_puzzle ? SHORT_RUNS : 1);
    for (int i = 0; i < count; i++)
        entrants[i].seconds = INFINITY;
    for (int turn = 0; turn < runs; turn++)
        for (entrant *e = entrants; e != entrants + count; e++) {
            const double seconds = time_command(t, e->command);
            if (e->kind == OURS)
                check_ours(t, e, seconds);
            else if (e->kind == PEER && isinf(e->seconds) && !isinf(seconds))
                e->wrong = count_wrong(t);
            e->seconds = fmin(e->seconds, seconds / (double)t->puzzles);
        }
}

size_t race(const race_rules *rules, const job *task, const char *path, entrant *entrants,
            int count)
{
    track t = {.rules = rules, .task = task, .arguments = task->arguments};
    const bool unique = path != NULL && prepare_set(&t, path);
    if (!unique && task->ambiguous_arguments != NULL)
        t.arguments = task->ambiguous_arguments;

    const bool skipped = unique && task->ambiguous_only;
    if (!skipped) {
        int last_ours = count - 1;
        while (entrants[last_ours].kind != OURS)
            last_ours--;
        choose_length(&t, &entrants[last_ours]);
        take_turns(&t, entrants, count);
    }
    free(t.set.puzzles);
    return skipped ? 0 : t.puzzles;
}
