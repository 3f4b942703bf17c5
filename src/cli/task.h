/* cli/task.h: runs a command's task on the puzzles that it reads.
 *
 * run_task reads them in blocks and spreads the blocks over threads. For each block it calls the
 * task's `prepare` once, to use the batch engine, and then `answer` for each puzzle that is not
 * damaged. Both may run on any thread, and write only to their block. */
#ifndef SUDOKU_CLI_TASK_H
#define SUDOKU_CLI_TASK_H

#include "cli/answer.h"

exit_status run_task(const settings *chosen, const task *to_do);

/* Two `prepare`s. One counts each puzzle's solutions up to 2; the other also finds the first. */
void count_to_two(block *work);
void solve_block(block *work);

/* Writes out a block's output if it has grown large. For answers of any length. */
void limit_output(block *work);

#endif
