#include "read/columns.h"

enum { NO_CELL = -1 };

static int cell_in(const sudoku_field *field)
{
    const sudoku_text text = field->value;
    if (text_size(text) == 1 && *text.at >= '0' && *text.at <= '9')
        return *text.at - '0';
    sudoku_scanner scanner = {.rest = text};
    sudoku_run word, next;
    if (!sudoku_next_word(&scanner, &word))
        return text_trim(text).at == (scanner.comment != NULL ? scanner.comment : text.end)
                   ? 0
                   : NO_CELL;
    const bool plain = word.text.at == text_trim(text).at && !text_has(text, ']');
    return plain && word.cells == 1 && word.letter == 0 && !sudoku_next_word(&scanner, &next)
               ? word.values.cells[0]
               : NO_CELL;
}

/* Reads 81 fields from `first` on, and returns how many are not cells. */
static int read_columns(const sudoku_record *record, int first, sudoku_grid *grid)
{
    int spoiled = 0;
    for (int i = 0; i < CELLS; i++) {
        const int cell = first + i < record->count ? cell_in(&record->fields[first + i]) : NO_CELL;
        grid->cells[i] = (uint8_t)(cell != NO_CELL ? cell : 0);
        spoiled += cell == NO_CELL;
    }
    return spoiled;
}

bool sudoku_heads_columns(const sudoku_record *record)
{
    int names = 0;
    for (int i = 0; i < record->count; i++)
        names += cell_in(&record->fields[i]) == NO_CELL;
    /* In `0,1,2,...,80`, ten names could be cells. A list of 81 words with pencil marks has more.
     */
    return names >= CELLS - DIGITS - 1 && 4 * names > 3 * record->count &&
           text_size(record->fields[record->count / 2].value) < MANY_CELLS;
}

bool sudoku_has_columns(const sudoku_record *record, int first)
{
    sudoku_grid grid;
    return read_columns(record, first, &grid) == 0;
}

static bool keeps_rules(const sudoku_record *record, int first)
{
    sudoku_grid grid;
    sudoku_conflict conflict;
    return read_columns(record, first, &grid) == 0 && !sudoku_find_conflict(&grid, &conflict);
}

bool sudoku_is_plain_grid(const sudoku_record *record)
{
    int cells = 0;
    for (int i = 0; i < record->count; i++)
        cells += cell_in(&record->fields[i]) != NO_CELL;
    const bool starts_with_id = record->count > CELLS && cell_in(record->fields) == NO_CELL;
    return cells == CELLS && (starts_with_id || record->count > CELLS || keeps_rules(record, 0) ||
                              cell_in(record->fields) == 0);
}

static bool has_digit(sudoku_text text)
{
    while (text.at < text.end && (*text.at < '0' || *text.at > '9'))
        text.at++;
    return text.at < text.end;
}

/* The longest run of fields that are cells, or of names that have a number, as `r1c1` or `0` do.
 * pandas calls a first column without a name `Unnamed: 0`. */
static int longest_run(const sudoku_record *record, int count, const sudoku_text *names, int *first)
{
    int longest = 0;
    for (int i = 0, length = 0; i < count; i++) {
        const bool fits = names != NULL
                              ? has_digit(names[i]) && !text_has(names[i], ':')
                              : i >= record->count || cell_in(&record->fields[i]) != NO_CELL;
        length = fits ? length + 1 : 0;
        if (length > longest) {
            longest = length;
            *first = i + 1 - length;
        }
    }
    return longest;
}

bool sudoku_find_columns(const sudoku_record *record, int count, const sudoku_text *names,
                         const sudoku_wishes *wishes, int columns[2])
{
    int first = 0, length = names != NULL ? longest_run(record, count, names, &first) : 0;
    if (length != CELLS && length != 2 * CELLS) {
        length = longest_run(record, count, NULL, &first);
        if (length < CELLS)
            return false;
        /* What is left over is an id before the cells or, if they would clash, figures after. */
        const int spare = length % CELLS;
        int skipped = record->count < count ? spare : -1;
        for (int i = 1; i <= spare + 1 && skipped < 0; i++)
            skipped = keeps_rules(record, first + i % (spare + 1)) ? i % (spare + 1) : -1;
        if (length > 2 * CELLS + DIGITS || spare > DIGITS ||
            (skipped < 0 && spare > 0 && names == NULL))
            return false;
        first += skipped >= 0 ? skipped : spare > 0;
        length -= spare;
    }
    columns[0] = first + 1;
    columns[1] = length > CELLS ? first + 1 + CELLS : 0;

    sudoku_grid grids[2];
    if (length > CELLS &&
        read_columns(record, first, &grids[0]) + read_columns(record, first + CELLS, &grids[1]) ==
            0 &&
        sudoku_count_givens(&grids[0]) >
            sudoku_count_givens(&grids[1])) { /* the solution comes first */
        columns[0] += CELLS;
        columns[1] -= CELLS;
    }
    const char *const asked[] = {wishes->column, wishes->second_column};
    for (int i = 0; i < 2; i++) {
        const sudoku_field *field = asked[i] != NULL ? sudoku_field_named(record, asked[i]) : NULL;
        if (field != NULL && field - record->fields + CELLS <= count)
            columns[i] = (int)(field - record->fields) + 1;
    }
    return true;
}

void sudoku_join_columns(sudoku_record *record, int count, int first, int surplus)
{
    sudoku_field *joined = &record->fields[record->count];
    const sudoku_field *from = &record->fields[surplus == 0 ? first : 0];
    const sudoku_field *to = &record->fields[surplus == 0 ? first + CELLS - 1 : count - 1];
    set_field(joined, FIELD_COLUMNS, (sudoku_text){from->value.at, to->value.end}, record->line);
    sudoku_grid grid;
    joined->find = surplus != 0                             ? damaged_find(FAULT_FIELDS, surplus)
                   : read_columns(record, first, &grid) > 0 ? damaged_find(FAULT_FIELD, 0)
                                                            : whole_find(&grid);
    joined->content = is_fault(joined->find.fault) ? HOLDS_DAMAGED : HOLDS_WHOLE;
    record->count++;
}
