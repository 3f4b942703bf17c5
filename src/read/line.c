#include "read/line.h"

#include "read/position.h"
#include "read/puzzles.h"
#include "read/results.h"

/* What one pass over the stretches of a line learns. */
typedef struct {
    sudoku_text text; /* without its comment */
    sudoku_tally tally;
    sudoku_stretch row; /* the first stretch that is fit for a row; it has no words if none is */
    bool has_fields;    /* more than one comma, semicolon or bar */
    bool has_puzzle;    /* a whole one */
} survey;

static bool fits_row(const sudoku_stretch *stretch)
{
    const sudoku_word *all = &stretch->all;
    const bool numbered = all->cells == DIGITS + 1 && stretch->words == all->cells;
    return (all->cells == DIGITS || numbered) && all->letter == 0 && all->blank != BLANK_MIXED;
}

static void survey_line(sudoku_text text, uint64_t line, survey *seen, sudoku_queue *puzzles)
{
    sudoku_finder finder = {.out = puzzles, .line = line};
    sudoku_stretches stretches = {.words.rest = text};
    sudoku_stretch stretch;
    seen->tally = (sudoku_tally){0};
    seen->row.words = 0;
    while (sudoku_next_stretch(&stretches, &stretch)) {
        sudoku_finder_add(&finder, &stretch);
        sudoku_tally_add(&seen->tally, &stretch);
        if (seen->row.words == 0 && fits_row(&stretch))
            seen->row = stretch;
    }
    sudoku_finder_end(&finder);
    seen->text = (sudoku_text){text.at, stretches.words.rest.end};
    seen->has_fields = stretches.words.delimiters > 1;
    seen->has_puzzle = finder.whole;
}

/* How many cells the line has if a cell may be 12 or C. */
static int width_of(const sudoku_tally *tally)
{
    return tally->longest <= 2 && tally->words > 3 ? tally->words : tally->cells + tally->letters;
}

static sudoku_line_kind damaged_row(const sudoku_tally *tally, sudoku_row *row)
{
    const int width = width_of(tally);
    row->fault = sudoku_tally_fault(tally, DIGITS);
    row->width = (uint8_t)(width <= UINT8_MAX ? width : 0);
    return LINE_ROW;
}

/* A row of pencil marks or of a larger grid. It could hold a stretch of nine by chance. */
static bool is_foreign_row(const sudoku_tally *tally)
{
    const int width = width_of(tally);
    const bool spaced = width == tally->words && (width == 12 || width == 16 || width == 25);
    const bool packed = width == 16 && tally->longest * tally->words == 16 && tally->blanks > 0;
    const bool has_given = tally->blanks < tally->cells || tally->letters > 0;
    return ((spaced || packed) && has_given && tally->cells > 0 && !tally->beyond_hex) ||
           sudoku_tally_fault(tally, DIGITS).kind == FAULT_CANDIDATES;
}

/* An id or a date has few blanks, if any. */
static bool is_number_like(const sudoku_tally *tally)
{
    return 3 * tally->blanks <= tally->cells + 1;
}

/* Beside a row there may be a name, a number or a remark, but not the makings of another. */
static bool read_row(const survey *seen, sudoku_row *row)
{
    const sudoku_word *all = &seen->row.all;
    if (seen->row.words == 0 || seen->tally.cells - all->cells >= DIGITS - 1)
        return false;
    const bool rule = all->blanks == all->cells && is_stroke(all->blank);
    if (rule && all->cells != DIGITS)
        return false;
    set_row_cells(row, all->values, all->cells);
    row->kind = rule ? ROW_OR_RULE : ROW_SURE;
    row->blank = all->blank;
    row->look = seen->row.look;
    if (row->named && seen->row.words <= 3 && is_number_like(&seen->tally))
        row->kind = ROW_OR_TITLE;
    sudoku_text text = seen->text;
    row->as_written =
        row->one_word || text_find(text, '[') < text.end || text_skip(&text, "| 1 2 3 |");
    return true;
}

static bool read_row_of_places(const sudoku_places *places, sudoku_row *row)
{
    if ((places->count == DIGITS || places->count == DIGITS + 1) && places->spoiled == 0) {
        set_row_cells(row, places->values, places->count);
        row->kind = places->digits == 0 ? ROW_OR_RULE : ROW_SURE;
        row->blank = places->delimiter;
        row->look = (uint32_t)(places->form + places->count - DIGITS);
        row->named = places->named;
        return true;
    }
    if (places->digits == 0)
        return false;
    if (places->spoiled > 0) {
        row->kind = ROW_OR_TITLE; /* as in `Week,3,,,,,,,` */
        row->fault = (sudoku_fault){FAULT_FIELD, 0};
    } else {
        row->fault = (sudoku_fault){FAULT_ROW_CELLS, places->count};
        row->width = (uint8_t)places->count;
    }
    return true;
}

static bool read_puzzle_of_places(const sudoku_places *places, uint64_t line, sudoku_queue *out)
{
    if (places->count < MANY_CELLS || places->digits == 0)
        return false;
    sudoku_entry entry = {.line = line};
    if (places->spoiled > 0)
        entry.fault.kind = FAULT_FIELD;
    else if (places->count != CELLS)
        entry.fault = (sudoku_fault){FAULT_CELLS, places->count};
    else
        memcpy(entry.grid.cells, places->values, CELLS);
    sudoku_queue_add(out, &entry);
    return true;
}

static bool is_white(sudoku_text text)
{
    while (text.at < text.end)
        if (sudoku_take_symbol(&text).code > ' ')
            return false;
    return true;
}

/* A line with labels and too few cells to be sure of. `cells` leaves out decoration. */
static sudoku_line_kind title_or_garbled(const survey *seen, int cells, sudoku_row *row)
{
    const sudoku_tally *tally = &seen->tally;
    const bool stray_letter =
        tally->letters <= 1 && (tally->cells > tally->letters || seen->has_fields);
    if (stray_letter || (cells > DIGITS / 2 && cells > tally->letters)) {
        damaged_row(tally, row);
        /* This many words of one cell may be a first row, as after `board = `. */
        const bool like_a_row = cells >= DIGITS - 1 && tally->words >= DIGITS;
        row->kind = like_a_row ? ROW_OR_TITLE : ROW_SURE;
        return like_a_row ? LINE_ROW : LINE_GARBLED;
    }
    return LINE_TITLE;
}

/* A few cells and no label. */
static sudoku_line_kind read_scrap(const survey *seen, sudoku_row *row)
{
    damaged_row(&seen->tally, row);
    row->kind = ROW_OR_TITLE;
    if (seen->tally.words > 1 || seen->tally.cells > 3 || seen->has_fields)
        return LINE_ROW;
    if (seen->tally.cells > 1)
        return LINE_NUMBER;
    sudoku_word word;
    sudoku_next_word(&(sudoku_words){.rest = seen->text}, &word);
    row->cells[0] = word.values[0];
    return LINE_CELL;
}

/* A spreadsheet takes a puzzle with zeros for a number, and saves it as 5.3E+80. */
static bool has_rounded_puzzle(sudoku_text text)
{
    while (text.at < text.end) {
        if (text_skip_any(&text, "0123456789") == 0)
            text.at++;
        else if ((text_skip(&text, "E+") || text_skip(&text, "e+")) &&
                 text_skip_any(&text, "0123456789") == 2 && text.at[-2] >= '6')
            return true;
    }
    return false;
}

/* A line with no whole puzzle or row. */
static sudoku_line_kind read_rest(const survey *seen, sudoku_row *row, sudoku_queue *puzzles)
{
    const sudoku_tally *tally = &seen->tally;
    if (tally->words == 0)
        return is_white(seen->text) ? LINE_EMPTY : LINE_FRAME;
    sudoku_fault fault = {FAULT_LETTER, 0};
    const int odd_cells = sudoku_count_with_odd_blank(seen->text, &fault.found);
    if (odd_cells == DIGITS && tally->cells != DIGITS) {
        row->fault = fault;
        row->kind = ROW_OR_TITLE;
        return LINE_ROW;
    }
    if ((odd_cells == CELLS && tally->cells != CELLS) || has_rounded_puzzle(seen->text)) {
        fault.kind = odd_cells == CELLS ? FAULT_LETTER : FAULT_ROUNDED;
        sudoku_queue_add_fault(puzzles, row->line, fault);
        return LINE_PUZZLES;
    }
    /* Without a digit, only a few dots or zeros are cells: they may be what is left of a row. */
    if (tally->blanks == tally->cells && (tally->strokes > 0 || tally->cells > DIGITS + 1))
        return tally->letters > 0 ? title_or_garbled(seen, 0, row) : LINE_FRAME;
    /* In `-------- Day 1 --------` the strokes are decoration. */
    const int cells = tally->cells - (tally->letters > 2 ? tally->strokes : 0);
    if (cells >= DIGITS - 1 && cells >= 3 * tally->letters) {
        if (tally->longest < LONG_WORD && cells < MANY_CELLS) {
            damaged_row(tally, row);
            row->kind = is_number_like(tally) ? ROW_OR_TITLE : ROW_SURE;
            return row->kind == ROW_OR_TITLE && row->named ? LINE_GARBLED : LINE_ROW;
        }
        sudoku_queue_add_fault(puzzles, row->line, sudoku_tally_fault(tally, CELLS));
        return LINE_PUZZLES;
    }
    return tally->labels == 0 ? read_scrap(seen, row) : title_or_garbled(seen, cells, row);
}

sudoku_line_kind sudoku_read_line(sudoku_text text, uint64_t line, sudoku_row *row,
                                  sudoku_queue *puzzles)
{
    *row = (sudoku_row){.line = line};
    sudoku_text item = text; /* of a YAML list, whose dash is no blank */
    text_skip_any(&item, " ");
    if (text_skip(&item, "- ["))
        text.at = item.at - 1;
    if (sudoku_read_result(text, line, puzzles))
        return LINE_PUZZLES;
    survey seen;
    survey_line(text, line, &seen, puzzles);
    row->named = seen.tally.named;
    row->one_word = seen.tally.words == 1;
    /* Without a number or an empty field it is no record, but at most their header. */
    if (seen.tally.labels < seen.tally.words || seen.tally.words <= seen.tally.delimiters)
        row->delimiters = seen.tally.delimiters;
    if (seen.has_puzzle)
        return LINE_PUZZLES;

    /* Damaged puzzles that the survey queued stand only if the line is nothing better. */
    const size_t damaged = puzzles->count;
    puzzles->count = 0;
    if (is_foreign_row(&seen.tally))
        return damaged_row(&seen.tally, row);
    if (damaged == 0 && read_row(&seen, row))
        return LINE_ROW;
    sudoku_places places;
    const bool placed = sudoku_read_places(seen.text, &places);
    if (placed && read_puzzle_of_places(&places, line, puzzles))
        return LINE_PUZZLES;
    if (damaged > 0) {
        puzzles->count = damaged;
        return LINE_PUZZLES;
    }
    if (placed && read_row_of_places(&places, row))
        return LINE_ROW;
    const sudoku_line_kind kind = read_rest(&seen, row, puzzles);
    return kind == LINE_EMPTY && seen.text.end < text.end ? LINE_COMMENT : kind;
}
