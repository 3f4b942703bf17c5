#include "read/list.h"

#include <stdlib.h>
#include <string.h>

bool sudoku_list_reset(sudoku_list *list, size_t capacity, const sudoku_wishes *wishes)
{
    list->count = list->texts.length = 0;
    if (capacity == list->capacity)
        return true;
    sudoku_list_free(list);
    const bool has_texts = wishes->source || wishes->kept_count > 0;
    list->grids = malloc(capacity * sizeof *list->grids);
    list->entries = malloc(capacity * sizeof *list->entries);
    list->seconds = wishes->second ? malloc(capacity * sizeof *list->seconds) : NULL;
    list->text_starts = has_texts ? malloc(capacity * sizeof *list->text_starts) : NULL;
    if (list->grids == NULL || list->entries == NULL || wishes->second != (list->seconds != NULL) ||
        has_texts != (list->text_starts != NULL))
        return false;
    list->capacity = capacity;
    return true;
}

void sudoku_list_free(sudoku_list *list)
{
    free(list->grids);
    free(list->entries);
    free(list->seconds);
    free(list->marks);
    free(list->text_starts);
    sudoku_buffer_free(&list->texts);
    *list = (sudoku_list){0};
}

const char *sudoku_list_text(const sudoku_list *list, size_t i, int which)
{
    const char *text = list->texts.bytes + list->text_starts[i];
    for (; which > 0; which--)
        text += strlen(text) + 1;
    return *text == TEXT_PRESENT ? text + 1 : NULL;
}
