/* read/caption.h: the words that head a grid of free text: those before it on its line, or else the
 * line above. They are a label if a colon or an equals sign follows, or if they are set off:
 *
 *     Mine: 534678...     INFO:root:Mine: 534678...     id=7 mine=534678...
 *     ## Mine             [mine] 534678...
 *
 * Where the puzzle stands under the bare word `Puzzle`, any bare word is one too. A label that gets
 * no grid is idle. */
#ifndef SUDOKU_READ_CAPTION_H
#define SUDOKU_READ_CAPTION_H

#include "read/cells/label.h"

/* All zeros is none. */
typedef struct {
    uint64_t line;
    uint32_t hash; /* of its letters */
    sudoku_purpose purpose;
    bool is_label, has_sign;
    bool is_answer;           /* it says so, and no more */
    bool is_sentence;         /* such as `Here it is:`, which may as well be part of a reply */
    bool is_asked;            /* the user has named it */
    bool has_words, has_grid; /* after it */
} sudoku_caption;

/* Set `asked` if a label is asked for, and all else to zero. */
typedef struct {
    const char *asked;
    bool has_met_asked, is_under_asked; /* the second: only sentences have come since */
    bool has_bare_labels;
    sudoku_caption latest;
    int idle_count;
    sudoku_caption idle;  /* the likeliest of those to be an answer */
    uint64_t header_line; /* of a row of words that names both a key and an answer, or 0 */
} sudoku_captions;

/* Takes the next caption off some text, which `is_last` if it follows the last grid of its line.
 * Returns whether that is the one asked for. */
bool sudoku_take_caption(sudoku_captions *captions, sudoku_text *text, uint64_t line, bool is_last);

/* The caption of the grid that starts on this line. */
sudoku_caption sudoku_claim_caption(sudoku_captions *captions, uint64_t line);

/* Says that the latest gets no grid. */
void sudoku_end_caption(sudoku_captions *captions);

#endif
