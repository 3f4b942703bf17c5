#include "run.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

void die(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("bench: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

static char scratch_paths[SCRATCH_FILES][FILENAME_MAX];

static void remove_scratch_files(void)
{
    for (int file = 0; file < SCRATCH_FILES; file++)
        remove(scratch_paths[file]);
}

const char *scratch_path(scratch file)
{
    char *path = scratch_paths[file];
    if (path[0] == '\0') {
        const char *folder = getenv("TMPDIR");
        snprintf(path, FILENAME_MAX, "%s/sudoku-bench-XXXXXX", folder != NULL ? folder : "/tmp");
        const int descriptor = mkstemp(path);
        if (descriptor < 0)
            die("%s: %s", path, strerror(errno));
        close(descriptor);
        atexit(remove_scratch_files);
    }
    return path;
}

FILE *open_file(const char *path, const char *mode)
{
    FILE *file = fopen(path, mode);
    if (file == NULL)
        die("%s: %s", path, strerror(errno));
    return file;
}

void close_file(FILE *file)
{
    const bool failed = ferror(file);
    if (fclose(file) != 0 || failed)
        die("cannot read or write a file: %s", strerror(errno));
}

void fill_in(char command[COMMAND_SIZE], const char *mark, const char *text)
{
    const size_t old_size = strlen(mark), new_size = strlen(text);
    for (char *at = command; (at = strstr(at, mark)) != NULL; at += new_size) {
        if (strlen(command) + new_size >= COMMAND_SIZE)
            die("a command is too long");
        memmove(at + new_size, at + old_size, strlen(at + old_size) + 1);
        for (size_t i = 0; i < new_size; i++)
            at[i] = text[i];
    }
}

static timing clocks(void)
{
    struct rusage used;
    struct timespec now;
    getrusage(RUSAGE_CHILDREN, &used);
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (timing){
        .cpu_seconds = (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
                       (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6,
        .wall_seconds = (double)now.tv_sec + (double)now.tv_nsec / 1e9,
    };
}

timing run(const char *command, scratch output)
{
    char text[COMMAND_SIZE], *words[COMMAND_SIZE / 2 + 1] = {"sh", "-c", text};
    snprintf(text, sizeof text, "%s", command);
    char *word = strpbrk(text, "|&;<>()$`\\\"'*?~=") == NULL ? strtok(text, " ") : NULL;
    for (int i = 0; word != NULL; i++, word = strtok(NULL, " ")) {
        words[i] = word;
        words[i + 1] = NULL;
    }

    /* Emptied here, so that no command pays for discarding the output of the one before. */
    FILE *file = open_file(scratch_path(output), "w");
    posix_spawn_file_actions_t redirections;
    posix_spawn_file_actions_init(&redirections);
    posix_spawn_file_actions_addopen(&redirections, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&redirections, fileno(file), STDOUT_FILENO);

    pid_t child;
    int status;
    const timing before = clocks();
    const int error = posix_spawnp(&child, words[0], &redirections, NULL, words, environ);
    if (error != 0 || waitpid(child, &status, 0) != child)
        die("cannot run %s: %s", command, strerror(error != 0 ? error : errno));
    const timing after = clocks();

    posix_spawn_file_actions_destroy(&redirections);
    close_file(file);
    return (timing){WIFEXITED(status) && WEXITSTATUS(status) <= 1, status == 0,
                    after.cpu_seconds - before.cpu_seconds,
                    after.wall_seconds - before.wall_seconds};
}
