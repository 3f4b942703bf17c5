#include "cli/options/parse.h"

#include <stdio.h>
#include <string.h>

#include "cli/options/nearest.h"
#include "cli/options/values.h"
#include "cli/output.h"
#include "cli/run/inputs.h"
#include "text/escape.h"

/* The command line, sorted but not yet understood. */
typedef struct {
    given_option given[OPTIONS];
    const char *command_name;
    const char *unknown;       /* the first word that is no option but looks like one */
    const option_row *misused; /* an option that lacks its value, or has one too many */
    bool excludes_twice;
} words;

const command *find_command(const command *const *commands, const char *name)
{
    while (*commands != NULL && strcmp((*commands)->name, name) != 0)
        commands++;
    return *commands;
}

const option_row *find_option(const char *word, const char **attached)
{
    for (const option_row *row = option_table;
         word[0] == '-' && word[1] != '\0' && row < option_table + OPTIONS; row++) {
        const size_t length = strlen(row->name);
        if (strncmp(word, row->name, length) == 0 &&
            (word[length] == '\0' || word[length] == '=')) {
            *attached = word[length] == '=' ? word + length + 1 : NULL;
            return row;
        }
        if (word[1] == row->letter && (word[2] == '\0' || row->value != NULL)) {
            *attached = word[2] == '\0' ? NULL : word + 2 + (word[2] == '=');
            return row;
        }
    }
    return NULL;
}

static words sort_words(int argc, char **argv, settings *chosen)
{
    words found = {0};
    bool options_ended = false;
    chosen->inputs = argv;
    for (int i = 1; i < argc; i++) {
        char *const word = argv[i];
        const bool dashed = !options_ended && word[0] == '-' && word[1] != '\0';
        const char *attached = NULL;
        const option_row *row = dashed ? find_option(word, &attached) : NULL;
        if (row != NULL) {
            char *text = attached != NULL ? word + (attached - word) : NULL;
            if (row->value != NULL && text == NULL && i + 1 < argc)
                text = argv[++i];
            if ((row->value == NULL) != (text == NULL))
                found.misused = row;
            given_option *const given = &found.given[row - option_table];
            found.excludes_twice |= row == &option_table[OPTION_EXCLUDE] && given->value != NULL;
            snprintf(given->name, sizeof given->name, "%.*s",
                     word[1] == '-' ? (int)strlen(row->name) : 2, word);
            given->value = text != NULL ? text : word;
        } else if (dashed && strcmp(word, "--") == 0) {
            options_ended = true;
        } else if (dashed && !reads_as_puzzle(word)) {
            found.unknown = found.unknown != NULL ? found.unknown : word;
        } else if (found.command_name != NULL) {
            chosen->inputs[chosen->input_count++] = word;
        } else if (strcmp(word, "help") == 0) {
            found.given[OPTION_HELP].value = word;
        } else {
            found.command_name = word;
        }
    }
    return found;
}

static bool names_an_input(const char *word)
{
    FILE *file = fopen(word, "rb");
    if (file != NULL)
        fclose(file);
    return file != NULL || strpbrk(word, "./") != NULL || strcmp(word, "-") == 0 ||
           reads_as_puzzle(word);
}

static bool refuse_command(const command *const *commands, const char *name, sudoku_buffer *problem)
{
    sudoku_put(problem, "no command is called ");
    put_quoted(problem, name);
    if (names_an_input(name)) {
        sudoku_put(problem, "; to solve it, run: sudoku solve ");
        sudoku_put_escaped(problem, name, FOR_TERMINAL);
        return false;
    }
    nearest found = {.typed = name};
    for (; *commands != NULL; commands++)
        consider(&found, (*commands)->name);
    consider(&found, "--help");
    consider(&found, "--version");
    return suggest(&found, "'sudoku --help' lists the commands", problem);
}

static bool refuse_option(const command *which, const char *word, sudoku_buffer *problem)
{
    char advice[80];
    snprintf(advice, sizeof advice, "'sudoku %s%s--help' lists its options",
             which != NULL ? which->name : "", which != NULL ? " " : "");
    sudoku_putf(problem, "%s has no option ", which != NULL ? which->name : "sudoku");
    put_quoted(problem, word);
    nearest found = {.typed = word};
    for (option_id id = 0; id <= OPTION_VERSION; id++)
        if (takes_option(which, id))
            consider(&found, option_table[id].name);
    return suggest(&found, advice, problem);
}

static bool understand(const command *const *commands, const words *found, settings *chosen,
                       sudoku_buffer *problem)
{
    const char *const name = found->command_name;
    chosen->command = name != NULL ? find_command(commands, name) : NULL;
    if (name != NULL && chosen->command == NULL)
        return refuse_command(commands, name, problem);
    if (found->unknown != NULL)
        return refuse_option(chosen->command, found->unknown, problem);
    if (found->excludes_twice)
        return refuse("--exclude takes one file; join several with cat", problem);
    if (found->misused != NULL) {
        sudoku_put(problem, found->given[found->misused - option_table].name);
        return refuse(found->misused->value != NULL ? " needs a value" : " takes no value",
                      problem);
    }

    for (option_id id = 0; id <= OPTION_VERSION; id++)
        chosen->given |= found->given[id].value != NULL ? BIT(id) : 0;
    if (was_given(chosen, OPTION_HELP) || was_given(chosen, OPTION_VERSION))
        return true;
    if (chosen->command == NULL)
        return refuse(
            "no command given; to solve a puzzle, run: sudoku solve FILE, or see sudoku --help",
            problem);

    for (option_id id = 0; id <= OPTION_VERSION; id++)
        if (was_given(chosen, id) && !takes_option(chosen->command, id))
            return refuse_option(chosen->command, found->given[id].name, problem);
    if (chosen->command->makes_puzzles && chosen->input_count > 0) {
        sudoku_putf(problem, "%s reads nothing, but was given ", chosen->command->name);
        put_quoted(problem, chosen->inputs[0]);
        return refuse("; for several puzzles, use -n", problem);
    }
    chosen->needs = chosen->command->needs;
    return set_options(found->given, chosen, problem) &&
           (chosen->command->prepare == NULL || chosen->command->prepare(chosen, problem));
}

bool parse_options(const command *const *commands, int argc, char **argv, settings *chosen,
                   sudoku_buffer *problem)
{
    *chosen = (settings){0};
    const words found = sort_words(argc, argv, chosen);
    sudoku_put(problem, "sudoku: ");
    const bool understood = understand(commands, &found, chosen, problem);
    sudoku_put(problem, "\n");
    return understood;
}
