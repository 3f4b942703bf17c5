/* sudoku.h: read, solve, rate and make 9x9 Sudoku puzzles, from C or C++.
 *
 *     cc program.c $(pkg-config --cflags --libs sudoku)
 *
 * The library never prints, exits or starts threads, and keeps nothing between calls. Any number
 * of threads may call it at once; 512 KiB of stack is enough. All memory is the caller's, and
 * returned strings are constants. Pointers must not be NULL unless that is said to be allowed.
 *
 * A call that is given a cell above 9, a negative rating or a value outside its enum returns
 * SUDOKU_INVALID. After a failure its outputs hold nothing of use, unless its comment says so.
 *
 * Later versions keep these calls and the layout of these structs. They may add calls, and values
 * at the end of enums. */
#ifndef SUDOKU_H
#define SUDOKU_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SUDOKU_VERSION "1.0.0"

/* The cells in reading order: 1 to 9, or 0 for a blank. */
typedef struct sudoku_grid {
    uint8_t cells[81];
} sudoku_grid;

typedef enum {
    SUDOKU_OK = 0,
    SUDOKU_NO_SOLUTION = 1,
    SUDOKU_MULTIPLE_SOLUTIONS = 2,
    SUDOKU_INVALID = 3, /* damaged text, or an argument out of range */
    SUDOKU_GAVE_UP = 4,
    SUDOKU_NO_MEMORY = 5
} sudoku_status;

/* A few words for a person, such as "no solution". */
const char *sudoku_status_text(sudoku_status status);

/* ---- Reading and writing ---- */

typedef struct sudoku_error {
    uint64_t line;     /* from 1; 0 if no line is to blame */
    char message[200]; /* what was found, and what was expected */
} sudoku_error;

/* Reads a string that holds exactly one puzzle, in any shape that sudoku(1) reads. Otherwise
 * returns SUDOKU_INVALID and explains in *error, which may be NULL. May return SUDOKU_NO_MEMORY. */
sudoku_status sudoku_read(const char *text, sudoku_grid *puzzle, sudoku_error *error);

/* Reads every puzzle in `length` bytes. *count receives how many there are, and `puzzles` the
 * first `capacity` of them; with a capacity of 0 it may be NULL. If there is none or one is
 * damaged, returns SUDOKU_INVALID and explains the first fault in *error, which may be NULL. The
 * others are still read, and a damaged puzzle keeps its place as a grid that every call refuses
 * with SUDOKU_INVALID. May return SUDOKU_NO_MEMORY. */
sudoku_status sudoku_read_many(const char *text, size_t length, sudoku_grid *puzzles,
                               size_t capacity, size_t *count, sudoku_error *error);

typedef enum {
    SUDOKU_FORMAT_LINE = 0, /* 81 characters, '.' for a blank */
    SUDOKU_FORMAT_ROWS = 1, /* nine lines of nine characters */
    SUDOKU_FORMAT_LIST = 2, /* nine lines such as [7, 6, 5, 0, 1, 9, 2, 8, 4] */
    SUDOKU_FORMAT_GRID = 3  /* boxed */
} sudoku_format;

#define SUDOKU_TEXT_SIZE 512

/* Writes the grid as a string. Each of its lines ends in a newline. */
sudoku_status sudoku_write(const sudoku_grid *grid, sudoku_format format,
                           char text[SUDOKU_TEXT_SIZE]);

/* ---- Solving. These calls get slower when memory is short, but do not fail. ---- */

/* Returns SUDOKU_OK with the only solution; SUDOKU_MULTIPLE_SOLUTIONS with the first in reading
 * order; or SUDOKU_NO_SOLUTION with an empty grid. `solution` may be `puzzle`. */
sudoku_status sudoku_solve(const sudoku_grid *puzzle, sudoku_grid *solution);

/* The same for each of `count` puzzles; from a thousand or so, many times faster than a loop.
 * The arrays must not overlap. Returns SUDOKU_OK if every status is, and else the first other. */
sudoku_status sudoku_solve_many(const sudoku_grid *puzzles, size_t count, sudoku_grid *solutions,
                                sudoku_status *statuses);

/* Counts solutions, stopping at `limit`. A limit of 0 is none, and can take for ever. A puzzle
 * without a solution is no failure here: the total is 0 and the status SUDOKU_OK. */
sudoku_status sudoku_count(const sudoku_grid *puzzle, uint64_t limit, uint64_t *total);

/* The same for each of `count` puzzles. If some are invalid, their totals are 0 and the call
 * returns SUDOKU_INVALID; the others are still counted. */
sudoku_status sudoku_count_many(const sudoku_grid *puzzles, size_t count, uint64_t limit,
                                uint64_t *totals);

/* ---- Rating, on the scale of Nicolas Juillerat's Sudoku Explainer ---- */

typedef struct sudoku_rating {
    int tenths;            /* 72 is a rating of 7.2; a full grid has 0 */
    const char *level;     /* "easy", "medium", "hard", "diabolical" or "extreme" */
    const char *technique; /* the hardest one needed */
} sudoku_rating;

/* Returns SUDOKU_NO_SOLUTION or SUDOKU_MULTIPLE_SOLUTIONS unless there is exactly one. Takes
 * microseconds for an easy puzzle and seconds for the hardest. May return SUDOKU_NO_MEMORY. */
sudoku_status sudoku_rate(const sudoku_grid *puzzle, sudoku_rating *rating);

/* ---- Making and comparing puzzles ---- */

typedef enum {
    SUDOKU_SYMMETRY_NONE = 0,
    SUDOKU_SYMMETRY_ROTATE180 = 1,
    SUDOKU_SYMMETRY_ROTATE90 = 2,
    SUDOKU_SYMMETRY_MIRROR = 3,  /* left to right */
    SUDOKU_SYMMETRY_FLIP = 4,    /* top to bottom */
    SUDOKU_SYMMETRY_DIAGONAL = 5 /* about r1c1 to r9c9 */
} sudoku_symmetry;

/* What to generate. A field left at 0 asks for nothing special. */
typedef struct sudoku_request {
    uint64_t seed; /* within a version, a seed gives the same puzzles here as in sudoku(1) */
    sudoku_symmetry symmetry;
    int min_tenths, max_tenths; /* the rating, both ends included */
    uint64_t tries;             /* candidates to try for each puzzle; 0 is 200000 */
} sudoku_request;

/* Makes `count` puzzles. Each has one solution, and no given (or symmetric group of givens) to
 * spare. *made receives how many were made, and may be NULL. It is less than `count` after
 * SUDOKU_GAVE_UP (out of tries), SUDOKU_INVALID (no rating lies in the range) and
 * SUDOKU_NO_MEMORY. */
sudoku_status sudoku_generate(const sudoku_request *request, sudoku_grid *puzzles, size_t count,
                              size_t *made);

/* The least grid among all that relabelling digits, swapping bands, stacks or the lines within
 * them, and transposing can give. Puzzles are the same in disguise exactly if these are equal.
 * `canonical` may be `puzzle`. */
sudoku_status sudoku_canon(const sudoku_grid *puzzle, sudoku_grid *canonical);

#ifdef __cplusplus
}
#endif

#endif
