#include "table.h"

#include <math.h>
#include <string.h>

void print_conditions(int rounds)
{
    char name[LINE_SIZE] = "unknown", family[LINE_SIZE] = "?", model[LINE_SIZE] = "?";
    FILE *file = fopen("/proc/cpuinfo", "r");
    if (file != NULL) {
        for (char line[LINE_SIZE]; fgets(line, sizeof line, file) != NULL && line[0] != '\n';) {
            sscanf(line, "model name : %99[^\n]", name);
            sscanf(line, "cpu family : %99s", family);
            sscanf(line, "model : %99s", model);
        }
        close_file(file);
    }
    printf("CPU: %s (family %s, model %s).", name, family, model);
    if (rounds > 1)
        printf(" Medians of %d rounds, with their range.", rounds);
    printf("\n\n");
}

static bool has_failed(const table *t, const entrant *e)
{
    return isinf(spread_of(&e->seconds, t->rounds).most);
}

/* Null if the entrant has none. */
static const entrant *rival_of(const table *t, int index)
{
    const entrant *entrants = t->field.entrants, *fastest = NULL;
    if (t->task->pairs[0].name != NULL || t->task->variants != NULL)
        return index % 2 == 1 && !has_failed(t, &entrants[index - 1]) ? &entrants[index - 1] : NULL;
    for (const entrant *e = entrants; e != entrants + t->field.count; e++)
        if (entrants[index].kind == OURS && e->kind == PEER && !has_failed(t, e) &&
            (fastest == NULL || spread_of(&e->seconds, t->rounds).median <
                                    spread_of(&fastest->seconds, t->rounds).median))
            fastest = e;
    return fastest;
}

static int count_figures(const job *task)
{
    int count = 0;
    while (count < MAX_FIGURES && task->figures[count] != NULL)
        count++;
    return count;
}

static void print_heading(const table *t)
{
    printf("%s\n\n| Set | Puzzles |", t->task->title);
    for (int i = 0; i < t->field.count; i++)
        printf(" %s |", t->field.entrants[i].name);
    for (int i = 0; i < count_figures(t->task); i++)
        printf(" %s |", t->task->figures[i]);
    printf("\n|---|--:|");
    for (int i = 0; i < t->field.count + count_figures(t->task); i++)
        printf("--:|");
    printf("\n");
}

static void print_ratio(table *t, int index, const entrant *rival)
{
    series ratios;
    for (int round = 0; round < t->rounds; round++) {
        const double ratio =
            rival->seconds.values[round] / t->field.entrants[index].seconds.values[round];
        ratios.values[round] = t->task->variants != NULL ? 1 / ratio : ratio;
        t->log_ratios[index].values[round] += log(ratios.values[round]);
    }
    t->ratios[index]++;
    printf(",");
    print_spread(&ratios, t->rounds, 2, "x");
}

static void print_cell(table *t, int index, size_t puzzles)
{
    const entrant *e = &t->field.entrants[index];
    if (has_failed(t, e)) {
        printf(" failed |");
        return;
    }
    series times;
    for (int round = 0; round < t->rounds; round++)
        times.values[round] = e->seconds.values[round] * t->task->units_per_second;
    print_spread(&times, t->rounds, spread_of(&times, t->rounds).median < 100 ? 1 : 0, "");
    const entrant *rival = rival_of(t, index);
    if (rival != NULL)
        print_ratio(t, index, rival);
    if (t->task->may_differ)
        printf(", %.1f%% exact", 100 * (double)(puzzles - e->wrong) / (double)puzzles);
    else if (e->wrong != 0)
        printf(", %zu wrong", e->wrong);
    printf(" |");
}

void print_row(table *t, const char *path, const variant *varied, size_t puzzles)
{
    if (t->rows++ == 0)
        print_heading(t);
    const char *slash = strrchr(path, '/'), *name = slash != NULL ? slash + 1 : path;
    printf("| %.*s", (int)strcspn(name, "."), name);
    if (varied != NULL)
        printf(", %s", varied->name);
    printf(" | %zu |", puzzles);
    for (int i = 0; i < t->field.count; i++)
        print_cell(t, i, puzzles);
    for (int i = 0; i < count_figures(t->task); i++) {
        print_spread(&t->field.figures[i], t->rounds, 1, "");
        printf(" |");
    }
    printf("\n");
    fflush(stdout);
}

void print_means(const table *t)
{
    int most_ratios = 0;
    for (int i = 0; i < t->field.count; i++)
        most_ratios = t->ratios[i] > most_ratios ? t->ratios[i] : most_ratios;
    if (most_ratios > 1 && t->task->variants == NULL) {
        printf("| geometric mean | |");
        for (int i = 0; i < t->field.count; i++) {
            if (t->ratios[i] != 0) {
                series means;
                for (int round = 0; round < t->rounds; round++)
                    means.values[round] = exp(t->log_ratios[i].values[round] / t->ratios[i]);
                print_spread(&means, t->rounds, 2, "x");
            }
            printf(" |");
        }
        printf("\n");
    }
    if (t->rows != 0)
        printf("\n");
}
