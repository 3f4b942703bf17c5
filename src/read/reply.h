/* read/reply.h: which of the grids that follow a puzzle in free text is the answer to grade.
 *
 *     User: Solve 53..7...                Puzzle:     53..7...
 *     Model: Given 53..7...               Prediction: 534678921...    the answer
 *     I first get 534678921...            Solution:   534678912...    the key
 *     Solution: 534678912...  the answer
 *
 * In a conversation the last grid that fits counts, after any echo of the puzzle and any drafts.
 * But where headings name both an answer and a key, the key never counts. */
#ifndef SUDOKU_READ_REPLY_H
#define SUDOKU_READ_REPLY_H

#include "read/event.h"

/* All zeros is the state before any puzzle. */
typedef struct {
    bool is_under_way;      /* more grids may follow */
    sudoku_label label;     /* of the grid that counts so far, */
    sudoku_purpose purpose; /* and of its heading, or else of the puzzle's */
    bool is_named;          /* that heading is some other name, and no words have come since */
    uint32_t look;          /* of the puzzle's heading */
    sudoku_heading above;   /* what heads the next grid */
    sudoku_heading open;    /* the latest heading for an answer since the puzzle */
    bool has_key;           /* the puzzle's key has come already */
    bool follows_keys;      /* in this input, an answer has come after its key */
} sudoku_reply;

/* Starts afresh, since a puzzle has come. */
void sudoku_start_reply(sudoku_reply *reply);

/* A heading with signs around it has a purpose only if it looks like the puzzle's. Otherwise it is
 * how a reply itself is laid out. The calls below take what this returns. */
sudoku_heading sudoku_weigh_heading(const sudoku_reply *reply, sudoku_heading heading);

/* Whether the heading shows that the puzzle's second grid was only its key. */
bool sudoku_reveals_key(const sudoku_reply *reply, const sudoku_event *puzzle,
                        sudoku_heading heading);

/* Takes the start of a line that comes after the puzzle, or after none if that is NULL. */
void sudoku_heed_heading(sudoku_reply *reply, sudoku_event *puzzle, sudoku_heading heading);

typedef enum { NOT_IN_REPLY, ECHO_OF_PUZZLE, IN_REPLY } sudoku_reply_part;

/* Takes a grid that comes after the puzzle, and may make it the puzzle's second. */
sudoku_reply_part sudoku_take_reply(sudoku_reply *reply, sudoku_event *puzzle,
                                    const sudoku_event *event);

/* Whether the grid so far may be graded if the input pauses. */
bool sudoku_reply_may_end(const sudoku_reply *reply);

#endif
