/* cli/run/document.h: the output as a whole. It takes jobs in order, and prints their results,
 * their notes and, at the end, the totals. */
#ifndef SUDOKU_CLI_RUN_DOCUMENT_H
#define SUDOKU_CLI_RUN_DOCUMENT_H

#include "cli/run/job.h"
#include "cli/run/progress.h"

/* Set `chosen`, and zero the rest. */
typedef struct {
    const settings *chosen;
    progress progress;
    bool is_open, has_results;
    writer_memory memory;
    void *review_memory;

    uint64_t tally[OUTCOMES], notes[NOTE_KINDS];
    uint64_t blanks, right; /* as in a job */
    const char *graded;     /* the field that answers came from, or NULL */
    int threads;
    bool unanswered;
    double seconds; /* spent on printing */
} document;

/* Prints what goes before the first result, unless that has been done. */
void open_document(document *whole);

/* Prints what the job has so far, and empties it. */
void print_job(document *whole, job *work);

/* Prints what goes after the last result, and the line of --stats. */
exit_status close_document(document *whole, double seconds);

#endif
