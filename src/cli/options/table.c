#include "cli/options/table.h"

#include "cli/writers/writer.h"
#include "core/level.h"
#include "generate/symmetry.h"

/* More than any run could reach in days. */
#define ABSURD UINT64_C(100000000000)

const option_row option_table[OPTIONS] = {
    [OPTION_ALL] = {"--all", .help = "print every solution, in reading order"},
    [OPTION_LIMIT] = {"--limit", 0, TAKES_NUMBER, "N",
                      "stop at N solutions (default 1000000; 0 for no limit)", 0, 1000 * ABSURD},
    [OPTION_TRACE] = {"--trace", .help = "print each move that plain backtracking makes"},
    [OPTION_WORK] = {"--work", .help = "count those moves: placements, and backtracks"},
    [OPTION_ED] = {"--ed", .help = "print PUZZLE ED=r/p/d, as the forums do"},
    [OPTION_APPEND] = {"--append", .help = "print each record as it was written, then its result"},
    [OPTION_NUMBER] = {"--number", 'n', TAKES_NUMBER, "N", "make N puzzles (default 1)", 0, ABSURD},
    [OPTION_STATUS] = {"--status", 0, TAKES_CHOICES, "S,S", .help = "only puzzles that are "},
    [OPTION_LEVEL] = {"--level", 0, TAKES_CHOICES, "L,L", .help = "only puzzles that are "},
    [OPTION_RATING] = {"--rating", 0, TAKES_RANGE, "MIN-MAX",
                       .help = "a range such as 2.6-4.0, 4- or -2.3, both ends included"},
    [OPTION_CLUES] = {"--clues", 0, TAKES_RANGE, "MIN-MAX",
                      "a range such as 30-36 or -25 for the number of givens", 0, 999},
    [OPTION_LADDER] = {"--ladder", 0, TAKES_CHOICE, "L", .help = "the techniques to use: "},
    [OPTION_TECHNIQUE] = {"--technique", 0, TAKES_CHOICE, "T",
                          .help = "puzzles that need T, such as x-wing or hidden-pair"},
    [OPTION_NUDGE] = {"--nudge", .help = "only the technique and the house to look at"},
    [OPTION_CELL] = {"--cell", 0, TAKES_CELL, "CELL",
                     .help = "only the digit of one cell, such as r5c5"},
    [OPTION_MINIMAL] = {"--minimal", .help = "exactly one solution, and no given to spare"},
    [OPTION_DISTINCT] = {"--distinct", .help = "the first of each puzzle and its disguises"},
    [OPTION_EXCLUDE] = {"--exclude", 0, TAKES_FILE, "FILE",
                        .help = "not the puzzles of FILE, nor their disguises"},
    [OPTION_INVERT] = {"--invert", 'v', .help = "print the records that fail a test"},
    [OPTION_SYMMETRY] = {"--symmetry", 0, TAKES_CHOICE, "Y",
                         .help = "the symmetry of the givens: "},
    [OPTION_PATTERN] = {"--pattern", 0, TAKES_FILE, "SHAPE",
                        .help = "the cells of the givens: 81 characters, or a file"},
    [OPTION_TRIES] = {"--tries", 0, TAKES_NUMBER, "N",
                      "give up after N tries in a row (default 200000)", 1, ABSURD},
    [OPTION_SEED] = {"--seed", 0, TAKES_NUMBER, "S", "the same number gives the same puzzles", 0,
                     UINT64_MAX},
    [OPTION_ANSWERS] = {"--answers", 0, TAKES_FILE, "FILE",
                        .help = "grid N of FILE is the answer to puzzle N"},
    [OPTION_ANSWER_COLUMN] = {"--answer-column", 0, TAKES_TEXT, "NAME",
                              .help = "the field that holds the answer"},
    [OPTION_TITLE] = {"--title", 0, TAKES_TEXT, "TEXT", .help = "the title on the first page"},
    [OPTION_PER_PAGE] = {"--per-page", 0, TAKES_CHOICE, "N",
                         .help = "puzzles to a page (default 4): "},
    [OPTION_SORT] = {"--sort", .help = "put the puzzles in the order of their ratings"},
    [OPTION_NO_SOLUTIONS] = {"--no-solutions", .help = "leave the solutions out"},
    [OPTION_COLUMN] = {"--column", 0, TAKES_TEXT, "NAME",
                       .help = "the field that holds the puzzle, or its number"},
    [OPTION_EACH_LINE] = {"--each-line", .help = "result N belongs to line N, whatever that holds"},
    [OPTION_KEEP] = {"--keep", 0, TAKES_TEXT, "A,B",
                     .help = "fields to keep: * is all, file the input's name"},
    [OPTION_FORMAT] = {"--format", 'f', TAKES_CHOICE, "F", .help = "print as "},
    [OPTION_BLANK] = {"--blank", 0, TAKES_CHOICE, "C", .help = "write a blank as "},
    [OPTION_JOBS] = {"--jobs", 'j', TAKES_NUMBER, "N", "use N threads (default: one for each core)",
                     1, 1024},
    [OPTION_ENGINE] = {"--engine", 0, TAKES_CHOICE, "E", .help = "solve with "},
    [OPTION_QUIET] = {"--quiet", 'q', .help = "no notes or progress; errors still show"},
    [OPTION_STATS] = {"--stats", .help = "close with a line of counts and times"},
    [OPTION_HELP] = {"--help", 'h', .help = "show this help"},
    [OPTION_VERSION] = {"--version", .help = "show the version, and the engines that this CPU has"},
};

bool takes_option(const command *which, option_id id)
{
    if (id >= OPTION_FORMAT)
        return true;
    if (id == OPTION_KEEP && which != NULL && which->shows == SHOWS_BOOK)
        return false;
    return which != NULL &&
           (id >= OPTION_COLUMN ? !which->makes_puzzles : (which->own_options & BIT(id)) != 0);
}

void put_option_help(sudoku_buffer *out, const command *which, option_id id)
{
    const bool is_own = which != NULL && which->own_help[id] != NULL;
    sudoku_put(out, is_own ? which->own_help[id] : option_table[id].help);
    if (id != OPTION_TECHNIQUE)
        put_choices(out, which, id);
}

static const char *format_choice(const command *which, int number)
{
    const writer *format = writers[number];
    if (format == NULL)
        return NULL;
    return (format->shows & (which != NULL ? which->shows : SHOWS_GRIDS)) != 0 ? format->name : "";
}

/* The command that makes puzzles cannot aim at a technique that the rating ladder alone has. */
static const char *technique_choice(const command *which, int number)
{
    const bool any = which != NULL && !which->makes_puzzles;
    if (number > (any ? TECHNIQUES - 1 : (int)LAST_PLAYER_RUNG))
        return NULL;
    return number == NO_TECHNIQUE ? "" : technique_name((sudoku_technique)number);
}

const char *option_choice(const command *which, option_id id, int number)
{
    static const char *const ladders[] = {
        [RATING_LADDER] = "rating", [PLAYER_LADDER] = "player", NULL};
    static const char *const per_page[] = {"", "1", "2", "", "4", "", "6", NULL};
    static const char *const blanks[] = {".", "0", NULL};
    switch (id) {
    case OPTION_STATUS:
        return number >= OUTCOMES                                 ? NULL
               : number < OUTCOME_OK || number == OUTCOME_INVALID ? outcome_names[number]
                                                                  : "";
    case OPTION_LEVEL:
        return number < LEVELS ? sudoku_level_names[number] : NULL;
    case OPTION_LADDER:
        return ladders[number];
    case OPTION_TECHNIQUE:
        return technique_choice(which, number);
    case OPTION_SYMMETRY:
        return number < SYMMETRIES ? sudoku_symmetry_names[number] : NULL;
    case OPTION_PER_PAGE:
        return per_page[number];
    case OPTION_FORMAT:
        return format_choice(which, number);
    case OPTION_BLANK:
        return blanks[number];
    case OPTION_ENGINE:
        return number == 0 ? "auto" : number <= ENGINES ? sudoku_engine_names[number - 1] : NULL;
    default:
        return NULL;
    }
}

void put_choices(sudoku_buffer *out, const command *which, option_id id)
{
    int left = 0;
    for (int i = 0; option_choice(which, id, i) != NULL; i++)
        left += *option_choice(which, id, i) != '\0';
    for (int i = 0; left > 0; i++) {
        const char *choice = option_choice(which, id, i);
        if (*choice != '\0') {
            sudoku_put(out, choice);
            left--;
            sudoku_put_separator(out, left, " or ");
        }
    }
}
