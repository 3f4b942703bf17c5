#include "read/cells/fault.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "text/utf8.h"

static const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

/* What else has that many cells. It is only a hint: the line may as well be cut short. */
static const char *size_hint(int cells)
{
    return cells == 4 * 4               ? " (4x4 grids are not supported)"
           : cells == 6 * 6             ? " (6x6 grids are not supported)"
           : cells == 12 * 12           ? " (12x12 grids are not supported)"
           : cells == 25 * 25           ? " (25x25 grids are not supported)"
           : cells > 700 && cells < 760 ? ", or 729 for pencil marks"
                                        : "";
}

static void describe_letter(int letter, char text[FAULT_TEXT_SIZE])
{
    static const char expected[] = "expected a digit 1-9 or a blank such as 0 or .";
    if (letter == NOT_UTF8) {
        snprintf(text, FAULT_TEXT_SIZE,
                 "found bytes that are not UTF-8, %s; save the file as UTF-8 text", expected);
    } else if (letter == 'O' || letter == 'o' || letter == 'l' || letter == 'I') {
        snprintf(text, FAULT_TEXT_SIZE,
                 "found the letter %c where %c was probably meant, expected a digit or a blank",
                 letter, letter == 'O' || letter == 'o' ? '0' : '1');
    } else if (letter > ' ' && letter <= '~') {
        snprintf(text, FAULT_TEXT_SIZE, "found the %s %c, %s", isalpha(letter) ? "letter" : "sign",
                 letter, expected);
    } else {
        snprintf(text, FAULT_TEXT_SIZE, "found the character U+%04X, %s", (unsigned)letter,
                 expected);
    }
}

static const char *const fixed_texts[] = {
    [FAULT_NONE] = "no fault",
    [FAULT_FIELD] =
        "found a field that is not one cell, expected a digit, a blank or nothing in each",
    [FAULT_UNEVEN] =
        "found uneven groups of cells or mixed blanks, expected rows of 9 written alike, "
        "with one symbol for a blank",
    [FAULT_HEADER] =
        "found a grid of 10 rows, expected 9; if the first is a column header, remove it",
    [FAULT_TRIPLES] = "found row, column, digit triples, which are not supported; expected 81 "
                      "cells on a line, or nine rows of nine",
    [FAULT_REMOVALS] = "found a HoDoKu line with a damaged list of removed candidates, expected "
                       "digit, row and column for each, as in 534",
    [FAULT_LONE_SOLUTION] = "found a full grid in a record that holds no puzzle, expected a "
                            "puzzle with its solution",
    [FAULT_RECORD] = "found a record with no puzzle, expected 81 cells in its field",
    [FAULT_ORDER] =
        "found 81 columns whose numbers are out of order, as in c1,c10,c2; expected them "
        "row by row, so sort the columns by their numbers",
    [FAULT_NO_GRID] = "found a line with no grid, expected 81 cells on each line",
    [FAULT_LOST] = "found a line like the puzzles around it but with no grid, expected 81 cells",
    [FAULT_JSON] = "found a record of JSON that is damaged or breaks off, expected a whole one",
    [FAULT_ROUNDED] =
        "found a number like 5.3E+80, expected 81 cells; a spreadsheet has turned the grid into a "
        "number, so format the column as text and fill it again",
    [FAULT_WAS_INVALID] = "found the result Invalid, expected a puzzle",
    [FAULT_WAS_UNSOLVED] = "found the result No Solution, expected a puzzle",
    [FAULT_WAS_MULTIPLE] = "found the result Multiple Solutions, expected a puzzle",
    [FAULT_NO_ANSWER] = "found no grid in it, expected 81 cells",
    [FAULT_SUKAKU_COMMAND] = "found pencil marks that are part of the puzzle, expected plain "
                             "digits; this command cannot honour the marks",
    [FAULT_SUKAKU_FORMAT] = "found pencil marks that are part of the puzzle, which this format "
                            "cannot hold; use line, marks, sukaku, json or csv",
    [FAULT_NUL] = "found a NUL byte, expected UTF-8 text; save UTF-16 as UTF-8, save a workbook as "
                  "CSV, and unpack a compressed file, as in: zcat FILE | sudoku ...",
};

void sudoku_fault_text(const sudoku_fault *fault, char text[FAULT_TEXT_SIZE])
{
    const size_t size = FAULT_TEXT_SIZE;
    const int n = fault->found;
    switch (fault->kind) {
    case FAULT_CELLS:
        snprintf(text, size, "found %d cell%s, expected 81%s", n, plural(n), size_hint(n));
        return;
    case FAULT_ROW_CELLS:
        snprintf(text, size, "found a row of %d cell%s, expected 9", n, plural(n));
        return;
    case FAULT_LETTER:
        describe_letter(n, text);
        return;
    case FAULT_ROWS:
        snprintf(text, size, "found a grid of %d row%s, expected 9", n, plural(n));
        return;
    case FAULT_RUN:
        snprintf(text, size,
                 "found a run of %d rows that does not divide into grids of 9; check their rows, "
                 "and put empty lines only between grids",
                 n);
        return;
    case FAULT_SHIFT:
        snprintf(text, size,
                 "found %d row%s left over after a long run of grids, expected 9; if a row was "
                 "lost or added, the grids after it were read shifted",
                 n, plural(n));
        return;
    case FAULT_SIZE:
        snprintf(text, size, "found a %dx%d grid, which is not supported; expected 9x9", n, n);
        return;
    case FAULT_MARKS:
        snprintf(text, size, "found pencil marks for %d cells, expected %d", n, n > 40 ? 81 : 9);
        return;
    case FAULT_SUKAKU:
        snprintf(text, size,
                 "found 729 characters, as for pencil marks, but number %d is out of place; "
                 "expected the digit %d or a blank",
                 n, (n - 1) % 9 + 1);
        return;
    case FAULT_FIELDS:
        snprintf(text, size, "found %d field%s too %s, which leaves %d cells, expected 81", abs(n),
                 plural(abs(n)), n < 0 ? "few" : "many", n < -81 ? 0 : 81 + n);
        return;
    case FAULT_SEVERAL:
        snprintf(text, size, "found %d puzzles in one line or field, expected one", n);
        return;
    case FAULT_NESTING:
        snprintf(text, size, "found JSON nested past the limit of %d levels, expected puzzles", n);
        return;
    case FAULT_TOO_WIDE:
        snprintf(text, size, "found a record past the limit of %d fields, expected fewer", n);
        return;
    case FAULT_TOO_LONG:
        snprintf(text, size, "found a line or record past the limit of %d MiB, expected puzzles",
                 n);
        return;
    default:
        snprintf(text, size, "%s", fixed_texts[fault->kind]);
    }
}
