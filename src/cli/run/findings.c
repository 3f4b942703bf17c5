#include "cli/run/findings.h"

#include "cli/output.h"
#include "cli/writers/writer.h"

/* In these, %N and %M stand for the name and the other name, %L for the other line, and %D for the
 * advice to disregard any results so far. */
static const char *words_for(sudoku_finding_kind kind, const sudoku_finding *found)
{
    switch (kind) {
    case FOUND_PASSED_OVER:
        return *found->name != '\0'
                   ? "the grid in the field %N does not fit the puzzle, and is not read as one; "
                     "--column reads that field"
                   : "this grid is left out as the solution of the puzzle before it, but does not "
                     "fit that";
    case FOUND_FULL_GRID:
        return "this input has full grids among its puzzles, and they are read as puzzles too; "
               "label each \"Solution:\" if it is none";
    case FOUND_COLUMN_LEFT_OUT:
        return "this JSON is saved column by column, so %N and any other columns are left out; to "
               "keep them, save a record for each row, as pandas does with orient='records'";
    case FOUND_TWO_FIELDS:
        return found->other_line != 0
                   ? "the fields %N and %M differ, and either could be the answer; %Dname it with "
                     "--answer-column"
                   : "the fields %N and %M differ, and either could be the answer; name it with "
                     "--answer-column";
    case FOUND_TWO_GRIDS:
        return "this grid and one on line %L could each be the answer; %Dname the answer's label "
               "with --answer-column, or save a table as CSV with a header";
    case FOUND_IDLE_LABEL:
        return "this line has a label but no grid, so the grid on line %L may be the key and not "
               "the answer; %Dname the answer's label with --answer-column, label it \"Answer:\", "
               "or save a table as CSV with a header";
    case FOUND_NO_PUZZLE:
        return found->other_line != 0
                   ? "this grid stands above its puzzle on line %L; %Dput each answer below its "
                     "puzzle, or name its label with --answer-column"
                   : "this grid belongs to no puzzle; %Dput each answer below its puzzle, name its "
                     "label with --answer-column, or give a file of answers with --answers; "
                     "'sudoku check' checks a full grid by itself";
    case FOUND_LOOSE_GRID:
        return "this grid may or may not belong to the answer that --answer-column names; %Dgive "
               "it a label of its own, or save each reply as one field of CSV or JSON";
    default:
        return "this JSON is saved column by column, so %N cannot be paired with the puzzles; "
               "%Dsave a record for each row, as pandas does with orient='records'";
    }
}

void note_finding(notes *collected, sudoku_finding_kind kind, const sudoku_finding *found,
                  finding_context context)
{
    const bool is_loss = kind == FOUND_COLUMN_LEFT_OUT && context.asked_to_keep;
    const note_kind gravity = (int)kind >= FIRST_STOP   ? NOTE_BAD_USAGE
                              : is_loss                 ? NOTE_INCOMPLETE
                              : kind == FOUND_FULL_GRID ? NOTE_SOLUTION_READ
                                                        : NOTE_PASSED_OVER;
    sudoku_buffer *note = start_note(collected, gravity, context.file, found->line);
    if (note == NULL)
        return;
    for (const char *at = words_for(kind, found); *at != '\0'; at++) {
        if (*at != '%')
            sudoku_put_byte(note, *at);
        else if (*++at == 'L')
            sudoku_put_number(note, found->other_line);
        else if (*at == 'D')
            sudoku_put(note, context.has_results ? "disregard the results so far, and " : "");
        else
            put_quoted(note, *at == 'N' ? found->name : found->other_name);
    }
    sudoku_put_byte(note, '\n');
}

void note_unknown_name(notes *collected, const char *file, const char *unknown,
                       const sudoku_buffer *names)
{
    enum { MOST_LISTED = 100 };
    sudoku_buffer *note = start_note(collected, NOTE_BAD_USAGE, file, 0);
    if (note == NULL)
        return;
    sudoku_put(note, "no field is called ");
    put_quoted(note, unknown);
    sudoku_put(note,
               names->length > 0
                   ? "; found "
                   : "; found no header, keys or label of that name beside the first puzzles");
    for (size_t at = 0, listed = 0; at < names->length && listed < MOST_LISTED; listed++) {
        sudoku_put(note, at > 0 ? ", " : "");
        put_quoted(note, names->bytes + at);
        at += strlen(names->bytes + at) + 1;
    }
    sudoku_put(note, "\n");
}

void note_lost_marks(notes *collected, const settings *chosen, const char *file,
                     const sudoku_entry *entry)
{
    const command *which = chosen->command;
    const bool by_format = which->repeats_puzzles && !chosen->writer->keeps_marks;
    sudoku_buffer *note = !entry->is_sukaku && (by_format || which->marks != MARKS_ALL)
                              ? start_note(collected, NOTE_MARKS_LOST, file, entry->line)
                              : NULL;
    if (note != NULL && by_format)
        sudoku_put(note,
                   "this format leaves out the pencil marks; -f marks and -f sukaku keep them\n");
    else if (note != NULL)
        sudoku_putf(note, "%s leaves out the pencil marks, and takes the placed digits\n",
                    which->name);
}
