#include "spread.h"

#include <stdio.h>
#include <stdlib.h>

static int compare(const void *one, const void *other)
{
    const double a = *(const double *)one, b = *(const double *)other;
    return (a > b) - (a < b);
}

spread spread_of(const series *figures, int rounds)
{
    series sorted = *figures;
    qsort(sorted.values, (size_t)rounds, sizeof *sorted.values, compare);
    const double *values = sorted.values;
    return (spread){(values[(rounds - 1) / 2] + values[rounds / 2]) / 2, values[0],
                    values[rounds - 1]};
}

void print_spread(const series *figures, int rounds, int decimals, const char *unit)
{
    const spread all = spread_of(figures, rounds);
    printf(" %.*f%s", decimals, all.median, unit);
    if (rounds > 1)
        printf(" (%.*f-%.*f)", decimals, all.least, decimals, all.most);
}
