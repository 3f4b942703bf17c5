/* With a single thread, a lock is never contended and nobody has cause to wait. */
#include "os/os.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>

/* Windows opens the standard streams as text: it would write CRLF for LF, and stop reading at a
 * Ctrl-Z. */
__attribute__((constructor)) static void keep_bytes_unchanged(void)
{
    if (!_isatty(_fileno(stdin))) /* at a console, Ctrl-Z is the only way to end the input */
        _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
}
#endif

bool os_read(FILE *stream, char *bytes, size_t size, size_t *count)
{
    *count = feof(stream) || ferror(stream) ? 0 : fread(bytes, 1, size, stream);
    return *count > 0 || !ferror(stream);
}

bool os_would_wait(FILE *stream, int milliseconds)
{
    (void)stream, (void)milliseconds;
    return false;
}

bool os_write(FILE *stream, const char *bytes, size_t count)
{
    return count == 0 || (fwrite(bytes, 1, count, stream) == count && fflush(stream) == 0);
}

bool os_is_closed_pipe(int error)
{
#ifdef EPIPE
    return error == EPIPE;
#else
    (void)error;
    return false;
#endif
}

const char *os_why_unwritten(int error)
{
    return strerror(error);
}

bool os_is_terminal(FILE *stream)
{
    (void)stream;
    return false;
}

bool os_is_same_file(FILE *a, FILE *b)
{
    (void)a, (void)b;
    return false;
}

int os_cores(void)
{
    return 1;
}

int os_make_room_for_threads(int wanted)
{
    return wanted;
}

void *os_new_large_page(void)
{
    return malloc(OS_LARGE_PAGE);
}

os_thread *os_start_thread(void *(*run)(void *), void *argument)
{
    (void)run, (void)argument;
    return NULL;
}

void os_join_thread(os_thread *thread)
{
    (void)thread;
}

os_monitor *os_new_monitor(void)
{
    return malloc(1);
}

void os_free_monitor(os_monitor *monitor)
{
    free(monitor);
}

void os_lock(os_monitor *monitor)
{
    (void)monitor;
}

void os_unlock(os_monitor *monitor)
{
    (void)monitor;
}

void os_wait(os_monitor *monitor)
{
    (void)monitor;
}

void os_wait_a_second(os_monitor *monitor)
{
    (void)monitor;
}

void os_wake_all(os_monitor *monitor)
{
    (void)monitor;
}
