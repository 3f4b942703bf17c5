#include "read/cells/marks.h"

#include "core/bits.h"
#include "core/marks.h"

/* Marks that rule out nothing beyond the placed digits are no marks. */
static sudoku_found with_marks(const sudoku_grid *placed, const sudoku_marks *marks)
{
    const sudoku_marks plain = sudoku_candidates(placed, NULL);
    sudoku_found found = whole_grid(placed);
    found.marks = sudoku_candidates(placed, marks);
    found.has_marks = memcmp(&found.marks, &plain, sizeof plain) != 0;
    return found;
}

sudoku_found sudoku_position_of(const sudoku_marks *marks)
{
    uint16_t open[HOUSES] = {0}; /* the marks of each house's cells that have several */
    for (int house = 0; house < HOUSES; house++)
        for (int i = 0; i < DIGITS; i++)
            if (several_bits(marks->cells[sudoku_house_cells[house][i]]))
                open[house] |= marks->cells[sudoku_house_cells[house][i]];

    sudoku_grid lone = {{0}}, erased = {{0}};
    for (int cell = 0; cell < CELLS; cell++) {
        const unsigned digits = marks->cells[cell];
        if (digits == 0 || several_bits(digits))
            continue;
        const unsigned around = open[FIRST_ROW + row_of(cell)] |
                                open[FIRST_COLUMN + column_of(cell)] |
                                open[FIRST_BOX + box_of(cell)];
        lone.cells[cell] = (uint8_t)(lowest_bit(digits) + 1);
        erased.cells[cell] = (around & digits) == 0 ? lone.cells[cell] : 0;
    }
    const bool kept_up = 2 * sudoku_count_givens(&erased) > sudoku_count_givens(&lone);
    return with_marks(kept_up ? &erased : &lone, marks);
}

/* The word's digits, or -1 if it is no set of them. */
static int marks_of(const sudoku_run *word, bool *ascending)
{
    if (word->cells == 1 && word->blanks == 1)
        return word->blank == '-' ? 0 : EVERY_DIGIT;
    if (word->blanks > 0 || word->cells > DIGITS)
        return -1;
    int marks = 0;
    for (int i = 0; i < word->cells; i++) {
        const int mark = mark_of(word->values.cells[i]);
        if ((marks & mark) != 0)
            return -1;
        *ascending &= mark > marks;
        marks |= mark;
    }
    return marks;
}

bool sudoku_read_mark_words(sudoku_text text, sudoku_mark_words *words)
{
    sudoku_scanner scanner = {.rest = text};
    sudoku_run word;
    bool ascending = true;
    int shortest = DIGITS, labels = 0;
    words->count = words->open = 0;
    while (sudoku_next_word(&scanner, &word)) {
        labels += word.letter != 0;
        if (word.letter != 0)
            continue;
        const int marks = marks_of(&word, &ascending);
        if (marks < 0)
            return false;
        if (words->count < CELLS)
            words->marks.cells[words->count] = (uint16_t)marks;
        words->count++;
        words->open += word.cells > 1;
        shortest = word.cells < shortest ? word.cells : shortest;
    }
    /* Otherwise they may be the figures in a sentence, or the rows of a full grid. */
    return words->open > 0 && 3 * labels <= words->count && (ascending || shortest == 1);
}

bool sudoku_read_marks_line(sudoku_text text, sudoku_found *found)
{
    sudoku_mark_words words;
    if (!sudoku_read_mark_words(text, &words) || words.open < 2 || words.count < CELLS - DIGITS)
        return false;
    *found = words.count == CELLS ? sudoku_position_of(&words.marks)
                                  : damaged_grid(FAULT_MARKS, words.count);
    return true;
}

bool sudoku_read_sukaku(const sudoku_run *run, sudoku_found *found)
{
    if (run->cells != CELLS * DIGITS || run->letter != 0 ||
        (run->words != 1 && run->words != CELLS) ||
        (run->blanks == run->cells && run->blank != '.'))
        return false;
    sudoku_marks marks = {{0}};
    sudoku_text text = run->text;
    for (int place = 0; place < CELLS * DIGITS && text.at < text.end;) {
        const int32_t code = take_character(&text);
        if (is_given(code) && code - '1' != place % DIGITS) {
            *found = damaged_grid(FAULT_SUKAKU, place + 1);
            return true;
        }
        if (is_given(code))
            marks.cells[place / DIGITS] |= mark_of(code - '0');
        place += kind_of(code) != SEPARATOR;
    }
    *found = sudoku_position_of(&marks);
    return true;
}

bool sudoku_take_removals(sudoku_text *text, bool in_hodoku_line, sudoku_found *found)
{
    sudoku_text rest = *text;
    if (!text_skip(&rest, ":"))
        return false;
    sudoku_scanner list = {.rest = {rest.at, text_find(rest, ':')}};
    rest.at = list.rest.end;
    sudoku_marks marks = sudoku_candidates(&found->grid, NULL);
    int removals = 0, others = 0;
    for (sudoku_run word; others == 0 && sudoku_next_word(&list, &word);) {
        const uint8_t *const triple = word.values.cells;
        if (word.cells != 3 || word.blanks > 0 || word.letter != 0) {
            others += in_hodoku_line || word.letters < 2 ? 1 : 0;
            break;
        }
        marks.cells[DIGITS * (triple[1] - 1) + triple[2] - 1] &= (uint16_t)~mark_of(triple[0]);
        removals++;
    }
    if (!in_hodoku_line && removals < 2 && !(removals == 1 && text_skip(&rest, "::")))
        return false;
    const sudoku_grid placed = found->grid;
    *found = others > 0 ? damaged_grid(FAULT_REMOVALS, 0) : with_marks(&placed, &marks);
    text_skip_any(text, "0123456789: \t");
    return true;
}
