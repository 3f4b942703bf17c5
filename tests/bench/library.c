#include "library.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "read/cells/words.h"
#include "run.h"
#include "sudoku.h"

enum { LINE_SIZE = 82 };

int answer_one_by_one(const char *command, const char *path)
{
    static char in_buffer[1 << 16], out_buffer[1 << 16];
    const bool solves = strcmp(command, "solve") == 0;
    FILE *file = open_file(path, "r");
    setvbuf(file, in_buffer, _IOFBF, sizeof in_buffer);
    setvbuf(stdout, out_buffer, _IOFBF, sizeof out_buffer);
    for (char line[SUDOKU_TEXT_SIZE]; fread(line, LINE_SIZE, 1, file) == 1;) {
        sudoku_grid puzzle, solution;
        convert_cells(line, '.', true, &puzzle);
        uint64_t count = 0;
        if (solves && sudoku_solve(&puzzle, &solution) == SUDOKU_OK &&
            sudoku_write(&solution, SUDOKU_FORMAT_LINE, line) == SUDOKU_OK)
            fwrite(line, LINE_SIZE, 1, stdout);
        else if (sudoku_count(&puzzle, 2, &count) == SUDOKU_OK)
            fputs(count == 0 ? "0\n" : count == 1 ? "1\n" : "2+\n", stdout);
    }
    close_file(file);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
