#include "shapes.h"

static void put_text(FILE *file, const sudoku_grid *grid, sudoku_format format, const char *end)
{
    char text[SUDOKU_TEXT_SIZE];
    sudoku_write(grid, format, text);
    fprintf(file, "%s%s", text, end);
}

static void put_digits(FILE *file, const sudoku_grid *grid, int first, int count, const char *end)
{
    for (int cell = first; cell < first + count; cell++)
        putc('0' + grid->cells[cell], file);
    fputs(end, file);
}

void as_rows(FILE *file, size_t number, const sudoku_grid *grid)
{
    (void)number;
    put_text(file, grid, SUDOKU_FORMAT_ROWS, "\n");
}

void as_list(FILE *file, size_t number, const sudoku_grid *grid)
{
    (void)number;
    put_text(file, grid, SUDOKU_FORMAT_LIST, "\n");
}

void as_grid(FILE *file, size_t number, const sudoku_grid *grid)
{
    (void)number;
    put_text(file, grid, SUDOKU_FORMAT_GRID, "\n");
}

void as_spaced_digits(FILE *file, size_t number, const sudoku_grid *grid)
{
    (void)number;
    for (int cell = 0; cell < CELLS; cell++)
        put_digits(file, grid, cell, 1, column_of(cell) < 8 ? " " : "\r\n");
    fputs("\r\n", file);
}

void as_titled_rows(FILE *file, size_t number, const sudoku_grid *grid)
{
    fprintf(file, "Grid %02zu\n", number);
    for (int row = 0; row < 9; row++)
        put_digits(file, grid, 9 * row, 9, "\n");
}

void as_csv_with_solutions(FILE *file, size_t number, const sudoku_grid *grid)
{
    sudoku_grid solution;
    sudoku_solve(grid, &solution);
    fputs(number == 1 ? "puzzle,solution\n" : "", file);
    put_digits(file, grid, 0, CELLS, ",");
    put_digits(file, &solution, 0, CELLS, "\n");
}

void as_csv_with_ids(FILE *file, size_t number, const sudoku_grid *grid)
{
    fprintf(file, "%s%zu,", number == 1 ? "id,puzzle,clues\n" : "", number);
    put_digits(file, grid, 0, CELLS, ",");
    fprintf(file, "%d\n", sudoku_count_givens(grid));
}

void as_json_lines(FILE *file, size_t number, const sudoku_grid *grid)
{
    fprintf(file, "{\"id\": %zu, \"puzzle\": \"", number);
    put_digits(file, grid, 0, CELLS, "\"}\n");
}

void write_shaped(shape *write)
{
    FILE *input = open_file(scratch_path(INPUT), "r");
    FILE *file = open_file(scratch_path(SHAPED), "w");
    sudoku_grid grid;
    char line[LINE_SIZE];
    for (size_t number = 1; read_field(input, line) && parse_grid(line, &grid); number++)
        write(file, number, &grid);
    close_file(input);
    close_file(file);
}
