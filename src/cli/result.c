#include "cli/result.h"

const char *const outcome_names[OUTCOMES] = {"unique",  "multiple", "unsolvable", "conflict",
                                             "ok",      "solved",   "unfinished", "wrong",
                                             "missing", "left out", "invalid"};
