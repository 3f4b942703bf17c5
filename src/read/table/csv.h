/* read/table/csv.h: cuts text into records and fields, by RFC 4180 with a comma, semicolon or tab.
 *
 * A quote that does not close just before a delimiter or the end of a line is plain text. So is one
 * that would swallow a puzzle, as ditto marks would:
 *
 *     2,53..7...,"
 *     3,.6..195.," */
#ifndef SUDOKU_READ_TABLE_CSV_H
#define SUDOKU_READ_TABLE_CSV_H

#include "read/event.h"
#include "read/record/field.h"

/* As many as a spreadsheet has columns. */
enum { MOST_FIELDS = 16384 };

/* How the records of a table are written. */
typedef struct {
    char delimiter;
    int width; /* in fields; 0 if that is not known */
} sudoku_dialect;

/* Makes the text a row at place 0, with a member for each of its fields up to the limit. Returns
 * how many it has in all. */
int sudoku_split_csv(sudoku_fields *fields, sudoku_text text, char delimiter);

/* The delimiter that gives the most fields, and their number. */
sudoku_dialect sudoku_guess_dialect(sudoku_text text);

/* The calls below take such a row. Its columns are numbered from 1, and need not exist. */

static inline sudoku_text text_at(const sudoku_fields *row, int column)
{
    return column > 0 && column < row->count
               ? text_trim(input_text(row->input, row->at[column].value))
               : text_of("");
}

static inline bool has_loss_at(sudoku_fields *row, int column)
{
    return column > 0 && column < row->count && is_loss(sudoku_content_at(row, column));
}

/* As in `Made in May, by Ann`. */
static inline bool is_sentence(const sudoku_fields *row)
{
    return row->count > 2 && *input_at(row->input, row->at[2].value.from) == ' ';
}

int sudoku_count_filled(const sudoku_fields *row);

/* Whether the field is a whole grid and nothing else. */
bool sudoku_is_bare_grid(sudoku_fields *row, int column);

/* The column of the first grid that has blanks, or else of the first full one, or 0. */
int sudoku_column_with_grid(sudoku_fields *row);

/* How far the search for the end of a record has come. All zeros is none. */
typedef struct {
    uint64_t start, next; /* of the record, and of the line to look at */
    uint64_t lines;
    bool is_ditto;        /* nothing follows the quote on its line */
    uint64_t plain_until; /* the quotes of the lines before this offset are stray ones */
} sudoku_quote_search;

typedef enum { RECORD_READY, RECORD_HUNGRY, RECORD_TOO_LONG } sudoku_record_end;

/* Extends a line to its whole record, over the line ends within quotes, and sets search->lines. It
 * uses `fields` as it likes. After RECORD_TOO_LONG the quote is still open at search->next. */
sudoku_record_end sudoku_find_record_end(sudoku_quote_search *search, sudoku_input *input,
                                         sudoku_fields *fields, sudoku_dialect dialect,
                                         sudoku_raw_line *raw);

typedef enum { QUOTE_OPEN, QUOTE_CLOSED, QUOTE_STRAY } sudoku_quote_state;

/* What becomes of a quote that is open at the start of this line. */
sudoku_quote_state sudoku_follow_quote(sudoku_fields *fields, sudoku_dialect dialect,
                                       sudoku_text line);

#endif
