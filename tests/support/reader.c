#include "support/reader.h"

static size_t at_most(size_t limit, size_t size)
{
    return limit != 0 && limit < size ? limit : size;
}

void put_bytes(document *text, const char *bytes, size_t size)
{
    assert_true(text->size + size < MOST_BYTES);
    memcpy(text->bytes + text->size, bytes, size);
    text->size += size;
    text->bytes[text->size] = '\0';
}

void put(document *text, const char *string)
{
    put_bytes(text, string, strlen(string));
}

static void add_entries(const sudoku_list *list, const sudoku_read_options *options, reading *out)
{
    put(&out->texts, list->sequel.length > 0 ? list->sequel.bytes : "");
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
        if (options->source) {
            const char *header = sudoku_list_text(list, i, TEXT_HEADER);
            put(&out->texts, header != NULL ? "<" : "");
            put(&out->texts, header != NULL ? header : "");
            put(&out->texts, "|");
            put(&out->texts, sudoku_list_text(list, i, TEXT_SOURCE));
        }
        for (sudoku_kept kept = {0}; sudoku_next_kept(list, i, &kept);) {
            put(&out->texts, kept.value != NULL ? kept.value : "~");
            put(&out->texts, "|");
        }
    }
}

void read_bytes(const char *bytes, size_t size, feeding how, reading *out)
{
    sudoku_reader *reader = sudoku_reader_new(&how.options);
    sudoku_list list = {0};
    assert_non_null(reader);
    out->count = out->texts.size = 0;
    out->texts.bytes[0] = '\0';
    out->unknown_name = false;
    for (sudoku_reader_state state = READER_FULL; state < READER_DONE;) {
        assert_true(sudoku_list_reset(&list, at_most(how.capacity, 64), &how.options));
        state = sudoku_reader_take(reader, &list);
        assert_int_not_equal(state, READER_NO_MEMORY);
        out->unknown_name = state == READER_UNKNOWN_NAME;
        add_entries(&list, &how.options, out);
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
    out->findings = *sudoku_reader_findings(reader);
    sudoku_reader_free(reader);
    sudoku_list_free(&list);
}

int first_difference(const reading *a, const reading *b)
{
#define SAME(field) (memcmp(&a->field[i], &b->field[i], sizeof *a->field) == 0)
    for (size_t i = 0; i < a->count || i < b->count; i++)
        if (i >= a->count || i >= b->count ||
            !(SAME(grids) && SAME(lines) && SAME(faults) && SAME(has_seconds) && SAME(seconds) &&
              SAME(has_marks) && SAME(marks)))
            return (int)(i < a->count ? a : b)->lines[i];
#undef SAME
    return strcmp(a->texts.bytes, b->texts.bytes) == 0 && a->unknown_name == b->unknown_name &&
                   memcmp(a->findings.at, b->findings.at, sizeof a->findings.at) == 0
               ? -1
               : 0;
}

void read_with_options(const document *text, sudoku_read_options options, reading *out)
{
    static const size_t ways[][2] = {{0, 0}, {1, 0}, {0, 1}, {82, 2}, {165, 3}};
    static reading again;
    options.rule_only = true;
    read_bytes(text->bytes, text->size, (feeding){.options = options}, out);
    options.rule_only = false;
    for (size_t i = 0; i < COUNT(ways); i++) {
        read_bytes(text->bytes, text->size, (feeding){ways[i][0], ways[i][1], .options = options},
                   &again);
        if (first_difference(out, &again) >= 0)
            fail_msg("in pieces of %zu, with room for %zu, line %d reads differently:\n%s",
                     ways[i][0], ways[i][1], first_difference(out, &again), text->bytes);
    }
}

void read_document(const document *text, reading *out)
{
    read_with_options(text, (sudoku_read_options){0}, out);
}

bool is_puzzle(const reading *found, size_t index, const sudoku_grid *grid)
{
    return found->faults[index].kind == FAULT_NONE &&
           memcmp(&found->grids[index], grid, sizeof *grid) == 0;
}

bool fault_says(const sudoku_fault *fault, const char *words)
{
    char text[FAULT_TEXT_SIZE];
    sudoku_fault_text(fault, text);
    return fault->kind != FAULT_NONE && strstr(text, words) != NULL;
}

char name_of(const reading *found, size_t index)
{
    static const char *const grids[] = {P, S, Q, F, E};
    for (size_t i = 0; i < COUNT(grids); i++) {
        const sudoku_grid grid = grid_of(grids[i]);
        if (is_puzzle(found, index, &grid))
            return "PSQFE"[i];
    }
    return found->faults[index].kind != FAULT_NONE ? '!' : '?';
}

void check_reading(const reading *found, example wanted)
{
    char entries[MOST_ENTRIES + 1] = "", cause[FAULT_TEXT_SIZE] = "";
    for (size_t i = found->count; i-- > 0;) {
        entries[i] = name_of(found, i);
        if (entries[i] == '!')
            sudoku_fault_text(&found->faults[i], cause);
    }
    if (strcmp(entries, wanted.entries) != 0 || strstr(cause, wanted.cause) == NULL) {
        fail_msg("%s\ngave %s (%s), not %s (%s)", wanted.text, entries, cause, wanted.entries,
                 wanted.cause);
    }
}

void check_examples(const example *examples, size_t count)
{
    static document text;
    static reading found;
    for (size_t i = 0; i < count; i++) {
        text.size = 0;
        put(&text, examples[i].text);
        read_document(&text, &found);
        check_reading(&found, examples[i]);
    }
}
