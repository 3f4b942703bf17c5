#include "set.h"

#include <stdlib.h>
#include <string.h>

#include "canon/canon.h"

/* Keeps what fits of a line, without its end. */
static bool read_line(FILE *file, char line[LINE_SIZE])
{
    if (fgets(line, LINE_SIZE, file) == NULL)
        return false;
    for (int c = strchr(line, '\n') != NULL ? '\n' : 0; c != '\n' && c != EOF;)
        c = getc(file);
    line[strcspn(line, "\r\n")] = '\0';
    return true;
}

bool read_field(FILE *file, char field[LINE_SIZE])
{
    if (!read_line(file, field))
        return false;
    field[strcspn(field, "\t")] = '\0';
    return true;
}

bool parse_grid(const char *text, sudoku_grid *grid)
{
    if (strspn(text, ".0123456789") != CELLS)
        return false;
    for (int cell = 0; cell < CELLS; cell++)
        grid->cells[cell] = text[cell] == '.' ? 0 : (uint8_t)(text[cell] - '0');
    return true;
}

void write_grid(FILE *file, const sudoku_grid *grid)
{
    char line[CELLS + 1] = {[CELLS] = '\n'};
    for (int cell = 0; cell < CELLS; cell++)
        line[cell] = ".123456789"[grid->cells[cell]];
    fwrite(line, sizeof line, 1, file);
}

static void *allocated(void *memory)
{
    if (memory == NULL)
        die("out of memory");
    return memory;
}

puzzle_set read_set(const char *path, bool known_answers)
{
    puzzle_set set = {NULL, 0};
    FILE *file = open_file(path, "r");
    char line[LINE_SIZE];
    for (size_t number = 1, room = 0; read_line(file, line); number++) {
        if (line[0] == '\0' || line[0] == '#')
            continue;
        puzzle next = {.answer = ""};
        if (strspn(line, ".123456789") == SUKAKU_LENGTH)
            next.sukaku = allocated(strdup(line));
        else if (!parse_grid(line, &next.grid))
            die("%s:%zu: expected 81 cells", path, number);
        if (known_answers && line[CELLS] == '\t')
            sscanf(&line[CELLS], "%81s", next.answer);
        if (set.count == room) {
            room = 2 * room + 1;
            set.puzzles = allocated(realloc(set.puzzles, room * sizeof next));
        }
        set.puzzles[set.count++] = next;
    }
    close_file(file);
    if (set.count == 0)
        die("%s: no puzzles", path);
    return set;
}

void free_set(const puzzle_set *set)
{
    for (size_t i = 0; i < set->count; i++)
        free(set->puzzles[i].sukaku);
    free(set->puzzles);
}

void write_input(const puzzle_set *set, size_t copies, sudoku_random *random)
{
    FILE *file = open_file(scratch_path(INPUT), "w");
    for (size_t i = 0; i < copies * set->count; i++) {
        const puzzle *next = &set->puzzles[i % set->count];
        sudoku_grid grid = next->grid;
        if (random != NULL)
            sudoku_shuffle(&grid, random, &grid);
        if (next->sukaku != NULL)
            fprintf(file, "%s\n", next->sukaku);
        else
            write_grid(file, &grid);
    }
    close_file(file);
}

void learn_answers(puzzle_set *set)
{
    FILE *file = open_file(scratch_path(OUTPUT), "r");
    for (puzzle *p = set->puzzles; p != set->puzzles + set->count; p++) {
        char field[LINE_SIZE];
        if (!read_field(file, field))
            die("the reference run gave too few answers");
        if (p->answer[0] == '\0')
            snprintf(p->answer, sizeof p->answer, "%.81s", field);
    }
    close_file(file);
}
