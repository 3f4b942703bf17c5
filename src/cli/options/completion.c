#include "cli/options/completion.h"

#include "cli/options/parse.h"
#include "cli/options/table.h"
#include "cli/output.h"

/* Adds `head` and `word` as one candidate, if it starts with what was typed. */
static void offer(sudoku_buffer *out, const char *typed, const char *head, size_t head_size,
                  const char *word, const char *description)
{
    const size_t start = out->length;
    sudoku_put_bytes(out, head, head_size);
    for (; *word != '\0'; word++)
        sudoku_put_byte(out, (char)(*word == ' ' ? '-' : *word));
    if (out->failed || out->length - start < strlen(typed) ||
        memcmp(out->bytes + start, typed, strlen(typed)) != 0)
        out->length = start;
    else
        sudoku_putf(out, "\t%s\n", description);
}

bool print_completions(const command *const *commands, int count, char *const *words)
{
    const command *which = NULL;
    const option_row *pending = NULL; /* the option whose value is next */
    const char *attached;
    for (int i = 0; i + 1 < count; i++) {
        const option_row *row = pending == NULL ? find_option(words[i], &attached) : NULL;
        if (which == NULL && pending == NULL)
            which = find_command(commands, words[i]);
        pending = row != NULL && row->kind != TAKES_NOTHING && attached == NULL ? row : NULL;
    }
    const char *const typed = count > 0 ? words[count - 1] : "";
    size_t head = 0; /* of --format=json, or of unique,multiple */
    if (pending == NULL && strchr(typed, '=') != NULL) {
        pending = find_option(typed, &attached);
        head = strcspn(typed, "=") + 1;
    }
    if (pending != NULL && pending->kind == TAKES_CHOICES && strchr(typed, ',') != NULL)
        head = (size_t)(strrchr(typed, ',') + 1 - typed);

    sudoku_buffer out = {0};
    if (pending != NULL) {
        const option_id id = (option_id)(pending - option_table);
        for (int i = 0; option_choice(which, id, i) != NULL; i++)
            if (*option_choice(which, id, i) != '\0')
                offer(&out, typed, typed, head, option_choice(which, id, i), pending->name + 2);
    } else if (*typed == '-') {
        for (option_id id = 0; id <= OPTION_VERSION; id++) {
            sudoku_buffer help = {0};
            put_option_help(&help, which, id);
            sudoku_put_byte(&help, '\0');
            if (takes_option(which, id) && !help.failed)
                offer(&out, typed, "", 0, option_table[id].name, help.bytes);
            sudoku_buffer_free(&help);
        }
    } else {
        for (; which == NULL && *commands != NULL; commands++)
            offer(&out, typed, "", 0, (*commands)->name, (*commands)->summary);
    }
    const bool takes_file =
        pending != NULL ? pending->kind == TAKES_FILE : out.length == 0 && *typed != '-';
    print_results(&out);
    sudoku_buffer_free(&out);
    return takes_file;
}
