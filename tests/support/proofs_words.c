#include "support/proofs_words.h"

#include <string.h>

#include "core/bits.h"

void demand(replay *text, bool condition, const char *fault)
{
    if (!condition && text->fault == NULL)
        text->fault = fault;
}

bool skip_words(replay *text, const char *words)
{
    if (text->fault != NULL || strncmp(text->at, words, strlen(words)) != 0)
        return false;
    text->at += strlen(words);
    return true;
}

void need_words(replay *text, const char *words)
{
    demand(text, skip_words(text, words), "unknown wording");
}

static bool is_number(char letter)
{
    return letter >= '1' && letter <= '9';
}

int read_number(replay *text)
{
    demand(text, is_number(*text->at), "not a number");
    return text->fault == NULL ? *text->at++ - '1' : 0;
}

int read_cell(replay *text)
{
    need_words(text, "r");
    const int row = read_number(text);
    need_words(text, "c");
    return 9 * row + read_number(text);
}

claim read_claim(replay *text)
{
    const int cell = read_cell(text);
    const bool holds = !skip_words(text, "!");
    need_words(text, "=");
    return (claim){9 * cell + read_number(text), holds};
}

/* Passes the ", " or " and " before a further cell, or a further number, of a list. */
static bool list_goes_on(replay *text, bool of_cells)
{
    const char *before = text->at;
    if ((skip_words(text, ", ") || skip_words(text, " and ")) &&
        (of_cells ? text->at[0] == 'r' && is_number(text->at[1]) : is_number(text->at[0])))
        return true;
    text->at = before;
    return false;
}

uint32_t read_numbers(replay *text)
{
    uint32_t numbers = 0;
    do
        numbers |= 1U << read_number(text);
    while (list_goes_on(text, false));
    return numbers;
}

area read_cells(replay *text)
{
    area cells = {0};
    do {
        cells.has[read_cell(text)] = true;
        cells.count++;
    } while (list_goes_on(text, true));
    return cells;
}

area read_houses(replay *text)
{
    int (*number_of)(int) = box_of;
    if (skip_words(text, "row"))
        number_of = row_of;
    else if (skip_words(text, "column"))
        number_of = column_of;
    else
        need_words(text, "box");
    const bool several = skip_words(text, "s");
    need_words(text, " ");
    const uint32_t numbers = several ? read_numbers(text) : 1U << read_number(text);
    area houses = {.count = count_bits(numbers)};
    for (int cell = 0; cell < CELLS; cell++)
        houses.has[cell] = (numbers >> number_of(cell) & 1) != 0;
    return houses;
}
