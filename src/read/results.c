#include "read/results.h"

#include "read/input.h"
#include "read/words.h"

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
