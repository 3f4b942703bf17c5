/* Every chain, as it is worded, proves what it concludes. */
#include "support/support.h"

#include "explain/chains/chains.h"
#include "explain/chains/lemmas.h"
#include "explain/chains/prove.h"
#include "explain/explain.h"
#include "narrate/sentence.h"
#include "solve/search.h"
#include "support/proofs_replay.h"

/* Its eleventh step has a pointing pair that a third place, not needed for the proof, has left. */
#define UNSAID_PLACE_PUZZLE                                                                        \
    "9..76.54.7..5..3.6.......9.5...7.2...9..35.6...82.....3....76...1.6........32...4"
#define NESTED_PUZZLE                                                                              \
    "98.7..6..5...9......7..6...4......3..9.2....1..8.5.9....9.7.8.....1...2......3..4"
#define GOLDEN_NUGGET                                                                              \
    ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7....."
#define SMALL_PUZZLE                                                                               \
    "..547.126.219.5478..41.2359..85.72344.2..6597.5724.861546...712..3624985289751643"

static const char *const wordings[] = {
    "the loop closes", "that contradicts", "either way",  "every candidate", "every place",
    "pointing, as",    "claiming, as",     "X-wing, as",  "naked pair, as",  "hidden pair, as",
    "; hence ",        "all false]",       ", so place ", ", so remove ",
};

typedef struct {
    int proofs, deepest;
    bool met[COUNT(wordings)];
} coverage;

static mark_set marks_of(const sudoku_board *board)
{
    mark_set marks;
    for (int mark = 0; mark < MARKS; mark++)
        marks.has[mark] = is_open(board, mark);
    return marks;
}

static bool replay_step(const sudoku_board *board, const sudoku_step *step, void *context)
{
    coverage *seen = context;
    if (step->proof == NULL)
        return true;
    sudoku_buffer sentence = {0};
    sudoku_put_sentence(&sentence, step);
    sudoku_put_bytes(&sentence, "", 1);
    assert_false(sentence.failed);
    const mark_set marks = marks_of(board);
    const replay result = replay_sentence(sentence.bytes, &marks);
    if (result.fault != NULL)
        fail_msg("%s, before \"%.40s\" in %s", result.fault, result.at, sentence.bytes);
    seen->proofs++;
    seen->deepest = result.deepest > seen->deepest ? result.deepest : seen->deepest;
    for (size_t i = 0; i < COUNT(wordings); i++)
        seen->met[i] |= strstr(sentence.bytes, wordings[i]) != NULL;
    sudoku_buffer_free(&sentence);
    return true;
}

static void replay_puzzle(const char *text, coverage *seen)
{
    const sudoku_grid puzzle = grid_of(text), solution = solution_of(&puzzle);
    const sudoku_question path = {.placed = &puzzle, .solution = &solution};
    assert_int_equal(sudoku_find_steps(&path, replay_step, seen), SUDOKU_OK);
}

/* Replays every chain that a method finds on the puzzle's first board. */
static void replay_method(const char *text, int method, coverage *seen)
{
    const sudoku_grid puzzle = grid_of(text), solution = solution_of(&puzzle);
    sudoku_board board;
    sudoku_pencil_in(&board, &puzzle, NULL);
    sudoku_chains chains = {.solution = &solution, .wants_proofs = true};
    sudoku_sink sink = {.visit = replay_step, .context = seen};
    assert_false(sudoku_visit_chains(&chains, &board, method, NO_TECHNIQUE, &sink));
    assert_false(chains.failed);
    sudoku_free_chains(&chains);
}

/* Replays the contradictions from a range of candidates, without a search for the best. */
static void replay_contradictions(const char *text, int method, int first, int last, coverage *seen)
{
    const sudoku_grid puzzle = grid_of(text), solution = solution_of(&puzzle);
    sudoku_board board;
    sudoku_pencil_in(&board, &puzzle, NULL);
    chain_search *search = sudoku_new_search(&solution, sudoku_find_lemmas);
    assert_non_null(search);
    sudoku_move_search(search, &board);
    for (int wrong = first; wrong <= last; wrong++) {
        const int assumption = node_of(wrong, true);
        if (!is_open(&board, wrong) || sudoku_branch(search, method, assumption)->clash == NONE)
            continue;
        const chain found = {method, CONTRADICTION, assumption, opposite(assumption),
                             .size = NODES};
        sudoku_proof *proof = sudoku_prove(search, &found);
        sudoku_step step = {.technique = NESTED_CHAIN, .proof = proof, .placed = NONE};
        add_candidate(&step.removed, wrong);
        replay_step(&board, &step, seen);
        sudoku_free_proof(proof);
    }
    sudoku_free_search(search);
}

static void every_wording_follows_from_what_was_said(void **state)
{
    (void)state;
    coverage seen = {0};
    replay_puzzle(UNSAID_PLACE_PUZZLE, &seen);
    replay_puzzle(NESTED_PUZZLE, &seen);
    replay_contradictions(GOLDEN_NUGGET, NESTED_4, 0, candidate_at(18, 0), &seen);
    for (int method = SIMPLE; method <= NESTED_5 + 1; method++)
        replay_method(SMALL_PUZZLE, method, &seen);
    for (size_t i = 0; i < COUNT(wordings); i++)
        if (!seen.met[i])
            fail_msg("no proof has \"%s\"", wordings[i]);
    assert_true(seen.deepest >= 2);
}

/* Only the hardest pencil marks have such a step. */
static void a_proof_within_an_inner_proof_follows_too(void **state)
{
    (void)state;
    coverage seen = {0};
    replay_contradictions(GOLDEN_NUGGET, NESTED_5, candidate_at(1, 0), candidate_at(1, 0), &seen);
    assert_int_equal(seen.deepest, 3);
}

static void proofs_of_the_corpus_follow_from_what_was_said(void **state)
{
    (void)state;
    const char *const names[] = {"ratings.tsv", "ratings-extreme.tsv"};
    for (size_t i = 0; i < COUNT(names); i++) {
        FILE *file = open_corpus(names[i]);
        coverage seen = {0};
        for (char line[128]; fgets(line, sizeof line, file) != NULL;)
            replay_puzzle(line, &seen);
        fclose(file);
        assert_true(seen.proofs > 0);
    }
}

/* On these marks, 1 is in r1c1-r1c4, r2c1, r2c4 and r3c2, and 2 in r1c1, r1c2, r2c1 and r2c4. */
static void the_replay_finds_what_does_not_follow(void **state)
{
    (void)state;
    mark_set marks = {0};
    const int present[] = {0, 9, 18, 27, 81, 108, 171, 1, 10, 82, 109};
    for (size_t i = 0; i < COUNT(present); i++)
        marks.has[present[i]] = true;
    const struct {
        const char *sentence, *fault;
    } cases[] = {
        {"A: suppose r1c1=1 -> r1c2!=1 -> r1c2=2 (last in the cell) -> r2c1!=2; r1c1=1 -> r2c1!=1 "
         "-> r2c1=2 (last in the cell); that contradicts r2c1!=2, so remove 1 from r1c1.",
         "none"},
        {"A: suppose r1c1=1 -> r2c4!=1", "those two are not rivals"},
        {"A: suppose r1c1=3", "that is no candidate"},
        {"A: suppose r1c1!=1 -> r1c2=1 (last in row 1)", "it is not the last"},
        {"A: suppose r1c1!=1 -> r1c2=1 (given r1c3!=1, r1c4!=1: last in row 1)",
         "that was never said"},
        {"A: suppose r2c1!=1 -> r1c4!=1 (pointing, as the places for 1 in box 1 all lie in row 1)",
         "a place is not ruled out"},
        {"A: suppose r2c1!=1 -> r1c1!=2 (hidden pair, as row 1 has room for 1 and 3 only in r1c1 "
         "and r1c2)",
         "a place is not ruled out"},
        {"A: suppose r2c1!=1 -> r1c3!=1 (naked pair, as r1c1 and r1c2 can only hold 1 and 3)",
         "a candidate is not ruled out"},
        {"A: suppose r1c1=1 -> r1c3!=1; every candidate of r1c1 gives r1c3!=1",
         "a case is missing"},
        {"A: suppose r1c1=1 -> r1c2!=1; that contradicts r1c1=1", "it does not contradict that"},
        {"A: suppose r1c1=1 -> r1c2!=1; the loop closes, which makes these all true or all false",
         "it is no loop"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *fault = replay_sentence(cases[i].sentence, &marks).fault;
        assert_string_equal(fault != NULL ? fault : "none", cases[i].fault);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_replay_finds_what_does_not_follow),
        cmocka_unit_test(every_wording_follows_from_what_was_said),
        cmocka_unit_test(a_proof_within_an_inner_proof_follows_too),
        cmocka_unit_test(proofs_of_the_corpus_follow_from_what_was_said),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
