#include "read/layout.h"

#include "read/prose/line.h"

/* 0xFF for each byte that ends a run. A field also ends at whatever could start a comment, JSON, an
 * escape, a quote or a byte order mark, so that the rule gets to see that. */
static inline bytes16 ends_run(bytes16 bytes, sudoku_part_kind kind, uint8_t limit)
{
    const bytes16 digits = (bytes16)(bytes - '0' <= 9), lower = bytes | 0x20;
    switch (kind) {
    case PART_FIELD:
        return (bytes16)((bytes < ' ') | (bytes == limit) | (bytes - '"' <= 1) | (bytes == '\\') |
                         (lower == '{') | (bytes == 0xEF));
    case PART_DECIMAL:
        return ~(digits | (bytes16)(bytes == '.'));
    case PART_HEX:
        return ~(digits | (bytes16)(bytes - 'a' <= 'f' - 'a'));
    case PART_ID:
        return ~digits & (bytes16)(lower - 'a' > 'z' - 'a');
    case PART_WORD:
        return (bytes16)(lower - 'a' > 'z' - 'a');
    default:
        return ~digits;
    }
}

/* Where a run ends, or NULL if it has the wrong length. The NUL after the input ends any. */
static inline const char *skip_run(const char *start, sudoku_part_kind kind, uint8_t limit)
{
    const char *at = start;
    bytes16 ends = ends_run(load16(at), kind, limit);
    while (!any_set(ends) && at - start < CELLS) {
        at += 16;
        ends = ends_run(load16(at), kind, limit);
    }
    if (!any_set(ends))
        return NULL;
    at += first_set(ends);
    return (kind == PART_FIELD ? at - start < CELLS - 1 : at > start && at - start <= limit) ? at
                                                                                             : NULL;
}

bool sudoku_is_run(sudoku_text text, sudoku_part_kind kind, uint8_t limit)
{
    return skip_run(text.at, kind, limit) == text.end;
}

static cells_kind gather(const sudoku_cell_map *map, const char *piece, sudoku_grid *grid)
{
    char text[CELLS + 16];
    if (map->together) {
        UNROLL
        for (int row = 0; row < DIGITS; row++)
            memcpy(text + DIGITS * row, piece + map->offsets[DIGITS * row], 16);
    } else {
        for (int row = 0; row < DIGITS; row++) {
            UNROLL
            for (int cell = DIGITS * row; cell < DIGITS * row + DIGITS; cell++)
                text[cell] = piece[map->offsets[cell]];
        }
    }
    return map->blank == '0' ? convert_cells(text, map->blank, true, grid)
                             : convert_cells(text, map->blank, false, grid);
}

static inline bool has_digit_above_one(const uint8_t cells[32])
{
    return any_set((bytes16)((load16(cells) | load16(cells + 16)) > 1));
}

/* Either has one such digit at most, so a glance at two parts clears nearly any grid. */
static inline bool is_empty_or_mask(const sudoku_grid *grid)
{
    if (has_digit_above_one(grid->cells) && has_digit_above_one(grid->cells + 32))
        return false;
    const sudoku_found found = whole_grid(grid);
    return found.blanks == CELLS || sudoku_is_mask(&found);
}

/* Returns whether the grid is of the map's kind. The commonest cells need no gathering: one word,
 * with dots or zeros. */
INLINE bool read_cells(const sudoku_cell_map *map, const char *piece, sudoku_grid *grid)
{
    const cells_kind kind = map->is_plain ? convert_cells(piece + map->offsets[0], '.', true, grid)
                                          : gather(map, piece, grid);
    return kind == map->kind && (kind == CELLS_FULL || !is_empty_or_mask(grid));
}

/* Where the piece differs from its fixed bytes. */
INLINE bytes16 compare(const sudoku_layout *layout, const sudoku_piece *piece, const char *at)
{
    const uint8_t *const fixed = layout->fixed + piece->at, *const mask = layout->mask + piece->at;
    bytes16 differences = {0};
    for (int k = piece->compared; k < piece->size; k += 16)
        differences |= (load16(at + k) ^ load16(fixed + k)) & load16(mask + k);
    return differences;
}

typedef const char *piece_starts[MOST_TRACE_PARTS + 1];

/* Reads the record at `at`, and returns its end, or NULL if it is for the rule. */
INLINE const char *match(const sudoku_layout *layout, const char *at, const char *end,
                         sudoku_grid *grid, sudoku_grid *second, piece_starts starts)
{
    bytes16 differences = {0};
    for (int i = 0;; i++) {
        const sudoku_piece *piece = &layout->pieces[i];
        if (end - at < piece->size)
            return NULL;
        differences |= compare(layout, piece, at);
        starts[i] = at;
        at += piece->size;
        if (i + 1 == layout->piece_count)
            break;
        at = skip_run(at, piece->run, piece->limit);
        if (at == NULL)
            return NULL;
    }
    if (any_set(differences))
        return NULL;
    if (!read_cells(layout->maps, starts[layout->maps->piece], grid) ||
        (layout->in_rows && counts_columns(grid->cells)))
        return NULL;
    /* Only a row with both digits and blanks shows that rows of blanks alone are no frames. */
    if (layout->may_be_frame && sudoku_count_givens(grid) % DIGITS == 0)
        return NULL;
    for (int i = layout->map_count - 1; i > 0; i--) {
        const sudoku_cell_map *map = &layout->maps[i];
        const int givens = sudoku_count_givens(grid);
        if (!read_cells(map, starts[map->piece], second) ||
            2 * sudoku_count_kept(grid, second) <= givens ||
            (map->kind == CELLS_FULL ? CELLS : sudoku_count_givens(second)) <= givens)
            return NULL;
    }
    return at;
}

/* Adds the tagged strings of the record that has just been matched. */
static void put_kept(sudoku_buffer *out, const sudoku_layout *layout, const piece_starts starts)
{
    size_t done = 0;
    for (const sudoku_kept_copy *each = layout->copies; each < layout->copies + layout->copy_count;
         each++) {
        const char *const from = starts[each->from.piece] + each->from.offset;
        sudoku_put_bytes(out, layout->texts + done, each->before - done);
        sudoku_put_bytes(out, from, (size_t)(starts[each->to.piece] + each->to.offset - from));
        done = each->before;
    }
    if (done < layout->texts_size)
        sudoku_put_bytes(out, layout->texts + done, layout->texts_size - done);
}

bool sudoku_layout_has_begun(const sudoku_layout *layout, const sudoku_input *input)
{
    const sudoku_text rest = input_text(input, (sudoku_span){input->start, input->end});
    bool begun = layout->piece_count > 0 && layout->in_rows && !input->ended &&
                 text_size(rest) < (size_t)layout->pieces[0].size;
    for (size_t i = 0; begun && i < text_size(rest); i++)
        begun = layout->mask[i] != 0
                    ? (uint8_t)rest.at[i] == layout->fixed[i]
                    : is_given(rest.at[i]) || rest.at[i] == (char)layout->maps->blank;
    return begun;
}

bool sudoku_layout_fits(const sudoku_layout *layout, const sudoku_input *input)
{
    sudoku_grid grid, second;
    piece_starts starts;
    return layout->piece_count > 0 &&
           match(layout, input_at(input, input->start), input_at(input, input->end), &grid, &second,
                 starts) != NULL;
}

bool sudoku_layout_reads(const sudoku_layout *layout, sudoku_lesson record,
                         const sudoku_input *input)
{
    const sudoku_text text = input_text(input, (sudoku_span){record.from, input->start});
    sudoku_grid grid, second;
    piece_starts starts;
    const sudoku_span source = record.puzzle->source;
    if (layout->has_source &&
        (source.from != record.from + layout->head || source.to != input->start - layout->tail))
        return false;
    if (layout->piece_count == 0 || record.puzzle->second != layout->second ||
        record.puzzle->line != record.line + layout->puzzle_line ||
        match(layout, text.at, text.end, &grid, &second, starts) != text.end ||
        memcmp(&grid, &record.puzzle->found.grid, CELLS) != 0)
        return false;
    const sudoku_text wanted = record.puzzle->texts;
    sudoku_buffer texts = {0};
    put_kept(&texts, layout, starts);
    const bool is_same = !texts.failed && texts.length == text_size(wanted) &&
                         (texts.length == 0 || memcmp(texts.bytes, wanted.at, texts.length) == 0);
    sudoku_buffer_free(&texts);
    return is_same;
}

/* Adds the records from *next on to the list, and steps over them. Returns the start of the last,
 * or NULL. */
static const char *read_records(const sudoku_layout *layout, const char **next, const char *end,
                                sudoku_entry entry, const sudoku_read_options *options,
                                sudoku_list *list)
{
    const char *last = NULL;
    for (; !is_full(list); list->count++, entry.line += layout->lines) {
        sudoku_grid *const grid = &list->grids[list->count], unwanted;
        const char *const at = *next;
        piece_starts starts;
        const char *const after =
            match(layout, at, end, grid,
                  list->seconds != NULL ? &list->seconds[list->count] : &unwanted, starts);
        if (after == NULL)
            break;
        list->entries[list->count] = entry;
        if (list->text_starts != NULL) {
            put_kept(start_texts(list), layout, starts);
            sudoku_list_end_texts(list, options->source
                                            ? (sudoku_text){at + layout->head, after - layout->tail}
                                            : text_of(""));
        }
        last = at;
        *next = after;
    }
    return last;
}

/* The same for the commonest layout, a plain line and its end, with all it needs in registers. */
static const char *read_plain_lines(const sudoku_layout *layout, const char **next, const char *end,
                                    sudoku_entry entry, sudoku_list *list)
{
    const size_t size = (size_t)layout->pieces[0].size, whole = (size_t)(end - *next) / size;
    const size_t room = list->capacity - list->count, most = whole < room ? whole : room;
    const bytes16 fixed = load16(layout->fixed + size - 16),
                  mask = load16(layout->mask + size - 16);
    sudoku_grid *const grids = list->grids + list->count;
    sudoku_entry *const entries = list->entries + list->count;
    const char *at = *next;
    size_t count = 0;
    for (; count < most; count++, at += size) {
        if (any_set((load16(at + size - 16) ^ fixed) & mask) ||
            convert_cells(at, '.', true, &grids[count]) != CELLS_WITH_BLANKS)
            break;
        entries[count] = (sudoku_entry){.line = entry.line + count};
    }
    list->count += count;
    *next = at;
    return count > 0 ? at - size : NULL;
}

static bool is_plain_line(const sudoku_layout *layout)
{
    return layout->piece_count == 1 && layout->maps->is_plain && layout->maps->offsets[0] == 0 &&
           layout->pieces[0].size < CELLS + 16 && layout->lines == 1 &&
           layout->maps->kind == CELLS_WITH_BLANKS;
}

/* The puzzle of a record that matches, if it is one word. */
static sudoku_text plain_cells(const sudoku_layout *layout, const char *at, const char *end)
{
    sudoku_grid grid, second;
    piece_starts starts;
    if (!layout->maps->is_plain || match(layout, at, end, &grid, &second, starts) == NULL)
        return text_of("");
    at = starts[layout->maps->piece] + layout->maps->offsets[0];
    return (sudoku_text){at, at + CELLS};
}

/* Cells that clash may be 81 columns with an id and a lost cell, which only the next line tells. */
static bool may_start_with_id(const sudoku_layout *layout, const sudoku_grid *grid)
{
    sudoku_conflict conflict;
    return !layout->maps->is_plain && sudoku_find_conflict(grid, &conflict);
}

sudoku_text sudoku_read_layout(const sudoku_layout *layout, bool waits, sudoku_input *input,
                               sudoku_pairs *pairs, sudoku_list *list)
{
    const char *const start = input_at(input, input->start), *const end =
                                                                 input_at(input, input->end);
    const size_t first = list->count;
    sudoku_entry entry = {.line = input->line + layout->puzzle_line,
                          .second = layout->map_count > 1 && list->seconds != NULL ? SECOND_READ
                                                                                   : SECOND_NONE,
                          .form = (uint8_t)pairs->last.event.form,
                          .is_like_last = true};
    const char *next = start, *last = NULL;
    if (is_plain_line(layout) && pairs->last.event.origin == FROM_LINE && list->text_starts == NULL)
        last = read_plain_lines(layout, &next, end, entry, list);
    entry.line += list->count - first;
    const char *const later = read_records(layout, &next, end, entry, pairs->options, list);
    last = later != NULL ? later : last;
    const bool leaves_last =
        last != NULL && (waits || may_start_with_id(layout, &list->grids[list->count - 1]));
    if (leaves_last) {
        next = last;
        list->count--;
        list->texts.length = list->text_starts != NULL ? list->text_starts[list->count] : 0;
    }

    const size_t count = list->count - first;
    pairs->failed |= list->texts.failed;
    if (count == 0)
        return text_of("");
    sudoku_input_advance(input, input->start + (uint64_t)(next - start), count * layout->lines);
    pairs->last.event.found = whole_grid(&list->grids[list->count - 1]);
    if (entry.second == SECOND_READ)
        pairs->last.event.second_found = whole_grid(&list->seconds[list->count - 1]);
    pairs->last.event.source.to = input->start - layout->tail;
    pairs->last.event.line += pairs->last.event.line != 0 ? count * layout->lines : 0;
    pairs->answers.answer_line += pairs->answers.answer_line != 0 ? count * layout->lines : 0;
    pairs->puzzles += count;
    return !leaves_last && entry.form == FORM_LINE ? plain_cells(layout, last, next) : text_of("");
}
