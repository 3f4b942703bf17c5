#include "cli/output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli/command.h"
#include "os/os.h"
#include "text/escape.h"

static bool wrote_results;

static _Noreturn void write_failed(void)
{
    if (!os_is_closed_pipe(errno))
        fprintf(stderr, "sudoku: cannot write the results: %s\n", os_why_unwritten(errno));
    _Exit(EXIT_TROUBLE);
}

_Noreturn void out_of_memory(void)
{
    fputs("sudoku: out of memory; fewer --jobs need less\n", stderr);
    _Exit(EXIT_TROUBLE);
}

void print_results(sudoku_buffer *text)
{
    if (text->failed)
        out_of_memory();
    if (!os_write(stdout, text->bytes, text->length))
        write_failed();
    wrote_results |= text->length > 0;
    text->length = 0;
}

void print_errors(sudoku_buffer *text)
{
    if (text->failed)
        out_of_memory();
    os_write(stderr, text->bytes, text->length); /* there is nowhere to report a failure */
    text->length = 0;
}

bool takes_escape_codes(FILE *stream)
{
    const char *kind = getenv("TERM");
    return os_is_terminal(stream) && (kind == NULL || strcmp(kind, "dumb") != 0);
}

void put_quoted(sudoku_buffer *out, const char *word)
{
    sudoku_put(out, "'");
    sudoku_put_escaped(out, word, FOR_TERMINAL);
    sudoku_put(out, "'");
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
