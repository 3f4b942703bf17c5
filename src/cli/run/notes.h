/* cli/run/notes.h: messages about puzzles and files. Only the first 20 of each kind are shown.
 *
 * Each job collects its own, and they are shown in input order, so the messages do not depend on
 * the number of threads. */
#ifndef SUDOKU_CLI_RUN_NOTES_H
#define SUDOKU_CLI_RUN_NOTES_H

#include "read/list.h"

typedef enum {
    NOTE_DAMAGED,
    NOTE_BAD_INPUT,
    NOTE_BAD_USAGE,
    NOTE_INCOMPLETE, /* the output lacks something */
    NOTE_UNSOLVABLE, /* --quiet drops this kind and those after it */
    NOTE_MULTIPLE,
    NOTE_MARKS_LOST,
    NOTE_SOLUTION_READ,
    NOTE_PASSED_OVER,
    NOTE_UNPAIRED,
    NOTE_LIMIT
} note_kind;
enum { NOTE_KINDS = NOTE_LIMIT + 1 };

typedef struct {
    sudoku_buffer lines; /* each starts with a byte for its kind */
    uint64_t counts[NOTE_KINDS];
} notes;

/* Counts a note. If it may yet be shown, starts its line and returns the buffer, where the caller
 * adds the words and a newline. Otherwise returns NULL. A line number of 0 is left out. */
sudoku_buffer *start_note(notes *collected, note_kind kind, const char *file, uint64_t line);

void note_damage(notes *collected, const char *file, const sudoku_entry *entry);

/* Whether any of these totals is an error. */
bool has_errors(const uint64_t tally[NOTE_KINDS]);

/* Moves notes to the end of others. */
void move_notes(notes *from, notes *to);

/* Whether any of the collected notes is among the first 20 of its kind. */
bool any_note_due(const notes *collected, const uint64_t tally[NOTE_KINDS]);

/* Shows what is due of the collected notes, adds them to the tally, and empties them. */
void show_notes(notes *collected, uint64_t tally[NOTE_KINDS], bool quiet);

/* Says how many were not shown. */
void close_notes(const uint64_t tally[NOTE_KINDS], bool quiet);

#endif
