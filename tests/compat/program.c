/* A program written against the sudoku.h of 1.0.0. See README.md. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include <sudoku.h>

#define EXAMPLE "........4.2875..3..31..2...65.237.......9.......681.59...9..86..9..2431.5........"
#define TWOFOLD ".39...12....9.7...8..4.1..6.42...79...........91...54.5..1.9..3...8.5....14...87."
#define CHAINS "...25.9.75....4.........6..68..1..3.....7...4.1..32.....5..37..8...2....34.....6."
#define CLASH "44..............................................................................."

enum { PUZZLES = 5 };

static void print_grid(const sudoku_grid *grid, sudoku_format format)
{
    char text[SUDOKU_TEXT_SIZE];
    const sudoku_status status = sudoku_write(grid, format, text);
    printf("%s", status == SUDOKU_OK ? text : "refused\n");
}

static void print_layouts(void)
{
    printf("grid %d, message %d, text %d\n", (int)sizeof(sudoku_grid),
           (int)sizeof((sudoku_error *)0)->message, SUDOKU_TEXT_SIZE);
    printf("request %d, tries at %d\n", (int)sizeof(sudoku_request),
           (int)offsetof(sudoku_request, tries));
    printf("statuses %d %d %d %d %d %d\n", SUDOKU_OK, SUDOKU_NO_SOLUTION, SUDOKU_MULTIPLE_SOLUTIONS,
           SUDOKU_INVALID, SUDOKU_GAVE_UP, SUDOKU_NO_MEMORY);
    for (int status = SUDOKU_OK; status <= SUDOKU_NO_MEMORY; status++)
        puts(sudoku_status_text((sudoku_status)status));
}

static void read_and_write(void)
{
    sudoku_grid grid;
    sudoku_error error;
    printf("read nothing: %d\n", sudoku_read("", &grid, &error));
    printf("read two: %d\n", sudoku_read(EXAMPLE "\n" EXAMPLE, &grid, NULL));
    printf("read one: %d\n", sudoku_read("# A title\n" EXAMPLE, &grid, &error));
    for (int format = SUDOKU_FORMAT_LINE; format <= SUDOKU_FORMAT_GRID; format++)
        print_grid(&grid, (sudoku_format)format);
}

static void answer_one(const sudoku_grid *puzzle)
{
    sudoku_grid grid;
    sudoku_rating rating;
    uint64_t total;
    if (sudoku_count(puzzle, 1, &total) == SUDOKU_OK)
        printf("count to 1: %" PRIu64 "\n", total);
    printf("solve: %d\n", sudoku_solve(puzzle, &grid));
    if (sudoku_canon(puzzle, &grid) == SUDOKU_OK)
        print_grid(&grid, SUDOKU_FORMAT_LINE);
    const sudoku_status rated = sudoku_rate(puzzle, &rating);
    if (rated == SUDOKU_OK)
        printf("rate: %d %s %s\n", rating.tenths, rating.level, rating.technique);
    else
        printf("rate: status %d\n", rated);
}

static void answer_many(void)
{
    static const char text[] = EXAMPLE "\n" TWOFOLD "\n" EXAMPLE "1\n" CLASH "\n" CHAINS "\n";
    sudoku_grid puzzles[PUZZLES], solutions[PUZZLES];
    sudoku_status statuses[PUZZLES];
    uint64_t totals[PUZZLES];
    sudoku_error error;
    size_t count;
    const sudoku_status read =
        sudoku_read_many(text, strlen(text), puzzles, PUZZLES, &count, &error);
    printf("read many: %d, %d puzzles, line %" PRIu64 "\n", read, (int)count, error.line);
    printf("solve many: %d\n", sudoku_solve_many(puzzles, PUZZLES, solutions, statuses));
    printf("count many: %d\n", sudoku_count_many(puzzles, PUZZLES, 0, totals));
    for (int i = 0; i < PUZZLES; i++) {
        printf("puzzle %d: status %d, %" PRIu64 " solutions\n", i, statuses[i], totals[i]);
        print_grid(&solutions[i], SUDOKU_FORMAT_LINE);
        answer_one(&puzzles[i]);
    }
}

static void generate(void)
{
    /* Seed, symmetry, ratings and tries, by position. */
    const sudoku_request hard = {7, SUDOKU_SYMMETRY_ROTATE180, 25, 49, 0};
    const sudoku_request unrated = {7, SUDOKU_SYMMETRY_NONE, 1, 9, 0};
    const sudoku_request rare = {7, SUDOKU_SYMMETRY_NONE, 115, 0, 5};
    sudoku_grid puzzles[PUZZLES];
    size_t made;
    printf("generate: %d\n", sudoku_generate(&hard, puzzles, PUZZLES, &made));
    for (size_t i = 0; i < made; i++) {
        sudoku_rating rating;
        int unpaired = 0;
        for (int cell = 0; cell < 81; cell++)
            unpaired += (puzzles[i].cells[cell] == 0) != (puzzles[i].cells[80 - cell] == 0);
        if (sudoku_rate(&puzzles[i], &rating) == SUDOKU_OK)
            printf("%s, %d unpaired\n", rating.level, unpaired);
    }
    printf("no such rating: %d\n", sudoku_generate(&unrated, puzzles, 1, NULL));
    printf("too few tries: %d\n", sudoku_generate(&rare, puzzles, 1, &made));
    printf("made %d\n", (int)made);
}

int main(void)
{
    print_layouts();
    read_and_write();
    answer_many();
    generate();
    return 0;
}
