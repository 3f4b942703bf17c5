#include "solve/product.h"

#include <stdlib.h>
#include <string.h>

#include "core/bits.h"
#include "core/marks.h"

/* Bit 9 * line + digit is set if that line of the box has the digit, both counted from 0. */
typedef uint32_t partition;
enum { ALL_LINES = (1 << 27) - 1, PARTITIONS = 1680 };

/* A partition's key has the line of each digit as a figure in base 3. Eight digits are enough. */
enum { KEYS = 6561 };

enum { ROWS, COLUMNS };
enum { MOST_FILLINGS = 1 << 13, MOST_TRIPLES = 1 << 13, MOST_ENTRIES = 1 << 18 };

typedef struct {
    int size;
    partition at[PARTITIONS];
} partition_list;

/* The ways to fill one box. Arrays of two are by ROWS and COLUMNS. */
typedef struct {
    int size;
    partition_list partitions[2];       /* those that occur */
    uint16_t numbers[MOST_FILLINGS][2]; /* of each filling's partitions, in those lists */
    uint32_t stride;                    /* of the box's column partitions in its band's table */
} box_fillings;

typedef struct {
    int size;
    uint16_t numbers[MOST_TRIPLES][3]; /* of the partitions, box by box */
} triple_list;

/* Fillings or triples, sorted by a partition: those of number n are from first[n] to first[n + 1].
 * All that is kept of each is its share of the index into one or two tables. */
typedef struct {
    uint16_t first[PARTITIONS + 2];
    uint32_t offsets[MOST_FILLINGS][2];
} groups;
_Static_assert(MOST_TRIPLES <= MOST_FILLINGS, "groups hold either");

struct sudoku_tables {
    uint16_t in_base_three[256];
    uint16_t number_of[2][KEYS]; /* a partition's number plus 1 in the list at hand, or else 0 */
    box_fillings boxes[9];
    triple_list triples;
    groups grouped[3];
    uint32_t entries[3];            /* in each band's table */
    uint16_t ways[3][MOST_ENTRIES]; /* the tables; no entry is above 1728 */
};

sudoku_tables *sudoku_new_tables(void)
{
    sudoku_tables *const tables = malloc(sizeof *tables);
    if (tables == NULL)
        return NULL;
    memset(tables->number_of, 0, sizeof tables->number_of);
    tables->in_base_three[0] = 0;
    for (int bits = 1; bits < 256; bits++)
        tables->in_base_three[bits] = (uint16_t)(3 * tables->in_base_three[bits / 2] + bits % 2);
    return tables;
}

static int key_of(const sudoku_tables *tables, partition lines)
{
    return tables->in_base_three[lines >> 9 & 255] + 2 * tables->in_base_three[lines >> 18 & 255];
}

static void forget_numbers(sudoku_tables *tables, const partition_list *list, int direction)
{
    for (int i = 0; i < list->size; i++)
        tables->number_of[direction][key_of(tables, list->at[i])] = 0;
}

/* ---- Boxes ---- */

typedef struct {
    sudoku_tables *tables;
    box_fillings *out;
    struct {
        uint32_t digits, shift[2]; /* its candidates, and 9 times its row and its column */
    } cells[9];                    /* those with fewest candidates first */
} box_search;

static bool add_filling(const box_search *box, const partition found[2])
{
    box_fillings *const out = box->out;
    if (out->size == MOST_FILLINGS)
        return false;
    UNROLL
    for (int direction = ROWS; direction <= COLUMNS; direction++) {
        partition_list *const list = &out->partitions[direction];
        uint16_t *const number =
            &box->tables->number_of[direction][key_of(box->tables, found[direction])];
        if (*number == 0) {
            list->at[list->size++] = found[direction];
            *number = (uint16_t)list->size;
        }
        out->numbers[out->size][direction] = *number - 1;
    }
    out->size++;
    return true;
}

/* Puts the unused digits in the cells from the i-th on. False if there are too many ways. */
static bool fill_box(const box_search *box, int i, uint32_t unused, partition rows,
                     partition columns)
{
    for (uint32_t rest = box->cells[i].digits & unused; rest != 0; rest &= rest - 1) {
        const uint32_t digit = rest & -rest;
        const partition next[2] = {rows | digit << box->cells[i].shift[ROWS],
                                   columns | digit << box->cells[i].shift[COLUMNS]};
        if (!(i == 8 ? add_filling(box, next)
                     : fill_box(box, i + 1, unused ^ digit, next[ROWS], next[COLUMNS])))
            return false;
    }
    return true;
}

static bool list_fillings(sudoku_tables *tables, const sudoku_marks *candidates, int box)
{
    box_fillings *const out = &tables->boxes[box];
    box_search search = {.tables = tables, .out = out};
    for (uint32_t i = 0; i < 9; i++) {
        const uint32_t digits = candidates->cells[sudoku_house_cells[FIRST_BOX + box][i]];
        uint32_t at = i;
        for (; at > 0 && count_bits(search.cells[at - 1].digits) > count_bits(digits); at--)
            search.cells[at] = search.cells[at - 1];
        search.cells[at].digits = digits;
        search.cells[at].shift[ROWS] = i / 3 * 9;
        search.cells[at].shift[COLUMNS] = i % 3 * 9;
    }
    out->size = out->partitions[ROWS].size = out->partitions[COLUMNS].size = 0;
    const bool listed = fill_box(&search, 0, EVERY_DIGIT, 0, 0);
    forget_numbers(tables, &out->partitions[ROWS], ROWS);
    forget_numbers(tables, &out->partitions[COLUMNS], COLUMNS);
    return listed;
}

/* Lists the triples of a band, by ROWS, or of a stack. Returns false if they are too many. */
static bool list_triples(sudoku_tables *tables, int direction, int which)
{
    const int step = direction == ROWS ? 1 : 3;
    const box_fillings *const first = &tables->boxes[direction == ROWS ? 3 * which : which];
    const partition_list *const a = &first->partitions[direction];
    const partition_list *const b = &first[step].partitions[direction];
    const partition_list *const c = &first[2 * step].partitions[direction];
    uint16_t *const number_in_c = tables->number_of[direction];
    for (int k = 0; k < c->size; k++)
        number_in_c[key_of(tables, c->at[k])] = (uint16_t)(k + 1);

    int size = 0;
    for (int i = 0; i < a->size; i++)
        for (int j = 0; j < b->size && size < MOST_TRIPLES; j++) {
            if ((a->at[i] & b->at[j]) != 0)
                continue;
            const uint16_t third = number_in_c[key_of(tables, ALL_LINES ^ a->at[i] ^ b->at[j])];
            uint16_t *const numbers = tables->triples.numbers[size];
            numbers[0] = (uint16_t)i;
            numbers[1] = (uint16_t)j;
            numbers[2] = third - 1;
            size += third != 0;
        }
    forget_numbers(tables, c, direction);
    tables->triples.size = size;
    return size < MOST_TRIPLES;
}

/* ---- Sorting into groups: start, count each member, make room, then add each member ---- */

static void start_groups(groups *all, int count)
{
    memset(all->first, 0, (size_t)(count + 2) * sizeof *all->first);
}

static void count_member(groups *all, int group)
{
    all->first[group + 2]++;
}

static void make_room(groups *all, int count)
{
    for (int group = 2; group < count + 2; group++)
        all->first[group] += all->first[group - 1];
}

/* Returns where the member's offsets go. */
static uint32_t *add_member(groups *all, int group)
{
    return all->offsets[all->first[group + 1]++];
}

/* ---- Bands ---- */

static bool lay_out_table(sudoku_tables *tables, int band)
{
    uint64_t entries = 1;
    for (int box = 3 * band + 2; box >= 3 * band; box--) {
        tables->boxes[box].stride = (uint32_t)entries;
        entries *= (uint64_t)tables->boxes[box].partitions[COLUMNS].size;
    }
    tables->entries[band] = (uint32_t)entries;
    return entries <= MOST_ENTRIES;
}

static void group_fillings_by_rows(const box_fillings *box, groups *out)
{
    start_groups(out, box->partitions[ROWS].size);
    for (int i = 0; i < box->size; i++)
        count_member(out, box->numbers[i][ROWS]);
    make_room(out, box->partitions[ROWS].size);
    for (int i = 0; i < box->size; i++)
        add_member(out, box->numbers[i][ROWS])[0] = box->numbers[i][COLUMNS] * box->stride;
}

/* Fills the table from the band's triples, and returns the ways to fill the band. */
static uint64_t fill_table(sudoku_tables *tables, int band)
{
    for (int i = 0; i < 3; i++)
        group_fillings_by_rows(&tables->boxes[3 * band + i], &tables->grouped[i]);
    const groups *const a = &tables->grouped[0], *const b = a + 1, *const c = a + 2;
    memset(tables->ways[band], 0, tables->entries[band] * sizeof **tables->ways);

    uint64_t total = 0;
    for (int t = 0; t < tables->triples.size; t++) {
        const uint16_t *const rows = tables->triples.numbers[t];
        const int from = c->first[rows[2]], to = c->first[rows[2] + 1];
        for (int i = a->first[rows[0]]; i < a->first[rows[0] + 1]; i++)
            for (int j = b->first[rows[1]]; j < b->first[rows[1] + 1]; j++) {
                uint16_t *const ways = tables->ways[band] + a->offsets[i][0] + b->offsets[j][0];
                for (int k = from; k < to; k++)
                    ways[c->offsets[k][0]]++;
                total += (uint64_t)(to - from);
            }
    }
    return total;
}

/* ---- The sum. One band leads, so that the zeros of its table cost nothing. ---- */

static void group_triples_by_lead(sudoku_tables *tables, int lead, int stack)
{
    const triple_list *const triples = &tables->triples;
    groups *const out = &tables->grouped[stack];
    const int count = tables->boxes[3 * lead + stack].partitions[COLUMNS].size;
    start_groups(out, count);
    for (int t = 0; t < triples->size; t++)
        count_member(out, triples->numbers[t][lead]);
    make_room(out, count);
    for (int t = 0; t < triples->size; t++) {
        uint32_t *const offsets = add_member(out, triples->numbers[t][lead]);
        for (int other = 0; other < 2; other++) {
            const int band = (lead + 1 + other) % 3;
            offsets[other] = triples->numbers[t][band] * tables->boxes[3 * band + stack].stride;
        }
    }
}

/* The ways to fill the other two bands, given the numbers of the lead's column partitions. */
static uint64_t count_others(const sudoku_tables *tables, int lead, const int columns[3])
{
    const groups *const a = &tables->grouped[0], *const b = a + 1, *const c = a + 2;
    const uint16_t *const next = tables->ways[(lead + 1) % 3];
    const uint16_t *const last = tables->ways[(lead + 2) % 3];
    uint64_t sum = 0;
    for (int i = a->first[columns[0]]; i < a->first[columns[0] + 1]; i++)
        for (int j = b->first[columns[1]]; j < b->first[columns[1] + 1]; j++) {
            const uint16_t *const in_next = next + a->offsets[i][0] + b->offsets[j][0];
            const uint16_t *const in_last = last + a->offsets[i][1] + b->offsets[j][1];
            for (int k = c->first[columns[2]]; k < c->first[columns[2] + 1]; k++)
                sum += (uint64_t)in_next[c->offsets[k][0]] * in_last[c->offsets[k][1]];
        }
    return sum;
}

static uint64_t sum_products(const sudoku_tables *tables, int lead, uint64_t limit)
{
    const box_fillings *const boxes = &tables->boxes[3 * lead];
    const uint16_t *ways = tables->ways[lead];
    uint64_t sum = 0;
    for (int a = 0; a < boxes[0].partitions[COLUMNS].size; a++)
        for (int b = 0; b < boxes[1].partitions[COLUMNS].size && sum < limit; b++)
            for (int c = 0; c < boxes[2].partitions[COLUMNS].size; c++, ways++)
                if (*ways != 0)
                    sum += *ways * count_others(tables, lead, (const int[]){a, b, c});
    return sum < limit ? sum : limit;
}

bool sudoku_count_by_product(sudoku_tables *tables, const sudoku_marks *candidates, uint64_t limit,
                             uint64_t *count)
{
    for (int box = 0; box < 9; box++)
        if (!list_fillings(tables, candidates, box) ||
            (box % 3 == 2 && !lay_out_table(tables, box / 3)))
            return false;

    int lead = 0; /* the band with the emptiest table */
    uint64_t totals[3];
    for (int band = 0; band < 3; band++) {
        if (!list_triples(tables, ROWS, band))
            return false;
        totals[band] = fill_table(tables, band);
        if (totals[band] * tables->entries[lead] < totals[lead] * tables->entries[band])
            lead = band;
    }
    for (int stack = 0; stack < 3; stack++) {
        if (!list_triples(tables, COLUMNS, stack))
            return false;
        group_triples_by_lead(tables, lead, stack);
    }
    *count = sum_products(tables, lead, limit);
    return true;
}
