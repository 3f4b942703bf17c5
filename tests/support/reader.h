/* reader.h: what the reader's tests share: texts to feed it, and a way to feed them. */
#ifndef SUDOKU_TESTS_SUPPORT_READER_H
#define SUDOKU_TESTS_SUPPORT_READER_H

#include <stdlib.h>
#include <string.h>

#include "read/reader.h"
#include "support/support.h"

enum { MOST_BYTES = 1 << 17, MOST_ENTRIES = 1100 };

/* A NUL follows the bytes. */
typedef struct {
    char bytes[MOST_BYTES];
    size_t size;
} document;

typedef struct {
    sudoku_grid grids[MOST_ENTRIES];
    uint64_t lines[MOST_ENTRIES];
    sudoku_fault faults[MOST_ENTRIES];
    sudoku_second has_seconds[MOST_ENTRIES];
    sudoku_grid seconds[MOST_ENTRIES];
    uint8_t has_marks[MOST_ENTRIES];
    sudoku_marks marks[MOST_ENTRIES];
    document
        texts; /* `<HEADER|SOURCE` and `KEPT|` for each entry; a ~ for a field that is absent */
    bool unknown_name;
    sudoku_findings findings;
    size_t count;
} reading;

/* Zeros mean as much at a time as fits, from a file. */
typedef struct {
    size_t piece, capacity;
    sudoku_read_options options;
    bool left_open; /* stop when the bytes run out, without ending the input */
} feeding;

/* A few grids by letter. */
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

void put_bytes(document *text, const char *bytes, size_t size);
void put(document *text, const char *string);
void read_bytes(const char *bytes, size_t size, feeding how, reading *out);

/* The line of the first entry that differs; 0 if only the texts do, and -1 if nothing does. */
int first_difference(const reading *a, const reading *b);

/* Reads a text by the rule alone, and checks that neither the short cut nor the sizes of the pieces
 * and of the list make any difference. */
void read_with_options(const document *text, sudoku_read_options options, reading *out);

void read_document(const document *text, reading *out);
bool is_puzzle(const reading *found, size_t index, const sudoku_grid *grid);
bool fault_says(const sudoku_fault *fault, const char *words);
char name_of(const reading *found, size_t index);
void check_reading(const reading *found, example wanted);
void check_examples(const example *examples, size_t count);

#endif
