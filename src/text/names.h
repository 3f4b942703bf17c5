/* text/names.h: distinct names in the order in which they came, such as the columns of a table.
 *
 * A hash table finds them, so that thousands of columns cost no more each than a few. */
#ifndef SUDOKU_TEXT_NAMES_H
#define SUDOKU_TEXT_NAMES_H

#include "text/buffer.h"

typedef struct {
    size_t start; /* in `text` */
    int repeats;  /* how often it was offered again */
} sudoku_name;

/* All zeros is none. When memory runs out, `text.failed` is set, and names are no longer added. */
typedef struct {
    sudoku_buffer text; /* each ends in a NUL */
    sudoku_name *at;
    int count;
    int *slots; /* the number of a name from 1, or 0; at most half of them are in use */
    size_t capacity, slot_count, slot_capacity;
} sudoku_names;

void sudoku_names_free(sudoku_names *names);

static inline void sudoku_names_clear(sudoku_names *names)
{
    names->text.length = names->slot_count = 0;
    names->count = 0;
}

static inline const char *sudoku_name_at(const sudoku_names *names, int i)
{
    return names->text.bytes + names->at[i].start;
}

/* The number of the name from 0, or -1. It is quickest if that is the `likely` one. */
int sudoku_names_find(const sudoku_names *names, const char *name, int likely);

/* Adds the name or, if that is taken, the next of name_2, name_3 and so on. Returns what it has
 * added, which lasts until the next is. */
const char *sudoku_names_add(sudoku_names *names, const char *name);

#endif
