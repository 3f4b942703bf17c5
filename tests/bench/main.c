/* bench/main.c: times whole commands, ours and any peers', and prints tables of ratios. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "climb.h"
#include "growth.h"
#include "library.h"
#include "pattern.h"
#include "table.h"

static const char usage[] =
    "usage: bench [OPTIONS] [FILE]...\n"
    "Each FILE is a set of one-line puzzles; the default is a few in tests/bench/puzzles.\n"
    "  --job JOB            solve (default), sukaku, shapes, formats, verify, stages, player,\n"
    "                       count, rate, canon, generate, pattern, climb, append, growth,\n"
    "                       threads, copy or startup\n"
    "  --peer NAME=COMMAND  a program that prints one answer a line. {} is the input file, {n}\n"
    "                       the number of puzzles, {args} the arguments that ours is given\n"
    "  --engines A,B        ours to time, fastest last (default: solve times all but backtrack)\n"
    "  --runs N             the rounds, whose median and range are shown (default 3)\n"
    "  --seconds S          repeat a set until ours takes this long (default 0.05)\n"
    "  --climb-seconds S    how long each round of climb lasts (default 60)\n"
    "  --seed S             for the shuffles and the generator (default 1)\n"
    "  --sudoku PATH        the program under test (default build/sudoku)\n";

typedef struct {
    race_rules rules;
    double climb_seconds;
    const char *job, *engines, *self;
    named_command peers[MAX_ENTRANTS];
    int peer_count;
    char **files;
    int file_count;
} options;

static double positive_number(const char *name, const char *text)
{
    char *end;
    const double number = strtod(text, &end);
    if (*end != '\0' || !(number > 0 && number <= 1e6))
        die("%s takes a positive number, not '%s'", name, text);
    return number;
}

static void add_peer(options *o, char *text)
{
    char *equals = strchr(text, '=');
    if (equals == NULL || o->peer_count == MAX_ENTRANTS)
        die("--peer takes NAME=COMMAND, up to %d times", MAX_ENTRANTS);
    *equals = '\0';
    o->peers[o->peer_count++] = (named_command){text, equals + 1};
}

static void set_option(options *o, const char *name, char *value)
{
    if (strcmp(name, "--job") == 0)
        o->job = value;
    else if (strcmp(name, "--peer") == 0)
        add_peer(o, value);
    else if (strcmp(name, "--engines") == 0)
        o->engines = value;
    else if (strcmp(name, "--runs") == 0)
        o->rules.runs = (int)ceil(positive_number(name, value));
    else if (strcmp(name, "--seconds") == 0)
        o->rules.seconds = positive_number(name, value);
    else if (strcmp(name, "--climb-seconds") == 0)
        o->climb_seconds = positive_number(name, value);
    else if (strcmp(name, "--seed") == 0)
        o->rules.seed = strtoull(value, NULL, 10);
    else if (strcmp(name, "--sudoku") == 0)
        o->rules.sudoku = value;
    else
        die("unknown option %s; try --help", name);
}

static options parse_options(int argc, char **argv)
{
    options o = {.rules = {"build/sudoku", 3, 0.05, 1},
                 .climb_seconds = 60,
                 .job = "solve",
                 .self = argv[0],
                 .files = argv};
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0) {
            fputs(usage, stdout);
            exit(EXIT_SUCCESS);
        }
        if (argv[i][0] != '-') {
            o.files[o.file_count++] = argv[i];
        } else if (i + 1 < argc) {
            set_option(&o, argv[i], argv[i + 1]);
            i++;
        } else {
            die("%s needs a value; try --help", argv[i]);
        }
    }
    if (o.rules.runs > MAX_ROUNDS)
        die("--runs takes at most %d", MAX_ROUNDS);
    return o;
}

static entrant *add_entrant(table *t, const char *name, const char *command)
{
    if (t->field.count == MAX_ENTRANTS)
        die("at most %d engines and peers fit a table", MAX_ENTRANTS);
    entrant *e = &t->field.entrants[t->field.count++];
    *e = (entrant){.kind = OURS};
    snprintf(e->name, sizeof e->name, "%s", name);
    snprintf(e->command, sizeof e->command, "%s", command);
    return e;
}

/* The engines that `sudoku --version` lists, less the one that may run without end. */
static void list_engines(const char *sudoku, char list[COMMAND_SIZE])
{
    snprintf(list, COMMAND_SIZE, "%s --version", sudoku);
    run(list, OUTPUT);
    FILE *file = open_file(scratch_path(OUTPUT), "r");
    do {
        if (!read_field(file, list))
            die("%s --version lists no engines", sudoku);
    } while (strstr(list, "engines:") != list);
    close_file(file);
    fill_in(list, "engines:", "");
    fill_in(list, "backtrack", "");
}

static void add_entrants(table *t, const options *o)
{
    for (const named_command *c = t->task->pairs; c != t->task->pairs + 4 && c->name != NULL; c++)
        add_entrant(t, c->name, c->command)->kind =
            strstr(c->command, "{sudoku}") ? OURS : UNCHECKED;
    if (t->field.count != 0)
        return;

    if (t->task->all_engines) {
        fill_in(add_entrant(t, "one by one", "{self} --library {args}")->command, "{self}",
                o->self);
        add_entrant(t, "two threads", "{sudoku} {args} -j2");
    }
    char engines[COMMAND_SIZE] = "";
    if (o->engines != NULL)
        snprintf(engines, sizeof engines, "%s", o->engines);
    else if (t->task->all_engines)
        list_engines(o->rules.sudoku, engines);
    for (const char *name = strtok(engines, ", "); name != NULL; name = strtok(NULL, ", "))
        fill_in(add_entrant(t, name, "{sudoku} {args} --engine {engine}")->command, "{engine}",
                name);
    if (t->field.count == 0)
        add_entrant(t, "sudoku", "{sudoku} {args}");
    for (int i = 0; i < o->peer_count; i++)
        add_entrant(t, o->peers[i].name, o->peers[i].command)->kind = PEER;
}

static void line_up_variant(table *t, const variant *varied)
{
    t->field.count = 0;
    t->field.write = varied->write;
    add_entrant(t, "plain", varied->plain)->kind = varied->by_status ? UNCHECKED : OURS;
    entrant *e = add_entrant(t, "this way", varied->command);
    e->kind = varied->by_status ? UNCHECKED : OURS;
    e->read_back = varied->read_back;
}

static void add_row(table *t, const options *o, const char *path, const variant *varied)
{
    if (varied != NULL)
        line_up_variant(t, varied);
    const size_t puzzles = race(&o->rules, t->task, path, &t->field);
    if (puzzles != 0)
        print_row(t, path != NULL ? path : "new", varied, puzzles);
}

static void add_rows(table *t, const options *o, const char *path)
{
    const variant *variants = t->task->variants;
    if (variants == NULL)
        add_row(t, o, path, NULL);
    for (const variant *varied = variants; varied != NULL && varied->name != NULL; varied++)
        add_row(t, o, path, varied);
}

static void run_job(const job *task, const options *o)
{
    table t = {.task = task, .rounds = o->rules.runs};
    add_entrants(&t, o);
    if (task->default_sets == NULL) {
        add_rows(&t, o, NULL);
    } else if (o->file_count != 0) {
        for (int i = 0; i < o->file_count; i++)
            add_rows(&t, o, o->files[i]);
    } else {
        for (const char *name = task->default_sets; *name != '\0'; name += strspn(name, " ")) {
            const int length = (int)strcspn(name, " ");
            char path[FILENAME_MAX];
            snprintf(path, sizeof path, "tests/bench/puzzles/%.*s.txt", length, name);
            add_rows(&t, o, path);
            name += length;
        }
    }
    print_means(&t);
}

int main(int argc, char **argv)
{
    if (argc > 3 && strcmp(argv[1], "--library") == 0)
        return answer_one_by_one(argv[2], argv[argc - 1]);
    const options o = parse_options(argc, argv);
    print_conditions(o.rules.runs);
    bool found = true;
    if (strcmp(o.job, "climb") == 0)
        print_climb(&o.rules, o.climb_seconds);
    else if (strcmp(o.job, "growth") == 0)
        print_growth(&o.rules);
    else if (strcmp(o.job, "pattern") == 0)
        print_patterns(&o.rules);
    else
        found = false;
    for (const job *task = jobs; task->name != NULL; task++)
        if (strcmp(task->name, o.job) == 0) {
            run_job(task, &o);
            found = true;
        }
    if (!found)
        die("unknown job %s; try --help", o.job);
    return EXIT_SUCCESS;
}
