/* read/grids.h: cuts rows into grids.
 *
 * Rows make grids in nines. If they do not add up, the widest gaps between them show where the
 * grids part: pieces that are whole are read, and the others are refused, with one entry for each
 * grid that they seem to be. */
#ifndef SUDOKU_READ_GRIDS_H
#define SUDOKU_READ_GRIDS_H

#include "read/queue.h"
#include "read/row.h"

/* Consecutive rows. */
typedef struct {
    const sudoku_row *at;
    int count;
} sudoku_rows;

/* How many rows at the top look like a heading: scraps, and then a column header. */
int sudoku_heading_size(sudoku_rows rows);

/* The rows below the heading, if that makes them add up to whole grids; else all of them. */
sudoku_rows sudoku_without_heading(sudoku_rows rows);

/* Whether the givens of the first nine rows break the rules, as those of misplaced rows mostly do.
 */
bool sudoku_rows_clash(const sudoku_row *nine);

/* Whether the first of nine rows is a column header, and not one of them. */
bool sudoku_has_header(const sudoku_row *nine);

/* The widest gap between two of the rows. */
int sudoku_widest_gap(sudoku_rows rows);

/* Queues the grids, whole or damaged. `after_puzzle` says that a one-line puzzle came just before,
 * so that a scrap is likely what is left of another. */
void sudoku_cut_grids(sudoku_rows rows, bool after_puzzle, sudoku_queue *out);

#endif
