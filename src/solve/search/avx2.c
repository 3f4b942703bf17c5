/* The search for AVX2. */
#define SEARCH sudoku_search_avx2
#include "solve/search/explore.h"
