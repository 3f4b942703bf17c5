#include "read/layout.h"

#include "read/cells.h"
#include "read/line.h"

/* ---- Matching ---- */

/* 0xFF for each byte that ends a run. A field also ends at whatever could start a comment, JSON, an
 * escape or a quote, so that the rule gets to see that. */
static inline bytes16 ends_run(bytes16 bytes, sudoku_part_kind kind, uint8_t limit)
{
    const bytes16 digits = (bytes16)(bytes - '0' <= 9), lower = bytes | 0x20;
    switch (kind) {
    case PART_FIELD:
        return (bytes16)((bytes < ' ') | (bytes == limit) | (bytes - '"' <= 1) | (bytes == '\\') |
                         (lower == '{'));
    case PART_DECIMAL:
        return ~(digits | (bytes16)(bytes == '.'));
    case PART_HEX:
        return ~(digits | (bytes16)(bytes - 'a' <= 'f' - 'a'));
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
    while (!any_set(ends) && at - start < LONGEST_LAYOUT) {
        at += 16;
        ends = ends_run(load16(at), kind, limit);
    }
    if (!any_set(ends))
        return NULL;
    at += first_set(ends);
    return kind == PART_FIELD || (at > start && at - start <= limit) ? at : NULL;
}

#define INLINE static inline __attribute__((always_inline))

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

/* The commonest cells need no gathering: one word, with dots or zeros. */
INLINE cells_kind read_cells(const sudoku_cell_map *map, const char *piece, sudoku_grid *grid)
{
    return map->is_plain ? convert_cells(piece + map->offsets[0], '.', true, grid)
                         : gather(map, piece, grid);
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

/* Reads the record at `at`, and returns its end, or NULL if it is for the rule. */
INLINE const char *match(const sudoku_layout *layout, const char *at, const char *end,
                         sudoku_grid *grid, sudoku_grid *second, bool *full)
{
    const char *starts[MOST_TRACE_PARTS + 1];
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
    const cells_kind kind = read_cells(&layout->puzzle, starts[layout->puzzle.piece], grid);
    *full = kind == CELLS_FULL;
    if (kind == CELLS_OTHER || (*full && layout->needs_blank) ||
        (layout->in_rows && counts_columns(grid->cells)))
        return NULL;
    /* Only a row with both digits and blanks shows that rows of blanks alone are no frames. */
    if (layout->may_be_frame && sudoku_count_givens(grid) % DIGITS == 0)
        return NULL;
    if (!layout->has_second)
        return at;
    const cells_kind second_kind =
        read_cells(&layout->second, starts[layout->second.piece], second);
    return second_kind == CELLS_FULL || (second_kind != CELLS_OTHER && !layout->needs_blank) ? at
                                                                                             : NULL;
}

bool sudoku_layout_has_begun(const sudoku_layout *layout, const sudoku_input *input)
{
    const sudoku_text rest = input_text(input, (sudoku_span){input->start, input->end});
    bool begun = layout->piece_count > 0 && layout->in_rows && !input->ended &&
                 text_size(rest) < (size_t)layout->pieces[0].size;
    for (size_t i = 0; begun && i < text_size(rest); i++)
        begun = layout->mask[i] != 0
                    ? (uint8_t)rest.at[i] == layout->fixed[i]
                    : is_given(rest.at[i]) || rest.at[i] == (char)layout->puzzle.blank;
    return begun;
}

bool sudoku_layout_fits(const sudoku_layout *layout, const sudoku_input *input)
{
    sudoku_grid grid, second;
    bool full;
    return layout->piece_count > 0 &&
           match(layout, input_at(input, input->start), input_at(input, input->end), &grid, &second,
                 &full) != NULL;
}

/* Adds the records from *next on to the list, and steps over them. Returns the start of the last,
 * or NULL. */
static const char *read_records(const sudoku_layout *layout, const char **next, const char *end,
                                sudoku_entry entry, const sudoku_grid *previous,
                                const sudoku_wishes *wishes, sudoku_list *list)
{
    const char *last = NULL;
    for (; !is_full(list); list->count++, entry.line += layout->lines) {
        sudoku_grid *const grid = &list->grids[list->count], unwanted;
        bool full;
        const char *const at = *next;
        const char *const after =
            match(layout, at, end, grid,
                  list->seconds != NULL ? &list->seconds[list->count] : &unwanted, &full);
        if (after == NULL)
            break;
        list->entries[list->count] = entry;
        if (full)
            list->entries[list->count].solves_previous = sudoku_solves_previous(grid, previous);
        if (list->text_starts != NULL)
            sudoku_add_texts(list, wishes, (sudoku_text){at + layout->head, after - layout->tail},
                             (sudoku_text){at, at});
        previous = grid;
        last = at;
        *next = after;
    }
    return last;
}

/* The same for the commonest layout, a plain line and its end, with all that it needs in registers.
 * It stops at a full grid, and leaves that and the rest to read_records. */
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
    return layout->piece_count == 1 && layout->puzzle.is_plain && layout->puzzle.offsets[0] == 0 &&
           layout->pieces[0].size < CELLS + 16 && layout->lines == 1;
}

void sudoku_read_layout(const sudoku_layout *layout, bool waits, sudoku_input *input,
                        sudoku_queue *queue, sudoku_list *list)
{
    const char *const start = input_at(input, input->start), *const end =
                                                                 input_at(input, input->end);
    const size_t first = list->count;
    sudoku_entry entry = {.line = input->line + layout->puzzle_line,
                          .second = layout->has_second && list->seconds != NULL ? SECOND_READ
                                                                                : SECOND_NONE};
    const char *next = start, *last = NULL;
    if (is_plain_line(layout) && list->text_starts == NULL)
        last = read_plain_lines(layout, &next, end, entry, list);
    entry.line += list->count - first;
    const char *const later =
        read_records(layout, &next, end, entry,
                     list->count > first ? &list->grids[list->count - 1] : &queue->last.puzzle.grid,
                     queue->wishes, list);
    last = later != NULL ? later : last;
    if (waits && last != NULL) {
        next = last;
        list->count--;
    }

    const size_t count = list->count - first;
    queue->failed |= list->texts.failed;
    if (count == 0)
        return;
    sudoku_input_advance(input, input->start + (uint64_t)(next - start), count * layout->lines);
    queue->last.puzzle = whole_find(&list->grids[list->count - 1]);
    queue->offers += count;
    queue->puzzles += count;
}

/* ---- Learning ---- */

typedef struct {
    sudoku_layout *layout;
    const sudoku_input *input;
    uint64_t done; /* the offset up to which the record is laid out */
    int cells[2];  /* so far, of the puzzle and of the second grid */
} learning;

static sudoku_piece *last_piece(const learning *so_far)
{
    return &so_far->layout->pieces[so_far->layout->piece_count - 1];
}

static void add_byte(learning *so_far, bool fixed)
{
    sudoku_piece *piece = last_piece(so_far);
    so_far->layout->fixed[piece->at + piece->size] =
        (uint8_t)*input_at(so_far->input, so_far->done++);
    so_far->layout->mask[piece->at + piece->size++] = fixed ? UINT8_MAX : 0;
}

static void end_piece(learning *so_far)
{
    sudoku_piece *piece = last_piece(so_far);
    uint8_t *const mask = so_far->layout->mask + piece->at;
    memset(mask + piece->size, 0, (size_t)(-piece->size & 15));
    while (piece->compared < piece->size && !any_set(load16(mask + piece->compared)))
        piece->compared += 16;
}

static void add_run(learning *so_far, const sudoku_trace_part *part)
{
    const sudoku_text text = input_text(so_far->input, part->span);
    if (skip_run(text.at, part->kind, part->limit) != text.end)
        return; /* so its bytes stay fixed */
    sudoku_piece *piece = last_piece(so_far);
    piece->run = part->kind;
    piece->limit = part->limit;
    end_piece(so_far);
    so_far->layout->pieces[so_far->layout->piece_count++] =
        (sudoku_piece){.at = piece->at + (piece->size + 15) / 16 * 16};
    so_far->done = part->span.to;
}

/* Only one word of 81 cells may mix its blanks. A + or a / among cells makes their values matter.
 */
static bool add_cells(learning *so_far, const sudoku_trace_part *part)
{
    const bool second = part->kind == PART_SECOND;
    sudoku_cell_map *map = second ? &so_far->layout->second : &so_far->layout->puzzle;
    int *const count = &so_far->cells[second];
    if (*count > 0 && map->piece != so_far->layout->piece_count - 1)
        return false;
    map->piece = so_far->layout->piece_count - 1;
    while (so_far->done < part->span.to) {
        const uint8_t byte = (uint8_t)*input_at(so_far->input, so_far->done);
        const bool is_blank = byte < 0x80 && kind_of(byte) == BLANK,
                   is_cell = is_blank || is_given(byte);
        if (is_one_of(byte, "+/:#\\") || (byte < 0x80 && kind_of(byte) > BLANK) ||
            (is_cell && *count == CELLS))
            return false;
        if (is_blank && map->blank == 0)
            map->blank = byte;
        if (is_cell)
            map->offsets[(*count)++] = (uint16_t)last_piece(so_far)->size;
        add_byte(so_far, !is_cell);
    }
    return true;
}

static bool finish_map(sudoku_cell_map *map, bool in_rows)
{
    int words = 1, rows = 0;
    for (int cell = 1; cell < CELLS; cell++)
        words += map->offsets[cell] != map->offsets[cell - 1] + 1;
    for (int cell = 0; cell < CELLS; cell += DIGITS)
        rows += map->offsets[cell + DIGITS - 1] == map->offsets[cell] + DIGITS - 1;
    map->together = rows == DIGITS;
    map->blank = map->blank != 0 ? map->blank : '.';
    map->is_plain = words == 1 && is_one_of(map->blank, ".0");
    /* Nine words on a line could be pencil marks. */
    return in_rows || words == 1 || words == CELLS;
}

/* The words beside a puzzle in free text must stay too short, together, to be a damaged one. */
static void share_length(sudoku_layout *layout)
{
    int words = 0;
    for (int i = 0; i + 1 < layout->piece_count; i++)
        words += layout->pieces[i].run != PART_FIELD && layout->pieces[i].limit > DIGITS;
    for (int i = 0; words > 2 && i + 1 < layout->piece_count; i++)
        if (layout->pieces[i].run != PART_FIELD && layout->pieces[i].limit > DIGITS)
            layout->pieces[i].limit = (uint8_t)((MANY_CELLS - 1) / words);
}

static bool lay_out(learning *so_far, const sudoku_trace *trace)
{
    sudoku_layout *layout = so_far->layout;
    for (const sudoku_trace_part *part = trace->parts; part < trace->parts + trace->count; part++) {
        if (part->span.from < so_far->done || part->span.to > so_far->input->start)
            return false;
        while (so_far->done < part->span.from)
            add_byte(so_far, true);
        if (part->kind > PART_SECOND)
            add_run(so_far, part);
        else if (!add_cells(so_far, part))
            return false;
    }
    while (so_far->done < so_far->input->start)
        add_byte(so_far, true);
    end_piece(so_far);
    share_length(layout);
    layout->has_second = so_far->cells[1] > 0;
    layout->may_be_frame = is_stroke(layout->puzzle.blank);
    return so_far->cells[0] == CELLS && finish_map(&layout->puzzle, layout->in_rows) &&
           (!layout->has_second ||
            (so_far->cells[1] == CELLS && finish_map(&layout->second, false)));
}

void sudoku_learn_layout(sudoku_layout *layout, const sudoku_trace *trace,
                         const sudoku_queue *queue, const sudoku_input *input, uint64_t from,
                         uint64_t line)
{
    const sudoku_item *item = &queue->last;
    const sudoku_wishes *wishes = queue->wishes;
    const sudoku_text text = input_text(input, (sudoku_span){from, input->start});
    layout->piece_count = 0;
    if (trace->irregular || text_size(text) > LONGEST_LAYOUT || is_fault(item->puzzle.fault) ||
        item->puzzle.has_marks || (item->second != SECOND_NONE && item->second != SECOND_READ) ||
        item->line < line || text.end[-1] == '\r' || (wishes->source && item->source.from < from))
        return;
    layout->pieces[layout->piece_count++] = (sudoku_piece){0};
    layout->puzzle.blank = layout->second.blank = 0;
    layout->in_rows = trace->in_rows;
    layout->needs_blank = trace->needs_blank;
    layout->lines = input->line - line;
    layout->puzzle_line = item->line - line;
    layout->head = wishes->source ? (size_t)(item->source.from - from) : 0;
    layout->tail = wishes->source ? (size_t)(input->start - item->source.to) : 0;

    /* It must read this record as the rule did. */
    learning so_far = {layout, input, from, {0, 0}};
    sudoku_grid grid, second;
    bool full;
    if (!lay_out(&so_far, trace) ||
        match(layout, text.at, text.end, &grid, &second, &full) != text.end ||
        memcmp(&grid, &item->puzzle.grid, CELLS) != 0 ||
        (wishes->second && layout->has_second != (item->second == SECOND_READ)) ||
        layout->head > (size_t)layout->pieces[0].size ||
        layout->tail > (size_t)last_piece(&so_far)->size)
        layout->piece_count = 0;
}
