#include "check.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool same_text(const char *asked, const char *expected, const char *answer)
{
    (void)asked;
    return strcmp(answer, expected) == 0;
}

static bool solves(const sudoku_grid *solution, const char *asked)
{
    unsigned digits[HOUSES] = {0};
    bool right = true;
    for (int house = 0; house < HOUSES; house++) {
        for (int i = 0; i < 9; i++)
            digits[house] |= 1U << solution->cells[sudoku_house_cells[house][i]];
        right &= digits[house] == 0x3fe;
    }
    const bool is_sukaku = strlen(asked) == SUKAKU_LENGTH;
    for (int cell = 0; cell < CELLS && right; cell++) {
        const int digit = solution->cells[cell];
        right = is_sukaku ? asked[DIGITS * cell + digit - 1] != '.'
                          : asked[cell] == '.' || asked[cell] == '0' + digit;
    }
    return right;
}

bool solution_or_count(const char *asked, const char *expected, const char *answer)
{
    sudoku_grid solution;
    if (parse_grid(answer, &solution))
        return solves(&solution, asked);
    if (strcmp(answer, "No Solution") == 0)
        return strcmp(expected, "0") == 0;
    return isdigit((unsigned char)answer[0]) &&
           strtoull(answer, NULL, 10) == strtoull(expected, NULL, 10);
}

size_t count_lines(scratch answers)
{
    FILE *file = open_file(scratch_path(answers), "r");
    size_t lines = 0;
    for (char field[LINE_SIZE]; read_field(file, field);)
        lines++;
    close_file(file);
    return lines;
}

uint64_t digest_output(void)
{
    FILE *file = open_file(scratch_path(OUTPUT), "r");
    sudoku_random digest = {0};
    for (;;) {
        uint64_t words[16] = {0};
        if (fread(words, 1, sizeof words, file) == 0)
            break;
        for (int i = 0; i < 16; i++)
            digest.state = sudoku_random_next(&digest) ^ words[i];
    }
    close_file(file);
    return digest.state;
}

size_t count_wrong_answers(const puzzle_set *set, judge *is_right, scratch answers)
{
    FILE *input = open_file(scratch_path(INPUT), "r");
    FILE *output = open_file(scratch_path(answers), "r");
    char question[LINE_SIZE], answer[LINE_SIZE];
    size_t wrong = 0;
    for (size_t i = 0; read_field(input, question); i++)
        wrong += !(read_field(output, answer) &&
                   is_right(question, set->puzzles[i % set->count].answer, answer));
    close_file(input);
    close_file(output);
    return wrong;
}

/* Writes each puzzle to INPUT, followed by itself without each given in turn. */
static void write_puzzles_less_a_given(const puzzle_set *set)
{
    FILE *file = open_file(scratch_path(INPUT), "w");
    for (const puzzle *p = set->puzzles; p != set->puzzles + set->count; p++) {
        write_grid(file, &p->grid);
        for (int cell = 0; cell < CELLS; cell++) {
            sudoku_grid less = p->grid;
            less.cells[cell] = 0;
            if (p->grid.cells[cell] != 0)
                write_grid(file, &less);
        }
    }
    close_file(file);
}

size_t count_wrong_puzzles(const char *sudoku)
{
    const puzzle_set set = read_set(scratch_path(OUTPUT), false);
    write_puzzles_less_a_given(&set);
    char command[COMMAND_SIZE];
    snprintf(command, sizeof command, "%s count --limit 2 -q --engine search %s", sudoku,
             scratch_path(INPUT));
    run(command, SPARE);

    FILE *counts = open_file(scratch_path(SPARE), "r");
    size_t wrong = 0;
    for (const puzzle *p = set.puzzles; p != set.puzzles + set.count; p++) {
        char count[LINE_SIZE];
        bool right = read_field(counts, count) && strcmp(count, "1") == 0;
        for (int given = sudoku_count_givens(&p->grid); given > 0; given--)
            right &= read_field(counts, count) && strcmp(count, "2+") == 0;
        wrong += !right;
    }
    close_file(counts);
    free_set(&set);
    return wrong;
}
