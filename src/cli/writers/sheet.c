/* HTML to print: numbered grids, some to a page. Results that have a level make a book, whose
 * solutions follow on pages of their own. */
#include <inttypes.h>
#include <stdlib.h>

#include "cli/writers/html.h"
#include "core/grid.h"
#include "text/escape.h"

enum { SHEET_PER_PAGE = 6, SOLUTIONS_PER_PAGE = 12 };

/* All that a book holds of a puzzle until the end. */
typedef struct {
    sudoku_grid puzzle, solution;
    const char *level;
    uint64_t rating, place; /* by which it may be sorted */
} book_entry;

static int per_page(const settings *chosen)
{
    return chosen->per_page != 0 ? chosen->per_page : SHEET_PER_PAGE;
}

/* Within margins of 12 mm, both A4 and Letter have room for 186 by 255 mm. A page is 180 by 250: a
 * heading of 14, and figures that share the other 236. */
static void open_sheet(sudoku_buffer *out, const settings *chosen)
{
    static const struct {
        int rows, columns;
        const char *cell;
    } layouts[] = {
        [1] = {1, 1, "19"}, [2] = {2, 1, "11.5"}, [4] = {2, 2, "9.25"}, [6] = {3, 2, "7.5"}};
    const int count = per_page(chosen);
    start_page_head(out, chosen);
    sudoku_putf(
        out,
        "@page { margin: 12mm }\n"
        "body { margin: 0; font: 11pt sans-serif; color: #000; background: #fff }\n"
        "section { --cell: %smm; display: grid; width: 180mm; height: 250mm; margin: 0 auto;\n"
        "  grid-template: 14mm repeat(%d, 1fr) / repeat(%d, 1fr); place-items: center; "
        "break-inside: avoid }\n"
        "section + section { break-before: page }\n"
        "section.solutions { --cell: 5.5mm; grid-template: 14mm repeat(4, 1fr) / repeat(3, 1fr);\n"
        "  font-size: 9pt }\n"
        "section::before { content: \"\"; grid-area: 1 / 1 / 2 / -1 }\n"
        "h1, h2 { grid-area: 1 / 1 / 2 / -1; max-height: 14mm; margin: 0; overflow: hidden;\n"
        "  font-size: 16pt; line-height: 7mm; text-align: center; overflow-wrap: anywhere }\n"
        "figure { margin: 0 }\n"
        "figcaption { display: flex; justify-content: space-between; margin-bottom: 1mm }\n"
        "table { border-collapse: collapse; border: 2px solid }\n"
        "td { box-sizing: border-box; width: var(--cell); height: var(--cell); padding: 0;\n"
        "  text-align: center; font: bold calc(var(--cell) * .64)/1 sans-serif; border: 1px solid "
        "#888 }\n"
        "td:nth-child(3n) { border-right: 2px solid #000 }\n"
        "tr:nth-child(3n) td { border-bottom: 2px solid #000 }\n"
        "td.found { font-weight: normal; color: #444 }\n",
        layouts[count].cell, layouts[count].rows, layouts[count].columns);
    start_page_body(out);
}

static void put_caption(sudoku_buffer *out, const char *title, uint64_t number, const char *level)
{
    sudoku_putf(out, "<figure><figcaption>%s %" PRIu64, title, number);
    if (level != NULL)
        sudoku_putf(out, " <span>%s</span>", level);
    sudoku_put(out, "</figcaption>\n");
}

/* Digits that are not among the givens are set lighter. */
static void put_table(sudoku_buffer *out, const sudoku_grid *grid, const sudoku_grid *givens)
{
    sudoku_put(out, "<table>\n");
    for (int cell = 0; cell < CELLS; cell++) {
        if (column_of(cell) == 0)
            sudoku_put(out, "<tr>");
        sudoku_put(out, grid->cells[cell] != givens->cells[cell] ? "<td class=\"found\">" : "<td>");
        if (grid->cells[cell] != 0)
            sudoku_put_number(out, grid->cells[cell]);
        sudoku_put(out, column_of(cell) == 8 ? "</td></tr>\n" : "</td>");
    }
    sudoku_put(out, "</table>");
}

/* The result's value of that name, or one that is all zeros. */
static value value_named(const settings *chosen, const result *one, const char *name)
{
    for (int i = 0; chosen->fields[i].name != NULL; i++)
        if (strcmp(chosen->fields[i].name, name) == 0 && has_value(one, i))
            return one->values[i];
    return (value){.word = NULL};
}

/* Counts one more puzzle, and starts its page if that is due. */
static void make_room(sudoku_buffer *out, const settings *chosen, writer_memory *memory)
{
    if (memory->count % (uint64_t)per_page(chosen) == 0)
        sudoku_put(out, memory->count > 0 ? "</section>\n<section>\n" : "<section>\n");
    if (memory->count++ == 0 && chosen->title != NULL) {
        sudoku_put(out, "<h1>");
        sudoku_put_escaped(out, chosen->title, FOR_HTML);
        sudoku_put(out, "</h1>\n");
    }
}

static void format_sheet(sudoku_buffer *out, const settings *chosen, const results *run,
                         writer_memory *memory)
{
    const bool sorts = was_given(chosen, OPTION_SORT);
    for (const result *one = run->at; one < run->at + run->count; one++) {
        const char *level = value_named(chosen, one, "level").word;
        if (one->hidden || (one->instead != NULL && chosen->command->shows == SHOWS_BOOK))
            continue;
        if (level != NULL && (sorts || !was_given(chosen, OPTION_NO_SOLUTIONS))) {
            const book_entry entry = {*one->puzzle, *value_named(chosen, one, "solution").grid,
                                      level, value_named(chosen, one, "rating").number,
                                      memory->held.length};
            sudoku_put_bytes(&memory->held, (const char *)&entry, sizeof entry);
        }
        if (sorts)
            continue;
        make_room(out, chosen, memory);
        const bool is_new = level != NULL || chosen->number > 1; /* and so has no number yet */
        put_caption(out, "Puzzle", is_new ? memory->count : run->first + one->entry + 1, level);
        if (one->instead != NULL)
            sudoku_putf(out, "<p>%s</p>", one->instead);
        else
            put_table(out, one->grid, one->puzzle);
        sudoku_put(out, "</figure>\n");
    }
}

static int by_rating(const void *first, const void *second)
{
    const book_entry *one = first, *other = second;
    if (one->rating != other->rating)
        return one->rating < other->rating ? -1 : 1;
    return (one->place > other->place) - (one->place < other->place);
}

/* Adds one puzzle that has waited to be sorted, or one solution, or else the end. */
static bool close_sheet(sudoku_buffer *out, const settings *chosen, writer_memory *memory)
{
    book_entry *const entries = (void *)memory->held.bytes;
    const size_t total = memory->held.length / sizeof *entries;
    if (memory->count == 0 && total > 0)
        qsort(entries, total, sizeof *entries, by_rating);
    if (memory->count < total) {
        const book_entry *next = &entries[memory->count];
        make_room(out, chosen, memory);
        put_caption(out, "Puzzle", memory->count, next->level);
        put_table(out, &next->puzzle, &next->puzzle);
    } else if (memory->closed < total && !was_given(chosen, OPTION_NO_SOLUTIONS)) {
        const book_entry *next = &entries[memory->closed];
        if (memory->closed % SOLUTIONS_PER_PAGE == 0)
            sudoku_put(out, "</section>\n<section class=\"solutions\">\n");
        sudoku_put(out, memory->closed == 0 ? "<h2>Solutions</h2>\n" : "");
        put_caption(out, "Solution", ++memory->closed, next->level);
        put_table(out, &next->solution, &next->puzzle);
    } else {
        sudoku_put(out, memory->count > 0 ? "</section>\n" : "");
        end_page(out);
        return false;
    }
    sudoku_put(out, "</figure>\n");
    return true;
}

const writer sheet_writer = {"html",
                             SHOWS_GRIDS | SHOWS_BOOK,
                             .shows_rating = true,
                             .is_serial = true,
                             .format = format_sheet,
                             .open = open_sheet,
                             .close = close_sheet};
