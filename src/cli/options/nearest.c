#include "cli/options/nearest.h"

#include <string.h>

#include "cli/output.h"

enum { LONGEST_NAME = 32, SHORTEST_START = 3 };

static int lesser(int a, int b)
{
    return a < b ? a : b;
}

/* The letters that must be added, dropped, changed or swapped to turn one word into the other. */
static int count_typos(const char *a, int a_size, const char *b, int b_size)
{
    int typos[LONGEST_NAME + 1][LONGEST_NAME + 1];
    for (int i = 0; i <= a_size; i++)
        for (int k = 0; k <= b_size; k++) {
            int least = i + k;
            if (i > 0 && k > 0)
                least = lesser(typos[i - 1][k - 1] + ((a[i - 1] | ' ') != (b[k - 1] | ' ')),
                               lesser(typos[i - 1][k], typos[i][k - 1]) + 1);
            if (i > 1 && k > 1 && a[i - 1] == b[k - 2] && a[i - 2] == b[k - 1])
                least = lesser(least, typos[i - 2][k - 2] + 1);
            typos[i][k] = least;
        }
    return typos[a_size][b_size];
}

/* Dashes at the start do not count, and a word that was cut short has one typo. */
void consider(nearest *found, const char *name)
{
    const char *const a = found->typed + strspn(found->typed, "-"), *const b =
                                                                        name + strspn(name, "-");
    const size_t a_size = strcspn(a, "="), b_size = strlen(b);
    if (a_size > LONGEST_NAME || b_size > LONGEST_NAME)
        return;
    const bool is_start = a_size >= SHORTEST_START && a_size < b_size && strncmp(a, b, a_size) == 0;
    const int typos = is_start ? 1 : count_typos(a, (int)a_size, b, (int)b_size);
    if (typos <= (int)(a_size + 1) / 3 && (found->name == NULL || typos < found->typos)) {
        found->name = name;
        found->typos = typos;
    }
}

bool suggest(const nearest *found, const char *advice, sudoku_buffer *problem)
{
    sudoku_put(problem, "; ");
    sudoku_put(problem, found->name != NULL ? "did you mean " : advice);
    if (found->name != NULL) {
        put_quoted(problem, found->name);
        sudoku_put(problem, "?");
    }
    return false;
}
