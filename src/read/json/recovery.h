/* read/json/recovery.h: what becomes of JSON whose grammar breaks, or that is nested too deep.
 *
 * The whole records before the break are read. The broken one is left to the free text, from its
 * start, unless that would pass over it; then it is refused here. */
#ifndef SUDOKU_READ_JSON_RECOVERY_H
#define SUDOKU_READ_JSON_RECOVERY_H

#include "read/json/levels.h"

/* For the state JSON_BROKEN. `start` is where the input stood when the front end was offered it. */
sudoku_claim sudoku_recover(sudoku_json *json, uint64_t start);

#endif
