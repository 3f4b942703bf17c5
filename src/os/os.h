/* os/os.h: all that the program asks of the system beyond ISO C.
 *
 * posix.c provides it. iso.c does without: it has one thread, sees no terminal, and reads a pipe
 * in whole buffers. */
#ifndef SUDOKU_OS_OS_H
#define SUDOKU_OS_OS_H

#include <stdbool.h>
#include <stdio.h>

/* Reads what is there, waiting only if nothing is. *count is 0 at the end. On failure, returns
 * false and sets errno. The stream must not be read in any other way. */
bool os_read(FILE *stream, char *bytes, size_t size, size_t *count);

/* Whether os_read would still have to wait after this long. */
bool os_would_wait(FILE *stream, int milliseconds);

/* Writes everything, at once. On failure, returns false and sets errno. */
bool os_write(FILE *stream, const char *bytes, size_t count);

/* Whether this errno says that the reader of a pipe has left. */
bool os_is_closed_pipe(int error);

/* What this errno says of a failed write to standard output. */
const char *os_why_unwritten(int error);

bool os_is_terminal(FILE *stream);

/* Whether both are one regular file, so that the first reads what is written to the second. */
bool os_is_same_file(FILE *a, FILE *b);

/* The cores that this process may use; at least 1. */
int os_cores(void);

/* How many of the threads that are wanted have room, if the address space is capped; at least 1.
 * It must be called before any starts. */
int os_make_room_for_threads(int wanted);

enum { OS_LARGE_PAGE = 2 << 20 };

/* Memory of that size for `free`, or NULL. It is one page where the system has such. */
void *os_new_large_page(void);

typedef struct os_thread os_thread;

/* Returns NULL if no thread can start. */
os_thread *os_start_thread(void *(*run)(void *), void *argument);
void os_join_thread(os_thread *thread);

/* A lock, with a condition that its holder can wait for. */
typedef struct os_monitor os_monitor;

/* Returns NULL when out of memory. */
os_monitor *os_new_monitor(void);
void os_free_monitor(os_monitor *monitor);
void os_lock(os_monitor *monitor);
void os_unlock(os_monitor *monitor);

/* These let go of the lock until woken, and may also return for no reason. */
void os_wait(os_monitor *monitor);
void os_wait_a_second(os_monitor *monitor);
void os_wake_all(os_monitor *monitor);

#endif
