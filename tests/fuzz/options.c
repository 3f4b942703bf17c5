/* Fuzzes the option parser. The input is a command line, a word on each line. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "cli/commands/commands.h"
#include "cli/options/parse.h"
#include "cli/writers/writer.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const command *const commands[] = {
        &solve_command, &count_command,  &explain_command, &generate_command, &shuffle_command,
        &hint_command,  &filter_command, &verify_command,  &book_command,     NULL};
    char *text = calloc(size + 1, 1);
    char **words = calloc(size + 2, sizeof *words);
    assert(text != NULL && words != NULL);
    memcpy(text, data, size);
    int count = 1;
    for (char *word = text; word != NULL; count++) {
        words[count] = word;
        word = strchr(word, '\n');
        if (word != NULL)
            *word++ = '\0';
    }

    settings chosen;
    sudoku_buffer problem = {0};
    if (!parse_options(commands, count, words, &chosen, &problem)) {
        assert(problem.bytes[problem.length - 1] == '\n');
        for (size_t i = 0; i + 1 < problem.length; i++)
            assert((unsigned char)problem.bytes[i] >= ' ');
    } else if (!was_given(&chosen, OPTION_HELP) && !was_given(&chosen, OPTION_VERSION)) {
        assert((chosen.command->shows & chosen.writer->shows) != 0);
        assert(chosen.engine <= sudoku_best_engine());
        assert(chosen.jobs >= 1 && chosen.jobs <= 1024);
        assert(chosen.limit >= 1 && chosen.limit <= NO_LIMIT);
        assert(chosen.tries >= 1);
        assert(chosen.rating.least <= chosen.rating.most &&
               chosen.clues.least <= chosen.clues.most);
        assert(chosen.reading.kept_count <= MOST_KEPT);
        assert(chosen.input_count < count);
    }
    sudoku_buffer_free(&problem);
    free(words);
    free(text);
    return 0;
}
