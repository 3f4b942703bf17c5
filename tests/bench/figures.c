#include "figures.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "explain/technique.h"
#include "set.h"

/* The technique of the next step in a line, or NO_TECHNIQUE after the last. Moves *rest past it. */
static sudoku_technique next_technique(char **rest)
{
    static const char key[] = "\"technique\":\"";
    char *found = strstr(*rest, key);
    if (found == NULL)
        return NO_TECHNIQUE;
    char *name = found + strlen(key), *end = name + strcspn(name, "\"");
    *rest = *end != '\0' ? end + 1 : end;
    *end = '\0';
    const sudoku_technique technique = sudoku_technique_named(name);
    if (technique == NO_TECHNIQUE)
        die("unknown technique '%s'", name);
    return technique;
}

void read_paths(size_t puzzles, double figures[MAX_FIGURES])
{
    FILE *file = open_file(scratch_path(OUTPUT), "r");
    size_t named = 0, steps = 0, room = 0;
    char *line = NULL;
    while (getline(&line, &room, file) > 0) {
        char *rest = strstr(line, "\"steps\":[");
        if (rest == NULL)
            die("an explanation has no steps");
        bool all_named = true;
        for (sudoku_technique each = next_technique(&rest); each != NO_TECHNIQUE;
             each = next_technique(&rest)) {
            all_named &= each <= LAST_PLAYER_RUNG;
            steps += sudoku_catalogue[each].family != SINGLE;
        }
        named += all_named;
    }
    free(line);
    close_file(file);
    figures[0] = 100 * (double)named / (double)puzzles;
    figures[1] = (double)steps / (double)puzzles;
}

static double seconds_after(const char *line, const char *word)
{
    const char *found = strstr(line, word);
    if (found == NULL)
        die("the line of stages lacks '%s'", word);
    return strtod(found + strlen(word), NULL);
}

void read_stages(size_t puzzles, double figures[MAX_FIGURES])
{
    FILE *file = open_file(scratch_path(SPARE), "r");
    char line[LINE_SIZE];
    do {
        if (!read_field(file, line))
            die("--stats printed no stages");
    } while (strstr(line, "stages:") == NULL);
    close_file(file);

    const double read = seconds_after(line, " read "), answer = seconds_after(line, " answer ");
    const double write = seconds_after(line, " write ");
    figures[0] = 1e9 * read / (double)puzzles;
    figures[1] = 1e9 * answer / (double)puzzles;
    figures[2] = 1e9 * write / (double)puzzles;
    figures[3] = (read + answer + write) / fmax(read, write);
}
