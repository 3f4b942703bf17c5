/* The search for AVX-512, with 32 registers and logic on three inputs. */
#define SEARCH sudoku_search_avx512
#include "solve/search/explore.h"
