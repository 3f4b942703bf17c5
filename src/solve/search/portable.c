/* The search for any CPU: SSE2 on x86-64, and NEON on aarch64. */
#define SEARCH sudoku_search_portable
#include "solve/search/explore.h"
