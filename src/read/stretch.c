#include "read/stretch.h"

static bool rises(const sudoku_word *word)
{
    if (word->letter != 0 || word->blanks > 0 || word->cells > DIGITS)
        return false;
    for (int i = 1; i < word->cells; i++)
        if (word->values[i] <= word->values[i - 1])
            return false;
    return true;
}

/* `group` counts the cells since the last wall. */
static bool continues(const sudoku_stretch *stretch, int group, const sudoku_word *word)
{
    const sudoku_word *all = &stretch->all;
    if (all->letter != 0 || word->letter != 0 || word->cells >= MANY_CELLS)
        return false;
    if (word->joint == JOINT_BREAK || (word->joint != JOINT_PLAIN && group >= MANY_CELLS))
        return false;
    return word->cells * stretch->words == all->cells &&
           (word->length == all->length || word->length == 0 || all->length == 0) &&
           joint_blank(all->blank, word->blank) != BLANK_MIXED;
}

static void append(sudoku_stretch *stretch, const sudoku_word *word)
{
    sudoku_word *all = &stretch->all;
    for (int i = 0; i < word->cells && all->cells + i < CELLS; i++)
        all->values[all->cells + i] = word->values[i];
    all->cells += word->cells;
    all->blanks += word->blanks;
    all->blank = joint_blank(all->blank, word->blank);
    all->length = word->length != 0 ? word->length : all->length;
    stretch->words++;
    stretch->delimiters += word->delimiters;
    stretch->look = stretch->look * 1000003 + word->spacing;
    stretch->rising = stretch->rising && rises(word);
}

static void advance(sudoku_stretches *stretches)
{
    stretches->has_next = sudoku_next_word(&stretches->words, &stretches->next);
}

bool sudoku_next_stretch(sudoku_stretches *stretches, sudoku_stretch *stretch)
{
    const sudoku_word *word = &stretches->next;
    if (!stretches->words.begun)
        advance(stretches);
    if (!stretches->has_next)
        return false;
    *stretch = (sudoku_stretch){
        .all = *word, .words = 1, .delimiters = word->delimiters, .rising = rises(word)};
    int group = word->cells;
    advance(stretches);
    while (stretches->has_next && continues(stretch, group, word)) {
        if (word->joint == JOINT_WALL) {
            stretch->ragged |= group > 3 && group % DIGITS != 0;
            group = 0;
        }
        group += word->cells;
        append(stretch, word);
        advance(stretches);
    }
    return true;
}

void sudoku_tally_add(sudoku_tally *tally, const sudoku_stretch *stretch)
{
    const sudoku_word *all = &stretch->all;
    /* A label before the first cell is a name, and one that comes after the last is a remark. */
    const bool among_cells = all->cells > all->letters || (all->length == 1 && tally->cells > 0);
    if (tally->letter == 0 && among_cells)
        tally->letter = all->letter;
    tally->named |= tally->words == 0 && all->letters > 0 && all->letters >= all->cells;
    tally->delimiters += stretch->delimiters;
    tally->words += stretch->words;
    tally->labels += all->letter != 0;
    tally->longest = all->length > tally->longest ? all->length : tally->longest;
    tally->cells += all->cells;
    tally->blanks += all->blanks;
    tally->letters += all->letters;
    tally->strokes += is_stroke(all->blank) ? all->blanks : 0;
    tally->beyond_hex |= !all->hex;
    tally->unordered |= !stretch->rising;
}

sudoku_fault sudoku_tally_fault(const sudoku_tally *tally, int wanted)
{
    if (tally->words == wanted && tally->cells > wanted && !tally->unordered)
        return (sudoku_fault){FAULT_CANDIDATES, 0};
    if (tally->cells + tally->letters == 16 * 16 || tally->words == 16 * 16)
        return (sudoku_fault){FAULT_SIZE, 16};
    if (tally->letter != 0)
        return (sudoku_fault){FAULT_LETTER, tally->letter};
    if (tally->cells == wanted)
        return (sudoku_fault){FAULT_UNEVEN, 0};
    return (sudoku_fault){wanted == CELLS ? FAULT_CELLS : FAULT_ROW_CELLS, tally->cells};
}
