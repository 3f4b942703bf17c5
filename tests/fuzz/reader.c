/* A libFuzzer target: whatever the bytes, the reader keeps its contract, and neither its short cut
 * nor the pieces in which the bytes arrive change what it finds. */
#include <stdlib.h>
#include <string.h>

#include "core/grid.h"
#include "read/reader.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool condition)
{
    if (!condition)
        abort();
}

static uint64_t mix(uint64_t hash, const void *data, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const uint8_t *)data)[i]) * 0x100000001b3U;
    return hash;
}

/* Checks one entry, and mixes it into a hash. */
static uint64_t check_entry(const sudoku_list *list, size_t i, uint64_t hash)
{
    const sudoku_entry *entry = &list->entries[i];
    for (int cell = 0; cell < CELLS; cell++)
        require(list->grids[i].cells[cell] <= (is_fault(entry->fault) ? 0 : DIGITS));
    if (is_fault(entry->fault)) {
        char text[FAULT_TEXT_SIZE];
        sudoku_fault_text(&entry->fault, text);
        require(strncmp(text, "found ", 6) == 0 && strlen(text) < FAULT_TEXT_SIZE - 1);
        for (const char *at = text; *at != '\0'; at++)
            require(*at >= ' ' && *at <= '~');
        hash = mix(hash, text, strlen(text));
    }
    if (entry->second == SECOND_READ)
        hash = mix(hash, &list->seconds[i], sizeof *list->seconds);
    if (entry->has_marks)
        hash = mix(hash, &list->marks[i], sizeof *list->marks);
    for (sudoku_kept kept = {0}; sudoku_next_kept(list, i, &kept);)
        hash = kept.value != NULL ? mix(hash, kept.value, strlen(kept.value) + 1) : hash + 1;
    const uint64_t numbers[] = {entry->line, entry->second};
    hash = mix(mix(hash, numbers, sizeof numbers), &list->grids[i], sizeof *list->grids);
    for (int k = 0; k < 2; k++) {
        const char *text = sudoku_list_text(list, i, k == 0 ? TEXT_HEADER : TEXT_SOURCE);
        hash = text != NULL ? mix(hash, text, strlen(text)) : hash;
    }
    return hash;
}

/* Reads the bytes `piece` at a time, and returns a hash of all the entries. */
static uint64_t read_all(const uint8_t *data, size_t size, size_t piece, size_t capacity,
                         sudoku_read_options options)
{
    sudoku_list list = {0};
    sudoku_reader *reader = sudoku_reader_new(&options);
    require(reader != NULL);
    uint64_t hash = 0, line = 1, count = 0;
    size_t at = 0;
    for (sudoku_reader_state state = READER_FULL; state == READER_FULL || state == READER_HUNGRY;) {
        require(sudoku_list_reset(&list, capacity, &options));
        state = sudoku_reader_take(reader, &list);
        require(state != READER_NO_MEMORY && list.count <= capacity);
        require(state != READER_FULL || list.count == capacity);
        hash = mix(hash, list.sequel.bytes, list.sequel.length - (list.sequel.length > 0));
        for (size_t i = 0; i < list.count; i++) {
            require(list.entries[i].line >= line && list.entries[i].line <= size);
            line = list.entries[i].line;
            count++;
            require(!options.each_line || line == count);
            hash = check_entry(&list, i, hash);
        }
        if (state == READER_HUNGRY)
            at += sudoku_reader_feed(reader, (const char *)data + at,
                                     piece < size - at ? piece : size - at);
    }
    sudoku_reader_free(reader);
    sudoku_list_free(&list);
    return hash;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* The size chooses how to read, so that any puzzle file is a good seed as it is. */
    static const char *const kept[] = {"1", "id"};
    const sudoku_read_options options = {.typed = size % 13 == 0,
                                         .each_line = size % 7 == 0,
                                         .answers = size % 11 == 0,
                                         .column = size % 17 == 0 ? "2" : NULL,
                                         .second_column = size % 19 == 0 ? "solution" : NULL,
                                         .second = size % 19 == 0 ? SECOND_ANSWER
                                                   : size % 2 == 0
                                                       ? (sudoku_second_use)(size / 2 % 3)
                                                       : SECOND_UNUSED,
                                         .keeps_all = size % 23 == 0,
                                         .source = (sudoku_source_use)(size % 3),
                                         .kept = kept,
                                         .kept_count = size % 5 == 0 ? 1 + (int)(size % 2) : 0};
    sudoku_read_options by_rule = options;
    by_rule.rule_only = true;
    const uint64_t wanted = read_all(data, size, SIZE_MAX, 64, by_rule);
    require(read_all(data, size, SIZE_MAX, 64, options) == wanted);
    require(read_all(data, size, 1 + size % 97, 1 + size % 4, options) == wanted);
    return 0;
}
