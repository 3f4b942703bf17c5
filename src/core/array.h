/* core/array.h: arrays that grow. */
#ifndef SUDOKU_CORE_ARRAY_H
#define SUDOKU_CORE_ARRAY_H

#include <stdlib.h>

/* Returns the array with room for `count` items of that size. If memory is short, it returns NULL
 * and leaves the array as it is. */
static inline void *sudoku_room_for(void *array, size_t count, size_t *capacity, size_t size)
{
    if (count <= *capacity)
        return array;
    const size_t wanted = count + *capacity + 256 / size;
    void *grown = realloc(array, wanted * size);
    *capacity = grown != NULL ? wanted : *capacity;
    return grown;
}

#endif
