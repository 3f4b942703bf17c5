/* read/list.h: what the reader is asked for, and the list in which it hands puzzles over. */
#ifndef SUDOKU_READ_LIST_H
#define SUDOKU_READ_LIST_H

#include "read/cells/fault.h"
#include "read/cells/oneline.h"
#include "sudoku.h"
#include "text/buffer.h"

enum { MOST_KEPT = 64 };

/* With any use, a puzzle in free text waits for what follows it, which may be its second grid. */
typedef enum {
    SECOND_UNUSED,
    SECOND_ANSWER,  /* in its record, or as read/answer.h says */
    SECOND_PROGRESS /* only a player's, as in a saved game */
} sudoku_second_use;

/* How much of the input is handed over with a puzzle, as it was written. */
typedef enum {
    SOURCE_UNUSED,
    SOURCE_PASSAGE, /* its record, with any title and any solution on lines of their own */
    SOURCE_RECORD   /* no solution that follows, but all of a row that has several puzzles */
} sudoku_source_use;

/* The field that is kept as the name of the input, where a record has none. */
#define FILE_FIELD "file"

/* All zeros asks for the puzzles of a file, and nothing else. A field is named by the header or by
 * its key, or else by its number from 1. */
typedef struct {
    bool typed; /* a person waits at a terminal, so the ninth row settles a grid */
    void (*refuse_row)(int number,
                       sudoku_fault fault); /* asks that person for a row again, or NULL */
    bool each_line;                         /* every line is one record */
    bool answers; /* a grid labelled as a solution counts even without a puzzle */
    const char *column, *second_column;
    const sudoku_found
        *puzzle; /* if not NULL: the first entry, to which the input may be a reply */

    /* What is wanted besides. */
    sudoku_second_use second;
    sudoku_source_use source;
    const char *const *kept;
    int kept_count;
    bool joins_columns; /* a second grid in 81 columns is kept as one field, named as the first */
    bool keeps_all;     /* every field that has a name, after those */

    bool rule_only; /* for tests: no short cuts for regular layouts */
} sudoku_read_options;

/* Number `i` of the names that can be asked for, or NULL. There are 2 + kept_count. */
static inline const char *asked_name(const sudoku_read_options *options, int i)
{
    return i == 0 ? options->column : i == 1 ? options->second_column : options->kept[i - 2];
}

typedef enum {
    SECOND_NONE,
    SECOND_EMPTY, /* it has a field for one, with nothing in it */
    SECOND_UNREADABLE,
    SECOND_READ
} sudoku_second;

/* How a record is written. That of a table is its delimiter. */
typedef enum {
    FORM_LINE = 0,
    FORM_ROWS = '\n',
    FORM_JSON = '{',
    FORM_COMMAS = ',',
    FORM_SEMICOLONS = ';',
    FORM_TABS = '\t'
} sudoku_record_form;

/* A damaged puzzle keeps its place: it has a fault, an empty grid, and the line to be named. */
typedef struct {
    uint64_t line; /* where the puzzle starts, from 1 */
    sudoku_fault fault;
    sudoku_second second; /* if that was wanted */
    sudoku_fault second_fault;
    uint8_t form;          /* a sudoku_record_form */
    bool is_like_last : 1; /* it is written as the one before, but for its values */
    bool has_marks : 1, second_has_marks : 1;
    bool is_sukaku : 1; /* its marks are part of the puzzle; this is for the caller to find out */
} sudoku_entry;

/* Puzzles in input order. All zeros is a list with no room. */
typedef struct {
    size_t count, capacity;
    sudoku_grid *grids;
    sudoku_entry *entries;
    bool is_borrowed;     /* the caller has set those two, for one capacity, and frees them */
    sudoku_grid *seconds; /* if wanted, or once one is set */
    sudoku_marks *marks, *second_marks; /* NULL until some entry has such */
    size_t *text_starts; /* if any text is wanted: where each entry's strings start in `texts` */
    sudoku_buffer texts;
    sudoku_buffer sequel; /* more of the source of the last puzzle before this list */
} sudoku_list;

/* Empties the list, and gives it room for `capacity` puzzles. False if memory is short. */
bool sudoku_list_reset(sudoku_list *list, size_t capacity, const sudoku_read_options *options);
void sudoku_list_free(sudoku_list *list);

/* Long records fill a list before their number does. */
static inline bool is_full(const sudoku_list *list)
{
    enum { MOST_TEXT = 2 << 20 };
    return list->count == list->capacity || list->texts.length >= MOST_TEXT;
}

static inline const sudoku_marks *marks_at(const sudoku_list *list, size_t i)
{
    return list->entries[i].has_marks ? &list->marks[i] : NULL;
}

static inline const sudoku_marks *second_marks_at(const sudoku_list *list, size_t i)
{
    return list->entries[i].second_has_marks ? &list->second_marks[i] : NULL;
}

/* An entry's puzzle, and its second grid, as they were found. */
sudoku_found sudoku_list_puzzle(const sudoku_list *list, size_t i);
sudoku_found sudoku_list_second(const sudoku_list *list, size_t i);

/* These set the same. They return false if memory is short. */
bool sudoku_list_set_puzzle(sudoku_list *list, size_t i, const sudoku_found *puzzle);
bool sudoku_list_set_second(sudoku_list *list, size_t i, sudoku_second state,
                            const sudoku_found *second);

static inline const sudoku_marks *sukaku_at(const sudoku_list *list, size_t i)
{
    return list->entries[i].is_sukaku ? &list->marks[i] : NULL;
}

/* An entry has some strings, each after a byte that says what it is. The source comes last. */
typedef enum {
    TEXT_HEADER = 'h', /* of its table, as it was written, if it is the first under that */
    TEXT_SAME_HEADER = 'H',
    TEXT_PADDING = 'p', /* a delimiter for each field that it lacks */
    TEXT_SURPLUS = 'P', /* or that it has too many */
    TEXT_NAME = 'n',    /* of a kept field, in the order that was asked for */
    TEXT_VALUE = 'v',   /* of that field, unless the record lacks it or it is null */
    TEXT_OWN = 'o',     /* in place of that, if the field is just the puzzle */
    TEXT_JSON = 'V', /* these two stand for the last two if the value is JSON other than a string */
    TEXT_OWN_JSON = 'O',
    TEXT_SOURCE = 's' /* the record as it was written, ending in a line end; "" unless wanted */
} sudoku_text_tag;

static inline void put_tagged(sudoku_buffer *out, sudoku_text_tag tag, const char *bytes,
                              size_t size)
{
    sudoku_put_byte(out, (char)tag);
    sudoku_put_bytes(out, bytes, size);
    sudoku_put_byte(out, '\0');
}

/* Some of the strings in a buffer, which need have no bytes if the span is empty. */
static inline sudoku_text tagged_at(const sudoku_buffer *texts, sudoku_span span)
{
    return span.to > span.from ? (sudoku_text){texts->bytes + span.from, texts->bytes + span.to}
                               : text_of("");
}

/* These give the list's next entry the tagged strings added between them, and its source. */
static inline sudoku_buffer *start_texts(sudoku_list *list)
{
    list->text_starts[list->count] = list->texts.length;
    return &list->texts;
}
void sudoku_list_end_texts(sudoku_list *list, sudoku_text source);

/* Adds to the source of the last entry, or to the sequel if there is none. */
void sudoku_list_add_sequel(sudoku_list *list, sudoku_text source);

/* Marks each header that is the same as the one before, which `last` holds. */
void sudoku_list_mark_same_headers(sudoku_list *list, sudoku_buffer *last);

/* An entry's first string of that kind, or NULL. */
const char *sudoku_list_text(const sudoku_list *list, size_t i, sudoku_text_tag tag);

/* Goes through the kept fields of an entry. Start with all zeros. */
typedef struct {
    const char *name, *value; /* the value may be NULL */
    bool is_puzzle, is_json;
} sudoku_kept;
bool sudoku_next_kept(const sudoku_list *list, size_t i, sudoku_kept *kept);

#endif
