/* documents.h: writes files of puzzles as people and programs do, at random, and knows what each
 * must read as. */
#ifndef SUDOKU_TESTS_SUPPORT_DOCUMENTS_H
#define SUDOKU_TESTS_SUPPORT_DOCUMENTS_H

#include "support/reader.h"

enum { MOST_RECORDS = 12, UNDAMAGED = -1 };

typedef struct {
    document text;
    int count;
    sudoku_grid puzzles[MOST_RECORDS], solutions[MOST_RECORDS];
    bool has_solutions;
    int damaged;         /* the record that has lost its puzzle, or UNDAMAGED */
    const char *id_name; /* a field that each record has, or NULL */
    char ids[MOST_RECORDS][80];
} sample;

typedef void sample_writer(sudoku_random *random, bool damage, sample *out);
sample_writer write_table, write_json, write_free_text;

#endif
