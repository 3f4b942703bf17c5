/* sudoku.h: read, solve, check, explain and make 9x9 Sudoku puzzles, from C, C++ or any language
 * that can load libsudoku.so.1.
 *
 *     cc program.c $(pkg-config --cflags --libs sudoku)
 *
 * The library never prints, exits or starts threads, and keeps nothing between calls. Any number
 * of threads may call it at once; 512 KiB of stack is enough. All memory is the caller's, and
 * returned strings are constants. Pointers must not be NULL unless that is said to be allowed.
 *
 * A call that is given a cell above 9, a mark above 9, a negative rating or a value outside its
 * enum returns SUDOKU_INVALID. After a failure its outputs hold nothing of use, unless its comment
 * says so. Every enum is the size of an int.
 *
 * Later versions keep these calls and the layout of these structs. They may add calls, add values
 * at the end of enums, reword messages, and give a meaning to the fields named `reserved`. So start
 * each struct of options zeroed: a field left at 0 asks for nothing special, and a `reserved` field
 * that is not 0 is SUDOKU_INVALID. */
#ifndef SUDOKU_H
#define SUDOKU_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The library is built with all its other names hidden. */
#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility push(default)
#endif

#define SUDOKU_VERSION "1.3.0"

/* The SUDOKU_VERSION of the library that was loaded, which may be later than this header's. */
const char *sudoku_version(void);

/* The cells in reading order: 1 to 9, or 0 for a blank. */
typedef struct sudoku_grid {
    uint8_t cells[81];
} sudoku_grid;

/* Pencil marks: the digits that each cell may still take, with 1 << (digit - 1) for each. They go
 * with a grid of the digits placed, and only those of its blank cells count. */
typedef struct sudoku_marks {
    uint16_t cells[81];
} sudoku_marks;

typedef struct sudoku_cell_digit {
    uint8_t cell; /* 0 to 80: 9 * (row - 1) + (column - 1) */
    uint8_t digit;
} sudoku_cell_digit;

typedef enum {
    SUDOKU_OK = 0,
    SUDOKU_NO_SOLUTION = 1,
    SUDOKU_MULTIPLE_SOLUTIONS = 2,
    SUDOKU_INVALID = 3, /* damaged text, or an argument out of range */
    SUDOKU_GAVE_UP = 4,
    SUDOKU_NO_MEMORY = 5,
    SUDOKU_UNFINISHED = 6, /* these two come only from verifying an answer */
    SUDOKU_WRONG_ANSWER = 7
} sudoku_status;

/* A few words for a person, such as "no solution". */
const char *sudoku_status_text(sudoku_status status);

/* ---- Reading and writing ---- */

typedef struct sudoku_error {
    uint64_t line;     /* from 1; 0 if no line is to blame */
    char message[200]; /* what was found, and what was expected */
} sudoku_error;

/* Reads a string that holds exactly one puzzle, in any shape that sudoku(1) reads. Otherwise
 * returns SUDOKU_INVALID and explains in *error, which may be NULL. May return SUDOKU_NO_MEMORY.
 *
 * Pencil marks are never dropped unseen. If they rule out anything that the placed digits allow,
 * the text is refused in the same way: read it with sudoku_read_with_marks. */
sudoku_status sudoku_read(const char *text, sudoku_grid *puzzle, sudoku_error *error);

/* Reads every puzzle in `length` bytes. *count receives how many there are, and `puzzles` the
 * first `capacity` of them; with a capacity of 0 it may be NULL. If there is none or one is
 * damaged, returns SUDOKU_INVALID and explains the first fault in *error, which may be NULL. The
 * others are still read, and a damaged puzzle keeps its place as a grid that every call refuses
 * with SUDOKU_INVALID. A position whose pencil marks rule something out counts as damaged here:
 * read it with sudoku_read_many_with_marks. May return SUDOKU_NO_MEMORY. */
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

/* ---- Pencil marks ----
 *
 * A position is a grid of the digits placed, and its marks. Its solutions keep those digits and
 * take one of its marks in each blank cell. Wherever a call takes `const sudoku_marks *`, NULL
 * stands for no marks, and gives the same results as marks that rule nothing out. */

/* What each cell can hold: a placed digit alone, or else the digits that its row, column and box
 * lack. */
sudoku_status sudoku_fill_marks(const sudoku_grid *placed, sudoku_marks *marks);

/* As sudoku_read and sudoku_read_many, for positions too. The marks of each are those of
 * sudoku_fill_marks, less any that the text rules out; those of a damaged puzzle are all 0. `marks`
 * has the same capacity as `placed`. */
sudoku_status sudoku_read_with_marks(const char *text, sudoku_grid *placed, sudoku_marks *marks,
                                     sudoku_error *error);
sudoku_status sudoku_read_many_with_marks(const char *text, size_t length, sudoku_grid *placed,
                                          sudoku_marks *marks, size_t capacity, size_t *count,
                                          sudoku_error *error);

typedef enum {
    SUDOKU_MARKS_GRID = 0,  /* the forums' boxed grid of candidates */
    SUDOKU_MARKS_SUKAKU = 1 /* a line of 729 characters, nine for each cell */
} sudoku_marks_format;

#define SUDOKU_MARKS_TEXT_SIZE 2048

/* As sudoku_write, for a position. Neither format tells a placed digit from a cell's only mark, so
 * such a cell may read back as either; the solutions stay the same. */
sudoku_status sudoku_write_with_marks(const sudoku_grid *placed, const sudoku_marks *marks,
                                      sudoku_marks_format format,
                                      char text[SUDOKU_MARKS_TEXT_SIZE]);

/* As sudoku_solve, sudoku_count and sudoku_rate, for a position. */
sudoku_status sudoku_solve_with_marks(const sudoku_grid *placed, const sudoku_marks *marks,
                                      sudoku_grid *solution);
sudoku_status sudoku_count_with_marks(const sudoku_grid *placed, const sudoku_marks *marks,
                                      uint64_t limit, uint64_t *total);
sudoku_status sudoku_rate_with_marks(const sudoku_grid *placed, const sudoku_marks *marks,
                                     sudoku_rating *rating);

/* ---- Checking a puzzle and verifying an answer. These calls never run out of memory. ---- */

#define SUDOKU_MESSAGE_SIZE 4096

typedef struct sudoku_check_result {
    uint64_t solutions; /* counted up to 1000 */

    /* If the placed digits have no solution: some that cannot all hold, though they can if any one
     * is left out. If a house repeats a digit, they are that pair. All other cells are blank. */
    sudoku_grid at_fault;

    /* The changes of one cell that leave exactly one solution, by cell and digit; digit 0 erases.
     * If a position with marks has several solutions, only placing one of its marks counts. If its
     * placed digits have none, the marks play no part. If only the marks stand in the way of a
     * solution, there are no fixes. */
    sudoku_cell_digit fixes[729];
    int fix_count;

    /* If only the marks stand in the way of a solution: those to put back, by cell and digit. All
     * are needed if the placed digits have one solution, and any will do if they have several. */
    sudoku_cell_digit erased[729];
    int erased_count;

    /* Not 0 if there were too many marks to try. The two lists are then right but may be short. */
    int cut_short;

    char message[SUDOKU_MESSAGE_SIZE]; /* the cause and the first few fixes, without a newline */
    uint64_t reserved[8];
} sudoku_check_result;

/* Finds the typo, as `sudoku check` does. Returns SUDOKU_OK if there is exactly one solution, and
 * else SUDOKU_NO_SOLUTION or SUDOKU_MULTIPLE_SOLUTIONS. All three come with a full result. */
sudoku_status sudoku_check(const sudoku_grid *placed, const sudoku_marks *marks,
                           sudoku_check_result *result);

typedef struct sudoku_verify_result {
    /* The digits entered that differ from the only solution; all other cells are blank. Without an
     * only solution, those that clash or change a given, so a wrong answer may then have none. */
    sudoku_grid wrong;
    int left; /* the blank cells of the answer */

    char message[SUDOKU_MESSAGE_SIZE]; /* without a newline; it gives no right digit away */
    uint64_t reserved[8];
} sudoku_verify_result;

/* Grades an answer, as `sudoku verify` does. Returns SUDOKU_OK if it is full, legal and true to the
 * givens; where there are several solutions, any counts. Otherwise returns SUDOKU_UNFINISHED if it
 * can still be completed, and else SUDOKU_WRONG_ANSWER. All three come with a full result, unless
 * `result` is NULL. A right answer needs no solving. */
sudoku_status sudoku_verify(const sudoku_grid *puzzle, const sudoku_grid *answer,
                            sudoku_verify_result *result);

/* The same for each of `count` answers. Returns SUDOKU_OK if every status is, and else the first
 * other. */
sudoku_status sudoku_verify_many(const sudoku_grid *puzzles, const sudoku_grid *answers,
                                 size_t count, sudoku_status *statuses);

/* ---- Explaining ----
 *
 * A technique goes by its name in sudoku(1), such as "x-wing". A name that you give may be spelt in
 * any way that sudoku(1) takes: case, hyphens and spaces make no difference. */

typedef enum {
    SUDOKU_LADDER_RATING = 0, /* the techniques of the rating scale, in its order */
    SUDOKU_LADDER_PLAYER = 1  /* the patterns that players know by name, by a short path */
} sudoku_explain_ladder;

typedef enum {
    SUDOKU_STEPS_PATH = 0, /* every step to the solution, as `sudoku explain` */
    SUDOKU_STEPS_HINT = 1, /* the steps up to the next digit placed, as `sudoku hint` */
    SUDOKU_STEPS_NEXT = 2, /* one step of the technique */
    SUDOKU_STEPS_ALL = 3   /* each step of the technique in the position as it stands */
} sudoku_explain_extent;

typedef struct sudoku_explain_options {
    sudoku_explain_ladder ladder;
    sudoku_explain_extent steps;
    /* Only for SUDOKU_STEPS_NEXT and SUDOKU_STEPS_ALL: a technique of either ladder. NULL is the
     * easiest that has a step. */
    const char *technique;
    uint64_t reserved[8];
} sudoku_explain_options;

/* One deduction. It either places a digit or removes marks. The library makes this struct, and
 * later versions may add fields at its end. */
typedef struct sudoku_explained_step {
    const char *technique; /* a constant, in lower case */
    int tenths;            /* its rating, or that of the nearest step on the rating scale */

    const char *text;     /* a sentence in ASCII, without a newline */
    const char *nudge;    /* one that names only the technique and the house to look at */
    const char *notation; /* a chain that is one line of links, in Eureka notation; or "" */

    sudoku_cell_digit place;          /* digit 0 if none; the marks that it rules out go unlisted */
    const sudoku_cell_digit *removed; /* by cell and digit */
    size_t removed_count;

    /* The position before the step. A placed digit is its cell's only mark. */
    const sudoku_grid *placed;
    const sudoku_marks *marks;
} sudoku_explained_step;

/* Returns 0 to go on, and anything else to stop. The step and all that it points to, but for
 * `technique`, last only until it returns. It may call the library, but not throw or longjmp. */
typedef int sudoku_step_callback(const sudoku_explained_step *step, void *context);

/* Solves as a person would, without guessing, and hands each step to the callback along with
 * `context`. `options` and `context` may be NULL. A full grid has no steps, and a named technique
 * may have none; that is SUDOKU_OK, and so is stopping early.
 *
 * Returns SUDOKU_NO_SOLUTION or SUDOKU_MULTIPLE_SOLUTIONS unless there is exactly one, and
 * SUDOKU_INVALID for a technique that is unknown or out of place; these come before any step. May
 * return SUDOKU_NO_MEMORY after some steps, which are right. */
sudoku_status sudoku_explain_steps(const sudoku_grid *placed, const sudoku_marks *marks,
                                   const sudoku_explain_options *options,
                                   sudoku_step_callback *callback, void *context);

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

/* All that sudoku_request asks for, and more. */
typedef struct sudoku_generate_options {
    uint64_t seed;
    sudoku_symmetry symmetry;
    int min_tenths, max_tenths;
    /* The number of givens, both ends included. With either set, puzzles need not be minimal. */
    int min_clues, max_clues;
    const char *technique; /* one of the players' ladder that each puzzle is to need, or NULL */
    uint64_t tries;
    uint64_t reserved[8];
} sudoku_generate_options;

/* As sudoku_generate. It returns SUDOKU_INVALID at once for an unknown technique, and for options
 * that are known to be impossible, such as 16 clues. Every failure is explained in
 * *error. `options`, `made` and `error` may be NULL. */
sudoku_status sudoku_generate_with_options(const sudoku_generate_options *options,
                                           sudoku_grid *puzzles, size_t count, size_t *made,
                                           sudoku_error *error);

/* In the next two calls, what is drawn for a puzzle depends only on the seed and on the puzzle's
 * index, which is `first_index` plus its place in the array. So within a version they give what
 * sudoku(1) gives for the same puzzles and seed, and an array may be done in pieces. `options` may
 * be NULL. The output may be the array `puzzles` itself, but must not otherwise overlap it. */

typedef struct sudoku_minimize_options {
    uint64_t seed, first_index;
    sudoku_symmetry symmetry; /* givens go a symmetric group at a time */
    uint64_t reserved[8];
} sudoku_minimize_options;

/* Removes givens from each of `count` puzzles, in random order, until each one left is needed. The
 * statuses are those of sudoku_solve_many, or SUDOKU_NO_MEMORY; with any but SUDOKU_OK the result
 * is an empty grid. Returns SUDOKU_OK if every status is, and else the first other. Invalid options
 * change nothing. */
sudoku_status sudoku_minimize_many(const sudoku_grid *puzzles, size_t count,
                                   const sudoku_minimize_options *options, sudoku_grid *minimal,
                                   sudoku_status *statuses);

typedef struct sudoku_shuffle_options {
    uint64_t seed, first_index;
    uint64_t reserved[8];
} sudoku_shuffle_options;

/* Gives each of `count` grids a random disguise, of those that sudoku_canon sees through. A grid
 * need not keep the rules. If some are invalid, they are copied as they are and the call returns
 * SUDOKU_INVALID; the others are still shuffled. Invalid options change nothing. */
sudoku_status sudoku_shuffle_many(const sudoku_grid *puzzles, size_t count,
                                  const sudoku_shuffle_options *options, sudoku_grid *shuffled);

/* The least grid among all that relabelling digits, swapping bands, stacks or the lines within
 * them, and transposing can give. Puzzles are the same in disguise exactly if these are equal.
 * `canonical` may be `puzzle`. */
sudoku_status sudoku_canon(const sudoku_grid *puzzle, sudoku_grid *canonical);

#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
