/* solve/search/probe.h: the careful choice of a guess, for when quick ones keep failing.
 *
 * Each cell must have a digit, and each house must have each digit. Constraint 9 * house + digit is
 * a digit in a house, and those of the cells come after them. A constraint has nine options, each
 * of which puts one digit in one cell. */
#ifndef SUDOKU_SOLVE_SEARCH_PROBE_H
#define SUDOKU_SOLVE_SEARCH_PROBE_H

#include "solve/search.h"
#include "solve/search/guess.h"

enum { FIRST_CELL_CONSTRAINT = HOUSES * DIGITS, CONSTRAINTS = FIRST_CELL_CONSTRAINT + CELLS };

typedef struct {
    int cell, digit; /* the digit counts from 0 */
} option;

INLINE option option_for(int constraint, int i)
{
    return constraint < FIRST_CELL_CONSTRAINT
               ? (option){sudoku_house_cells[constraint / 9][i], constraint % 9}
               : (option){constraint - FIRST_CELL_CONSTRAINT, i};
}

/* For each constraint, the set of its options that are left. */
static void list_options(const board *b, uint16_t options[CONSTRAINTS])
{
    typedef uint16_t by_digit __attribute__((vector_size(16)));
    sudoku_marks candidates;
    write_candidates(b, &candidates);
    for (int house = 0; house < HOUSES; house++) {
        by_digit of_eight = {0};
        unsigned of_ninth = 0;
        UNROLL
        for (int i = 0; i < 9; i++) {
            const uint16_t digits = candidates.cells[sudoku_house_cells[house][i]];
            of_eight |= (by_digit)((digits & (by_digit){1, 2, 4, 8, 16, 32, 64, 128}) != 0) &
                        (uint16_t)(1 << i);
            of_ninth |= (unsigned)digits >> 8 << i;
        }
        memcpy(&options[9 * house], &of_eight, sizeof of_eight);
        options[9 * house + 8] = (uint16_t)of_ninth;
    }
    memcpy(&options[FIRST_CELL_CONSTRAINT], candidates.cells, sizeof candidates.cells);
}

INLINE int count_candidates(const board *b)
{
    int count = 0;
    UNROLL
    for (int i = 0; i < 9; i++)
        count += count_bits(((bands)b->at[i])[0]) + count_bits(((bands)b->at[i])[1]) +
                 count_bits(((bands)b->at[i])[2]);
    return count;
}

/* Settles the board, and returns how many candidates it has left; 0 at a dead end. */
static int settle_and_count(sudoku_search_task *task, board *b)
{
    task->boards_left -= task->boards_left > 0;
    return settle_stored(b) == DEAD_END ? 0 : count_candidates(b);
}

/* One early guess can doom a vast subtree in a way that the rules do not see. Then the same few
 * constraints cause the dead ends again and again, and branching on those refutes it. */
typedef struct {
    uint64_t total, of_constraint[CONSTRAINTS];
} blame;
enum { STANDS_OUT = 32 }; /* a constraint stands out with 1/32 of all the blame for each option */

/* The open constraint with most blame for each of its options, if it stands out; or else
 * CONSTRAINTS. */
static int find_suspect(const blame *blamed, const uint16_t options[CONSTRAINTS])
{
    int suspect = CONSTRAINTS;
    uint64_t most = blamed->total + STANDS_OUT, most_options = STANDS_OUT;
    for (int constraint = 0; constraint < CONSTRAINTS; constraint++) {
        const uint64_t count = (uint64_t)count_bits(options[constraint]);
        if (blamed->of_constraint[constraint] * most_options > most * count && count > 1) {
            suspect = constraint;
            most = blamed->of_constraint[constraint];
            most_options = count;
        }
    }
    return suspect;
}

/* Tries each option of the constraints that have fewest, and denies those that fail at once. Then
 * pushes a guess on the constraint whose options remove most, unless the denials have settled that.
 * Returns the top of the stack, or NULL at a dead end. */
static board *push_carefully(sudoku_search_task *task, blame *blamed, board *b)
{
    uint16_t options[CONSTRAINTS], impact[CELLS][DIGITS] = {{0}};
    list_options(b, options);
    int list[CONSTRAINTS + 1] = {find_suspect(blamed, options)}, size = list[0] != CONSTRAINTS;
    for (int fewest = 2; size == 0; fewest++)
        for (int constraint = 0; constraint < CONSTRAINTS; constraint++) {
            list[size] = constraint;
            size += count_bits(options[constraint]) == fewest;
        }

    int candidates = count_candidates(b), least_work = INT32_MAX;
    guess best = {0};
    for (int n = 0; n < size && candidates > CELLS; n++) {
        int work = 0;
        guess tried = {0};
        for (uint32_t rest = options[list[n]]; rest != 0 && work < least_work; rest &= rest - 1) {
            const option choice = option_for(list[n], lowest_bit(rest));
            uint16_t *const removed = &impact[choice.cell][choice.digit];
            tried = guess_at(choice.cell, choice.digit + 1);
            if (*removed == 0 && !is_zero(b->at[tried.i] & tried.bit)) {
                board trial;
                copy(&trial, b);
                assume(&trial, tried);
                const int left = settle_and_count(task, &trial);
                *removed = (uint16_t)(left == 0 ? 0 : candidates - left);
                if (left == 0) {
                    deny(b, tried);
                    candidates = settle_and_count(task, b);
                    blamed->of_constraint[list[n]] += candidates == 0;
                    blamed->total += candidates == 0;
                }
            }
            work = *removed == 0 ? INT32_MAX : work + (1 << 20) / *removed;
        }
        if (work < least_work) {
            least_work = work;
            best = tried;
        }
    }
    return candidates == 0 ? NULL : is_open(b, best) ? push(b, best) : b;
}

#endif
