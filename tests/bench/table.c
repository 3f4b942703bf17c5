#include "table.h"

#include <math.h>
#include <string.h>

/* Infinite if the entrant has no rival. */
static double rival_seconds(const table *t, int index)
{
    if (t->task->pairs[0].name != NULL)
        return index % 2 == 1 ? t->entrants[index - 1].seconds : INFINITY;
    double least = INFINITY;
    for (int i = 0; i < t->count; i++)
        if (t->entrants[index].kind == OURS && t->entrants[i].kind == PEER)
            least = fmin(least, t->entrants[i].seconds);
    return least;
}

static void print_heading(const table *t)
{
    printf("%s\n\n| Set | Puzzles |", t->task->title);
    for (int i = 0; i < t->count; i++)
        printf(" %s |", t->entrants[i].name);
    printf("\n|---|--:|");
    for (int i = 0; i < t->count; i++)
        printf("--:|");
    printf("\n");
}

static void print_cell(table *t, int index, size_t puzzles)
{
    const entrant *e = &t->entrants[index];
    if (isinf(e->seconds)) {
        printf(" failed |");
        return;
    }
    const double time = e->seconds * t->task->units_per_second;
    printf(" %.*f", time < 100 ? 1 : 0, time);
    const double ratio = rival_seconds(t, index) / e->seconds;
    if (isfinite(ratio)) {
        printf(" (%.2fx)", ratio);
        t->log_ratios[index] += log(ratio);
        t->ratios[index]++;
    }
    if (t->task->may_differ)
        printf(", %.1f%% exact", 100 * (double)(puzzles - e->wrong) / (double)puzzles);
    else if (e->wrong != 0)
        printf(", %zu wrong", e->wrong);
    printf(" |");
}

void print_row(table *t, const char *path, size_t puzzles)
{
    if (t->rows++ == 0)
        print_heading(t);
    const char *slash = strrchr(path, '/'), *name = slash != NULL ? slash + 1 : path;
    printf("| %.*s | %zu |", (int)strcspn(name, "."), name, puzzles);
    for (int i = 0; i < t->count; i++)
        print_cell(t, i, puzzles);
    printf("\n");
    fflush(stdout);
}

void print_means(const table *t)
{
    int most_ratios = 0;
    for (int i = 0; i < t->count; i++)
        most_ratios = t->ratios[i] > most_ratios ? t->ratios[i] : most_ratios;
    if (most_ratios > 1) {
        printf("| geometric mean | |");
        for (int i = 0; i < t->count; i++) {
            if (t->ratios[i] != 0)
                printf(" %.2fx", exp(t->log_ratios[i] / t->ratios[i]));
            printf(" |");
        }
        printf("\n");
    }
    if (t->rows != 0)
        printf("\n");
}
