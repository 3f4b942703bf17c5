#include "cli/options/help.h"

#include "cli/options/table.h"
#include "cli/output.h"

enum { HELP_COLUMN = 22, HELP_WIDTH = 80 };

/* Adds an option's help, over as many lines as it needs. */
static void put_wrapped(sudoku_buffer *out, const sudoku_buffer *help)
{
    enum { ROOM = HELP_WIDTH - HELP_COLUMN - 1 };
    size_t at = 0;
    while (help->length - at > ROOM) {
        size_t size = ROOM;
        while (help->bytes[at + size] != ' ')
            size--;
        sudoku_putf(out, "%.*s\n%*s ", (int)size, help->bytes + at, HELP_COLUMN, "");
        at += size + 1;
    }
    out->failed |= help->failed;
    if (!help->failed)
        sudoku_put_bytes(out, help->bytes + at, help->length - at);
}

static void put_options(sudoku_buffer *out, const command *which)
{
    sudoku_put(out, "\nOptions:\n");
    for (option_id id = 0; id <= OPTION_VERSION; id++) {
        const option_row *row = &option_table[id];
        if (!takes_option(which, id))
            continue;
        const size_t start = out->length;
        sudoku_putf(out, row->letter != 0 ? "  -%c, " : "      ", row->letter);
        sudoku_putf(out, "%s %s", row->name, row->value != NULL ? row->value : "");
        const int gap = HELP_COLUMN - (int)(out->length - start);
        sudoku_putf(out, gap >= 0 ? "%*s " : "\n%*s ", gap >= 0 ? gap : HELP_COLUMN, "");
        sudoku_buffer help = {0};
        put_option_help(&help, which, id);
        put_wrapped(out, &help);
        sudoku_buffer_free(&help);
        sudoku_put(out, "\n");
    }
}

static void put_overview(sudoku_buffer *out, const command *const *commands)
{
    sudoku_put(out,
               "Usage: sudoku COMMAND [OPTIONS] [FILE | PUZZLE | -]...\n\n"
               "This program solves, checks, explains and makes 9x9 Sudoku puzzles. It can\n"
               "solve one file, read from a pipe, or solve a whole batch:\n\n"
               "  sudoku solve puzzle.txt\n"
               "  sudoku generate --level hard | sudoku solve\n"
               "  sudoku solve --format csv many.txt > solved.csv\n\n"
               "A puzzle is nine rows of nine cells, or 81 cells on one line, with . or 0 for a\n"
               "blank. CSV and JSON work too. With no file, a command reads standard input.\n");
    for (; *commands != NULL; commands++) {
        if ((*commands)->heading != NULL)
            sudoku_putf(out, "\nCommands to %s:\n", (*commands)->heading);
        sudoku_putf(out, "  %-10s%s\n", (*commands)->name, (*commands)->summary);
    }
}

void print_help(const command *const *commands, const command *which)
{
    sudoku_buffer out = {0};
    if (which == NULL)
        put_overview(&out, commands);
    else
        sudoku_putf(&out, "Usage: sudoku %s [OPTIONS]%s\n\n%s", which->name,
                    which->makes_puzzles ? "" : " [FILE | PUZZLE | -]...", which->details);
    put_options(&out, which);
    const char *const failure =
        which == NULL ? "a puzzle lacks the solution that the command needs" : which->failure;
    sudoku_put(&out, "\nThe exit status is 0 on success.\n");
    if (failure != NULL)
        sudoku_putf(&out, "It is 1 if %s.\n", failure);
    sudoku_put(&out, "It is 2 after bad usage, damaged input, or a failed read or write.\n");
    sudoku_put(&out, which == NULL ? "For more, run 'sudoku COMMAND --help' or 'man sudoku'.\n"
                                   : "For more, run 'man sudoku'.\n");
    print_results(&out);
    sudoku_buffer_free(&out);
}

void print_version(void)
{
    sudoku_buffer out = {0};
    sudoku_put(&out, "sudoku " SUDOKU_VERSION "\nengines:");
    for (sudoku_engine engine = 0; (int)engine < ENGINES; engine++)
        if (engine <= sudoku_best_engine())
            sudoku_putf(&out, " %s", sudoku_engine_names[engine]);
    sudoku_put(&out, "\n");
    print_results(&out);
    sudoku_buffer_free(&out);
}
