#include "cli/run/notes.h"

#include <inttypes.h>
#include <string.h>

#include "cli/output.h"
#include "text/escape.h"

enum { SHOWN_OF_A_KIND = 20 };

static bool is_wanted(int kind, bool quiet)
{
    return !quiet || kind < NOTE_UNSOLVABLE;
}

sudoku_buffer *start_note(notes *collected, note_kind kind, const char *file, uint64_t line)
{
    if (++collected->counts[kind] > SHOWN_OF_A_KIND)
        return NULL;
    sudoku_putf(&collected->lines, "%csudoku: ", '0' + (int)kind);
    sudoku_put_escaped(&collected->lines, file, FOR_TERMINAL);
    sudoku_putf(&collected->lines, line != 0 ? ":%" PRIu64 ": " : ": ", line);
    return &collected->lines;
}

void note_damage(notes *collected, const char *file, const sudoku_entry *entry)
{
    sudoku_buffer *note = start_note(collected, NOTE_DAMAGED, file, entry->line);
    if (note != NULL) {
        char error[FAULT_TEXT_SIZE];
        sudoku_fault_text(&entry->fault, error);
        sudoku_putf(note, "%s\n", error);
    }
}

bool has_errors(const uint64_t tally[NOTE_KINDS])
{
    return tally[NOTE_DAMAGED] + tally[NOTE_BAD_INPUT] + tally[NOTE_BAD_USAGE] +
               tally[NOTE_INCOMPLETE] >
           0;
}

void move_notes(notes *from, notes *to)
{
    sudoku_put_bytes(&to->lines, from->lines.bytes, from->lines.length);
    to->lines.failed |= from->lines.failed;
    from->lines.length = 0;
    for (int kind = 0; kind < NOTE_KINDS; kind++) {
        to->counts[kind] += from->counts[kind];
        from->counts[kind] = 0;
    }
}

bool any_note_due(const notes *collected, const uint64_t tally[NOTE_KINDS])
{
    for (int kind = 0; kind < NOTE_KINDS; kind++)
        if (collected->counts[kind] > 0 && tally[kind] < SHOWN_OF_A_KIND)
            return true;
    return false;
}

void show_notes(notes *collected, uint64_t tally[NOTE_KINDS], bool quiet)
{
    const sudoku_buffer *lines = &collected->lines;
    sudoku_buffer shown = {.failed = lines->failed};
    for (size_t at = 0; at < lines->length && !lines->failed;) {
        const int kind = lines->bytes[at++] - '0';
        const char *start = lines->bytes + at;
        const size_t length =
            (size_t)((const char *)memchr(start, '\n', lines->length - at) - start) + 1;
        collected->counts[kind]--;
        if (++tally[kind] <= SHOWN_OF_A_KIND && is_wanted(kind, quiet))
            sudoku_put_bytes(&shown, start, length);
        at += length;
    }
    print_errors(&shown);
    sudoku_buffer_free(&shown);

    for (int kind = 0; kind < NOTE_KINDS; kind++) {
        tally[kind] += collected->counts[kind];
        collected->counts[kind] = 0;
    }
    collected->lines.length = 0;
}

void close_notes(const uint64_t tally[NOTE_KINDS], bool quiet)
{
    static const char *const endings[NOTE_KINDS] = {"damaged",
                                                    "unreadable or without a puzzle",
                                                    "without that field",
                                                    "whose results are incomplete",
                                                    "with no solution",
                                                    "with more than one solution",
                                                    "whose pencil marks were left out",
                                                    "with full grids among their puzzles",
                                                    "with a grid that was left out",
                                                    "that do not pair",
                                                    "that reached the limit"};
    sudoku_buffer shown = {0};
    for (int kind = 0; kind < NOTE_KINDS; kind++)
        if (tally[kind] > SHOWN_OF_A_KIND && is_wanted(kind, quiet))
            sudoku_putf(&shown, "sudoku: and %" PRIu64 " more %s\n", tally[kind] - SHOWN_OF_A_KIND,
                        endings[kind]);
    print_errors(&shown);
    sudoku_buffer_free(&shown);
}
