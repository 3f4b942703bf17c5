/* read/learn.c: makes a layout from the trace of a record. layout.c reads by it. */
#include "read/layout.h"

#include "read/prose/line.h"

typedef struct {
    sudoku_layout *layout;
    const sudoku_input *input;
    uint64_t done;                         /* the offset up to which the record is laid out */
    int cells[PART_THIRD + 1];             /* so far, of each grid */
    uint64_t starts[MOST_TRACE_PARTS + 1]; /* the offset of each piece */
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
    if (!sudoku_is_run(text, part->kind, part->limit))
        return; /* so its bytes stay fixed */
    sudoku_piece *piece = last_piece(so_far);
    piece->run = part->kind;
    piece->limit = part->limit;
    end_piece(so_far);
    so_far->starts[so_far->layout->piece_count] = part->span.to;
    so_far->layout->pieces[so_far->layout->piece_count++] =
        (sudoku_piece){.at = piece->at + (piece->size + 15) / 16 * 16};
    so_far->done = part->span.to;
}

/* Only one word of 81 cells may mix its blanks. A + or / makes the cells' values matter. */
static bool add_cells(learning *so_far, const sudoku_trace_part *part)
{
    sudoku_cell_map *map = &so_far->layout->maps[part->kind];
    int *const count = &so_far->cells[part->kind];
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
    map->kind = map->blank != 0 ? CELLS_WITH_BLANKS : CELLS_FULL;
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
        if (part->kind > PART_THIRD)
            add_run(so_far, part);
        else if (!add_cells(so_far, part))
            return false;
    }
    while (so_far->done < so_far->input->start)
        add_byte(so_far, true);
    end_piece(so_far);
    share_length(layout);
    layout->may_be_frame = is_stroke(layout->maps->blank);
    for (int i = 0; i <= PART_THIRD && so_far->cells[i] > 0; layout->map_count = ++i)
        if (so_far->cells[i] != CELLS || !finish_map(&layout->maps[i], layout->in_rows))
            return false;
    return layout->map_count > 0;
}

/* An empty run starts at the end of one piece, and ends at the start of the next. */
static bool find_place(const learning *so_far, uint64_t offset, bool is_end,
                       sudoku_place_in_record *place)
{
    bool is_found = false;
    for (int i = 0; i < so_far->layout->piece_count && (is_end || !is_found); i++)
        if (offset - so_far->starts[i] <= (uint64_t)so_far->layout->pieces[i].size) {
            *place = (sudoku_place_in_record){(uint16_t)i, (uint16_t)(offset - so_far->starts[i])};
            is_found = true;
        }
    return is_found;
}

static bool learn_copies(const learning *so_far, const sudoku_trace *trace, sudoku_text texts)
{
    sudoku_layout *layout = so_far->layout;
    const size_t size = text_size(texts);
    layout->texts_size = 0;
    layout->copy_count = trace->copy_count;
    for (size_t i = 0, done = 0; size <= sizeof layout->texts && done < size; i++) {
        const bool is_last = i == (size_t)trace->copy_count;
        const size_t fixed = (is_last ? size : trace->copies[i].at) - done;
        if (fixed > size - done)
            return false;
        memcpy(layout->texts + layout->texts_size, texts.at + done, fixed);
        layout->texts_size += fixed;
        if (is_last)
            return true;
        const sudoku_span span = trace->copies[i].span;
        layout->copies[i].before = layout->texts_size;
        if (!find_place(so_far, span.from, false, &layout->copies[i].from) ||
            !find_place(so_far, span.to, true, &layout->copies[i].to))
            return false;
        done += fixed + (size_t)(span.to - span.from);
    }
    return size == 0 && trace->copy_count == 0;
}

void sudoku_learn_layout(sudoku_layout *layout, const sudoku_trace *trace, sudoku_lesson record,
                         const sudoku_input *input, const sudoku_read_options *options)
{
    const sudoku_event *puzzle = record.puzzle;
    layout->piece_count = layout->map_count = 0;
    if (puzzle->line < record.line || *input_at(input, input->start - 1) == '\r' ||
        (options->source && puzzle->source.from < record.from))
        return;
    layout->pieces[layout->piece_count++] = (sudoku_piece){0};
    for (int i = 0; i <= PART_THIRD; i++)
        layout->maps[i].blank = 0;
    layout->in_rows = trace->in_rows;
    layout->lines = input->line - record.line;
    layout->puzzle_line = puzzle->line - record.line;
    layout->second = puzzle->second;
    layout->has_source = options->source != SOURCE_UNUSED;
    layout->head = options->source ? (size_t)(puzzle->source.from - record.from) : 0;
    layout->tail = options->source ? (size_t)(input->start - puzzle->source.to) : 0;

    learning so_far = {layout, input, record.from, {0}, {record.from}};
    if (!lay_out(&so_far, trace) || !learn_copies(&so_far, trace, puzzle->texts) ||
        !sudoku_layout_reads(layout, record, input) ||
        (options->second == SECOND_ANSWER && !options->answers && layout->map_count == 1) ||
        options->second == SECOND_PROGRESS ||
        (options->second != SECOND_UNUSED &&
         puzzle->second != (layout->map_count > 1 ? SECOND_READ : SECOND_NONE)) ||
        layout->head > (size_t)layout->pieces[0].size ||
        layout->tail > (size_t)last_piece(&so_far)->size)
        layout->piece_count = 0;
}
