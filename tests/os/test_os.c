/* What read and write may do at any time: stop short, or refuse to wait. */

/* For posix_openpt. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#include "support/support.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#include "os/os.h"

enum { SIZE = 1 << 20 }; /* many times what a pipe holds */

/* The Makefile passes calls of poll through here, so that it can answer as macOS does for a
 * terminal. On macOS itself it cannot, and the tests see the real poll. */
static bool poll_refuses;

#ifndef __APPLE__
/* The names are the linker's. NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*) */
int __real_poll(struct pollfd *wanted, nfds_t count, int milliseconds);
int __wrap_poll(struct pollfd *wanted, nfds_t count, int milliseconds);
int __wrap_poll(struct pollfd *wanted, nfds_t count, int milliseconds)
{
    if (!poll_refuses)
        return __real_poll(wanted, count, milliseconds);
    wanted->revents = POLLNVAL;
    return 1;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl*) */
#endif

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
    if (thread == NULL) {
        print_message("skipped: ISO C has no threads, and promises none of this\n");
        skip();
    }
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

static void a_terminal_that_cannot_be_polled_is_not_taken_for_input(void **state)
{
    (void)state;
    const int keyboard = posix_openpt(O_RDWR | O_NOCTTY);
    if (keyboard < 0 || grantpt(keyboard) != 0 || unlockpt(keyboard) != 0) {
        print_message("skipped: this system gives no terminal\n");
        skip();
    }
    FILE *terminal = fdopen(open(ptsname(keyboard), O_RDONLY | O_NOCTTY), "r");
    assert_non_null(terminal);
    if (!os_is_terminal(terminal)) {
        print_message("skipped: ISO C sees no terminal\n");
        skip();
    }

    poll_refuses = true;
    assert_true(os_would_wait(terminal, 0));
    assert_true(os_would_wait(terminal, 10));
    assert_int_equal(write(keyboard, "123\n", 4), 4);
    assert_false(os_would_wait(terminal, 60000));
    char line[10];
    size_t count;
    assert_true(os_read(terminal, line, sizeof line, &count));
    assert_int_equal(count, 4);
    assert_true(os_would_wait(terminal, 0));
    poll_refuses = false;
    fclose(terminal);
    close(keyboard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_non_blocking_pipe_loses_nothing),
        cmocka_unit_test(a_terminal_that_cannot_be_polled_is_not_taken_for_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
