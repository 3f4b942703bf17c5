#include "cli/run/columns.h"

#include "cli/output.h"

void add_column(sudoku_names *columns, const char *name)
{
    if (sudoku_names_find(columns, name, 0) < 0)
        sudoku_names_add(columns, name);
    if (columns->text.failed)
        out_of_memory();
}

void add_columns_of(sudoku_names *columns, const sudoku_list *puzzles, size_t i)
{
    for (sudoku_kept kept = {0}; i < puzzles->count && sudoku_next_kept(puzzles, i, &kept);)
        add_column(columns, kept.name);
}

bool take_columns(sudoku_names *columns, const batch *input)
{
    const sudoku_list *list = &input->puzzles;
    size_t i = 0;
    while (i < list->count && is_fault(list->entries[i].fault) &&
           input->first + i < MOST_DAMAGED_HELD)
        i++;
    add_columns_of(columns, list, i);
    return i < list->count;
}

void check_columns(const sudoku_names *columns, const batch *input, size_t i, notes *collected)
{
    int place = 0;
    for (sudoku_kept kept = {0}; sudoku_next_kept(&input->puzzles, i, &kept); place++) {
        if (kept.value == NULL || sudoku_names_find(columns, kept.name, place) >= 0)
            continue;
        sudoku_buffer *note =
            start_note(collected, NOTE_INCOMPLETE, input->file, input->puzzles.entries[i].line);
        if (note != NULL) {
            sudoku_put(note, "the field ");
            put_quoted(note, kept.name);
            sudoku_put(note, " has no column, since the first record lacks it; name it with "
                             "--keep, or use -f json\n");
        }
    }
}
