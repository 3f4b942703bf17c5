#include "read/pencil.h"

#include "core/bits.h"
#include "core/marks.h"

/* Marks that rule out nothing beyond the placed digits are no marks. */
static sudoku_find with_marks(const sudoku_grid *placed, const sudoku_marks *marks)
{
    const sudoku_marks plain = sudoku_candidates(placed, NULL);
    sudoku_find find = whole_find(placed);
    find.marks = sudoku_candidates(placed, marks);
    find.has_marks = memcmp(&find.marks, &plain, sizeof plain) != 0;
    return find;
}

sudoku_find sudoku_position_of(const sudoku_marks *marks)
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

bool sudoku_read_marks_line(sudoku_text text, sudoku_find *find)
{
    sudoku_mark_words words;
    if (!sudoku_read_mark_words(text, &words) || words.open < 2 || words.count < CELLS - DIGITS)
        return false;
    *find = words.count == CELLS ? sudoku_position_of(&words.marks)
                                 : damaged_find(FAULT_MARKS, words.count);
    return true;
}

bool sudoku_read_sukaku(const sudoku_run *run, sudoku_find *find)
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
            *find = damaged_find(FAULT_SUKAKU, place + 1);
            return true;
        }
        if (is_given(code))
            marks.cells[place / DIGITS] |= mark_of(code - '0');
        place += kind_of(code) != SEPARATOR;
    }
    *find = sudoku_position_of(&marks);
    return true;
}

/* Takes what lies before the next colon, and that too. */
static sudoku_text take_part(sudoku_text *text)
{
    const sudoku_text part = {text->at, text_find(*text, ':')};
    text->at = part.end + (part.end < text->end);
    return part;
}

bool sudoku_take_hodoku(sudoku_text *text, sudoku_find *find)
{
    sudoku_text part = take_part(text);
    do {
        if (text->at == text->end || text_has(part, '#'))
            return false;
        part = take_part(text);
    } while (text_skip_digits(&part) != 4);
    take_part(text);
    sudoku_scanner cells = {.rest = take_part(text)};
    sudoku_run word;
    if (!sudoku_next_word(&cells, &word) || word.length < MANY_CELLS)
        return false;
    if (word.cells != CELLS || word.letter != 0 || text_size(cells.rest) > 0) {
        *find = word.letter != 0 ? damaged_find(FAULT_LETTER, word.letter)
                                 : damaged_find(FAULT_CELLS, word.cells);
        return true;
    }

    const sudoku_grid placed = word.values;
    sudoku_marks marks = sudoku_candidates(&placed, NULL);
    for (sudoku_scanner removed = {.rest = take_part(text)}; sudoku_next_word(&removed, &word);) {
        if (word.cells != 3 || word.blanks > 0 || word.letter != 0) {
            *find = damaged_find(FAULT_REMOVALS, 0);
            return true;
        }
        const uint8_t *const triple = word.values.cells;
        marks.cells[DIGITS * (triple[1] - 1) + triple[2] - 1] &= (uint16_t)~mark_of(triple[0]);
    }
    *find = with_marks(&placed, &marks);
    return true;
}
