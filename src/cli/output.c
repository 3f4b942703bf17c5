#include "cli/output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli/command.h"
#include "os/os.h"

static bool wrote_results;

static _Noreturn void write_failed(void)
{
    if (!os_is_closed_pipe(errno))
        fprintf(stderr, "sudoku: cannot write the results: %s\n", strerror(errno));
    _Exit(EXIT_TROUBLE);
}

_Noreturn void out_of_memory(void)
{
    fputs("sudoku: out of memory; fewer --jobs need less\n", stderr);
    _Exit(EXIT_TROUBLE);
}

void write_results(sudoku_buffer *text)
{
    if (text->failed)
        out_of_memory();
    if (!os_write(stdout, text->bytes, text->length))
        write_failed();
    wrote_results |= text->length > 0;
    text->length = 0;
}

void write_errors(sudoku_buffer *text)
{
    if (text->failed)
        out_of_memory();
    os_write(stderr, text->bytes, text->length); /* there is nowhere to report a failure */
    text->length = 0;
}

void close_output(void)
{
    if (wrote_results && fclose(stdout) != 0)
        write_failed();
}

void *resize(void *array, size_t count, size_t size)
{
    array = realloc(array, count * size);
    if (array == NULL)
        out_of_memory();
    return array;
}
