#include "growth.h"

#define PUZZLE "........4.2875..3..31..2...65.237.......9.......681.59...9..86..9..2431.5........"
#define ANSWER "765319284428756931931842576659237148187495623342681759214973865896524317573168492"

/* A file is its parts in turn. Every second one is repeated, with its number in place of a #. */
typedef struct {
    const char *name, *arguments;
    int size;
    const char *parts[6];
    bool is_refused;
} growing_shape;

static const growing_shape shapes[] = {
    {"a reply with log-probabilities", "verify", 20000,
     .parts = {"{\"puzzle\":\"" PUZZLE "\",\"logprobs\":[",
               "{\"token\":\"5\",\"logprob\":-0.#,\"bytes\":[53]},",
               "{}],\"response\":\"" ANSWER "\"}\n"}},
    {"records in a list called answers", "verify", 10000,
     .parts = {"{\"answers\":[", "{\"id\":#,\"puzzle\":\"" PUZZLE "\",\"answer\":\"" ANSWER "\"},",
               "]}\n"}},
    {"columns of CSV", "convert -f csv", 1600, .parts = {"puzzle", ",c#", "\n" PUZZLE, ",#", "\n"}},
    {"one key again and again", "convert -f csv", 10000,
     .parts = {"{\"puzzle\":\"" PUZZLE "\"", ",\"a\":#", "}\n"}},
    {"JSON by columns", "solve", 20000,
     .parts = {"{\"id\":{", "\"#\":#,", "},\"puzzle\":{", "\"#\":\"" PUZZLE "\",", "}}\n"}},
    {"the same, which is refused",
     "solve --keep id",
     20000,
     {"{\"id\":{", "\"#\":#,", "},\"puzzle\":{", "\"#\":\"" PUZZLE "\",", "}}\n"},
     .is_refused = true},
};

static void write_shape(const growing_shape *grown, int size, scratch place)
{
    FILE *file = open_file(scratch_path(place), "w");
    for (int part = 0; grown->parts[part] != NULL; part++)
        for (int i = 0; i < (part % 2 == 1 ? size : 1); i++)
            for (const char *at = grown->parts[part]; *at != '\0'; at++)
                *at == '#' ? fprintf(file, "%d", i) : putc(*at, file);
    close_file(file);
}

static double milliseconds(const char *sudoku, const growing_shape *grown, scratch place)
{
    char command[COMMAND_SIZE];
    snprintf(command, sizeof command, "%s %s -j1 %s%s", sudoku, grown->arguments,
             scratch_path(place), grown->is_refused ? " 2>/dev/null; [ $? = 2 ]" : "");
    const timing took = run(command, OUTPUT);
    if (!took.succeeded)
        die("%s failed", command);
    return 1e3 * took.cpu_seconds;
}

void print_growth(const race_rules *rules)
{
    printf("Inputs of two sizes, ten times apart: CPU ms\n\n");
    printf("| Input | Command | Size | Time | Ten times that size | Ratio "
           "|\n|---|---|--:|--:|--:|--:|\n");
    for (const growing_shape *grown = shapes; grown < shapes + sizeof shapes / sizeof *shapes;
         grown++) {
        series figures[3];
        write_shape(grown, grown->size, INPUT);
        write_shape(grown, 10 * grown->size, SHAPED);
        for (int round = 0; round < rules->runs; round++) {
            figures[0].values[round] = milliseconds(rules->sudoku, grown, INPUT);
            figures[1].values[round] = milliseconds(rules->sudoku, grown, SHAPED);
            figures[2].values[round] = figures[1].values[round] / figures[0].values[round];
        }
        printf("| %s | `%s` | %d |", grown->name, grown->arguments, grown->size);
        for (int i = 0; i < 3; i++) {
            print_spread(&figures[i], rules->runs, 1, "");
            printf(" |");
        }
        printf("\n");
    }
    printf("\n");
}
