#include "canon/collection.h"

#include <stdlib.h>
#include <string.h>

#include "core/bytes.h"

/* Two cells to a byte. The spare half of the last says whether there are marks. */
typedef struct {
    uint8_t bytes[(CELLS + 1) / 2];
} member;

/* Open addressing, at most half full. There is room for half as many members as there are slots. */
struct sudoku_collection {
    member *members;
    uint32_t *slots; /* the number of a member from 1, or 0 */
    size_t count, slot_count;
};

sudoku_collection *sudoku_collection_new(void)
{
    return calloc(1, sizeof(sudoku_collection));
}

void sudoku_collection_free(sudoku_collection *collection)
{
    if (collection != NULL) {
        free(collection->members);
        free(collection->slots);
        free(collection);
    }
}

/* The slot that has the member, or else the empty one where it belongs. */
static uint32_t *slot_for(const sudoku_collection *collection, const member *wanted)
{
    const size_t mask = collection->slot_count - 1;
    size_t at = (size_t)hash_bytes(wanted, sizeof *wanted) & mask;
    while (collection->slots[at] != 0 &&
           memcmp(&collection->members[collection->slots[at] - 1], wanted, sizeof *wanted) != 0)
        at = (at + 1) & mask;
    return &collection->slots[at];
}

static bool grow(sudoku_collection *collection)
{
    const size_t slot_count = collection->slot_count != 0 ? 2 * collection->slot_count : 1024;
    const bool fits = slot_count / 2 < UINT32_MAX && slot_count / 2 < SIZE_MAX / sizeof(member);
    member *members = fits ? realloc(collection->members, slot_count / 2 * sizeof *members) : NULL;
    collection->members = members != NULL ? members : collection->members;
    uint32_t *slots = members != NULL ? calloc(slot_count, sizeof *slots) : NULL;
    if (slots == NULL)
        return false;
    free(collection->slots);
    collection->slots = slots;
    collection->slot_count = slot_count;
    for (size_t i = 0; i < collection->count; i++)
        *slot_for(collection, &members[i]) = (uint32_t)i + 1;
    return true;
}

static member pack(const sudoku_grid *grid, const sudoku_marks *marks)
{
    member packed = {{0}};
    for (int cell = 0; cell < CELLS; cell++)
        packed.bytes[cell / 2] |= (uint8_t)(grid->cells[cell] << cell % 2 * 4);
    if (marks != NULL) {
        const uint64_t hash = hash_bytes(marks, sizeof *marks);
        for (size_t i = 0; i < sizeof hash; i++)
            packed.bytes[i] ^= (uint8_t)(hash >> 8 * i);
        packed.bytes[CELLS / 2] |= 0x10;
    }

    return packed;
}

bool sudoku_has_collected(const sudoku_collection *collection, const sudoku_grid *grid,
                          const sudoku_marks *marks)
{
    const member packed = pack(grid, marks);
    return collection->count > 0 && *slot_for(collection, &packed) != 0;
}

bool sudoku_collect(sudoku_collection *collection, const sudoku_grid *grid,
                    const sudoku_marks *marks, bool *is_new)
{
    const member packed = pack(grid, marks);
    if (2 * collection->count == collection->slot_count && !grow(collection))
        return false;
    uint32_t *slot = slot_for(collection, &packed);
    *is_new = *slot == 0;
    if (*is_new) {
        collection->members[collection->count++] = packed;
        *slot = (uint32_t)collection->count;
    }
    return true;
}
