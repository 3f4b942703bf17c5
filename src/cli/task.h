/* cli/task.h: runs a command on the puzzles that it reads: read a block, answer it, write it.
 *
 * Blocks are long, to keep the lanes full, and each is answered in shares that are sized by the
 * time that they take. If a block proves slow, it waits its turn, writes what it has, and hands the
 * rest to all the threads in short shares. So results keep coming and all cores work, whatever the
 * command and wherever in the input the slow puzzles lie. */
#ifndef SUDOKU_CLI_TASK_H
#define SUDOKU_CLI_TASK_H

#include "cli/command.h"

exit_status run_task(const settings *chosen);

#endif
