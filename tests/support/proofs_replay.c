#include "support/proofs_replay.h"

#include <string.h>

#include "core/bits.h"

static bool same_claim(claim a, claim b)
{
    return a.candidate == b.candidate && a.holds == b.holds;
}

static bool cells_see(int a, int b)
{
    return a != b &&
           (row_of(a) == row_of(b) || column_of(a) == column_of(b) || box_of(a) == box_of(b));
}

bool exclude_each_other(int a, int b)
{
    return a / 9 == b / 9 ? a != b : a % 9 == b % 9 && cells_see(a / 9, b / 9);
}

/* The marks of some digits in some cells. */
static mark_set marks_in(const mark_set *marks, const area *cells, uint32_t digits)
{
    mark_set found;
    for (int mark = 0; mark < MARKS; mark++)
        found.has[mark] = marks->has[mark] && cells->has[mark / 9] && (digits >> mark % 9 & 1) != 0;
    return found;
}

static int count_marks(const mark_set *marks, const area *cells, uint32_t digits)
{
    const mark_set found = marks_in(marks, cells, digits);
    int count = 0;
    for (int mark = 0; mark < MARKS; mark++)
        count += found.has[mark];
    return count;
}

static bool lie_within(const mark_set *marks, const area *cells, uint32_t digits, const area *bound)
{
    const mark_set found = marks_in(marks, cells, digits);
    return count_marks(&found, bound, digits) == count_marks(marks, cells, digits);
}

static area one_cell(int cell)
{
    area cells = {.count = 1};
    cells.has[cell] = true;
    return cells;
}

static void replay_confined(replay *text, const mark_set *marks, int victim, int size)
{
    need_words(text, "the places for ");
    const int digit = read_number(text);
    need_words(text, " in ");
    const area base = read_houses(text);
    need_words(text, " all lie in ");
    const area cover = read_houses(text);
    demand(text, lie_within(marks, &base, 1U << digit, &cover), "a place is not ruled out");
    demand(text,
           base.count == size && cover.count == size && victim % 9 == digit &&
               cover.has[victim / 9] && !base.has[victim / 9],
           "the pattern does not remove that");
}

static void replay_naked_pair(replay *text, const mark_set *marks, int victim)
{
    const int first = read_cell(text);
    need_words(text, " and ");
    const int second = read_cell(text);
    need_words(text, " can only hold ");
    const uint32_t digits = read_numbers(text);
    area cells = one_cell(first);
    cells.has[second] = true;
    demand(text, count_marks(marks, &cells, ~digits) == 0, "a candidate is not ruled out");
    demand(text,
           count_bits(digits) == 2 && (digits >> victim % 9 & 1) != 0 && cells_see(first, second) &&
               cells_see(first, victim / 9) && cells_see(second, victim / 9),
           "the pattern does not remove that");
}

static void replay_hidden_pair(replay *text, const mark_set *marks, int victim)
{
    const area house = read_houses(text);
    need_words(text, " has room for ");
    const uint32_t digits = read_numbers(text);
    need_words(text, " only in ");
    const area cells = read_cells(text);
    demand(text, lie_within(marks, &house, digits, &cells), "a place is not ruled out");
    demand(text,
           house.count == 1 && cells.count == 2 && count_bits(digits) == 2 &&
               cells.has[victim / 9] && (digits >> victim % 9 & 1) == 0,
           "the pattern does not remove that");
}

static void replay_last_option(replay *text, const mark_set *marks, int candidate)
{
    const bool in_cell = skip_words(text, "the cell");
    const area cells = in_cell ? one_cell(candidate / 9) : read_houses(text);
    mark_set others = *marks;
    others.has[candidate] = false;
    demand(text, cells.count == 1 && cells.has[candidate / 9], "it is not in that house");
    demand(text, count_marks(&others, &cells, in_cell ? 0x1ff : 1U << candidate % 9) == 0,
           "it is not the last");
}

/* What a proof shows: that one claim holds, or for a loop only that some marks are false. */
typedef struct {
    int placed; /* or -1 */
    mark_set removed;
} verdict;

static verdict replay_proof(replay *text, const mark_set *marks, int depth);

typedef struct {
    claim assumed, latest;
    mark_set said[2]; /* to be false, and to be true */
    bool is_line;     /* each claim follows from the one before it alone */
} branch_so_far;

static claim read_citation(replay *text, const branch_so_far *told)
{
    const claim cited = read_claim(text);
    demand(text, told->said[cited.holds].has[cited.candidate], "that was never said");
    return cited;
}

/* Replays what stands in parentheses after a claim that follows from the latest one. */
static void replay_reason(replay *text, const mark_set *marks, branch_so_far *told, claim made,
                          int depth)
{
    mark_set left = *marks;
    left.has[told->latest.candidate] = false;
    demand(text, !told->latest.holds, "a reason starts from a true candidate");
    if (skip_words(text, "given ")) {
        told->is_line = false;
        do {
            const claim given = read_citation(text, told);
            demand(text, !given.holds, "a reason starts from a true candidate");
            left.has[given.candidate] = false;
        } while (skip_words(text, ", "));
        need_words(text, ": ");
    }
    const bool is_last = skip_words(text, "last in ");
    demand(text, made.holds == is_last, "the reason shows the opposite");
    if (is_last) {
        replay_last_option(text, &left, made.candidate);
    } else if (skip_words(text, "pointing, as ") || skip_words(text, "claiming, as ")) {
        replay_confined(text, &left, made.candidate, 1);
    } else if (skip_words(text, "X-wing, as ")) {
        replay_confined(text, &left, made.candidate, 2);
    } else if (skip_words(text, "naked pair, as ")) {
        replay_naked_pair(text, &left, made.candidate);
    } else if (skip_words(text, "hidden pair, as ")) {
        replay_hidden_pair(text, &left, made.candidate);
    } else if (skip_words(text, "[")) {
        const verdict inner = replay_proof(text, &left, depth + 1);
        demand(text, inner.removed.has[made.candidate], "the inner proof does not remove that");
        need_words(text, "]");
    }
    need_words(text, ")");
}

static branch_so_far replay_branch(replay *text, const mark_set *marks, int depth)
{
    branch_so_far told = {.assumed = read_claim(text), .is_line = true};
    for (claim made = told.assumed; text->fault == NULL;) {
        demand(text, marks->has[made.candidate], "that is no candidate");
        told.said[made.holds].has[made.candidate] = true;
        told.latest = made;
        if (strncmp(text->at, "; r", 3) == 0 && skip_words(text, "; ")) {
            told.latest = read_citation(text, &told);
            told.is_line = false;
            need_words(text, " -> ");
        } else if (!skip_words(text, " -> ")) {
            break;
        }
        made = read_claim(text);
        if (skip_words(text, " ("))
            replay_reason(text, marks, &told, made, depth);
        else
            demand(text,
                   told.latest.holds && !made.holds &&
                       exclude_each_other(told.latest.candidate, made.candidate),
                   "those two are not rivals");
    }
    return told;
}

static verdict verdict_of(claim shown)
{
    verdict found = {.placed = shown.holds ? shown.candidate : -1};
    for (int mark = 0; mark < MARKS; mark++)
        found.removed.has[mark] =
            shown.holds ? exclude_each_other(mark, shown.candidate) : mark == shown.candidate;
    return found;
}

/* If the claims all hold the true ones are placed, and if they all fail the false ones are. */
static verdict close_loop(replay *text, const branch_so_far *loop)
{
    demand(text, loop->is_line && same_claim(loop->latest, loop->assumed), "it is no loop");
    mark_set excluded[2] = {0};
    for (int member = 0; member < MARKS; member++)
        for (int truth = 0; truth < 2; truth++)
            for (int mark = 0; loop->said[truth].has[member] && mark < MARKS; mark++)
                excluded[truth].has[mark] |= exclude_each_other(mark, member);
    verdict found = {.placed = -1};
    for (int mark = 0; mark < MARKS; mark++)
        found.removed.has[mark] = excluded[false].has[mark] && excluded[true].has[mark];
    return found;
}

static verdict contradict(replay *text, const branch_so_far *told)
{
    const claim denied = read_citation(text, told);
    demand(text, same_claim(told->latest, (claim){denied.candidate, !denied.holds}),
           "it does not contradict that");
    const claim shown = {told->assumed.candidate, !told->assumed.holds};
    if (skip_words(text, "; hence "))
        demand(text, same_claim(read_claim(text), shown), "that is not what was shown");
    return verdict_of(shown);
}

/* The marks of "candidate of r1c1" or of "place for 1 in row 1". */
static mark_set read_options(replay *text, const mark_set *marks)
{
    if (skip_words(text, "candidate of ")) {
        const area cell = one_cell(read_cell(text));
        return marks_in(marks, &cell, 0x1ff);
    }
    need_words(text, "place for ");
    const int digit = read_number(text);
    need_words(text, " in ");
    const area house = read_houses(text);
    return marks_in(marks, &house, 1U << digit);
}

static verdict replay_proof(replay *text, const mark_set *marks, int depth)
{
    text->deepest = depth > text->deepest ? depth : text->deepest;
    need_words(text, "suppose ");
    const branch_so_far first = replay_branch(text, marks, depth);
    if (skip_words(text, "; the loop closes, which makes these all true or all false"))
        return close_loop(text, &first);
    if (skip_words(text, "; that contradicts "))
        return contradict(text, &first);

    mark_set assumed[2] = {0};
    assumed[first.assumed.holds].has[first.assumed.candidate] = true;
    while (skip_words(text, "; or suppose ")) {
        const branch_so_far next = replay_branch(text, marks, depth);
        assumed[next.assumed.holds].has[next.assumed.candidate] = true;
        demand(text, same_claim(next.latest, first.latest), "the branches end differently");
    }
    if (skip_words(text, "; either way ")) {
        demand(text, assumed[!first.assumed.holds].has[first.assumed.candidate],
               "a case is missing");
    } else {
        need_words(text, "; every ");
        const mark_set options = read_options(text, marks);
        demand(text, memcmp(&options, &assumed[true], sizeof options) == 0, "a case is missing");
        need_words(text, " gives ");
    }
    demand(text, same_claim(read_claim(text), first.latest), "that is not what was shown");
    return verdict_of(first.latest);
}

static void replay_removals(replay *text, const mark_set *marks, const verdict *shown)
{
    do {
        const uint32_t digits = read_numbers(text);
        need_words(text, " from ");
        const area cells = read_cells(text);
        const int count = cells.count * count_bits(digits);
        demand(text, count_marks(marks, &cells, digits) == count, "that is no candidate");
        demand(text, count_marks(&shown->removed, &cells, digits) == count,
               "that is not what was shown");
    } while (skip_words(text, ", and "));
}

replay replay_sentence(const char *sentence, const mark_set *marks)
{
    replay text = {.at = sentence + strcspn(sentence, ":")};
    need_words(&text, ": ");
    const verdict shown = replay_proof(&text, marks, 1);
    if (skip_words(&text, ", so place ")) {
        const int digit = read_number(&text);
        need_words(&text, " in ");
        demand(&text, 9 * read_cell(&text) + digit == shown.placed, "that is not what was shown");
    } else {
        need_words(&text, ", so remove ");
        replay_removals(&text, marks, &shown);
    }
    need_words(&text, ".");
    demand(&text, *text.at == '\0', "unknown wording");
    return text;
}
