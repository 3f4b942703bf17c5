#include "library/calls.h"

#include <stdio.h>
#include <string.h>

#include "core/marks.h"

const char *sudoku_version(void)
{
    return SUDOKU_VERSION;
}

const char *sudoku_status_text(sudoku_status status)
{
    static const char *const texts[] = {
        [SUDOKU_OK] = "ok",
        [SUDOKU_NO_SOLUTION] = "no solution",
        [SUDOKU_MULTIPLE_SOLUTIONS] = "more than one solution",
        [SUDOKU_INVALID] = "invalid",
        [SUDOKU_GAVE_UP] = "gave up",
        [SUDOKU_NO_MEMORY] = "out of memory",
        [SUDOKU_UNFINISHED] = "unfinished",
        [SUDOKU_WRONG_ANSWER] = "wrong answer",
    };
    return (size_t)status < sizeof texts / sizeof *texts ? texts[status] : "unknown status";
}

bool sudoku_is_valid_position(const sudoku_grid *placed, const sudoku_marks *marks)
{
    for (int cell = 0; marks != NULL && cell < CELLS; cell++)
        if (placed->cells[cell] == 0 && marks->cells[cell] > EVERY_DIGIT)
            return false;
    return is_valid(placed);
}

const sudoku_marks *sudoku_marks_that_matter(const sudoku_grid *placed, const sudoku_marks *marks)
{
    if (marks == NULL)
        return NULL;
    const sudoku_marks with = sudoku_candidates(placed, marks);
    const sudoku_marks without = sudoku_candidates(placed, NULL);
    return memcmp(&with, &without, sizeof with) != 0 ? marks : NULL;
}

bool sudoku_is_unused(const uint64_t reserved[RESERVED_WORDS])
{
    static const uint64_t zeros[RESERVED_WORDS];
    return memcmp(reserved, zeros, sizeof zeros) == 0;
}

sudoku_status sudoku_first_failure(const sudoku_status *statuses, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (statuses[i] != SUDOKU_OK)
            return statuses[i];
    return SUDOKU_OK;
}

void sudoku_report(sudoku_error *error, uint64_t line, const char *message)
{
    if (error == NULL)
        return;
    error->line = line;
    snprintf(error->message, sizeof error->message, "%s", message);
}

sudoku_status sudoku_refuse(sudoku_error *error, const char *message)
{
    sudoku_report(error, 0, message);
    return SUDOKU_INVALID;
}
