/* test_reader.h: what the reader's tests share: texts to feed it, and a way to feed them. */
#ifndef SUDOKU_TESTS_TEST_READER_H
#define SUDOKU_TESTS_TEST_READER_H

#include <stdlib.h>
#include <string.h>

#include "read/reader.h"
#include "support.h"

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
    size_t count;
} reading;

/* Zeros mean as much at a time as fits, from a file. */
typedef struct {
    size_t piece, capacity;
    bool typed;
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

static inline void read_bytes(const char *bytes, size_t size, feeding how, reading *out)
{
    sudoku_reader *reader = sudoku_reader_new(how.typed);
    assert_non_null(reader);
    out->count = 0;
    for (sudoku_reader_state state = READER_FULL; state != READER_DONE;) {
        const size_t at = out->count;
        assert_true(at < MOST_ENTRIES);
        sudoku_puzzle_list list = {out->grids + at, out->lines + at, out->faults + at, 0,
                                   at_most(how.capacity, MOST_ENTRIES - at)};
        state = sudoku_reader_take(reader, &list);
        assert_int_not_equal(state, READER_NO_MEMORY);
        out->count += list.count;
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
}

static inline void assert_same_reading(const reading *a, const reading *b)
{
    assert_int_equal(a->count, b->count);
    assert_memory_equal(a->grids, b->grids, a->count * sizeof *a->grids);
    assert_memory_equal(a->lines, b->lines, a->count * sizeof *a->lines);
    assert_memory_equal(a->faults, b->faults, a->count * sizeof *a->faults);
}

/* Reads a text, and checks that the sizes of the pieces and of the list make no difference. */
static inline void read_document(const document *text, reading *out)
{
    static const feeding ways[] = {
        {.piece = 1}, {.capacity = 1}, {.piece = 82, .capacity = 2}, {.piece = 165, .capacity = 3}};
    static reading again;
    read_bytes(text->bytes, text->size, (feeding){0}, out);
    for (size_t i = 0; i < COUNT(ways); i++) {
        read_bytes(text->bytes, text->size, ways[i], &again);
        assert_same_reading(&again, out);
    }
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
