#include "explain/proof.h"

#include <stdlib.h>

void sudoku_free_proof(sudoku_proof *proof)
{
    for (int i = 0; proof != NULL && i < proof->count; i++)
        sudoku_free_proof(proof->links[i].proof);
    free(proof);
}
