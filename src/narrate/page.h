/* narrate/page.h: steps as HTML: pictures, each with the sentences of its steps beside it. */
#ifndef SUDOKU_NARRATE_PAGE_H
#define SUDOKU_NARRATE_PAGE_H

#include "explain/step.h"
#include "text/buffer.h"

/* The steps of one answer. Set the first two fields; zero the rest. */
typedef struct {
    bool nudges;
    bool is_listing;         /* the steps are all on one board */
    int steps;               /* drawn so far, in all pictures */
    int shown;               /* of them, in the current picture, which a run of singles shares */
    bool has_room;           /* for another single */
    sudoku_buffer sentences; /* they follow the picture, so they wait for its end */
} sudoku_page;

void sudoku_put_page_css(sudoku_buffer *out);

void sudoku_add_to_page(sudoku_buffer *out, sudoku_page *page, const sudoku_board *board,
                        const sudoku_step *step);

/* Ends the current picture, if there is one, and frees its memory. */
void sudoku_finish_page(sudoku_buffer *out, sudoku_page *page);

#endif
