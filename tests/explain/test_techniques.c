/* Each technique on a small position, with the sentence that it must give. */
#include "support/support.h"

#include <string.h>

#include "explain/explain.h"
#include "explain/finder.h"
#include "narrate/sentence.h"
#include "solve/search.h"

/* A position starts as an empty grid with every candidate, and its words narrow that down:
 *
 *     r2c1:38     r2c1 holds only 3 and 8
 *     r2c1=3      3 is placed in r2c1
 *     B4/6:12     box 4 has 6 only in its first and second cells; also R for row and C for column
 */
typedef struct {
    const char *name;
    sudoku_finder *find;
    int variant;
    const char *position, *sentence;
} example;

#define RECTANGLE "r1c1:12 r1c4:12 "
#define DEADLY                                                                                     \
    "Unique rectangle: if r1c1, r1c4, r2c1 and r2c4 held only 1 and 2, the two could be swapped "  \
    "for a second solution; "

static const example examples[] = {
    {"last cell", sudoku_last_cell, 0, "r1c1=1 r1c2=2 r1c3=3 r1c4=4 r1c6=6 r1c7=7 r1c8=8 r1c9=9",
     "Last cell: r1c5 is the only empty cell in row 1, which lacks 5, so place 5 in r1c5."},
    {"hidden single", sudoku_hidden_single, 0, "B5/7:3",
     "Hidden single: box 5 has room for 7 only in r4c6, so place 7 in r4c6."},
    {"hidden single", sudoku_hidden_single, 0, "R1/2:1 C9/7:3",
     "Hidden single: column 9 has room for 7 only in r3c9, so place 7 in r3c9."},
    {"naked single", sudoku_naked_single, 0, "r4c7:9",
     "Naked single: r4c7 can only hold 9, so place 9 in r4c7."},
    {"direct pointing", sudoku_intersection, IN_BOXES, "B1/6:12 B2/6:15",
     "Direct pointing: the places for 6 in box 1, r1c1 and r1c2, all lie in row 1, which leaves it "
     "only r2c5 in box 2, so place 6 in r2c5."},
    {"direct claiming", sudoku_intersection, IN_LINES, "R1/6:12 R2/6:15",
     "Direct claiming: the places for 6 in row 1, r1c1 and r1c2, all lie in box 1, which leaves it "
     "only r2c5 in row 2, so place 6 in r2c5."},
    {"direct hidden pair", sudoku_hidden_subset, 2, "R1/2:14 R1/3:14 R1/9:147",
     "Direct hidden pair: row 1 has room for 2 and 3 only in r1c1 and r1c4, which leaves only r1c7 "
     "for 9, so place 9 in r1c7."},
    {"direct hidden triple", sudoku_hidden_subset, 3, "R1/2:14 R1/3:47 R1/4:17 R1/9:18",
     "Direct hidden triple: row 1 has room for 2, 3 and 4 only in r1c1, r1c4 and r1c7, which "
     "leaves only r1c8 for 9, so place 9 in r1c8."},
    {"pointing", sudoku_intersection, IN_BOXES, "B1/6:12 R1/6:129",
     "Pointing: the places for 6 in box 1, r1c1 and r1c2, all lie in row 1, so remove 6 from "
     "r1c9."},
    {"claiming", sudoku_intersection, IN_LINES, "C1/6:12 B1/6:1459",
     "Claiming: the places for 6 in column 1, r1c1 and r2c1, all lie in box 1, so remove 6 from "
     "r2c2 and r3c3."},
    {"naked pair", sudoku_naked_subset, 2, "r2c1:38 r2c5:38 R2/3:157 R2/8:15",
     "Naked pair: r2c1 and r2c5 can only hold 3 and 8, so remove 3 from r2c7."},
    {"naked triple", sudoku_naked_subset, 3, "r1c1:12 r1c4:23 r1c7:13 R1/1:178 R1/2:148 R1/3:479",
     "Naked triple: r1c1, r1c4 and r1c7 can only hold 1, 2 and 3, so remove 1 and 2 from r1c8, and "
     "3 from r1c9."},
    {"naked quad", sudoku_naked_subset, 4,
     "r1c1:12 r1c4:23 r1c7:34 r1c8:14 R1/1:18 R1/2:14 R1/3:47 R1/4:789",
     "Naked quad: r1c1, r1c4, r1c7 and r1c8 can only hold 1, 2, 3 and 4, so remove 4 from r1c9."},
    {"hidden pair", sudoku_hidden_subset, 2, "R1/2:14 R1/3:14 r1c1:23 r1c4:239",
     "Hidden pair: row 1 has room for 2 and 3 only in r1c1 and r1c4, so remove 9 from r1c4."},
    {"hidden triple", sudoku_hidden_subset, 3, "R1/1:17 R1/2:14 R1/3:47 r1c1:12 r1c4:23 r1c7:139",
     "Hidden triple: row 1 has room for 1, 2 and 3 only in r1c1, r1c4 and r1c7, so remove 9 from "
     "r1c7."},
    {"hidden quad", sudoku_hidden_subset, 4, "R1/1:18 R1/2:14 R1/3:47 R1/4:78",
     "Hidden quad: row 1 has room for 1, 2, 3 and 4 only in r1c1, r1c4, r1c7 and r1c8, so remove "
     "5, 6, 7, 8 and 9 from r1c1, r1c4, r1c7 and r1c8."},
    {"x-wing", sudoku_fish, 2, "R1/5:14 R4/5:14 C1/5:147 C4/5:148",
     "X-wing: the places for 5 in rows 1 and 4, r1c1, r1c4, r4c1 and r4c4, all lie in columns 1 "
     "and 4, so remove 5 from r7c1 and r8c4."},
    {"swordfish", sudoku_fish, 3, "C1/5:14 C4/5:47 C7/5:17 R1/5:17 R4/5:14 R7/5:479",
     "Swordfish: the places for 5 in columns 1, 4 and 7, r1c1, r1c7, r4c1, r4c4, r7c4 and r7c7, "
     "all lie in rows 1, 4 and 7, so remove 5 from r7c9."},
    {"jellyfish", sudoku_fish, 4,
     "C1/5:14 C4/5:47 C7/5:27 C8/5:12 R1/5:18 R2/5:78 R4/5:14 R7/5:479",
     "Jellyfish: the places for 5 in columns 1, 4, 7 and 8, r1c1, r1c8, r2c7, r2c8, r4c1, r4c4, "
     "r7c4 and r7c7, all lie in rows 1, 2, 4 and 7, so remove 5 from r7c9."},
    {"xy-wing", sudoku_wing, 2, "r1c1:12 r1c5:13 r5c1:23",
     "XY-wing: whether r1c1 is 1 or 2, one of r1c5 and r5c1 must be 3, so remove 3 from r5c5."},
    {"xyz-wing", sudoku_wing, 3, "r1c1:123 r1c5:13 r2c2:23",
     "XYZ-wing: either r1c1 is 3, or it is 1 or 2 and one of r1c5 and r2c2 must be 3, so remove 3 "
     "from r1c2 and r1c3."},
    {"rectangle type 1", sudoku_unique_loop, CELLS, RECTANGLE "r2c1:12 r2c4:1278",
     DEADLY "only r2c4 has other candidates (type 1), so remove 1 and 2 from r2c4."},
    {"rectangle type 2", sudoku_unique_loop, CELLS, RECTANGLE "r2c1:127 r2c4:127 R2/7:149",
     DEADLY "r2c1 or r2c4 must therefore be 7 (type 2), so remove 7 from r2c9."},
    {"rectangle type 3, naked", sudoku_unique_loop, CELLS,
     RECTANGLE "r2c1:127 r2c4:128 r2c7:78 R2/7:179 R2/8:47",
     DEADLY
     "r2c1 or r2c4 must therefore be 7 or 8, and with r2c7 that uses up 7 and 8 in row 2 (type 3), "
     "so remove 7 from r2c9."},
    {"rectangle type 3, hidden", sudoku_unique_loop, CELLS,
     RECTANGLE "r2c1:127 r2c4:128 R2/1:147 R2/2:147 r2c7:129",
     DEADLY
     "row 2 therefore has room for 1 and 2 only in r2c7 and in one of r2c1 and r2c4 (type 3), so "
     "remove 9 from r2c7."},
    {"rectangle type 4", sudoku_unique_loop, CELLS, RECTANGLE "R2/1:14",
     DEADLY "row 2 has room for 1 only in r2c1 and r2c4 (type 4), so remove 2 from r2c1 and r2c4."},
    {"unique loop", sudoku_unique_loop, CELLS,
     RECTANGLE "r2c4:12 r2c7:12 r3c7:12 r3c1:129 r2c1:345 r1c7:345 r3c4:345",
     "Unique loop: if r1c1, r1c4, r2c4, r2c7, r3c1 and r3c7 held only 1 and 2, the two could be "
     "swapped for a second solution; only r3c1 has other candidates (type 1), so remove 1 and 2 "
     "from r3c1."},
    {"aligned pair exclusion", sudoku_aligned_exclusion, 2, "r1c1:12 r1c2:34 r1c5:13 r2c3:14",
     "Aligned pair exclusion: every way to fill r1c1 and r1c2 that has 1 in r1c1 repeats a digit "
     "in a house or leaves no candidate in r1c5 or r2c3, so remove 1 from r1c1."},
    {"aligned triplet exclusion", sudoku_aligned_exclusion, 3,
     "r1c1:12 r1c2:34 r1c3:56 r1c5:135 r1c6:136 r2c1:145 r2c2:146",
     "Aligned triplet exclusion: every way to fill r1c1, r1c2 and r1c3 that has 1 in r1c1 repeats "
     "a digit in a house or leaves no candidate in r1c5, r1c6, r2c1 or r2c2, so remove 1 from "
     "r1c1."},
};

/* Strikes the options of a constraint other than those that the text lists. */
static void narrow(sudoku_board *board, int constraint, const char *kept)
{
    for (int i = 0; i < 9; i++)
        if (memchr(kept, '1' + i, strcspn(kept, " ")) == NULL)
            strike(board, sudoku_members[constraint][i]);
}

static sudoku_board board_of(const char *position)
{
    sudoku_board board;
    sudoku_pencil_in(&board, &(sudoku_grid){{0}}, NULL);
    for (const char *word = position; *word != '\0'; word += strspn(word, " ")) {
        const int first = word[1] - '1', second = word[3] - '1';
        const int kind = word[0] == 'R' ? FIRST_ROW : word[0] == 'C' ? FIRST_COLUMN : FIRST_BOX;
        if (word[4] == '=')
            sudoku_place(&board, candidate_at(9 * first + second, word[5] - '1'));
        else
            narrow(&board,
                   word[0] == 'r' ? 9 * first + second : house_constraint(kind + first, second),
                   word + 5);
        word += strcspn(word, " ");
    }
    return board;
}

static void assert_sentence(const sudoku_step *step, const char *wanted)
{
    sudoku_buffer text = {0};
    sudoku_put_sentence(&text, step);
    sudoku_put_bytes(&text, "", 1);
    assert_string_equal(text.bytes, wanted);
    sudoku_buffer_free(&text);
}

static void finds_the_pattern(void **state)
{
    const example *wanted = *state;
    sudoku_sink sink = {.technique = sudoku_technique_named(wanted->name)};
    const sudoku_board blank = board_of(""), board = board_of(wanted->position);
    assert_false(wanted->find(&blank, wanted->variant, &sink));
    assert_true(wanted->find(&board, wanted->variant, &sink));
    assert_sentence(&sink.step, wanted->sentence);
}

/* Graves and chains depend on the whole board, so these are the next steps of real grids. */
typedef struct {
    const char *name, *grid;
    int rating;
    const char *sentence;
} next_step;

static const next_step next_steps[] = {
    {"grave type 1",
     "..7659184468172395159483627.125.74687462185398.5.64712.71846.535.37.1846684..5.71", 56,
     "Bivalue universal grave: without the extra 9 in r9c5, every empty cell would have two "
     "candidates and every missing digit two places in each house, which never leaves just one "
     "solution, so remove 2 and 3 from r9c5."},
    {"grave type 2",
     "415398726376..5918289716453.6..531825318..6..8.267153.65318.24.1...3.865.285643.1", 57,
     "Bivalue universal grave: without the extra 9 in r5c9 and r8c6, every empty cell would have "
     "two candidates and every missing digit two places in each house, which never leaves just one "
     "solution, so remove 9 from r5c6."},
    {"grave type 3",
     "795382641184756329...491785623845917941673258578129463.592.7.3......8....1...4..2", 58,
     "Bivalue universal grave: without the extra 3 and 6 in r8c1, r8c3 and r8c5, every empty cell "
     "would have two candidates and every missing digit two places in each house, which never "
     "leaves just one solution; one extra is therefore true, and with r8c2 that uses up 3 and 6 in "
     "row 8, so remove 6 from r8c9."},
    {"grave type 4",
     "34712856961.3..728..87..4318...7261...65.389...4.8.25.483259176792...385561837942", 57,
     "Bivalue universal grave: without the extra 4 and 6 in r8c5 and r8c6, every empty cell would "
     "have two candidates and every missing digit two places in each house, which never leaves "
     "just one solution; r8c5 or r8c6 therefore takes an extra, and the other the 1 of box 8, so "
     "remove 4 from r8c6, and 6 from r8c5."},
    {"x-cycle", "21.74.9637963.124.4.3692.1.631.....48791643525428376913..4.61.91.4.7.53696.51342.",
     65,
     "X-cycle: suppose r1c6=8 -> r2c5!=8 -> r2c9=8 (last in row 2) -> r9c9!=8 -> r9c3=8 (last in "
     "row 9) -> r1c3!=8 -> r1c6=8 (last in row 1); the loop closes, which makes these all true or "
     "all false, so remove 8 from r3c9 and r7c3."},
    {"y-cycle", "293186574457..9816618574293..19...57..5.1..89..9...321936...148182493765574861932",
     66,
     "Y-cycle: suppose r4c1=3 -> r5c1!=3 -> r5c1=7 (last in the cell) -> r5c6!=7 -> r5c6=2 (last "
     "in the cell) -> r4c6!=2 -> r4c6=8 (last in the cell) -> r4c1!=8 -> r4c1=3 (last in the "
     "cell); the loop closes, which makes these all true or all false, so remove 2 from r4c5, r5c4 "
     "and r7c6, and 7 from r5c4."},
    {"mixed cycle",
     ".2483.....67......983..6...732.....44182.....695....2.3.1...6.82.6381.9.8.964.312", 71,
     "Cycle: suppose r2c7=8 -> r6c7!=8 -> r6c6=8 (last in row 6) -> r6c6!=3 -> r5c6=3 (last in box "
     "5) -> r5c8!=3 -> r2c8=3 (last in column 8) -> r2c8!=8 -> r2c7=8 (last in box 3); the loop "
     "closes, which makes these all true or all false, so remove 3 from r5c9, and 8 from r4c7."},
    {"x-chain", "..547.126.219.5478..41.2359..85.72344.2..6597.5724.861546...712..3624985289751643",
     66,
     "X-chain: suppose r1c6=3 -> r2c5!=3 -> r2c1=3 (last in row 2) -> r6c1!=3 -> r6c6=3 (last in "
     "row 6) -> r1c6!=3; that contradicts r1c6=3, so remove 3 from r1c6."},
    {"forcing chain",
     "...369...2.3145.69196287345...5.6.8....8.49.66..9235...6145....73269145845.73.6.1", 71,
     "Forcing chain: suppose r4c1!=3 -> r4c1=9 (last in the cell) -> r7c1!=9 -> r7c8=9 (last in "
     "row 7) -> r7c8!=3 -> r7c9=3 (last in box 9) -> r4c9!=3 -> r4c1=3 (last in row 4); that "
     "contradicts r4c1!=3, so place 3 in r4c1."},
    {"nishio", "9...2.5.32.3.56.9...83.....3.....61.8..64.....96.....8.3...79...8956.7326.7.3...5",
     76,
     "Nishio: suppose r6c1=1 -> r5c2!=1; r6c1=1 -> r5c3!=1 -> r5c6=1 (given r5c2!=1: last in row "
     "5) -> r8c6!=1; r6c1=1 -> r8c1!=1 -> r8c6=1 (last in row 8); that contradicts r8c6!=1, so "
     "remove 1 from r6c1."},
    {"cell chain",
     "..17653.....318......492....56.2.4..18.654.232.4.8.6.55..849..7.1.536.4...82715..", 83,
     "Cell chain: suppose r3c7=1 -> r3c9!=1 -> r4c9=1 (last in column 9) -> r4c9!=8 -> r4c8=8 "
     "(last in box 6) -> r4c8!=9; or suppose r3c7=7 -> r5c7!=7 -> r5c7=9 (last in the cell) -> "
     "r4c8!=9; or suppose r3c7=8 -> r1c8!=8 -> r1c8=9 (last in the cell) -> r4c8!=9; every "
     "candidate of r3c7 gives r4c8!=9, so remove 9 from r4c8."},
    {"region chain",
     "98.7..6..5..6..4....6.3..2.6....7..4.594....6...1..5..4..9..7.......1...........8", 83,
     "Region chain: suppose r8c2=6 -> r8c2!=9 -> r9c2=9 (last in box 7) -> r9c2!=7; or suppose "
     "r8c5=6 -> r8c5!=7 -> r9c5=7 (last in box 8) -> r9c2!=7; or suppose r8c8=6 -> r8c8!=4 -> "
     "r8c5=4 (last in row 8) -> r8c5!=7 -> r9c5=7 (last in box 8) -> r9c2!=7; every place for 6 in "
     "row 8 gives r9c2!=7, so remove 7 from r9c2."},
    {"dynamic chain",
     "...4...8......91...8..13..42......7..3.1..9....7..5.....5.6....6......2..4.9..365", 91,
     "Dynamic chain: suppose r1c1=5 -> r1c1!=1; r1c1=5 -> r1c1!=3; r1c1=5 -> r5c1!=5 -> r5c8=5 "
     "(last in row 5) -> r2c8!=5 -> r2c8=3 (last in the cell) -> r1c9!=3 -> r1c3=3 (given r1c1!=3: "
     "last in row 1) -> r1c3!=1 -> r1c2=1 (given r1c1!=1: last in box 1) -> r1c2!=9; r1c1=5 -> "
     "r1c1!=9; r1c3=3 -> r1c3!=9; r5c8=5 -> r3c8!=5 -> r3c8=9 (last in the cell) -> r3c1!=9; "
     "r3c8=9 -> r3c3!=9 -> r1c2=9 (given r1c1!=9, r1c3!=9, r3c1!=9: last in box 1); that "
     "contradicts r1c2!=9, so remove 5 from r1c1."},
    {"dynamic plus chain",
     "98.7.56..7...8..5...5..4...3...2.....1...3.....745..6...95...86.....6..2......1..", 97,
     "Dynamic plus chain: suppose r1c8=3 -> r1c8!=2 -> r1c3=2 (last in row 1) -> r1c3!=1; r1c8=3 "
     "-> r2c9!=3; r1c3=2 -> r1c3!=4; r1c8=3 -> r1c8!=4 -> r1c9=4 (given r1c3!=4: last in row 1) -> "
     "r2c9!=4; r1c8=3 -> r1c5!=3 -> r1c5=1 (last in the cell) -> r2c6!=1; r1c8=3 -> r2c7!=3; "
     "r1c9=4 -> r2c7!=4 -> r2c9!=9 (given r2c6!=1, r2c7!=3: naked pair, as "
     "r2c6 and r2c7 can only hold 2 and 9) "
     "-> r2c9=1 (given r2c9!=3, r2c9!=4: last in the cell) -> r2c3!=1 -> r8c3=1 (given r1c3!=1: "
     "last in column 3) -> r8c4!=1; r1c5=1 -> r2c4!=1; r1c5=1 -> r3c4!=1; r1c8=3 -> r1c8!=1; "
     "r2c9=1 -> r3c8!=1 -> r4c8=1 (given r1c8!=1: last in column 8) -> r4c4!=1 -> r8c4=1 (given "
     "r2c4!=1, r3c4!=1: last in column 4); that contradicts r8c4!=1, so remove 3 from r1c8."},
};

static bool check_first(const sudoku_board *board, const sudoku_step *step, void *context)
{
    (void)board;
    const next_step *wanted = context;
    assert_sentence(step, wanted->sentence);
    assert_int_equal(step->rating, wanted->rating);
    function_called();
    return false;
}

static void takes_the_step(void **state)
{
    const next_step *wanted = *state;
    sudoku_grid puzzle = grid_of(wanted->grid), solution = solution_of(&puzzle);
    expect_function_call(check_first);
    const sudoku_question path = {.placed = &puzzle, .solution = &solution};
    assert_int_equal(sudoku_find_steps(&path, check_first, *state), SUDOKU_OK);
}

int main(void)
{
    example patterns[COUNT(examples)];
    next_step steps[COUNT(next_steps)];
    memcpy(patterns, examples, sizeof patterns);
    memcpy(steps, next_steps, sizeof steps);
    struct CMUnitTest tests[COUNT(patterns) + COUNT(steps)], *test = tests;
    for (size_t i = 0; i < COUNT(patterns); i++)
        *test++ =
            (struct CMUnitTest){patterns[i].name, finds_the_pattern, NULL, NULL, &patterns[i]};
    for (size_t i = 0; i < COUNT(steps); i++)
        *test++ = (struct CMUnitTest){steps[i].name, takes_the_step, NULL, NULL, &steps[i]};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
