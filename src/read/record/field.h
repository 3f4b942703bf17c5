/* read/record/field.h: the fields of a record, as a tree, and the grids that they hold.
 *
 * The tree lies in one array, each field before its members. A row of a table is a root with a
 * member for each column.
 *
 *     {"id": 7, "in": {"puzzle": "53..7"}, "ok": true}
 *
 *     place   0     1    2    3        4
 *     name          id   in   puzzle   ok
 *     parent  -1    0    0    2        0
 *     end     5     2    4    4        5          the place after its last member */
#ifndef SUDOKU_READ_RECORD_FIELD_H
#define SUDOKU_READ_RECORD_FIELD_H

#include "read/cells/label.h"
#include "read/cells/oneline.h"
#include "read/input.h"
#include "text/buffer.h"

typedef enum {
    FIELD_BARE,    /* of a table, as it stands */
    FIELD_QUOTED,  /* of a table, less its quotes; those inside are doubled */
    FIELD_COLUMNS, /* 81 fields of a table, taken as one */
    FIELD_STRING,  /* of JSON, less its quotes; it may have escapes */
    FIELD_ATOM,    /* of JSON: a number, null or the like */
    FIELD_COPY,    /* its value is among the names, since the input has moved on */
    FIELD_LIST,    /* this and the next two have members, and their brackets */
    FIELD_OBJECT,
    FIELD_ROW
} sudoku_field_kind;

typedef enum {
    HOLDS_UNKNOWN, /* nobody has asked yet */
    HOLDS_OTHER,
    HOLDS_CELLS,   /* a few, which may as well be a number */
    HOLDS_NOTHING, /* it is empty, or null */
    HOLDS_REMNANT, /* what is left of a grid */
    HOLDS_DAMAGED,
    HOLDS_WHOLE,
    HOLDS_TOO_LONG, /* it is past a limit, and was not read */
    HOLDS_TOO_DEEP
} sudoku_content;

typedef struct {
    sudoku_field_kind kind;
    sudoku_content content;
    bool is_json;   /* it is a value of JSON other than a string */
    bool is_puzzle; /* it gives a result of its own */
    int parent, end;
    int members;   /* of a value of JSON, also if they are not held */
    uint32_t name; /* where it starts in `names` */
    uint32_t key;  /* a hash of its name in an object, and otherwise its number from 1 */
    int indent;    /* in JSON: its column if it starts a line, or -1 */
    uint64_t line;
    sudoku_span value;
} sudoku_field;

/* The grids in a field. There may be several, as in a reply that repeats the puzzle. */
typedef struct {
    sudoku_found puzzle; /* the field read as a puzzle; it has a fault unless there is just one */
    sudoku_found last;   /* the field read as an answer */
} sudoku_reading;

/* A long text that has been read, such as a reply. */
typedef struct {
    sudoku_span value;
    sudoku_content content;
    sudoku_reading reading;
} sudoku_known_text;

enum { TEXTS_KNOWN = 4 };

/* Set `input`, and all else to zero. */
typedef struct {
    const sudoku_input *input;
    sudoku_field *at;
    int count;
    size_t capacity;
    sudoku_buffer names; /* without their escapes, each ending in a NUL. A name at 0 is empty */
    sudoku_buffer scratch;
    sudoku_known_text known[TEXTS_KNOWN]; /* the latest, in a ring */
    size_t texts_read;
    bool failed; /* for want of memory */
} sudoku_fields;

void sudoku_fields_free(sudoku_fields *fields);

/* Adds a field at the end, and returns its place. If memory is short, that is -1. */
int sudoku_add_field(sudoku_fields *fields, sudoku_field_kind kind, sudoku_span value, int parent);

/* Adds a value without its escapes to the names, and returns where it starts. */
uint32_t sudoku_add_name(sudoku_fields *fields, sudoku_field_kind kind, sudoku_span value);

static inline const char *name_at(const sudoku_fields *fields, int i)
{
    const bool is_named = fields->at[i].name != 0 && !fields->names.failed;
    return is_named ? fields->names.bytes + fields->at[i].name : "";
}

static inline bool is_named(const sudoku_fields *fields, int i, const char *name)
{
    return strcmp(name_at(fields, i), name) == 0;
}

static inline sudoku_label label_at(const sudoku_fields *fields, int i)
{
    return sudoku_read_label(text_of(name_at(fields, i)));
}

static inline bool is_named_puzzle(const sudoku_fields *fields, int i)
{
    return is_one_of(*name_at(fields, i), "pPqQ") && label_at(fields, i) == LABEL_PUZZLE;
}

static inline bool has_members(const sudoku_fields *fields, int i)
{
    return fields->at[i].end > i + 1;
}

/* The member of `outer` that the field is, or lies in. */
static inline int member_of(const sudoku_fields *fields, int outer, int i)
{
    while (fields->at[i].parent != outer)
        i = fields->at[i].parent;
    return i;
}

/* Adds the text of such a field without its escapes. */
void sudoku_put_unescaped(sudoku_buffer *out, sudoku_field_kind kind, sudoku_text text);

/* The value without its escapes. It lasts until the next is asked for. */
sudoku_text sudoku_value_at(sudoku_fields *fields, int i);

/* A hash of the way from `root` down to the field. It is the same in records of a kind. */
uint32_t sudoku_path_key(const sudoku_fields *fields, int root, int i);

/* The name or the path by which the user can ask for a field of the record `root`. It lasts until
 * the next path or value is asked for. */
const char *sudoku_path_of(sudoku_fields *fields, int root, int i);

/* Whether the field has that name, in any case, or that path, such as `messages[1].content`. */
bool sudoku_is_called(const sudoku_fields *fields, int i, const char *name);

/* The field with that name or number that lies nearest to field `from` of the record `root`, or -1.
 * It may also be a member of an object around the record. */
int sudoku_field_named(const sudoku_fields *fields, int root, int from, const char *name);

/* As sudoku_find_grids, for free text of any number of lines. Returns false if memory is short. */
bool sudoku_find_grids_in_lines(sudoku_text text, sudoku_grid_visitor *visit, void *context);

/* A record asks for a field several times, but a long one is parsed only once. */
sudoku_content sudoku_read_field(sudoku_fields *fields, int i, sudoku_reading *reading);

/* The same, without the grids. */
sudoku_content sudoku_content_at(sudoku_fields *fields, int i);

static inline bool holds_whole(sudoku_fields *fields, int i)
{
    const sudoku_span span = fields->at[i].value;
    return span.to - span.from >= CELLS - 1 && sudoku_content_at(fields, i) == HOLDS_WHOLE;
}

/* Whether a field that holds this has lost its grid, if one was due there. */
static inline bool is_loss(sudoku_content content)
{
    return content >= HOLDS_NOTHING && content != HOLDS_WHOLE;
}

#endif
