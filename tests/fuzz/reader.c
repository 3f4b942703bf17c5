/* A libFuzzer target: whatever the bytes, the reader keeps its contract. */
#include <stdlib.h>
#include <string.h>

#include "core/grid.h"
#include "read/reader.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { MOST_CAPACITY = 64 };

static void require(bool condition)
{
    if (!condition)
        abort();
}

static uint64_t mix(uint64_t hash, uint64_t value)
{
    return (hash ^ value) * 0x100000001b3U;
}

/* Checks one entry, and mixes it into a hash. */
static uint64_t check_entry(const sudoku_puzzle_list *list, size_t index, uint64_t hash)
{
    const sudoku_fault *fault = &list->faults[index];
    for (int cell = 0; cell < CELLS; cell++) {
        const uint8_t value = list->grids[index].cells[cell];
        require(value <= (fault->kind == FAULT_NONE ? DIGITS : 0));
        hash = mix(hash, value);
    }
    if (fault->kind != FAULT_NONE) {
        char text[FAULT_TEXT_SIZE];
        sudoku_fault_text(fault, text);
        require(strncmp(text, "found ", 6) == 0 && strlen(text) < FAULT_TEXT_SIZE - 1);
        for (const char *at = text; *at != '\0'; at++) {
            require(*at >= ' ' && *at <= '~');
            hash = mix(hash, (uint64_t)*at);
        }
    }
    return mix(hash, list->lines[index]);
}

/* Reads the bytes `piece` at a time, and returns a hash of all the entries. */
static uint64_t read_all(const uint8_t *data, size_t size, size_t piece, size_t capacity,
                         bool typed)
{
    sudoku_grid grids[MOST_CAPACITY];
    uint64_t lines[MOST_CAPACITY];
    sudoku_fault faults[MOST_CAPACITY];
    sudoku_reader *reader = sudoku_reader_new(typed);
    require(reader != NULL);
    uint64_t hash = 0, line = 1;
    size_t at = 0;
    for (sudoku_reader_state state = READER_FULL; state != READER_DONE;) {
        sudoku_puzzle_list list = {grids, lines, faults, 0, capacity};
        state = sudoku_reader_take(reader, &list);
        require(state != READER_NO_MEMORY && list.count <= capacity);
        require(state != READER_FULL || list.count == capacity);
        for (size_t i = 0; i < list.count; i++) {
            require(lines[i] >= line && lines[i] <= size);
            line = lines[i];
            hash = check_entry(&list, i, hash);
        }
        if (state == READER_HUNGRY) {
            size_t count;
            char *space = sudoku_reader_space(reader, &count);
            require(count > 0);
            count = count < piece ? count : piece;
            count = count < size - at ? count : size - at;
            memcpy(space, data + at, count);
            sudoku_reader_filled(reader, count);
            at += count;
        }
    }
    sudoku_reader_free(reader);
    return hash;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* The size chooses how to read, so that any puzzle file is a good seed as it is. */
    const bool typed = size % 5 == 0;
    require(read_all(data, size, SIZE_MAX, MOST_CAPACITY, typed) ==
            read_all(data, size, 1 + size % 97, 1 + size % 3, typed));
    return 0;
}
