/* read/table/table.h: the front end for tables: CSV, with a comma, a semicolon or a tab.
 *
 * From where read/table/header.h says that a table begins, every line with as many fields is a
 * record, whatever it holds. So is a line that starts like one and breaks off. */
#ifndef SUDOKU_READ_TABLE_TABLE_H
#define SUDOKU_READ_TABLE_TABLE_H

#include "read/record/record.h"
#include "read/table/header.h"

/* All that is known of one table. All zeros is none. */
typedef struct {
    sudoku_dialect dialect;
    sudoku_kind kind;
    int due;        /* the column of its puzzle, or 0 */
    int columns[2]; /* as from sudoku_find_columns */
    int records;    /* so far; 2 once two have come in a row */
    bool has_header, awaits_header;
    bool has_row_names;   /* its header is one field short, and names the last ones */
    bool is_out_of_order; /* the names of its 81 columns are */
    bool is_numbered;     /* its first field has no letters */
    bool has_hash_ids;    /* such as #1 */
    bool is_spaced;       /* an empty line came before its latest record */
    enum { BELOW_OTHER_TEXT, BELOW_EMPTY_LINE, BELOW_RECORD } place;
} sudoku_table_state;

typedef struct {
    sudoku_lookout lookout;
    sudoku_records *records;
    uint64_t from, first_grid; /* as the lookout last found them */
    sudoku_table_state current;
    sudoku_buffer header; /* as written */

    sudoku_fields row; /* the line at hand, with the header's names */
    sudoku_quote_search quotes;
    bool is_skipping; /* the rest of a quoted field that is past the limit */
} sudoku_table;

void sudoku_table_start(sudoku_table *table, sudoku_input *input, sudoku_records *records);
void sudoku_table_free(sudoku_table *table);

static inline bool table_has_failed(const sudoku_table *table)
{
    return table->row.failed || table->lookout.row.failed;
}

/* Is offered the line at the start of the input. It takes that, or the record that it begins. */
sudoku_claim sudoku_table_read(sudoku_table *table, const sudoku_raw_line *raw);

/* Whether the next line is likely to be of a table. */
static inline bool is_in_table(const sudoku_table *table)
{
    return table->current.place != BELOW_OTHER_TEXT;
}

/* Says that something else has been read. */
static inline void leave_table(sudoku_table *table)
{
    table->current.place = BELOW_OTHER_TEXT;
    table->is_skipping = false;
}

/* For a line past the limit. Returns whether it is part of a field that has been refused already.
 */
static inline bool end_table_skipping(sudoku_table *table)
{
    const bool was_skipping = table->is_skipping;
    table->is_skipping = false;
    return was_skipping;
}

#endif
