/* --append: each record as it was written, and then its result in the same form. */
#include <ctype.h>

#include "cli/output.h"
#include "cli/writers/json_value.h"
#include "cli/writers/writer.h"
#include "read/json/token.h"
#include "read/table/csv.h"

/* A record gains the command's fields, and then these two. */
enum { STATUS = MOST_VALUES, ERROR, GAINED, NAME_SIZE = 32 };

typedef struct {
    sudoku_buffer *out;
    const settings *chosen;
    const results *run;
    sudoku_buffer copy; /* of a record or a header, for the reader's parts to take apart */
    sudoku_names taken;

    /* What holds for the latest record, and so for any that is written like it. */
    bool is_known;
    bool has_answer; /* on its line */
    bool is_object;
    char keys[GAINED][NAME_SIZE]; /* the names that it gains, as in ,"status": */
    int key_sizes[GAINED];
} appending;

/* Cuts the line end off a text, and returns it. */
static const char *cut_line_end(sudoku_text *text)
{
    const char *const end = text->end;
    while (text->end > text->at && is_one_of(text->end[-1], "\r\n"))
        text->end--;
    return text->end < end && *text->end == '\r' ? "\r\n" : "\n";
}

static sudoku_text last_line(sudoku_text text)
{
    const char *start = text.end;
    if (!text_has(text, '\n') && !text_has(text, '\r'))
        return text;
    while (!is_one_of(start[-1], "\r\n"))
        start--;
    return (sudoku_text){start, text.end};
}

static sudoku_input copy_of(appending *state, sudoku_text text)
{
    state->copy.length = 0;
    sudoku_put_bytes(&state->copy, text.at, text_size(text));
    sudoku_put_byte(&state->copy, '\0');
    if (state->copy.failed)
        out_of_memory();
    return (sudoku_input){.bytes = state->copy.bytes, .end = text_size(text), .ended = true};
}

/* ---- Names ---- */

/* Names that differ only in case would be one to a database, and to --column. */
static void take_name(appending *state, sudoku_field_kind kind, sudoku_text written)
{
    sudoku_buffer name = {0};
    sudoku_put_unescaped(&name, kind, text_trim(written));
    sudoku_put_byte(&name, '\0');
    if (name.failed)
        out_of_memory();
    for (size_t i = 0; i < name.length; i++)
        name.bytes[i] = (char)tolower((unsigned char)name.bytes[i]);
    sudoku_names_add(&state->taken, name.bytes);
    sudoku_buffer_free(&name);
}

/* Finds names that are not taken, such as status_2. */
static void choose_names(appending *state)
{
    const field *next = state->chosen->fields;
    for (int i = 0; i < GAINED; i++) {
        const char *name = i == STATUS ? "status" : i == ERROR ? "error" : next->name;
        next += next->name != NULL;
        if (name != NULL)
            state->key_sizes[i] = snprintf(state->keys[i], NAME_SIZE,
                                           ",\"%s\":", sudoku_names_add(&state->taken, name));
    }
    state->out->failed |= state->taken.text.failed;
    sudoku_names_clear(&state->taken);
}

/* ---- Free text ---- */

static void count_whole(const sudoku_found *found, sudoku_text place, sudoku_text before,
                        void *count)
{
    (void)place, (void)before;
    *(int *)count += !is_fault(found->fault);
}

/* If their faults would cancel out on one line, they are better left out. */
static void put_damaged_rows(appending *state, sudoku_text rows)
{
    const sudoku_input joined = copy_of(state, rows);
    for (char *at = joined.bytes; *at != '\0'; at++)
        *at = (char)(is_one_of(*at, "\t\r\n") ? ' ' : *at);
    int whole = 0;
    sudoku_find_grids(text_of(joined.bytes), count_whole, &whole);
    put_written(state->out, state->chosen, text_of(whole == 0 ? joined.bytes : ""));
}

static void put_text_record(appending *state, const result *one, sudoku_text source)
{
    const settings *chosen = state->chosen;
    const sudoku_list *puzzles = state->run->puzzles;
    const sudoku_entry *entry = &puzzles->entries[one->entry];
    const sudoku_text line = entry->form != FORM_ROWS ? last_line(source) : text_of("");
    if (entry->form != FORM_ROWS)
        put_written(state->out, chosen, line);
    else if (is_fault(entry->fault))
        put_damaged_rows(state, source);
    else
        put_puzzle(state->out, chosen,
                   &(result){.puzzle = one->puzzle, .marks = marks_at(puzzles, one->entry)});

    const bool shows_answer = entry->second == SECOND_READ && chosen->answers == NULL;
    if (!state->is_known)
        state->has_answer = shows_answer && sudoku_find_grids(line, NULL, NULL) > 1;
    if (shows_answer && !state->has_answer) {
        sudoku_put_byte(state->out, ' ');
        put_puzzle(state->out, chosen,
                   &(result){.puzzle = &puzzles->seconds[one->entry],
                             .marks = second_marks_at(puzzles, one->entry)});
    }
    sudoku_put_byte(state->out, '\t');
    put_result_line(state->out, chosen, state->run, one);
}

/* ---- Tables ---- */

/* That of `count` would always be ok. */
static bool has_verdict(const settings *chosen)
{
    return chosen->needs != NEEDS_COUNT;
}

static void put_column_name(appending *state, int name, char delimiter)
{
    sudoku_putf(state->out, "%c%.*s", delimiter, state->key_sizes[name] - 4, state->keys[name] + 2);
}

static void put_header(appending *state, sudoku_text header, char delimiter)
{
    const char *const line_end = cut_line_end(&header);
    const sudoku_input input = copy_of(state, header);
    sudoku_fields row = {.input = &input};
    sudoku_split_csv(&row, text_of(input.bytes), delimiter);
    for (int column = 1; column < row.count; column++)
        take_name(state, row.at[column].kind, text_at(&row, column));
    state->out->failed |= row.failed;
    sudoku_fields_free(&row);
    choose_names(state);

    put_written(state->out, state->chosen, header);
    for (int i = 0; state->chosen->fields[i].name != NULL; i++)
        if (has_column(&state->chosen->fields[i]))
            put_column_name(state, i, delimiter);
    if (has_verdict(state->chosen))
        put_column_name(state, STATUS, delimiter);
    sudoku_put(state->out, line_end);
}

static void put_table_record(appending *state, const result *one, sudoku_text source,
                             char delimiter)
{
    const settings *chosen = state->chosen;
    const char *const header = sudoku_list_text(state->run->puzzles, one->entry, TEXT_HEADER),
                      *const padding =
                          sudoku_list_text(state->run->puzzles, one->entry, TEXT_PADDING),
                      *surplus = sudoku_list_text(state->run->puzzles, one->entry, TEXT_SURPLUS);
    if (header != NULL)
        put_header(state, text_of(header), delimiter);
    for (; surplus != NULL && *surplus != '\0' && source.end[-1] == delimiter; surplus++)
        source.end--;
    put_written(state->out, chosen, source);
    if (padding != NULL)
        sudoku_put(state->out, padding);
    for (int i = 0; chosen->fields[i].name != NULL; i++) {
        if (!has_column(&chosen->fields[i]))
            continue;
        sudoku_put_byte(state->out, delimiter);
        put_csv_value(state->out, chosen, state->run, one, i, delimiter);
        if (i == 0 && one->status == OUTCOME_INVALID && !has_verdict(chosen))
            sudoku_put(state->out, outcome_names[OUTCOME_INVALID]);
    }
    if (has_verdict(chosen)) {
        sudoku_put_byte(state->out, delimiter);
        sudoku_put(state->out, outcome_names[one->status]);
    }
}

/* ---- JSON ---- */

/* Returns whether the text is one whole value, and no bare word. Takes the names of an object's. */
static bool take_keys(appending *state, sudoku_text text)
{
    sudoku_input input = copy_of(state, text);
    sudoku_tokenizer tokenizer = {0};
    sudoku_token last = {.kind = TOKEN_END}, next = sudoku_next_token(&tokenizer, &input);
    int depth = 0;
    do {
        depth += is_one_of((int32_t)next.kind, "[{") - is_one_of((int32_t)next.kind, "]}");
        if (next.kind == TOKEN_COLON && depth == 1)
            take_name(state, FIELD_STRING, input_text(&input, last.span));
        last = next;
        next = sudoku_next_token(&tokenizer, &input);
    } while (depth > 0 && next.kind != TOKEN_END);
    return depth == 0 && next.kind == TOKEN_END && is_one_of((int32_t)last.kind, "]}\"");
}

/* Adds the record as an object on one line, without its closing brace. Any other value, and a
 * record that breaks off, become the member `puzzle`. */
static void open_object(appending *state, sudoku_text source, bool is_broken)
{
    sudoku_buffer *out = state->out;
    bool is_whole = true;
    if (!state->is_known || !state->is_object || source.end[-1] != '}') {
        is_whole = take_keys(state, source) && !is_broken;
        state->is_object = is_whole && *source.at == '{';
        choose_names(state);
    }
    const size_t start = out->length;
    if (!state->is_object)
        sudoku_put(out, "{\"puzzle\":");
    if (!is_whole)
        put_json_string(out, copy_of(state, source).bytes);
    else if (last_line(source).at != source.at)
        put_json_value(out, copy_of(state, source).bytes);
    else
        put_written(out, state->chosen, source);
    if (state->is_object && !out->failed)
        do
            out->length--;
        while (out->length > start + 1 && is_one_of(out->bytes[out->length - 1], ", \t"));
}

/* Whether it is a key that is a puzzle, and that key's value. */
static bool is_member(appending *state, sudoku_text source)
{
    if (is_one_of(*source.at, "[{"))
        return false;
    sudoku_input input = copy_of(state, source);
    sudoku_tokenizer tokenizer = {0};
    sudoku_next_token(&tokenizer, &input);
    return sudoku_next_token(&tokenizer, &input).kind == TOKEN_COLON;
}

static void put_key(appending *state, int name)
{
    sudoku_buffer *out = state->out;
    const bool is_first = !out->failed && out->bytes[out->length - 1] == '{';
    sudoku_put_bytes(out, state->keys[name] + is_first,
                     (size_t)(state->key_sizes[name] - is_first));
}

static void put_json_record(appending *state, const result *one, sudoku_text source)
{
    const settings *chosen = state->chosen;
    const sudoku_fault *fault = &state->run->puzzles->entries[one->entry].fault;
    const bool is_broken = fault->kind == FAULT_JSON || fault->kind == FAULT_NESTING;
    sudoku_buffer braced = {0};
    if (!is_broken && is_member(state, source)) {
        sudoku_putf(&braced, "{%.*s}", (int)text_size(source), source.at);
        if (braced.failed)
            out_of_memory();
        source = (sudoku_text){braced.bytes, braced.bytes + braced.length};
    }
    open_object(state, source, is_broken);
    if (braced.bytes != NULL)
        sudoku_buffer_free(&braced);
    for (int i = 0; chosen->fields[i].name != NULL; i++) {
        if (chosen->fields[i].is_optional && !has_value(one, i))
            continue;
        put_key(state, i);
        put_json_field(state->out, chosen, state->run, one, i);
    }
    if (has_verdict(chosen) || is_fault(*fault)) {
        put_key(state, STATUS);
        sudoku_put_byte(state->out, '"');
        sudoku_put(state->out, outcome_names[one->status]);
        sudoku_put_byte(state->out, '"');
    }
    if (is_fault(*fault)) {
        char error[FAULT_TEXT_SIZE];
        sudoku_fault_text(fault, error);
        put_key(state, ERROR);
        put_json_string(state->out, error);
    }
    sudoku_put_byte(state->out, '}');
}

/* A record of JSON that breaks off after its puzzle has begun is read as free text. */
static bool starts_an_object(sudoku_text source)
{
    source = text_trim(source);
    return text_skip(&source, "{") && (text_skip_any(&source, " "), text_skip(&source, "\""));
}

/* ---- All three ---- */

static void format_appended(sudoku_buffer *out, const settings *chosen, const results *run,
                            writer_memory *memory)
{
    (void)memory;
    appending state = {out, chosen, .run = run};
    for (const result *one = run->at; one < run->at + run->count; one++) {
        const sudoku_entry *entry = &run->puzzles->entries[one->entry];
        sudoku_text source = text_of(sudoku_list_text(run->puzzles, one->entry, TEXT_SOURCE));
        const char *const line_end = cut_line_end(&source);
        state.is_known = entry->is_like_last && one > run->at;
        if (entry->form == FORM_JSON)
            put_json_record(&state, one, text_trim(source));
        else if (entry->form == FORM_LINE && starts_an_object(source))
            put_json_record(&state, one, text_trim(last_line(source)));
        else if (entry->form == FORM_LINE || entry->form == FORM_ROWS || chosen->reading.each_line)
            put_text_record(&state, one, source);
        else
            put_table_record(&state, one, source, (char)entry->form);
        sudoku_put_bytes(out, line_end, *line_end == '\r' ? 2 : 1);
    }
    sudoku_buffer_free(&state.copy);
    sudoku_names_free(&state.taken);
}

const writer append_writer = {"append",
                              SHOWS_GRIDS | SHOWS_REPORTS,
                              SOURCE_RECORD,
                              .keeps_sukaku = true,
                              .keeps_fields = true,
                              .format = format_appended};
