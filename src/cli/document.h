/* cli/document.h: the output as a whole. It takes blocks in order, and writes their results, their
 * notes and, at the end, the totals. */
#ifndef SUDOKU_CLI_DOCUMENT_H
#define SUDOKU_CLI_DOCUMENT_H

#include "cli/block.h"
#include "cli/progress.h"
#include "cli/writers/writer.h"

/* Set `chosen`, and zero the rest. */
typedef struct {
    const settings *chosen;
    progress progress;
    bool is_open, has_results;
    writer_memory memory;
    void *review_memory;

    uint64_t tally[OUTCOMES], notes[NOTE_KINDS];
    int threads;
    bool unanswered;
    double seconds; /* spent on writing */
} document;

/* Writes what goes before the first result, unless that has been done. */
void open_document(document *whole);

/* Has the writer turn the block's results into its text. `memory` is for a writer that works in
 * order. */
void write_block(block *work, writer_memory *memory);

/* Writes what the block has so far, and empties it. */
void add_to_document(document *whole, block *work);

/* Writes what goes after the last result, and the line of --stats. */
exit_status close_document(document *whole, double seconds);

#endif
