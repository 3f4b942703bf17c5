#include "library/results.h"

#include <stdio.h>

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
