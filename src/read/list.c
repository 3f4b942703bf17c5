#include "read/list.h"

#include <stdlib.h>
#include <string.h>

bool sudoku_list_reset(sudoku_list *list, size_t capacity, const sudoku_read_options *options)
{
    list->count = list->texts.length = list->sequel.length = 0;
    if (capacity == list->capacity)
        return true;
    const bool has_texts = options->source || options->kept_count > 0 || options->keeps_all;
    if (!list->is_borrowed) {
        sudoku_list_free(list);
        list->grids = malloc(capacity * sizeof *list->grids);
        list->entries = malloc(capacity * sizeof *list->entries);
    }
    const bool has_seconds = options->second != SECOND_UNUSED;
    list->seconds = has_seconds ? malloc(capacity * sizeof *list->seconds) : NULL;
    list->text_starts = has_texts ? malloc(capacity * sizeof *list->text_starts) : NULL;
    if (list->grids == NULL || list->entries == NULL || has_seconds != (list->seconds != NULL) ||
        has_texts != (list->text_starts != NULL))
        return false;
    list->capacity = capacity;
    return true;
}

void sudoku_list_free(sudoku_list *list)
{
    if (!list->is_borrowed) {
        free(list->grids);
        free(list->entries);
    }
    free(list->seconds);
    free(list->marks);
    free(list->second_marks);
    free(list->text_starts);
    sudoku_buffer_free(&list->texts);
    sudoku_buffer_free(&list->sequel);
    *list = (sudoku_list){0};
}

static sudoku_found found_of(const sudoku_grid *grid, sudoku_fault fault, const sudoku_marks *marks)
{
    sudoku_found found = whole_grid(grid);
    found.fault = fault;
    found.has_marks = marks != NULL;
    found.marks = marks != NULL ? *marks : found.marks;
    return found;
}

sudoku_found sudoku_list_puzzle(const sudoku_list *list, size_t i)
{
    return found_of(&list->grids[i], list->entries[i].fault, marks_at(list, i));
}

sudoku_found sudoku_list_second(const sudoku_list *list, size_t i)
{
    return found_of(&list->seconds[i], list->entries[i].second_fault, second_marks_at(list, i));
}

static bool set_marks(sudoku_marks **marks, size_t capacity, size_t i, const sudoku_found *found)
{
    if (found->has_marks && *marks == NULL)
        *marks = malloc(capacity * sizeof **marks);
    if (found->has_marks && *marks != NULL)
        (*marks)[i] = found->marks;
    return !found->has_marks || *marks != NULL;
}

bool sudoku_list_set_puzzle(sudoku_list *list, size_t i, const sudoku_found *puzzle)
{
    list->grids[i] = puzzle->grid;
    list->entries[i].fault = puzzle->fault;
    list->entries[i].has_marks = puzzle->has_marks;
    return set_marks(&list->marks, list->capacity, i, puzzle);
}

bool sudoku_list_set_second(sudoku_list *list, size_t i, sudoku_second state,
                            const sudoku_found *second)
{
    if (list->seconds == NULL)
        list->seconds = malloc(list->capacity * sizeof *list->seconds);
    if (list->seconds == NULL)
        return false;
    list->seconds[i] = second->grid;
    list->entries[i].second = state;
    list->entries[i].second_fault = second->fault;
    list->entries[i].second_has_marks = second->has_marks;
    return set_marks(&list->second_marks, list->capacity, i, second);
}

static void put_lines(sudoku_buffer *out, sudoku_text source)
{
    sudoku_put_bytes(out, source.at, text_size(source));
    if (source.at != source.end && !is_one_of(source.end[-1], "\r\n"))
        sudoku_put_byte(out, '\n');
}

void sudoku_list_end_texts(sudoku_list *list, sudoku_text source)
{
    sudoku_put_byte(&list->texts, TEXT_SOURCE);
    put_lines(&list->texts, source);
    sudoku_put_byte(&list->texts, '\0');
}

void sudoku_list_add_sequel(sudoku_list *list, sudoku_text source)
{
    sudoku_buffer *out = list->count > 0 ? &list->texts : &list->sequel;
    out->length -= out->length > 0; /* its NUL */
    put_lines(out, source);
    sudoku_put_byte(out, '\0');
    list->texts.failed |= out->failed;
}

void sudoku_list_mark_same_headers(sudoku_list *list, sudoku_buffer *last)
{
    for (size_t i = 0; i < list->count && !last->failed; i++) {
        char *const tag = list->texts.bytes + list->text_starts[i];
        if (*tag != TEXT_HEADER)
            continue;
        size_t size = strlen(tag + 1);
        while (size > 0 && is_one_of(tag[size], "\r\n"))
            size--;
        if (size > 0 && last->length == size && memcmp(tag + 1, last->bytes, size) == 0)
            *tag = TEXT_SAME_HEADER;
        last->length = 0;
        sudoku_put_bytes(last, tag + 1, size);
    }
}

static const char *find_tagged(const char *at, sudoku_text_tag tag)
{
    while (*at != (char)tag && *at != TEXT_SOURCE)
        at += strlen(at) + 1;
    return *at == (char)tag ? at + 1 : NULL;
}

const char *sudoku_list_text(const sudoku_list *list, size_t i, sudoku_text_tag tag)
{
    return list->text_starts != NULL ? find_tagged(list->texts.bytes + list->text_starts[i], tag)
                                     : NULL;
}

bool sudoku_next_kept(const sudoku_list *list, size_t i, sudoku_kept *kept)
{
    kept->name = kept->name == NULL ? sudoku_list_text(list, i, TEXT_NAME)
                                    : find_tagged(kept->name + strlen(kept->name) + 1, TEXT_NAME);
    const char *next = kept->name != NULL ? kept->name + strlen(kept->name) + 1 : "";
    kept->is_puzzle = *next == TEXT_OWN || *next == TEXT_OWN_JSON;
    kept->is_json = *next == TEXT_JSON || *next == TEXT_OWN_JSON;
    kept->value = *next == TEXT_VALUE || kept->is_puzzle || kept->is_json ? next + 1 : NULL;
    return kept->name != NULL;
}
