/* explain/player/finders.h: the searches that only the players' ladder has. */
#ifndef SUDOKU_EXPLAIN_PLAYER_FINDERS_H
#define SUDOKU_EXPLAIN_PLAYER_FINDERS_H

#include "explain/finder.h"

/* The variant is the technique: one that is a chain, such as SKYSCRAPER, W_WING or AIC. */
sudoku_finder sudoku_alternating_chain;

/* The variant is the size of the fish. */
sudoku_finder sudoku_finned_fish;

sudoku_finder sudoku_unique_rectangle, sudoku_hidden_rectangle, sudoku_simple_colouring;
sudoku_finder sudoku_sue_de_coq, sudoku_als_xz, sudoku_als_xy_wing;

#endif
