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
    stretch->look = stretch->look * 1000003 + word->spacing;
    stretch->rising = stretch->rising && rises(word);
}

static void advance(sudoku_stretches *stretches)
{
    stretches->has_next = sudoku_next_word(&stretches->words, &stretches->next);
}

void sudoku_start_stretches(sudoku_stretches *stretches, sudoku_text line)
{
    stretches->words = (sudoku_words){.rest = line};
    advance(stretches);
}

bool sudoku_next_stretch(sudoku_stretches *stretches, sudoku_stretch *stretch)
{
    const sudoku_word *word = &stretches->next;
    if (!stretches->has_next)
        return false;
    *stretch = (sudoku_stretch){.all = *word, .words = 1, .rising = rises(word)};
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
