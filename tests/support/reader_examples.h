/* test_reader_examples.h: a few grids by letter, and a check of what a text reads as. */
#ifndef SUDOKU_TESTS_TEST_READER_EXAMPLES_H
#define SUDOKU_TESTS_TEST_READER_EXAMPLES_H

#include "support/reader.h"

#define P EXAMPLE
#define S EXAMPLE_SOLUTION
#define Q ".....6..1.1.5.......9........32..1...9...362.57.....8..37.6829....7.2....2693...8"
#define F "123456789456789123789123456234567891567891234891234567345678912678912345912345678"
#define E "................................................................................."

/* The rows of P and of Q, three at a time. */
#define P1 "........4\n.2875..3.\n.31..2...\n"
#define P2 "65.237...\n....9....\n...681.59\n"
#define P3 "...9..86.\n.9..2431.\n5........\n"
#define Q1 ".....6..1\n.1.5.....\n..9......\n"
#define Q2 "..32..1..\n.9...362.\n57.....8.\n"
#define Q3 ".37.6829.\n...7.2...\n.2693...8\n"
#define TWO_ROWS "...9..86.\n.9..2431.\n"
#define ONE_ROW "5........\n"

#define FOUR_TIMES(text) text text text text

typedef struct {
    const char *text;
    const char *entries; /* one letter for each: P, S, Q, F, E, or ! if it is damaged */
    const char *cause;   /* the first fault's text has these words */
} example;

static inline char name_of(const reading *found, size_t index)
{
    static const char *const grids[] = {P, S, Q, F, E};
    for (size_t i = 0; i < COUNT(grids); i++) {
        const sudoku_grid grid = grid_of(grids[i]);
        if (is_puzzle(found, index, &grid))
            return "PSQFE"[i];
    }
    return found->faults[index].kind != FAULT_NONE ? '!' : '?';
}

static inline void check_reading(const reading *found, example wanted)
{
    char entries[MOST_ENTRIES + 1] = "", cause[FAULT_TEXT_SIZE] = "";
    for (size_t i = found->count; i-- > 0;) {
        entries[i] = name_of(found, i);
        if (entries[i] == '!')
            sudoku_fault_text(&found->faults[i], cause);
    }
    if (strcmp(entries, wanted.entries) != 0 || strstr(cause, wanted.cause) == NULL) {
        fail_msg("%s\ngave %s (%s), not %s (%s)", wanted.text, entries, cause, wanted.entries,
                 wanted.cause);
    }
}

static inline void check_all(const example *examples, size_t count)
{
    static document text;
    static reading found;
    for (size_t i = 0; i < count; i++) {
        text.size = 0;
        put(&text, examples[i].text);
        read_document(&text, &found);
        check_reading(&found, examples[i]);
    }
}

#endif
