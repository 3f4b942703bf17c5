/* read/table/header.h: finds where a table begins, and which line is its header.
 *
 * A table begins at a line with a grid for a field, or under a header that names the puzzle.
 *
 *     Made in May, by Ann        free text
 *     2023,board                 the header, which only the first grid shows it to be
 *     1,                         a record that has lost its puzzle
 *     2,53..7...                 the first record with a grid
 *
 * So a line with several fields and no grid is held until the lines below it are known. */
#ifndef SUDOKU_READ_TABLE_HEADER_H
#define SUDOKU_READ_TABLE_HEADER_H

#include "read/table/csv.h"

typedef struct {
    uint64_t from;       /* the lines before this offset are free text */
    uint64_t first_grid; /* those from there to here that are as wide belong to the table */
    sudoku_dialect dialect;
    enum {
        NO_HEADER,
        TITLE_HEADER,
        PLAIN_HEADER,
        NAMING_HEADER
    } header;       /* what its first line is */
    int due;        /* the column of its puzzle, or 0 if that is not known */
    int columns[2]; /* as from sudoku_find_columns */
} sudoku_table_top;

/* Set `input`, `row.input` and `options`, and all else to zero. */
typedef struct {
    sudoku_input *input;
    const sudoku_read_options *options;
    sudoku_fields row;
    sudoku_quote_search quotes;
    uint64_t looked_until;
    sudoku_dialect guess; /* that of the likeliest header so far */
} sudoku_lookout;

/* Looks down from the line at the start of the input. If no table begins there or soon after, it
 * returns NOT_MINE and sets only start->from. */
sudoku_claim sudoku_look_for_table(sudoku_lookout *lookout, const sudoku_raw_line *first,
                                   sudoku_table_top *start);

/* For a header: the column called `puzzle` or `quiz`; or else one called `board` or the like, or by
 * a name that the user has asked for; or 0. */
int sudoku_column_named_puzzle(const sudoku_fields *row, const sudoku_read_options *options);

/* Rows of a sheet have delimiters too, as have results with kept fields. Neither is a record. */
bool sudoku_is_free_text(sudoku_text line);

#endif
