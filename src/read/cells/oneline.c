#include "read/cells/oneline.h"

#include <stdlib.h>

#include "core/marks.h"
#include "read/cells/marks.h"
#include "read/cells/places.h"
#include "read/cells/signs.h"

void sudoku_sum_add(sudoku_sum *sum, const sudoku_run *run)
{
    /* A label before the first cell is a name, and one that comes after the last is a remark. */
    if (sum->letter == 0 && (run->cells > run->letters || (run->length == 1 && sum->cells > 0)))
        sum->letter = run->letter;
    sum->words += run->words;
    sum->longest = run->length > sum->longest ? run->length : sum->longest;
    sum->cells += run->cells;
    sum->blanks += run->blanks;
    sum->letters += run->letters;
    sum->strokes += is_stroke(run->blank) ? run->blanks : 0;
    sum->triples |= run->in_threes && run->cells >= MANY_CELLS && 4 * run->blanks < run->cells;
    for (int i = 0; run->letter == 0 && i < run->cells && i < CELLS; i++)
        sum->highest = run->values.cells[i] > sum->highest ? run->values.cells[i] : sum->highest;
}

sudoku_fault sudoku_sum_fault(const sudoku_sum *sum, int wanted)
{
    if (sum->cells + sum->letters == 16 * 16 || sum->words == 16 * 16)
        return (sudoku_fault){FAULT_SIZE, 16};
    if (sum->letter != 0)
        return (sudoku_fault){FAULT_LETTER, sum->letter};
    if (sum->cells == wanted)
        return (sudoku_fault){FAULT_UNEVEN, 0};
    for (int size = 4; size <= 6 && sum->highest > 0; size += 2)
        if ((sum->cells == size * size || sum->longest == size * size) && sum->highest <= size)
            return (sudoku_fault){FAULT_SIZE, size};
    if (sum->triples)
        return (sudoku_fault){FAULT_TRIPLES, 0};
    return (sudoku_fault){wanted == CELLS ? FAULT_CELLS : FAULT_ROW_CELLS, sum->cells};
}

static bool is_whole(const sudoku_run *run)
{
    const bool frame =
        run->blanks == run->cells && (is_stroke(run->blank) || run->blank == BLANK_MIXED);
    return run->cells == CELLS && run->letter == 0 && !run->ragged && !frame;
}

bool sudoku_is_remnant(const sudoku_run *run)
{
    return run->letter == 0 && run->cells > DIGITS && run->blanks < run->cells &&
           4 * run->blanks >= run->cells && run->blank != BLANK_MIXED;
}

bool sudoku_could_start_grid(sudoku_text text, char blank)
{
    sudoku_text time = text_trim(text); /* in seconds or milliseconds since 1970 */
    const int digits =
        text_skip(&time, "1") && is_one_of(*time.at, "5678") ? 1 + text_skip_digits(&time) : 0;
    if ((digits == 10 || digits == 13) && time.at == time.end)
        return false;
    unsigned seen = 0;
    int cells = 0;
    while (text_skip_any(&text, " \t,|[]\"'"), text.at < text.end) {
        const int32_t code = take_character(&text);
        if (is_given(code) && cells < DIGITS && (seen >> (code - '0') & 1) != 0)
            return false;
        if (is_given(code))
            seen |= 1U << (code - '0');
        else if (kind_of(code) != BLANK || (blank != BLANK_NONE && code != blank))
            return false;
        else
            blank = (char)code;
        cells++;
    }
    return cells > 0;
}

static bool is_damaged(const sudoku_run *run)
{
    if (run->blanks == run->cells) /* a ruler, unless it is all but the empty grid */
        return (run->blank == '.' || run->blank == '0') && abs(run->cells - CELLS) <= 1;
    /* A hash has too many letters. Only the length of a grid excuses that, as when a name has run
     * into a puzzle, or a letter is used for its blanks. */
    if (run->length == CELLS || run->length == 16 * 16)
        return run->cells >= run->letters / 4;
    /* A long number has too few blanks. */
    if (run->length >= LONG_WORD && run->letter == 0 && run->blank != BLANK_MIXED &&
        4 * run->blanks >= run->cells)
        return true;
    return run->cells >= MANY_CELLS && run->letters <= run->cells / (run->cells < CELLS ? 20 : 4);
}

typedef struct {
    sudoku_grid_visitor *visit;
    void *context;
    const char *after_last; /* the end of the last grid */
    int count, whole;

    /* The runs since the last grid: all of them, and the long ones with their place. */
    sudoku_sum rest, damage;
    sudoku_text place;
    int remnant; /* the cells of the longest that may be what is left of a puzzle */
} finder;

static void report(finder *finding, const sudoku_found *found, sudoku_text place)
{
    if (finding->visit != NULL)
        finding->visit(found, place, (sudoku_text){finding->after_last, place.at},
                       finding->context);
    finding->after_last = place.end;
    finding->count++;
}

static void report_damage(finder *finding)
{
    if (finding->damage.words > 0) {
        /* Beside a long word, short ones are ids and ratings. Otherwise they are its own cells. */
        const sudoku_sum *sum =
            finding->damage.longest >= LONG_WORD ? &finding->damage : &finding->rest;
        const sudoku_found found = {sudoku_sum_fault(sum, CELLS), .blanks = sum->blanks};
        report(finding, &found, finding->place);
    }
    finding->rest = finding->damage = (sudoku_sum){0};
}

/* Whether the text ends as `:0000:x:` does. */
static bool starts_hodoku_line(sudoku_text before)
{
    if (before.at == before.end || before.end[-1] != ':')
        return false;
    int colons = 0;
    for (; before.at < before.end && !is_one_of(before.end[-1], " \t\"',"); before.end--)
        colons += before.end[-1] == ':';
    return colons == 3 && *before.end == ':';
}

/* A spreadsheet takes 81 digits for a number, and saves 5.3E+80. The run ends with the E, and a
 * zero before that, or a lower power, shows that the grid had blanks. */
static bool read_rounded(const sudoku_run *run, sudoku_text after, sudoku_found *found)
{
    if ((run->letter | 0x20) != 'e' || run->letters != 1 || (run->text.end[-1] | 0x20) != 'e' ||
        run->cells == 0 || !text_skip(&after, "+"))
        return false;
    text_skip(&after, "0");
    const char *const power = after.at;
    if (text_skip_digits(&after) != 2 || *power < '5' || memcmp(power, "80", 2) > 0)
        return false;
    *found = damaged_grid(FAULT_ROUNDED, 0);
    found->blanks = *power == '8' && !text_has(run->text, '0') ? 0 : CELLS;
    return true;
}

/* `text` is all that the scanner was given. */
static void add_run(finder *finding, const sudoku_run *run, sudoku_scanner *scanner,
                    sudoku_text text)
{
    sudoku_found found;
    sudoku_text place = run->text, after = {place.end, text.end};
    if (is_whole(run)) {
        found = (sudoku_found){.grid = run->values, .blanks = run->blanks};
        if (sudoku_take_removals(&after, starts_hodoku_line((sudoku_text){text.at, place.at}),
                                 &found)) {
            *scanner = (sudoku_scanner){.rest = after, .cells = CELLS, .begun = true};
            place.end = after.at;
        }
    } else if (read_rounded(run, after, &found)) {
        report_damage(finding);
        found.blanks = finding->whole > 0 ? 0 : found.blanks;
        report(finding, &found, place);
        return;
    } else if (!sudoku_read_sukaku(run, &found)) {
        if (is_damaged(run)) {
            /* Two long runs are halves of one puzzle if they are about enough for one. */
            if (finding->damage.words > 0 && finding->damage.cells + run->cells > CELLS + DIGITS)
                report_damage(finding);
            finding->place.at = finding->damage.words > 0 ? finding->place.at : run->text.at;
            finding->place.end = run->text.end;
            sudoku_sum_add(&finding->damage, run);
        }
        if (sudoku_is_remnant(run) && run->cells > finding->remnant)
            finding->remnant = run->cells;
        sudoku_sum_add(&finding->rest, run);
        return;
    }
    report_damage(finding);
    if (finding->count == 0 && found.blanks == 0 && finding->remnant > 0) {
        /* A solution must not stand in for a puzzle of which little is left. */
        const sudoku_found puzzle = damaged_grid(FAULT_CELLS, finding->remnant);
        report(finding, &puzzle, (sudoku_text){finding->after_last, finding->after_last});
    }
    report(finding, &found, place);
    finding->whole++;
}

static void find_runs(sudoku_text text, finder *finding)
{
    sudoku_scanner scanner = {.rest = text};
    sudoku_run run;
    while (sudoku_next_run(&scanner, &run))
        add_run(finding, &run, &scanner, text);
    report_damage(finding);
}

/* The forms that take up a whole text, whose cells are not runs. */
static bool read_as_one(sudoku_text text, sudoku_found *found)
{
    sudoku_run word;
    sudoku_places places;
    char copy[LONGEST_SIGNED];
    sudoku_text plain;
    if (sudoku_read_marks_line(sudoku_strip_signs(text, copy, &plain) ? plain : text, found))
        return true;
    if (sudoku_read_spaced(text, &word) && word.cells == CELLS && word.blanks < CELLS) {
        *found = whole_grid(&word.values);
        return true;
    }
    if (!sudoku_read_fields(text, &places) || places.count < MANY_CELLS || places.digits == 0)
        return false;
    if (places.count != CELLS && places.count - places.digits - places.symbols <= 1)
        return false; /* it only ends in a comma */
    *found = places.spoiled > 0      ? damaged_grid(FAULT_FIELD, 0)
             : places.count != CELLS ? damaged_grid(FAULT_CELLS, places.count)
                                     : whole_grid(&places.values);
    return true;
}

int sudoku_find_grids(sudoku_text text, sudoku_grid_visitor *visit, void *context)
{
    finder finding = {.visit = visit, .context = context, .after_last = text.at}, trial = {0};
    sudoku_found found;
    if (text_size(text) < LONG_WORD && !text_has(text, '+'))
        return 0;
    find_runs(text, &trial);
    if (trial.whole == 0 && read_as_one(text, &found))
        report(&finding, &found, text);
    else if (visit == NULL)
        return trial.count;
    else if (trial.count > 0)
        find_runs(text, &finding);
    return finding.count;
}

static void count_unsolved(const sudoku_found *found, sudoku_text place, sudoku_text before,
                           void *count)
{
    (void)place, (void)before;
    *(int *)count += found->blanks > 1;
}

int sudoku_count_unsolved(sudoku_text text)
{
    int count = 0;
    sudoku_find_grids(text, count_unsolved, &count);
    return count;
}
