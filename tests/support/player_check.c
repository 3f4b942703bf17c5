#include "support/player_check.h"

#include "narrate/sentence.h"
#include "support/support.h"

typedef struct {
    int count, candidates[9];
} need;

typedef struct {
    const mark_set *marks;
    int count;
    need needs[CELLS];
    sudoku_part deadly;    /* cells that must not all take these digits */
    int chosen[CELLS + 1]; /* the supposed candidate, then one for each need */
} puzzle_piece;

static need need_of_cell(const mark_set *marks, int cell)
{
    need options = {0};
    for (int digit = 0; digit < DIGITS; digit++)
        if (marks->has[9 * cell + digit])
            options.candidates[options.count++] = 9 * cell + digit;
    return options;
}

static need need_of_house(const mark_set *marks, int house, int digit)
{
    need options = {0};
    for (int i = 0; i < 9; i++)
        if (marks->has[9 * sudoku_house_cells[house][i] + digit])
            options.candidates[options.count++] = 9 * sudoku_house_cells[house][i] + digit;
    return options;
}

static void add_need(puzzle_piece *piece, need options)
{
    assert_true(options.count > 0);
    piece->needs[piece->count++] = options;
}

static void need_houses(puzzle_piece *piece, sudoku_part part)
{
    for (int house = 0; house < HOUSES; house++)
        for (int digit = 0; digit < DIGITS; digit++)
            if ((part.houses >> house & 1) != 0 && (part.digits >> digit & 1) != 0)
                add_need(piece, need_of_house(piece->marks, house, digit));
}

static bool is_deadly(const puzzle_piece *piece)
{
    for (int i = 1; i <= piece->count; i++)
        if (has_cell(piece->deadly.cells, piece->chosen[i] / 9) &&
            (piece->deadly.digits >> piece->chosen[i] % 9 & 1) == 0)
            return false;
    return any_cell(piece->deadly.cells);
}

static bool can_be_met(puzzle_piece *piece, int met)
{
    if (met == piece->count)
        return !is_deadly(piece);
    for (int i = 0; i < piece->needs[met].count; i++) {
        piece->chosen[met + 1] = piece->needs[met].candidates[i];
        bool fits = true;
        for (int j = 0; j <= met; j++)
            fits = fits && !exclude_each_other(piece->chosen[j], piece->chosen[met + 1]);
        if (fits && can_be_met(piece, met + 1))
            return true;
    }
    return false;
}

static bool contains(const need *all, const need *some)
{
    int found = 0;
    for (int i = 0; i < some->count; i++)
        for (int j = 0; j < all->count; j++)
            found += some->candidates[i] == all->candidates[j];
    return some->count > 0 && found == some->count;
}

/* Two nodes link strongly if they have all that is left of a cell, or of a digit in a house. */
static void need_link(puzzle_piece *piece, need both, const need *second)
{
    for (int i = 0; i < second->count; i++)
        if (!contains(&both, &(need){1, {second->candidates[i]}}))
            both.candidates[both.count++] = second->candidates[i];
    need options = need_of_cell(piece->marks, both.candidates[0] / 9);
    for (int house = 0; !(contains(&both, &options) && contains(&options, &both)); house++) {
        assert_true(house < HOUSES);
        options = need_of_house(piece->marks, house, both.candidates[0] % 9);
    }
    add_need(piece, both);
}

/* The node of a digit in cells such as r4c12. */
static need node_in(const char *cells, int digit)
{
    need node = {0};
    const char *columns = strchr(cells, 'c');
    for (const char *row = cells + 1; row < columns; row++)
        for (const char *column = columns + 1; *column != ' '; column++)
            node.candidates[node.count++] = 81 * (*row - '1') + 9 * (*column - '1') + digit;
    return node;
}

/* Links must be strong and weak in turn, and each what its sign says. */
static void need_notation(puzzle_piece *piece, const char *text)
{
    need last = {0};
    int digit = 0, nodes = 0;
    for (char sign = '-'; strncmp(text, "> ", 2) != 0;) {
        text += *text == ' ';
        const char *cells = strchr(text, 'r');
        for (const char *at = text; at == text || *at != ')'; at += 2) {
            if (*text == '(')
                digit = at[1] - '1';
            const need node = node_in(cells, digit);
            assert_int_equal(at == text ? sign : *at, nodes % 2 == 1 ? '=' : '-');
            for (int i = 0; nodes % 2 == 0 && i < last.count * node.count; i++)
                assert_true(exclude_each_other(last.candidates[i / node.count],
                                               node.candidates[i % node.count]));
            if (nodes++ % 2 == 1)
                need_link(piece, last, &node);
            last = node;
            if (*text != '(')
                break;
        }
        text = strchr(cells, ' ') + 2;
        sign = text[-1];
    }
}

static void need_pattern(puzzle_piece *piece, const sudoku_pattern *pattern)
{
    const sudoku_argument argument = pattern->argument;
    if (argument == HIDDEN_SET || argument == CONFINED || argument == FINNED ||
        argument == COLOUR_TRAP || argument == COLOUR_WRAP) {
        need_houses(piece, part_of(pattern, BASE));
        /* The sentence must list exactly the cells that have those places. */
        cell_mask places = NO_CELLS;
        for (const need *options = piece->needs; options < piece->needs + piece->count; options++)
            for (int i = 0; i < options->count; i++)
                add_cell(&places, options->candidates[i] / 9);
        const cell_mask listed = cells_of_pattern(pattern);
        assert_memory_equal(&places, &listed, sizeof places);
        return;
    }
    for (cell_mask cells = cells_of_pattern(pattern); any_cell(cells);)
        add_need(piece, need_of_cell(piece->marks, take_cell(&cells)));
    if (is_unique_loop(argument))
        piece->deadly = part_of(pattern, BASE);
    if (is_unique_loop(argument) && argument != LOOP_NAKED_SET)
        need_houses(piece, part_of(pattern, LOCKED));
}

/* In a grave, one of the candidates is true that have more than one other place in their row. */
static void need_extras(puzzle_piece *piece, sudoku_part roof)
{
    mark_set bare = *piece->marks;
    need extras = {0};
    for (int mark = 0; mark < MARKS; mark++) {
        bool is_extra =
            bare.has[mark] && has_cell(roof.cells, mark / 9) && (roof.digits >> mark % 9 & 1) != 0;
        for (int kind = BOX_KIND; kind < KINDS; kind++)
            is_extra = is_extra &&
                       need_of_house(piece->marks, house_of(mark / 9, kind), mark % 9).count > 2;
        if (is_extra) {
            assert_true(extras.count < 9);
            extras.candidates[extras.count++] = mark;
            bare.has[mark] = false;
        }
    }
    for (int i = 0; i < HOUSES * DIGITS; i++) {
        assert_int_equal(need_of_cell(&bare, i % CELLS).count & ~2, 0);
        assert_int_equal(need_of_house(&bare, i / 9, i % 9).count & ~2, 0);
    }
    add_need(piece, extras);
}

sudoku_buffer text_of(void (*put)(sudoku_buffer *, const sudoku_step *), const sudoku_step *step)
{
    sudoku_buffer text = {0};
    put(&text, step);
    sudoku_put_bytes(&text, "", 1);
    assert_false(text.failed);
    return text;
}

static void check_single(const mark_set *marks, const sudoku_step *step)
{
    const uint32_t houses = part_of(&step->pattern, BASE).houses;
    const need options = houses == 0 ? need_of_cell(marks, step->placed / 9)
                                     : need_of_house(marks, lowest_bit(houses), step->placed % 9);
    assert_int_equal(options.count, 1);
    assert_int_equal(options.candidates[0], step->placed);
}

static void check_removals(puzzle_piece *piece, const sudoku_step *step)
{
    FOR_EACH_CANDIDATE (gone, &step->removed) {
        assert_true(piece->marks->has[gone]);
        piece->chosen[0] = gone;
        if (can_be_met(piece, 0))
            fail_msg("this does not follow: %s", text_of(sudoku_put_sentence, step).bytes);
    }
}

void check_follows(const mark_set *marks, const sudoku_step *step)
{
    assert_true(any_candidate(&step->removed) != (step->placed != NONE));
    if (is_single(step)) {
        check_single(marks, step);
        return;
    }
    if (step->proof != NULL) {
        sudoku_buffer sentence = text_of(sudoku_put_sentence, step);
        const char *fault = replay_sentence(sentence.bytes, marks).fault;
        if (fault != NULL)
            fail_msg("%s in %s", fault, sentence.bytes);
        sudoku_buffer_free(&sentence);
    }
    puzzle_piece piece = {.marks = marks};
    const sudoku_pattern *pattern = &step->pattern;
    if (sudoku_has_notation(step)) {
        sudoku_buffer notation = text_of(sudoku_put_notation, step);
        need_notation(&piece, notation.bytes);
        sudoku_buffer_free(&notation);
    } else if (step->proof != NULL) {
        return;
    } else {
        need_pattern(&piece, pattern);
    }
    if (is_grave(pattern->argument))
        need_extras(&piece, part_of(pattern, ROOF));
    if (pattern->argument == GRAVE_LOCKED_DIGIT)
        need_houses(&piece, part_of(pattern, LOCKED));
    check_removals(&piece, step);
}
