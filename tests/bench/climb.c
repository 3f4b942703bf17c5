#include "climb.h"

#include <inttypes.h>

/* Up to 9.3, `generate` draws puzzles by luck and does not climb. */
enum { FIRST_FLOOR = 94, HIGHEST_RATING = 119 };

/* The rating of the puzzle in OUTPUT, which must reach the floor; or 0 if there is none. */
static int rate_output(int floor)
{
    FILE *file = open_file(scratch_path(OUTPUT), "r");
    char line[LINE_SIZE];
    const bool has_puzzle = read_field(file, line);
    close_file(file);
    if (!has_puzzle)
        return 0;
    sudoku_grid grid;
    sudoku_rating rating;
    if (!parse_grid(line, &grid) || sudoku_rate(&grid, &rating) != SUDOKU_OK ||
        rating.tenths < floor)
        die("generate gave %s, which is not rated %.1f or more", line, floor / 10.0);
    return rating.tenths;
}

/* Asks again and again for a puzzle harder than the best so far. A run gives up after a few
 * seconds, and one that ends too late does not count. */
static int climb(const char *sudoku, sudoku_random random, double seconds)
{
    int best = 0;
    while (best < HIGHEST_RATING) {
        const int floor = best != 0 ? best + 1 : FIRST_FLOOR;
        char command[COMMAND_SIZE];
        snprintf(command, sizeof command,
                 "%s generate -j1 --rating %.1f-%.1f --tries 15000 --seed %" PRIu64 " 2>/dev/null",
                 sudoku, floor / 10.0, HIGHEST_RATING / 10.0, sudoku_random_next(&random));
        const timing took = run(command, OUTPUT);
        if (!took.finished)
            die("%s failed", command);
        seconds -= took.cpu_seconds;
        if (seconds < 0)
            break;
        const int rating = rate_output(floor);
        best = rating > best ? rating : best;
    }
    return best;
}

void print_climb(const race_rules *rules, double seconds)
{
    series ratings;
    for (int round = 0; round < rules->runs; round++) {
        const sudoku_random random = sudoku_random_stream(rules->seed, (uint64_t)round);
        ratings.values[round] = climb(rules->sudoku, random, seconds) / 10.0;
    }
    printf("Generating ever harder puzzles on one thread\n\n");
    printf("| CPU seconds | Best rating |\n|--:|--:|\n| %g |", seconds);
    print_spread(&ratings, rules->runs, 1, "");
    printf(" |\n\n");
}
