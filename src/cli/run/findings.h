/* cli/run/findings.h: what the reader has found, in words. */
#ifndef SUDOKU_CLI_RUN_FINDINGS_H
#define SUDOKU_CLI_RUN_FINDINGS_H

#include "cli/command.h"
#include "cli/run/notes.h"
#include "read/finding.h"

/* What the words depend on. */
typedef struct {
    const char *file;
    bool has_results;   /* some puzzles have gone out already */
    bool asked_to_keep; /* and not just by default */
} finding_context;

void note_finding(notes *collected, sudoku_finding_kind kind, const sudoku_finding *found,
                  finding_context context);

/* For a name that no field and no label has. `names` are those that the input has, each ending in a
 * NUL. */
void note_unknown_name(notes *collected, const char *file, const char *unknown,
                       const sudoku_buffer *names);

/* For a puzzle with pencil marks: says so if the command or the format leaves them out. */
void note_lost_marks(notes *collected, const settings *chosen, const char *file,
                     const sudoku_entry *entry);

#endif
