/* cli/run/run.h: runs a command on the puzzles that it reads. It reads a batch, runs a job on it
 * and prints the job, over and over, on as many threads as help. */
#ifndef SUDOKU_CLI_RUN_RUN_H
#define SUDOKU_CLI_RUN_RUN_H

#include "cli/command.h"

exit_status run_task(const settings *chosen);

#endif
