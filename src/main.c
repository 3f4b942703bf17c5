/* main.c: reads the command line, and runs the command that it names.
 *
 * run_command reads grids from files or stdin (read/), has the core solve them (solve/), and prints
 * the results to stdout (cli/writers/). src/README.md follows one puzzle along that way. */
#include "cli/commands/commands.h"
#include "cli/options/completion.h"
#include "cli/options/help.h"
#include "cli/options/parse.h"
#include "cli/output.h"
#include "cli/run/run.h"

static const command *const commands[] = {
    /* Solve */
    &solve_command, &count_command, &check_command,
    /* Play */
    &hint_command, &explain_command, &rate_command,
    /* Make */
    &generate_command, &minimize_command, &shuffle_command, &book_command,
    /* Collect */
    &convert_command, &filter_command, &verify_command, &canon_command, NULL};

int main(int argc, char **argv)
{
    settings chosen;
    sudoku_buffer problem = {0};
    exit_status status = EXIT_DONE;

    if (argc > 1 && strcmp(argv[1], "--complete") == 0) {
        status = print_completions(commands, argc - 2, argv + 2) ? EXIT_DONE : EXIT_FAILED;
    } else if (!parse_options(commands, argc, argv, &chosen, &problem)) {
        print_errors(&problem);
        status = EXIT_TROUBLE;
    } else if (was_given(&chosen, OPTION_VERSION)) {
        print_version();
    } else if (was_given(&chosen, OPTION_HELP)) {
        print_help(commands, chosen.command);
    } else {
        status = chosen.command->run != NULL ? chosen.command->run(&chosen) : run_command(&chosen);
    }

    sudoku_buffer_free(&problem);
    close_output();
    return (int)status;
}
