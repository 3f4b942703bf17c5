/* The kernel with the board of patches, at the full width of AVX-512 but for any CPU. */
#define LANES 512
#define PATCHES
#include "lanes_tests.h"

int main(void)
{
    return test_kernel();
}
