/* cli/options/nearest.h: finds the name that a mistyped word was meant to be. */
#ifndef SUDOKU_CLI_OPTIONS_NEAREST_H
#define SUDOKU_CLI_OPTIONS_NEAREST_H

#include "text/buffer.h"

/* Set `typed`, and zero the rest. */
typedef struct {
    const char *typed;
    const char *name; /* the nearest so far, if any is near enough */
    int typos;
} nearest;

void consider(nearest *found, const char *name);

/* Ends a message with "; did you mean NAME?", or else with the advice. Returns false. */
bool suggest(const nearest *found, const char *advice, sudoku_buffer *problem);

#endif
