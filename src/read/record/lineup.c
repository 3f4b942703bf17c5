#include "read/record/lineup.h"

enum { LINEUP_SIZE = 1024 };

static sudoku_lineup new_lineup(const sudoku_lineups *lineups, uint64_t line)
{
    const size_t from = lineups->count > 0 ? lineups->at[lineups->count - 1].to : 0;
    return (sudoku_lineup){from, lineups->names.failed ? from : lineups->names.length, line};
}

void sudoku_start_lineup(sudoku_lineups *lineups)
{
    lineups->names.length = new_lineup(lineups, 0).from;
}

bool sudoku_lineup_has_room(const sudoku_lineups *lineups)
{
    const sudoku_lineup lineup = new_lineup(lineups, 0);
    return lineup.to - lineup.from < LINEUP_SIZE;
}

/* The first name of a lineup that the other has too if it is to be `shared`, and else lacks. */
static const char *find_name(const char *names, sudoku_lineup lineup, sudoku_lineup other,
                             bool shared)
{
    for (size_t i = lineup.from; i < lineup.to; i += strlen(names + i) + 1) {
        size_t k = other.from;
        while (k < other.to && strcmp(names + k, names + i) != 0)
            k += strlen(names + k) + 1;
        if ((k < other.to) == shared)
            return names + i;
    }
    return NULL;
}

void sudoku_end_lineup(sudoku_lineups *lineups, uint64_t line, sudoku_findings *findings)
{
    const char *const names = lineups->names.bytes;
    const sudoku_lineup latest = new_lineup(lineups, line);
    for (int i = 0; i < lineups->count; i++) {
        const sudoku_lineup earlier = lineups->at[i];
        const char *const shared = find_name(names, earlier, latest, true);
        if (shared == NULL)
            continue;
        const char *const added = find_name(names, latest, earlier, false);
        const char *const lost = find_name(names, earlier, latest, false);
        if (added != NULL)
            add_finding(findings, FOUND_TWO_FIELDS, earlier.line, line, shared, added);
        else if (lost != NULL)
            add_finding(findings, FOUND_TWO_FIELDS, line, 0, shared, lost);
        return;
    }
    if (latest.to > latest.from && lineups->count < MOST_LINEUPS)
        lineups->at[lineups->count++] = latest;
}

void sudoku_end_lineup_as_key(const sudoku_lineups *lineups, sudoku_findings *findings)
{
    for (int i = 0; i < lineups->count; i++) {
        const char *const key =
            find_name(lineups->names.bytes, lineups->at[i], new_lineup(lineups, 0), true);
        if (key != NULL)
            add_finding(findings, FOUND_TWO_FIELDS, lineups->at[i].line, lineups->at[i].line, key,
                        "answer");
    }
}
