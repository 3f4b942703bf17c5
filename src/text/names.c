#include "text/names.h"

#include "core/bytes.h"

void sudoku_names_free(sudoku_names *names)
{
    sudoku_buffer_free(&names->text);
    free(names->at);
    free(names->slots);
}

/* The slot that has the name, or else the empty one where it belongs. */
static int *slot_for(const sudoku_names *names, const char *name)
{
    const size_t mask = names->slot_count - 1;
    size_t at = (size_t)hash_bytes(name, strlen(name)) & mask;
    while (names->slots[at] != 0 && strcmp(sudoku_name_at(names, names->slots[at] - 1), name) != 0)
        at = (at + 1) & mask;
    return &names->slots[at];
}

int sudoku_names_find(const sudoku_names *names, const char *name, int likely)
{
    if (likely < names->count && strcmp(sudoku_name_at(names, likely), name) == 0)
        return likely;
    return names->count > 0 ? *slot_for(names, name) - 1 : -1;
}

static bool make_room(sudoku_names *names)
{
    const size_t count = (size_t)names->count;
    sudoku_name *at = sudoku_room_for(names->at, count + 1, &names->capacity, sizeof *at);
    if (at == NULL)
        return false;
    names->at = at;
    if (2 * count < names->slot_count)
        return true;
    const size_t slot_count = count > 0 ? 4 * count : 32;
    int *slots = sudoku_room_for(names->slots, slot_count, &names->slot_capacity, sizeof *slots);
    if (slots == NULL)
        return false;
    names->slots = memset(slots, 0, slot_count * sizeof *slots);
    names->slot_count = slot_count;
    for (int i = 0; i < names->count; i++)
        *slot_for(names, sudoku_name_at(names, i)) = i + 1;
    return true;
}

const char *sudoku_names_add(sudoku_names *names, const char *name)
{
    sudoku_buffer *text = &names->text;
    const size_t start = text->length;
    sudoku_put_bytes(text, name, strlen(name) + 1);
    text->failed |= !make_room(names);
    if (text->failed)
        return "";
    int *slot = slot_for(names, name);
    for (const int first = *slot - 1; *slot != 0; slot = slot_for(names, text->bytes + start)) {
        text->length = start;
        sudoku_putf(text, "%s_%d", name, ++names->at[first].repeats + 1);
        sudoku_put_byte(text, '\0');
        if (text->failed)
            return "";
    }
    names->at[names->count] = (sudoku_name){start, 0};
    *slot = ++names->count;
    return text->bytes + start;
}
