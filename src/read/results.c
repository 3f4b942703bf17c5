#include "read/results.h"

#include "read/plain.h"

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
    if (text_skip(text, "unsolvable") || text_skip(text, "conflict")) {
        return FAULT_WAS_UNSOLVED;
    }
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
    const bool numbered = text_skip_digits(&text) > 0;
    if (!text_skip(&text, numbered ? ",," : ",")) {
        return FAULT_NONE;
    }
    const sudoku_fault_kind kind = take_status(&text);
    return text_skip(&text, ",") ? kind : FAULT_NONE;
}

/* Looks for `puzzle` followed by `status`. No string can imitate that, as its quotes are escaped.
 */
static bool read_json(sudoku_text text, uint64_t line, sudoku_queue *out)
{
    bool found = false;
    while ((text.at = text_find(text, '"')) < text.end) {
        sudoku_entry entry = {.line = line};
        if (text_skip(&text, "\"puzzle\":null,\"status\":\"")) {
            const sudoku_fault_kind kind = take_status(&text);
            entry.fault.kind = kind != FAULT_NONE ? kind : FAULT_WAS_INVALID;
        } else if (text_skip(&text, "\"puzzle\":\"")) {
            if (text_size(text) < CELLS || !sudoku_plain_cells(text.at, entry.grid.cells)) {
                return false;
            }
            text.at += CELLS;
            if (!text_skip(&text, "\",\"status\":")) {
                return false;
            }
        } else {
            text.at++;
            continue;
        }
        sudoku_queue_add(out, &entry);
        found = true;
    }
    return found;
}

bool sudoku_read_result(sudoku_text text, uint64_t line, sudoku_queue *out)
{
    text_skip_any(&text, " \t");
    if (text_skip(&text, "{") || text_skip(&text, "[{")) {
        const size_t before = out->count;
        const bool found = read_json(text, line, out);
        out->count = found ? out->count : before;
        return found;
    }
    sudoku_fault_kind kind = verdict_line(text);
    if (kind == FAULT_NONE) {
        kind = verdict_in_csv(text);
    }
    if (kind != FAULT_NONE) {
        sudoku_queue_add_fault(out, line, (sudoku_fault){kind, 0});
    }
    return kind != FAULT_NONE;
}
