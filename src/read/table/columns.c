#include "read/table/columns.h"

enum { NO_CELL = -1 };

static int cell_in(const sudoku_fields *row, int column)
{
    if (column >= row->count)
        return NO_CELL;
    const sudoku_text text = text_at(row, column);
    sudoku_scanner scanner = {.rest = text};
    sudoku_run word, next;
    if (!sudoku_next_word(&scanner, &word))
        return text.at == text.end ? 0 : NO_CELL;
    const bool is_plain = word.text.at == text.at && !text_has(text, ']');
    return is_plain && word.cells == 1 && word.letter == 0 && !sudoku_next_word(&scanner, &next)
               ? word.values.cells[0]
               : NO_CELL;
}

int sudoku_count_cells(const sudoku_fields *row)
{
    int cells = 0;
    for (int column = 1; column < row->count; column++)
        cells += cell_in(row, column) != NO_CELL;
    return cells;
}

/* In `0,1,2,...,80`, ten names could be cells. A list of 81 words with pencil marks has more. */
bool sudoku_heads_columns(const sudoku_fields *row)
{
    const int width = row->count - 1, names = width - sudoku_count_cells(row);
    const sudoku_span middle = row->at[width / 2].value;
    return names >= CELLS - DIGITS - 1 && 4 * names > 3 * width &&
           middle.to - middle.from < MANY_CELLS;
}

static bool keeps_rules(const sudoku_fields *row, int first)
{
    sudoku_grid grid;
    sudoku_conflict conflict;
    for (int i = 0; i < CELLS; i++) {
        const int cell = cell_in(row, first + i);
        if (cell == NO_CELL)
            return false;
        grid.cells[i] = (uint8_t)cell;
    }
    return !sudoku_find_conflict(&grid, &conflict);
}

bool sudoku_is_plain_grid(const sudoku_fields *row)
{
    return sudoku_count_cells(row) == CELLS &&
           (row->count - 1 > CELLS || keeps_rules(row, 1) || cell_in(row, 1) == 0);
}

/* pandas calls a first column without a name `Unnamed: 0`. */
static bool is_named_like_a_cell(const sudoku_fields *row, int column)
{
    const char *const name = name_at(row, column);
    return strpbrk(name, "0123456789") != NULL && strchr(name, ':') == NULL;
}

/* The longest run of columns that are cells or, `by_name`, are named as `r1c1` and `0` are. */
static int longest_run(const sudoku_fields *row, int width, bool by_name, int *first)
{
    int longest = 0;
    for (int column = 1, length = 0; column <= width; column++) {
        const bool goes_on = by_name ? is_named_like_a_cell(row, column)
                                     : column >= row->count || cell_in(row, column) != NO_CELL;
        length = goes_on ? length + 1 : 0;
        if (length > longest) {
            longest = length;
            *first = column + 1 - length;
        }
    }
    return longest;
}

void sudoku_find_named_columns(const sudoku_fields *header, int columns[2])
{
    int first = 1;
    const int length = longest_run(header, header->count - 1, true, &first);
    columns[0] = length == CELLS || length == 2 * CELLS ? first : 0;
    columns[1] = length == 2 * CELLS ? first + CELLS : 0;
}

bool sudoku_find_columns(const sudoku_fields *row, int width, int columns[2])
{
    int first = 1;
    const int length = longest_run(row, width, false, &first);
    /* What is left over is an id before the cells or, if they would clash, figures after. */
    const int spare = length % CELLS;
    if (length < CELLS || length > 2 * CELLS + DIGITS || spare > DIGITS)
        return false;
    int skipped = row->count - 1 < width ? spare : -1;
    for (int i = 1; i <= spare + 1 && skipped < 0; i++)
        skipped = keeps_rules(row, first + i % (spare + 1)) ? i % (spare + 1) : -1;
    if (skipped < 0 && spare > 0 && row->names.length == 0)
        return false;
    columns[0] = first + (skipped >= 0 ? skipped : spare > 0);
    columns[1] = length >= 2 * CELLS ? columns[0] + CELLS : 0;
    return true;
}

/* The digits of a name as one number, so that r1c2 gives 12. Sets *groups to how many numbers it
 * has. */
static uint64_t number_in(const char *name, int *groups)
{
    uint64_t number = 0;
    for (*groups = 0; *name != '\0'; name++) {
        number = isdigit((unsigned char)*name) ? 10 * number + (uint64_t)(*name - '0') : number;
        *groups += isdigit((unsigned char)name[0]) && !isdigit((unsigned char)name[1]);
    }
    return number;
}

/* Of two numbers, the row's may come second, as in x1y0, unless the name says otherwise. */
bool sudoku_are_sorted(const sudoku_fields *row, int first)
{
    for (int column = first + 1; column < first + CELLS; column++) {
        const char *const before = name_at(row, column - 1), *const name = name_at(row, column);
        int groups;
        if (number_in(before, &groups) > number_in(name, &groups) &&
            strncmp(before, name, strcspn(name, "0123456789")) == 0 &&
            (groups == 1 || (*name | 0x20) == 'r'))
            return false;
    }
    return true;
}

void sudoku_join_columns(sudoku_fields *row, int column)
{
    const sudoku_field *const first = &row->at[column], *const last = first + CELLS - 1;
    const sudoku_span span = {first->value.from - (first->kind == FIELD_QUOTED),
                              last->value.to + (last->kind == FIELD_QUOTED)};
    const int joined = sudoku_add_field(row, FIELD_COLUMNS, span, 0);
    if (joined < 0)
        return;
    row->at[joined].key = (uint32_t)joined;
    row->at->end = row->count;
    for (int i = column; i < column + CELLS; i++)
        row->at[i].content = HOLDS_OTHER;
}
