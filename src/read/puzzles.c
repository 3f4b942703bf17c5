#include "read/puzzles.h"

#include <stdlib.h>

#include "read/input.h"

/* One blank is allowed, so that a slip in a solution does not make it one more puzzle. */
static bool is_solution_of(const sudoku_find *grid, const sudoku_find *puzzle)
{
    if (grid->blanks == 0 && puzzle->blanks == 0) {
        return grid->entry.fault.kind == FAULT_NONE &&
               (puzzle->entry.fault.kind != FAULT_NONE ||
                memcmp(&grid->entry.grid, &puzzle->entry.grid, sizeof(sudoku_grid)) == 0);
    }
    return grid->blanks <= 1 && grid->blanks < puzzle->blanks;
}

static void add_find(sudoku_finder *finder, const sudoku_find *find)
{
    if (finder->has_last) {
        const bool solution_first = is_solution_of(&finder->last, find);
        sudoku_queue_add(finder->out, solution_first ? &find->entry : &finder->last.entry);
        if (solution_first || is_solution_of(find, &finder->last)) {
            finder->has_last = false;
            return;
        }
    }
    finder->last = *find;
    finder->has_last = true;
}

/* Makes a find of the long stretches since the last one, if there were any. */
static void close_damage(sudoku_finder *finder)
{
    if (finder->damage.words > 0) {
        /* Beside a long word, short ones are ids and ratings. Otherwise they are its own cells. */
        const bool long_words = finder->damage.longest >= LONG_WORD;
        const sudoku_tally *tally = long_words ? &finder->damage : &finder->rest;
        const sudoku_entry entry = {finder->line, sudoku_tally_fault(tally, CELLS), {{0}}};
        add_find(finder, &(sudoku_find){.entry = entry, .blanks = tally->blanks});
        finder->damage = (sudoku_tally){0};
    }
    finder->rest = (sudoku_tally){0};
}

static bool is_puzzle(const sudoku_stretch *stretch)
{
    const sudoku_word *all = &stretch->all;
    const bool frame =
        all->blanks == all->cells && (is_stroke(all->blank) || all->blank == BLANK_MIXED);
    return all->cells == CELLS && all->letter == 0 && !stretch->ragged && !frame;
}

static bool is_damaged_puzzle(const sudoku_word *all)
{
    if (all->blanks == all->cells) /* a ruler, unless it is all but the empty grid */
        return (all->blank == '.' || all->blank == '0') && abs(all->cells - CELLS) <= 1;
    /* A hash has too many letters. Only the length of a grid excuses that, as when a name has run
     * into a puzzle, or a letter is used for its blanks. */
    if (all->length == CELLS || all->length == 16 * 16)
        return all->cells >= all->letters / 4;
    /* A long number has too few blanks. */
    if (all->length >= LONG_WORD && all->letter == 0 && all->blank != BLANK_MIXED &&
        4 * all->blanks >= all->cells)
        return true;
    return all->cells >= MANY_CELLS && all->letters <= all->cells / (all->cells < CELLS ? 20 : 4);
}

static void add_puzzle(sudoku_finder *finder, const sudoku_word *all)
{
    close_damage(finder);
    sudoku_find find = {.entry.line = finder->line, .blanks = all->blanks};
    memcpy(find.entry.grid.cells, all->values, CELLS);
    find.after_vacancy = all->delimiters > (finder->after_name ? 1 : 0);
    add_find(finder, &find);
    finder->whole = true;
}

static void add_other(sudoku_finder *finder, const sudoku_stretch *stretch)
{
    const sudoku_word *all = &stretch->all;
    if (is_damaged_puzzle(all)) {
        /* Two long stretches are halves of one puzzle if they are about enough for one. */
        if (finder->damage.words > 0 && finder->damage.cells + all->cells > CELLS + DIGITS)
            close_damage(finder);
        sudoku_tally_add(&finder->damage, stretch);
    } else if (all->letters == 0 && all->blanks > 0 && all->cells > finder->remnant) {
        finder->remnant = all->cells;
    }
    sudoku_tally_add(&finder->rest, stretch);
}

void sudoku_finder_add(sudoku_finder *finder, const sudoku_stretch *stretch)
{
    if (is_puzzle(stretch))
        add_puzzle(finder, &stretch->all);
    else
        add_other(finder, stretch);
    const sudoku_word *all = &stretch->all;
    finder->after_name =
        all->letters > 0 || all->blank == BLANK_NONE || all->blank == '0' || all->cells == CELLS;
}

void sudoku_finder_end(sudoku_finder *finder)
{
    close_damage(finder);
    if (!finder->has_last)
        return;
    /* A solution must not stand in for a puzzle of which little or nothing is left. */
    const sudoku_find *last = &finder->last;
    if (last->blanks == 0 && finder->remnant > DIGITS) {
        sudoku_queue_add_fault(finder->out, finder->line,
                               (sudoku_fault){FAULT_CELLS, finder->remnant});
    } else if (last->blanks == 0 && last->after_vacancy) {
        sudoku_queue_add_fault(finder->out, finder->line, (sudoku_fault){FAULT_LONE_SOLUTION, 0});
    } else {
        sudoku_queue_add(finder->out, &last->entry);
    }
}

/* Steps over a verdict as it is written on a line of its own. */
static sudoku_fault_kind take_verdict(sudoku_text *text)
{
    return text_skip(text, "Invalid")              ? FAULT_WAS_INVALID
           : text_skip(text, "No Solution")        ? FAULT_WAS_UNSOLVED
           : text_skip(text, "Multiple Solutions") ? FAULT_WAS_MULTIPLE
                                                   : FAULT_NONE;
}

/* Steps over a verdict as it is written in the `status` field. */
static sudoku_fault_kind take_status(sudoku_text *text)
{
    if (text_skip(text, "unsolvable") || text_skip(text, "conflict"))
        return FAULT_WAS_UNSOLVED;
    return text_skip(text, "invalid")    ? FAULT_WAS_INVALID
           : text_skip(text, "multiple") ? FAULT_WAS_MULTIPLE
                                         : FAULT_NONE;
}

static sudoku_fault_kind verdict_line(sudoku_text text)
{
    const sudoku_fault_kind kind = take_verdict(&text);
    text_skip_any(&text, kind != FAULT_NONE ? " \t" : "");
    return text.at == text.end ? kind : FAULT_NONE;
}

/* A CSV record with an empty puzzle: `4,,invalid,` or, with no line number, `,invalid,`. */
static sudoku_fault_kind verdict_in_csv(sudoku_text text)
{
    enum { LONGEST_NUMBER = 20 };
    if (text_find(text, ',') - text.at > LONGEST_NUMBER)
        return FAULT_NONE;
    const bool numbered = text_skip_any(&text, "0123456789") > 0;
    if (!text_skip(&text, numbered ? ",," : ","))
        return FAULT_NONE;
    const sudoku_fault_kind kind = take_status(&text);
    return text_skip(&text, ",") ? kind : FAULT_NONE;
}

/* Steps over a JSON key, given with its quotes and colon, and the spaces after it. */
static bool take_key(sudoku_text *text, const char *key)
{
    const bool found = text_skip(text, key);
    text_skip_any(text, found ? " " : "");
    return found;
}

/* Steps over a JSON string of 81 plain cells, and the comma and spaces after it. */
static bool take_grid(sudoku_text *text, sudoku_grid *grid)
{
    if (!text_skip(text, "\"") || text_size(*text) < CELLS ||
        !sudoku_plain_cells(text->at, grid->cells))
        return false;
    text->at += CELLS;
    const bool closed = text_skip(text, "\"");
    text_skip_any(text, ", ");
    return closed;
}

/* Reads the value of `puzzle`, which in a record is null, or a grid followed by `status`. */
static bool take_puzzle(sudoku_text *text, sudoku_entry *entry)
{
    if (!text_skip(text, "null"))
        return take_grid(text, &entry->grid) && take_key(text, "\"status\":");
    text_skip_any(text, ", ");
    const bool has_status = take_key(text, "\"status\":") && text_skip(text, "\"");
    const sudoku_fault_kind kind = has_status ? take_status(text) : FAULT_NONE;
    entry->fault.kind = kind != FAULT_NONE ? kind : FAULT_WAS_INVALID;
    return true;
}

/* No string can be mistaken for the key, because the quotes in it are escaped. */
static bool read_records(sudoku_text text, uint64_t line, sudoku_queue *out)
{
    while ((text.at = text_find(text, '"')) < text.end) {
        sudoku_entry entry = {.line = line};
        if (!take_key(&text, "\"puzzle\":")) {
            text.at++;
        } else if (take_puzzle(&text, &entry)) {
            sudoku_queue_add(out, &entry);
        } else {
            out->count = 0;
            break;
        }
    }
    return out->count > 0;
}

/* In a record that is spread over lines, the solution has one of its own: a key and a full grid. */
static bool is_solution_field(sudoku_text text)
{
    sudoku_words words = {.rest = text};
    sudoku_word word;
    text_skip_any(&text, "\"'<");
    if (!(text_skip_any(&text, "Ss") == 1 &&
          (text_skip(&text, "olution") || text_skip(&text, "OLUTION"))) &&
        !(text_skip_any(&text, "Aa") == 1 && text_skip(&text, "nswer")))
        return false;
    int grids = 0, others = 0;
    while (sudoku_next_word(&words, &word)) {
        const bool full = word.cells == CELLS && word.blanks == 0 && word.delimiters == 0;
        grids += full;
        others += full ? 0 : word.cells;
    }
    return grids == 1 && others < DIGITS;
}

bool sudoku_read_result(sudoku_text text, uint64_t line, sudoku_queue *out)
{
    text_skip_any(&text, " \t");
    if (is_solution_field(text))
        return true;
    if (text.at < text.end && (*text.at == '{' || *text.at == '[' || *text.at == '"'))
        return read_records(text, line, out);
    sudoku_fault_kind kind = verdict_line(text);
    if (kind == FAULT_NONE)
        kind = verdict_in_csv(text);
    if (kind != FAULT_NONE)
        sudoku_queue_add_fault(out, line, (sudoku_fault){kind, 0});
    return kind != FAULT_NONE;
}
