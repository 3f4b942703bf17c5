#include "cli/options/shape.h"

#include <errno.h>

#include "cli/output.h"
#include "read/cells/text.h"

enum { LONGEST_FILE = 1 << 16 };

/* Spaces only separate. Returns how many characters there are, or 0 if the lines are uneven. */
static int read_drawing(sudoku_text text, bool is_given[CELLS], sudoku_buffer *problem)
{
    int count = 0, in_row = 0;
    text_skip(&text, "\xef\xbb\xbf");
    for (; text.at <= text.end; text.at++) {
        const bool ends_row = text.at == text.end || is_one_of(*text.at, "\r\n");
        if (ends_row && in_row % DIGITS != 0) {
            if (in_row < 2 * DIGITS)
                sudoku_putf(problem, "found %d cells in row %d, expected 9", in_row,
                            (count - in_row) / DIGITS + 1);
            else
                sudoku_putf(problem, "found %d cells, expected 81", in_row);
            return 0;
        }
        in_row = ends_row ? 0 : in_row;
        if (ends_row || is_one_of(*text.at, " \t") || (*text.at & 0xc0) == 0x80)
            continue;
        if (count < CELLS)
            is_given[count] = !is_one_of(*text.at, ".0");
        count++;
        in_row++;
    }
    if (count != CELLS)
        sudoku_putf(problem, "found %d cells, expected 81", count);
    return count;
}

static bool read_text(const char *text, bool is_given[CELLS], sudoku_buffer *problem)
{
    const size_t start = problem->length;
    sudoku_grid puzzle;
    if (read_drawing(text_of(text), is_given, problem) == CELLS &&
        memchr(is_given, false, CELLS) != NULL)
        return true;
    if (sudoku_read(text, &puzzle, NULL) != SUDOKU_OK || sudoku_count_givens(&puzzle) == 0)
        return problem->length == start;
    for (int cell = 0; cell < CELLS; cell++)
        is_given[cell] = puzzle.cells[cell] != 0;
    return true;
}

bool read_shape(const char *word, bool is_given[CELLS], sudoku_buffer *problem)
{
    const size_t start = problem->length;
    sudoku_put(problem, "--pattern ");
    put_quoted(problem, word);
    sudoku_put(problem, " is no shape: ");

    FILE *const file = strcmp(word, "-") == 0 ? stdin : fopen(word, "rb");
    const int error = errno;
    char text[LONGEST_FILE + 1] = "";
    const size_t size = file != NULL ? fread(text, 1, LONGEST_FILE, file) : 0;
    const bool is_unread = file != NULL ? ferror(file) != 0 : strlen(word) < CELLS / 2;
    if (is_unread)
        sudoku_putf(problem, "cannot read it: %s", strerror(file != NULL ? errno : error));
    else if (size == LONGEST_FILE || strlen(text) < size)
        sudoku_put(problem, "expected a short file of UTF-8 text");
    else if (read_text(file != NULL ? text : word, is_given, problem))
        problem->length = start;
    if (file != NULL && file != stdin)
        fclose(file);
    return problem->length == start;
}
