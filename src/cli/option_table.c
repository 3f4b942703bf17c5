#include "cli/option_table.h"

#include "core/bits.h"
#include "core/level.h"
#include "generate/dig.h"

static const char *const format_names[FORMATS] = {"line", "rows", "list", "grid",
                                                  "json", "csv",  "html"};

/* More than any run could reach in days. */
#define ABSURD UINT64_C(100000000000)

const option_row option_table[OPTIONS] = {
    [OPTION_ALL] = {"--all", .help = "print every solution, in reading order"},
    [OPTION_LIMIT] = {"--limit", 0, "N", "stop at N solutions (default 1000000; 0 for no limit)",
                      .most = 1000 * ABSURD},
    [OPTION_NUMBER] = {"--number", 'n', "N", "make N puzzles (default 1)", .most = ABSURD},
    [OPTION_LEVEL] = {"--level", 0, "L", "", sudoku_level_names, .choice_count = LEVELS},
    [OPTION_RATING] = {"--rating", 0, "MIN-MAX",
                       .help = "a range such as 2.6-4.0, both ends included"},
    [OPTION_SYMMETRY] = {"--symmetry", 0, "Y", "", sudoku_symmetry_names,
                         .choice_count = SYMMETRIES},
    [OPTION_TRIES] = {"--tries", 0, "N", "give up after N candidates in a row (default 200000)",
                      .least = 1, .most = ABSURD},
    [OPTION_SEED] = {"--seed", 0, "S", "the same number gives the same puzzles",
                     .most = UINT64_MAX},
    [OPTION_FORMAT] = {"--format", 'f', "F", "", format_names, .choice_count = FORMATS},
    [OPTION_JOBS] = {"--jobs", 'j', "N", "use N threads (default: one for each core)", .least = 1,
                     .most = 1024},
    [OPTION_ENGINE] = {"--engine", 0, "E", "", sudoku_engine_names, .choice_count = ENGINES},
    [OPTION_QUIET] = {"--quiet", 'q', .help = "no notes or progress; errors still show"},
    [OPTION_STATS] = {"--stats", .help = "close with a line of counts and times"},
    [OPTION_HELP] = {"--help", 'h', .help = "show this help"},
    [OPTION_VERSION] = {"--version", .help = "show the version, and the engines that this CPU has"},
};

bool takes_option(const command *which, option_id id)
{
    return id >= OPTION_FORMAT || (which != NULL && (which->own_options & BIT(id)) != 0);
}

void put_choices(sudoku_buffer *out, const command *which, option_id id)
{
    const option_row *row = &option_table[id];
    unsigned rest =
        id == OPTION_FORMAT && which != NULL ? which->formats : BIT(row->choice_count) - 1;
    if (id == OPTION_ENGINE)
        sudoku_put(out, "auto, ");
    for (int i = 0; rest != 0; i++) {
        if ((rest & BIT(i)) == 0)
            continue;
        rest &= ~BIT(i);
        sudoku_put(out, row->choices[i]);
        sudoku_put_separator(out, count_bits(rest), " or ");
    }
}
