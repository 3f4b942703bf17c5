/* What read and write may do at any time: stop short, or refuse to wait. */
#include "support.h"

#include <fcntl.h>
#include <unistd.h>

#include "os/os.h"

enum { SIZE = 1 << 20 }; /* many times what a pipe holds */

typedef struct {
    FILE *stream;
    char bytes[SIZE];
    bool written;
} writer;

static void *write_and_close(void *argument)
{
    writer *from = argument;
    from->written = os_write(from->stream, from->bytes, SIZE);
    fclose(from->stream);
    return NULL;
}

static void a_non_blocking_pipe_loses_nothing(void **state)
{
    (void)state;
    static writer from;
    static char got[SIZE + 1000];
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    for (int i = 0; i < 2; i++)
        assert_int_equal(fcntl(ends[i], F_SETFL, O_NONBLOCK), 0);
    FILE *in = fdopen(ends[0], "r");
    from.stream = fdopen(ends[1], "w");
    sudoku_random random = {1};
    for (size_t i = 0; i < SIZE; i++)
        from.bytes[i] = (char)sudoku_random_below(&random, 128);

    const bool empty_at_first = os_would_wait(in, 0);
    os_thread *thread = os_start_thread(write_and_close, &from);
    if (thread == NULL)
        skip(); /* ISO C has no threads, and promises none of this */
    assert_true(empty_at_first);

    size_t total = 0;
    for (size_t count = 1; count > 0 && total <= SIZE; total += count)
        assert_true(os_read(in, got + total, 1000, &count));
    os_join_thread(thread);
    fclose(in);
    assert_true(from.written);
    assert_int_equal(total, SIZE);
    assert_memory_equal(got, from.bytes, SIZE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_non_blocking_pipe_loses_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
