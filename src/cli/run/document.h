/* cli/run/document.h: the output as a whole. It takes reports in order, and prints their results,
 * their notes and, at the end, the totals. */
#ifndef SUDOKU_CLI_RUN_DOCUMENT_H
#define SUDOKU_CLI_RUN_DOCUMENT_H

#include "cli/run/progress.h"
#include "cli/run/report.h"

/* Set `chosen`, and zero the rest. */
typedef struct {
    const settings *chosen;
    progress progress;
    bool is_open, has_results;
    writer_memory memory;
    void *review_memory;

    totals sum;
    uint64_t notes[NOTE_KINDS];
    const char *graded; /* the field that answers came from, or NULL */
    int threads;
    double seconds; /* spent on printing */
} document;

/* Prints what goes before the first result, unless that has been done. */
void open_document(document *whole);

/* Prints what the report has so far, and empties it. */
void print_report(document *whole, report *made);

/* Prints what goes after the last result, and the line of --stats. */
exit_status close_document(document *whole, double seconds);

#endif
