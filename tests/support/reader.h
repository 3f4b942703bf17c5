/* test_reader.h: what the reader's tests share: texts to feed it, and a way to feed them. */
#ifndef SUDOKU_TESTS_TEST_READER_H
#define SUDOKU_TESTS_TEST_READER_H

#include <stdlib.h>
#include <string.h>

#include "read/reader.h"
#include "support/support.h"

enum { MOST_BYTES = 1 << 17, MOST_ENTRIES = 1100 };

/* A NUL follows the bytes. */
typedef struct {
    char bytes[MOST_BYTES];
    size_t size;
} document;

typedef struct {
    sudoku_grid grids[MOST_ENTRIES];
    uint64_t lines[MOST_ENTRIES];
    sudoku_fault faults[MOST_ENTRIES];
    sudoku_second has_seconds[MOST_ENTRIES];
    sudoku_grid seconds[MOST_ENTRIES];
    uint8_t has_marks[MOST_ENTRIES], solves_previous[MOST_ENTRIES];
    sudoku_marks marks[MOST_ENTRIES];
    document texts; /* all the strings, each ending in a bar; a ~ for one that is absent */
    bool unknown_name;
    size_t count;
} reading;

/* Zeros mean as much at a time as fits, from a file. */
typedef struct {
    size_t piece, capacity;
    sudoku_wishes wishes;
    bool left_open; /* stop when the bytes run out, without ending the input */
} feeding;

static inline size_t at_most(size_t limit, size_t size)
{
    return limit != 0 && limit < size ? limit : size;
}

static inline void put_bytes(document *text, const char *bytes, size_t size)
{
    assert_true(text->size + size < MOST_BYTES);
    memcpy(text->bytes + text->size, bytes, size);
    text->size += size;
    text->bytes[text->size] = '\0';
}

static inline void put(document *text, const char *string)
{
    put_bytes(text, string, strlen(string));
}

static inline void add_entries(const sudoku_list *list, const sudoku_wishes *wishes, reading *out)
{
    for (size_t i = 0; i < list->count; i++) {
        const sudoku_entry *entry = &list->entries[i];
        const size_t at = out->count++;
        assert_true(at < MOST_ENTRIES);
        out->grids[at] = list->grids[i];
        out->lines[at] = entry->line;
        out->faults[at] = entry->fault;
        out->has_seconds[at] = entry->second;
        out->seconds[at] = entry->second == SECOND_READ ? list->seconds[i] : (sudoku_grid){{0}};
        out->has_marks[at] = entry->has_marks;
        out->marks[at] = entry->has_marks ? list->marks[i] : (sudoku_marks){{0}};
        out->solves_previous[at] = entry->solves_previous;
        const int end = wishes->source           ? TEXT_KEPT + wishes->kept_count
                        : wishes->kept_count > 0 ? TEXT_KEPT + wishes->kept_count
                                                 : 0;
        for (int k = wishes->source ? TEXT_SOURCE : TEXT_KEPT; k < end; k++) {
            const char *text = sudoku_list_text(list, i, k);
            put(&out->texts, text != NULL ? text : "~");
            put(&out->texts, "|");
        }
    }
}

static inline void read_bytes(const char *bytes, size_t size, feeding how, reading *out)
{
    sudoku_reader *reader = sudoku_reader_new(&how.wishes);
    sudoku_list list = {0};
    assert_non_null(reader);
    out->count = out->texts.size = 0;
    out->texts.bytes[0] = '\0';
    out->unknown_name = false;
    for (sudoku_reader_state state = READER_FULL; state != READER_DONE && !out->unknown_name;) {
        assert_true(sudoku_list_reset(&list, at_most(how.capacity, 64), &how.wishes));
        state = sudoku_reader_take(reader, &list);
        assert_int_not_equal(state, READER_NO_MEMORY);
        out->unknown_name = state == READER_UNKNOWN_NAME;
        add_entries(&list, &how.wishes, out);
        if (state == READER_HUNGRY && size == 0 && how.left_open)
            break;
        if (state == READER_HUNGRY) {
            size_t room;
            char *space = sudoku_reader_space(reader, &room);
            const size_t count = at_most(how.piece, at_most(room, size));
            memcpy(space, bytes, count);
            sudoku_reader_filled(reader, count);
            bytes += count;
            size -= count;
        }
    }
    sudoku_reader_free(reader);
    sudoku_list_free(&list);
}

/* The line of the first entry that differs; 0 if only the texts do, and -1 if nothing does. */
static inline int first_difference(const reading *a, const reading *b)
{
#define SAME(field) (memcmp(&a->field[i], &b->field[i], sizeof *a->field) == 0)
    for (size_t i = 0; i < a->count || i < b->count; i++)
        if (i >= a->count || i >= b->count ||
            !(SAME(grids) && SAME(lines) && SAME(faults) && SAME(has_seconds) && SAME(seconds) &&
              SAME(has_marks) && SAME(marks) && SAME(solves_previous)))
            return (int)(i < a->count ? a : b)->lines[i];
#undef SAME
    return strcmp(a->texts.bytes, b->texts.bytes) == 0 && a->unknown_name == b->unknown_name ? -1
                                                                                             : 0;
}

/* Reads a text by the rule alone, and checks that neither the short cut nor the sizes of the pieces
 * and of the list make any difference. */
static inline void read_wishing(const document *text, sudoku_wishes wishes, reading *out)
{
    static const size_t ways[][2] = {{0, 0}, {1, 0}, {0, 1}, {82, 2}, {165, 3}};
    static reading again;
    wishes.rule_only = true;
    read_bytes(text->bytes, text->size, (feeding){.wishes = wishes}, out);
    wishes.rule_only = false;
    for (size_t i = 0; i < COUNT(ways); i++) {
        read_bytes(text->bytes, text->size, (feeding){ways[i][0], ways[i][1], .wishes = wishes},
                   &again);
        if (first_difference(out, &again) >= 0)
            fail_msg("in pieces of %zu, with room for %zu, line %d reads differently:\n%s",
                     ways[i][0], ways[i][1], first_difference(out, &again), text->bytes);
    }
}

static inline void read_document(const document *text, reading *out)
{
    read_wishing(text, (sudoku_wishes){0}, out);
}

static inline bool is_puzzle(const reading *found, size_t index, const sudoku_grid *grid)
{
    return found->faults[index].kind == FAULT_NONE &&
           memcmp(&found->grids[index], grid, sizeof *grid) == 0;
}

static inline bool fault_says(const sudoku_fault *fault, const char *words)
{
    char text[FAULT_TEXT_SIZE];
    sudoku_fault_text(fault, text);
    return fault->kind != FAULT_NONE && strstr(text, words) != NULL;
}

#endif
