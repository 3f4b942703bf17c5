#include "jobs.h"

#define PROPER_SETS "easy minimal 17-clue hard extreme"
#define ALL_SETS PROPER_SETS " ambiguous sparse"
#define COUNT_TO_TWO "{sudoku} count --limit 2 -q --engine search {}"
#define SOLVE "{sudoku} solve -q -j1 {}"
#define SOLVE_SHAPED "{sudoku} solve -q -j1 {shaped}"
#define READ_GRIDS "{sudoku} convert -q -f line {output}"
#define READ_SOLUTIONS READ_GRIDS " --column solution"

static const variant shapes[] = {
    {"rows", SOLVE, SOLVE_SHAPED, .write = as_rows},
    {"list", SOLVE, SOLVE_SHAPED, .write = as_list},
    {"grid", SOLVE, SOLVE_SHAPED, .write = as_grid},
    {"digits with spaces and CRLF", SOLVE, SOLVE_SHAPED, .write = as_spaced_digits},
    {"CSV of puzzle and solution", SOLVE, SOLVE_SHAPED, .write = as_csv_with_solutions},
    {"nine rows under Grid N", SOLVE, SOLVE_SHAPED, .write = as_titled_rows},
    {"CSV with ids", SOLVE, SOLVE_SHAPED, .write = as_csv_with_ids},
    {"JSON lines", SOLVE, SOLVE_SHAPED, .write = as_json_lines},
    {.name = NULL},
};

static const variant formats[] = {
    {"rows", SOLVE, SOLVE " -f rows", .read_back = READ_GRIDS},
    {"list", SOLVE, SOLVE " -f list", .read_back = READ_GRIDS},
    {"grid", SOLVE, SOLVE " -f grid", .read_back = READ_GRIDS},
    {"csv", SOLVE, SOLVE " -f csv", .read_back = READ_SOLUTIONS},
    {"json", SOLVE, SOLVE " -f json", .read_back = READ_SOLUTIONS},
    {"CSV with ids, kept", SOLVE, SOLVE_SHAPED " --keep id", .write = as_csv_with_ids},
    {"JSON lines with ids, kept", SOLVE, SOLVE_SHAPED " --keep id", .write = as_json_lines},
    {.name = NULL},
};

static const variant verifying[] = {
    {"verify", SOLVE_SHAPED, "{sudoku} verify -q -j1 {shaped}", .write = as_csv_with_solutions,
     .by_status = true},
    {.name = NULL},
};

#define APPENDING(name, command, shape)                                                            \
    {                                                                                              \
        name, "{sudoku} " command " -q -j1 {shaped}",                                              \
            "{sudoku} " command " -q -j1 --append {shaped}",                                       \
            .write = (shape), .read_back = "true", .by_status = true                               \
    }

static const variant appending[] = {
    {"solve, lines", SOLVE, SOLVE " --append", .read_back = "cut -f 2 {output}"},
    APPENDING("solve, CSV", "solve", as_csv_with_solutions),
    APPENDING("solve, JSON", "solve", as_json_lines),
    APPENDING("count, CSV", "count", as_csv_with_ids),
    APPENDING("check, JSON", "check", as_json_lines),
    APPENDING("verify, CSV", "verify", as_csv_with_solutions),
    {.name = NULL},
};

static const variant ladders[] = {
    {"players' ladder", "{sudoku} explain -q -j1 -f json {}",
     "{sudoku} explain -q -j1 -f json --ladder player {}", .by_status = true},
    {.name = NULL},
};

const job jobs[] = {
    {
        .name = "solve",
        .title = "Solving, or counting to 2 unless every puzzle has one solution: CPU ns a puzzle",
        .default_sets = ALL_SETS,
        .units_per_second = 1e9,
        .arguments = "solve -q -j1 {}",
        .ambiguous_arguments = "count --limit 2 -q -j1 {}",
        .reference = COUNT_TO_TWO,
        .is_right = solution_or_count,
        .same_bytes = true,
        .all_engines = true,
    },
    {
        .name = "solve",
        .title = "The first solution in reading order, over counting to 2: CPU ns a puzzle",
        .default_sets = ALL_SETS,
        .units_per_second = 1e9,
        .pairs = {{"solve", SOLVE}, {"count", "{sudoku} count --limit 2 -q -j1 {}"}},
        .reference = COUNT_TO_TWO,
        .is_right = solution_or_count,
        .ambiguous_only = true,
    },
    {
        .name = "sukaku",
        .title = "Solving puzzles of pencil marks: CPU µs a puzzle",
        .default_sets = "sukaku",
        .units_per_second = 1e6,
        .arguments = "solve -q -j1 {}",
        .reference = COUNT_TO_TWO,
        .is_right = solution_or_count,
        .same_bytes = true,
    },
    {
        .name = "shapes",
        .title = "Solving other shapes of input, over plain lines: CPU ns a puzzle",
        .default_sets = "easy",
        .units_per_second = 1e9,
        .variants = shapes,
        .reference = COUNT_TO_TWO,
        .is_right = solution_or_count,
        .same_bytes = true,
    },
    {
        .name = "formats",
        .title = "Solving into other formats, over -f line: CPU ns a puzzle",
        .default_sets = "easy",
        .units_per_second = 1e9,
        .variants = formats,
        .reference = COUNT_TO_TWO,
        .is_right = solution_or_count,
    },
    {
        .name = "verify",
        .title = "Verifying a CSV of right answers, over solving it: CPU ns a puzzle",
        .default_sets = "easy minimal",
        .units_per_second = 1e9,
        .variants = verifying,
        .reference = COUNT_TO_TWO,
        .is_right = solution_or_count,
    },
    {
        .name = "append",
        .title = "With --append, over the same command without it: CPU ns a puzzle",
        .default_sets = "easy",
        .units_per_second = 1e9,
        .variants = appending,
        .reference = COUNT_TO_TWO,
        .is_right = solution_or_count,
    },
    {
        .name = "stages",
        .title = "The stages of solving on one thread: ns a puzzle",
        .default_sets = PROPER_SETS,
        .units_per_second = 1e9,
        .pairs = {{"CPU", "SUDOKU_STAGES=1 {sudoku} solve --stats -j1 {} 2>{spare}"}},
        .figures = {"read", "answer", "write", "Cores kept busy"},
        .read_figures = read_stages,
        .reference = COUNT_TO_TWO,
        .is_right = solution_or_count,
    },
    {
        .name = "player",
        .title = "Explaining on the players' ladder, over the rating ladder: CPU µs a puzzle",
        .default_sets = "minimal hard",
        .units_per_second = 1e6,
        .variants = ladders,
        .figures = {"% by named techniques", "Steps beyond singles"},
        .read_figures = read_paths,
        .reference = COUNT_TO_TWO,
    },
    {
        .name = "count",
        .title = "Counting all solutions: CPU ms a puzzle",
        .default_sets = "many",
        .units_per_second = 1e3,
        .arguments = "count --limit 0 -q -j1 {}",
        .reference = "{sudoku} count --limit 0 -q --engine search {}",
        .is_right = same_text,
    },
    {
        .name = "rate",
        .title = "Rating: CPU µs a puzzle, and agreement with known ratings or else with ours",
        .default_sets = PROPER_SETS,
        .units_per_second = 1e6,
        .arguments = "rate -q -j1 {}",
        .reference = "{sudoku} rate -q {}",
        .is_right = same_text,
        .known_answers = true,
        .may_differ = true,
        .keep_layout = true, /* a rating can depend on it */
    },
    {
        .name = "canon",
        .title = "The canonical form: CPU ns a puzzle",
        .default_sets = ALL_SETS,
        .units_per_second = 1e9,
        .arguments = "canon -q -j1 {}",
        .reference = "{sudoku} canon -q {}",
        .is_right = same_text,
        .known_answers = true,
    },
    {
        .name = "generate",
        .title = "Generating minimal puzzles: CPU µs a puzzle",
        .units_per_second = 1e6,
        .arguments = "generate -q -j1 -n {n} --seed {seed}",
        .same_bytes = true,
    },
    {
        .name = "threads",
        .title = "Solving on two threads against one: wall-clock ns a puzzle",
        .default_sets = "easy extreme",
        .units_per_second = 1e9,
        .pairs = {{"file, -j1", SOLVE},
                  {"file, -j2", "{sudoku} solve -q -j2 {}"},
                  {"pipe, -j1", "cat {} | {sudoku} solve -q -j1"},
                  {"pipe, -j2", "cat {} | {sudoku} solve -q -j2"}},
        .reference = COUNT_TO_TWO,
        .is_right = solution_or_count,
        .same_bytes = true,
        .wall_time = true,
    },
    {
        .name = "copy",
        .title = "Solving a file, beside copying it, which is the limit: CPU ns a puzzle",
        .default_sets = "easy",
        .units_per_second = 1e9,
        .pairs = {{"solve", SOLVE},
                  {"cat", "cat {}"},
                  {"solve in pipes", "cat {} | {sudoku} solve -q -j1 | cat"},
                  {"cat in pipes", "cat {} | cat | cat"}},
        .reference = COUNT_TO_TWO,
        .is_right = solution_or_count,
    },
    {
        .name = "startup",
        .title = "Solving one puzzle, over copying it: CPU µs a process",
        .default_sets = "easy extreme",
        .units_per_second = 1e6,
        .pairs = {{"solve", "{sudoku} solve -q {}"}, {"cat", "cat {}"}},
        .reference = COUNT_TO_TWO,
        .is_right = solution_or_count,
        .one_puzzle = true,
    },
    {.name = NULL},
};
