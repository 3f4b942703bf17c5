#include "read/prose/line.h"

#include "read/cells/marks.h"
#include "read/cells/places.h"
#include "read/cells/signs.h"

/* What one pass over the runs of a line learns. */
typedef struct {
    sudoku_text text; /* without its comment */
    sudoku_sum sum;
    sudoku_run row;            /* the run that is fittest for a row; it has no words if none is */
    int longest_run;           /* in cells, across typos and without frames */
    int long_runs[DIGITS + 1]; /* how many have about enough cells for a row, by word length */
    bool named;                /* the first word is mostly letters */
    bool worded;               /* some word is three letters or more, and hardly a cell */
    bool row_after_words, has_remnant;
    int lone_cell;
} survey;

static bool fits_row(const sudoku_run *run)
{
    const bool numbered =
        run->cells > DIGITS && run->cells <= DIGITS + 2 && run->words == run->cells;
    return (run->cells == DIGITS || numbered) && run->letter == 0 && run->blank != BLANK_MIXED;
}

static bool is_rule(const sudoku_run *run)
{
    return run->blanks == run->cells && (is_stroke(run->blank) || run->blank == ' ');
}

static void survey_line(sudoku_text text, survey *seen)
{
    *seen = (survey){.lone_cell = -1};
    sudoku_scanner scanner = {.rest = text};
    int together = 0, length = 0;
    for (sudoku_run run; sudoku_next_run(&scanner, &run);) {
        const bool first = seen->sum.words == 0;
        seen->named |= first && run.letters > 0 && run.letters >= run.cells;
        seen->worded |= run.letters >= 3 && run.letters > 2 * run.cells;
        seen->lone_cell = first && run.cells == 1 && run.letter == 0 ? run.values.cells[0] : -1;
        sudoku_sum_add(&seen->sum, &run);
        seen->has_remnant |= run.words == 1 && sudoku_is_remnant(&run) && !is_stroke(run.blank) &&
                             sudoku_could_start_grid(run.text, run.blank);
        if (fits_row(&run) && run.words > seen->row.words) {
            seen->row = run;
            seen->row_after_words = seen->worded;
        }
        together = run.joint == JOINT_BREAK || run.length != length ? 0 : together;
        together = run.letters <= 1 && !is_rule(&run) ? together + run.cells : 0;
        length = run.length;
        seen->longest_run = together > seen->longest_run ? together : seen->longest_run;
        if (run.cells >= DIGITS - 1 && run.cells <= DIGITS * run.words)
            seen->long_runs[run.cells / run.words]++;
    }
    seen->text = (sudoku_text){text.at, scanner.comment != NULL ? scanner.comment : text.end};
}

static void set_cells(sudoku_row *row, const sudoku_grid *values, int count)
{
    row->count = count;
    row->placed = count >= DIGITS && count <= WIDEST_ROW;
    if (row->placed)
        memcpy(row->cells, values->cells, (size_t)count);
    if (count != DIGITS)
        row->fault = (sudoku_fault){FAULT_ROW_CELLS, count};
}

/* An id or a date has few blanks, if any. */
static bool is_number_like(const sudoku_sum *sum)
{
    return 3 * sum->blanks <= sum->cells + 1;
}

/* Each read_ function below fills in the line's row, or returns false. */

/* Any text may stand beside a row, but not a second one: grids side by side are refused. */
static bool read_run(const survey *seen, sudoku_line *line)
{
    const sudoku_run *run = &seen->row;
    sudoku_row *row = &line->row;
    if (run->words == 0 || seen->long_runs[run->cells / run->words] > 1 ||
        (is_rule(run) && run->cells != DIGITS))
        return false;
    set_cells(row, &run->values, run->cells);
    row->blank = run->blank;
    row->look = run->look;
    const bool may_be_id = seen->named && run->words <= 3; /* as in `Puzzle 482913756` */
    const bool among_figures = seen->sum.cells - run->cells >= DIGITS - 1;
    if (is_rule(run) && run->blank != ' ')
        row->kind = ROW_OR_RULE;
    else if ((may_be_id && is_number_like(&seen->sum)) || (among_figures && seen->row_after_words))
        row->kind = ROW_OR_TITLE;
    sudoku_text text = seen->text;
    row->as_written = row->one_word || text_has(text, '[') || text_skip(&text, "| 1 2 3 |");
    if (!may_be_id && run->cells == DIGITS && !among_figures)
        line->run = run->text;
    return true;
}

/* In ` * 5 3 . . 7 . . . .` the star is a comment mark, since nine cells follow it. */
static bool read_bulleted_run(sudoku_text text, sudoku_line *line)
{
    text_skip_any(&text, " \t/");
    if (text_skip_any(&text, "*-") != 1 || text_skip_any(&text, " \t") == 0)
        return false;
    survey rest;
    survey_line(text, &rest);
    line->row.bulleted = rest.row.cells == DIGITS && read_run(&rest, line);
    line->row.named |= line->row.bulleted && rest.named;
    return line->row.bulleted;
}

static bool read_places(const sudoku_places *places, sudoku_row *row)
{
    if (places->digits == 0 &&
        (places->spoiled > 0 || (places->count < DIGITS && places->count % 2 != 0)))
        return false;
    set_cells(row, &places->values, places->count);
    row->blank = places->delimiter;
    row->look = (uint32_t)(places->width + places->count - DIGITS);
    row->named = places->named;
    row->kind = places->digits == 0 ? ROW_OR_RULE : ROW_SURE;
    if (places->spoiled > 0 || (places->count < DIGITS - 1 && places->digits > 0))
        row->kind = ROW_OR_TITLE; /* as in `Week,3,,,,,,,` */
    if (places->spoiled > 0) {
        row->placed = false;
        row->fault = (sudoku_fault){FAULT_FIELD, 0};
    }
    return true;
}

static bool read_marks(const survey *seen, sudoku_row *row)
{
    sudoku_mark_words words;
    if (seen->sum.longest < 2 || seen->sum.words < DIGITS - 1 ||
        !sudoku_read_mark_words(seen->text, &words) || words.count < DIGITS - 1 ||
        words.count > DIGITS + 1 || (words.count != DIGITS && words.open < 3))
        return false;
    row->count = words.count;
    row->open = words.open;
    memcpy(row->marks, words.marks.cells,
           (size_t)(DIGITS - (words.count < DIGITS)) * sizeof *row->marks);
    if (words.count != DIGITS)
        row->fault = (sudoku_fault){FAULT_MARKS, words.count};
    return true;
}

/* How many cells the line has if a cell may be 12 or C. */
static int width_of(const sudoku_sum *sum)
{
    return sum->longest <= 2 && sum->words > 3 ? sum->words : sum->cells + sum->letters;
}

/* A row of a larger grid could hold a run of nine by chance. */
static bool is_wider_row(const survey *seen)
{
    const sudoku_sum *sum = &seen->sum;
    const int width = width_of(sum);
    const bool spaced = width == sum->words && (width == 12 || width == 16 || width == 25);
    const bool packed = width == 16 && sum->longest * sum->words == 16 && sum->blanks > 0;
    bool hexadecimal = true;
    for (const char *at = seen->text.at; (spaced || packed) && at < seen->text.end; at++)
        hexadecimal &= !is_one_of(*at | 0x20, "hijklmnopqrstuvwyz");
    return (spaced || packed) && hexadecimal && sum->cells > 0 &&
           (sum->blanks < sum->cells || sum->letters > 0);
}

/* Counts the cells of a line that is digits and one other thing, which it takes for a blank and
 * whose first character it puts in *blank. Returns 0 for any other line. */
static int count_with_odd_blank(sudoku_text line, int32_t *blank)
{
    const char *const separators = text_size(line) == CELLS ? " " : " \t,;|[]\"'";
    int cells = 0, digits = 0;
    sudoku_text name = {line.at, line.at};
    while (text_skip_any(&line, separators), line.at < line.end) {
        const char *start = line.at;
        const int32_t code = take_character(&line);
        cells++;
        digits += is_given(code);
        if (is_given(code))
            continue;
        /* The blank is one character, or a word whose first letter does not come again. */
        while (line.at < line.end && *line.at >= 'a' && *line.at <= 'z' && *line.at != *start)
            line.at++;
        if (name.at == name.end)
            name = (sudoku_text){start, line.at};
        if (line.at - start != name.end - name.at || memcmp(start, name.at, text_size(name)) != 0)
            return 0;
        *blank = code;
    }
    return digits > 0 && digits < cells ? cells : 0;
}

sudoku_fault_kind sudoku_read_verdict(sudoku_text text)
{
    text = text_trim(text);
    text.end = text_find(text, '\t');
    return text_is(text, "Invalid")              ? FAULT_WAS_INVALID
           : text_is(text, "No Solution")        ? FAULT_WAS_UNSOLVED
           : text_is(text, "Multiple Solutions") ? FAULT_WAS_MULTIPLE
                                                 : FAULT_NONE;
}

/* A line with cells or letters, but no grid or row. */
static sudoku_line_kind read_near_miss(const survey *seen, sudoku_row *row)
{
    const sudoku_sum *sum = &seen->sum;
    sudoku_text code = text_trim(seen->text); /* such as I002 or E2105 */
    if (is_letter(*code.at++) && text_skip_digits(&code) < DIGITS - 2 && code.at == code.end)
        return LINE_TITLE;
    row->count = width_of(sum);
    row->fault.kind = FAULT_LETTER;
    const int odd_cells = count_with_odd_blank(seen->text, &row->fault.found);
    if (odd_cells == DIGITS && sum->cells != DIGITS) {
        row->kind = ROW_OR_TITLE;
        return LINE_ROW;
    }
    /* Without a digit, only a few dots or zeros are cells: they may be what is left of a row. */
    if (sum->blanks == sum->cells && (sum->strokes > 0 || sum->cells > DIGITS + 1))
        return sum->letters > 1 ? LINE_TITLE : LINE_FRAME;

    /* In `-------- Day 1 --------` the strokes are decoration. */
    const int cells = sum->cells - (sum->letters > 2 ? sum->strokes : 0);
    const bool mostly_cells = cells >= DIGITS - 1 && cells >= 3 * sum->letters;
    row->fault = sudoku_sum_fault(sum, CELLS);
    if (mostly_cells &&
        (sum->longest >= LONG_WORD || cells >= MANY_CELLS || row->fault.kind == FAULT_SIZE))
        return LINE_DAMAGED;
    row->fault = sudoku_sum_fault(sum, DIGITS);
    const bool is_figure = sum->letters > 0 ? sum->words > 1 && seen->longest_run < DIGITS - 1
                                            : !text_has(seen->text, '.') && sum->strokes == 0 &&
                                                  !sudoku_could_start_grid(seen->text, BLANK_NONE);
    row->kind = mostly_cells && !is_number_like(sum) && !is_figure ? ROW_SURE : ROW_OR_TITLE;
    if (seen->worded)
        return seen->longest_run >= DIGITS - 1 || mostly_cells ? LINE_ROW : LINE_TITLE;
    const bool stray_letter = sum->letters == 1 && text_size(seen->text) >= DIGITS - 1;
    return cells > sum->letters || stray_letter ? LINE_ROW : LINE_TITLE;
}

/* Whether blanks lie among the digits, and are not just the two gaps between three full boxes. */
static bool has_inner_blank(const sudoku_places *places)
{
    int inner = 0, walls = 0;
    for (int i = 0, before = 0; i < places->count; i++) {
        before += places->values.cells[i] != 0;
        const bool among = places->values.cells[i] == 0 && before > 0 && before < places->digits;
        inner += among;
        walls += among && before % 3 == 0;
    }
    return places->spoiled == 0 && inner > 0 && !(inner == 2 && walls == 2);
}

/* A short cut for strokes that are too many for a row, and are not the cells of a whole grid. */
static bool is_plain_frame(const survey *seen)
{
    const sudoku_sum *sum = &seen->sum;
    return sum->letters == 0 && sum->letter == 0 && sum->blanks == sum->cells &&
           sum->cells > WIDEST_ROW && sum->longest > 2 && seen->row.words == 0 &&
           text_has(seen->text, '-');
}

/* As on a screen:   +---+---+---+---+---+   h = help */
static bool is_frame_with_legend(sudoku_text text)
{
    text_skip_any(&text, " ");
    int strokes = 0;
    for (sudoku_text rest = text; rest.at < rest.end; text = rest, strokes++) {
        const int32_t code = take_character(&rest);
        const bool is_drawn = code >= 0x2500 && code < 0x2580; /* Unicode's box drawing */
        if (code != '+' && !is_drawn && !(strokes > 0 && is_one_of(code, "-=")))
            break;
    }
    return strokes > DIGITS + 1 && text_skip_any(&text, " \xC2\xA0") > 1 && text_size(text) < CELLS;
}

static bool is_latex_rule(sudoku_text text)
{
    int rules = 0;
    while (text_skip_any(&text, " \t\\") > 0 &&
           (text_skip(&text, "hline") || text_skip(&text, "midrule")))
        rules++;
    return rules > 0 && text.at == text.end;
}

static bool is_white(sudoku_text text)
{
    while (text.at < text.end)
        if (take_character(&text) > ' ')
            return false;
    return true;
}

static sudoku_line_kind read_line(sudoku_text text, sudoku_line *line)
{
    sudoku_row *row = &line->row;
    row->fault.kind = sudoku_read_verdict(text);
    if (is_fault(row->fault))
        return LINE_DAMAGED;
    survey seen;
    survey_line(text, &seen);
    line->text = seen.text;
    line->has_remnant = seen.has_remnant;
    row->named = seen.named;
    row->one_word = seen.sum.words == 1;

    if (is_plain_frame(&seen) || is_frame_with_legend(text) || is_latex_rule(text))
        return LINE_FRAME;
    int32_t blank;
    if (seen.sum.cells != CELLS && count_with_odd_blank(text, &blank) == CELLS) {
        row->fault = (sudoku_fault){FAULT_LETTER, blank};
        return LINE_DAMAGED;
    }
    if (seen.row.words < DIGITS && read_marks(&seen, row))
        return LINE_ROW;
    if (is_wider_row(&seen) && sudoku_sum_fault(&seen.sum, DIGITS).kind != FAULT_SIZE) {
        row->count = width_of(&seen.sum);
        row->fault = sudoku_sum_fault(&seen.sum, DIGITS);
        return LINE_ROW;
    }
    const bool roomy = (seen.sum.cells >= LONG_WORD - 4 && seen.sum.strokes < seen.sum.cells) ||
                       text_size(seen.text) >= CELLS - 1 || text_has(seen.text, '+');
    if (roomy && sudoku_find_grids(seen.text, NULL, NULL) > 0) {
        row->count = seen.sum.cells;
        return LINE_GRIDS;
    }

    /* Nine digits of a sheet's row may have an empty field among them, and a number before. */
    sudoku_places places, columns;
    const bool has_fields = sudoku_read_fields(seen.text, &places);
    const bool split =
        has_fields && places.symbols == 0 && seen.row.blanks == 0 && has_inner_blank(&places);
    row->one_word &= !has_fields;
    line->lone_cell = row->one_word ? seen.lone_cell : -1;
    if (!split && (read_bulleted_run(seen.text, line) || read_run(&seen, line)))
        return LINE_ROW;
    if (sudoku_read_columns(seen.text, &columns) && read_places(&columns, row))
        return LINE_ROW;
    if (has_fields && read_places(&places, row))
        return LINE_ROW;
    if (seen.sum.words > 0)
        return read_near_miss(&seen, row);
    return !is_white(seen.text) ? LINE_FRAME : seen.text.end < text.end ? LINE_COMMENT : LINE_EMPTY;
}

static void judge(sudoku_text text, sudoku_line *line)
{
    *line = (sudoku_line){.text = text, .run = {text.at, text.at}, .lone_cell = -1};
    line->kind = read_line(text, line);
}

/* A star or a dash may be a blank, so it is a sign only if the line is a row without it. */
void sudoku_read_line(sudoku_text text, sudoku_line *line)
{
    char copy[LONGEST_SIGNED];
    sudoku_text plain;
    sudoku_line stripped;
    judge(text, line);
    if ((line->kind == LINE_GRIDS && line->row.count > CELLS - DIGITS) || is_whole_row(line) ||
        !sudoku_strip_signs(text, copy, &plain))
        return;
    judge(plain, &stripped);
    if (is_whole_row(&stripped) && stripped.row.blank != ' ') {
        line->kind = LINE_ROW;
        line->row = stripped.row;
        line->run.end = line->run.at;
    }
}

void sudoku_read_last_row(sudoku_text text, sudoku_line *line)
{
    sudoku_read_line(text, line);
    const sudoku_text row = {text.at, text_find(text, '.')};
    if (line->kind == LINE_GRIDS || is_whole_row(line) || row.end == text.end ||
        row.end == row.at || !is_given(row.end[-1]))
        return;
    const sudoku_text rest = {row.end + 1, text.end};
    if (text_size(text_trim(rest)) > 0 && !(*rest.at == ' ' && has_letter(rest)))
        return;
    sudoku_line cut;
    judge(row, &cut);
    if (!has_letter(row) && is_whole_row(&cut) && cut.row.blank == BLANK_NONE) {
        *line = cut;
        line->run.end = line->run.at;
    }
}
