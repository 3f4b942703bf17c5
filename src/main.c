/* main.c: the commands, and the way into them. src/README.md follows a puzzle from here. */
#include "cli/commands/commands.h"
#include "cli/help.h"
#include "cli/options.h"
#include "cli/output.h"

static const command *const commands[] = {
    &solve_command,    &count_command,   &convert_command, &check_command,
    &hint_command,     &explain_command, &rate_command,    &generate_command,
    &minimize_command, &shuffle_command, &canon_command,   NULL,
};

int main(int argc, char **argv)
{
    settings chosen;
    sudoku_buffer problem = {0};
    exit_status status = EXIT_ANSWERED;

    if (!parse_options(commands, argc, argv, &chosen, &problem)) {
        write_errors(&problem);
        status = EXIT_TROUBLE;
    } else if (chosen.version) {
        print_version();
    } else if (chosen.help) {
        print_help(commands, chosen.command);
    } else {
        status = chosen.command->run(&chosen);
    }

    sudoku_buffer_free(&problem);
    close_output();
    return (int)status;
}
