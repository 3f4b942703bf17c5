/* read/field.h: a record of CSV or JSON, its fields, and the grids that those may hold. */
#ifndef SUDOKU_READ_FIELD_H
#define SUDOKU_READ_FIELD_H

#include "read/find.h"
#include "read/label.h"
#include "text/buffer.h"

enum { MOST_FIELDS = 512 };

typedef enum {
    FIELD_BARE,   /* of CSV, as it stands */
    FIELD_QUOTED, /* of CSV, less its quotes; those inside are doubled */
    FIELD_STRING, /* of JSON, less its quotes; it may have escapes */
    FIELD_ATOM,   /* of JSON: a number, null or the like */
    FIELD_NESTED, /* of JSON: an array or an object, with its brackets */
    FIELD_COLUMNS /* 81 fields of CSV, taken as one; `find` is already set */
} sudoku_field_kind;

typedef enum {
    HOLDS_UNKNOWN, /* nobody has asked yet */
    HOLDS_OTHER,
    HOLDS_NOTHING, /* it is empty, or null */
    HOLDS_REMNANT, /* a few cells, which may be what is left of a grid */
    HOLDS_DAMAGED,
    HOLDS_WHOLE
} sudoku_content;

typedef struct {
    sudoku_field_kind kind;
    sudoku_text name, value;
    uint64_t line;
    sudoku_content content;
    sudoku_find find; /* with a fault, unless it is whole */
} sudoku_field;

typedef struct {
    sudoku_field *fields;
    int count;
    int outer;      /* this many before `fields` belong to the JSON objects around it */
    char delimiter; /* 0 for JSON */
    uint64_t line;
    sudoku_span source;
    sudoku_text header; /* as written, if this is the first record under it */
    sudoku_label label; /* of the record as a whole */
    uint32_t kind;      /* the same for records that begin alike */
} sudoku_record;

/* The field with that name or number, or NULL. */
sudoku_field *sudoku_field_named(const sudoku_record *record, const char *name);

/* The key of field number `i`, from 0. */
uint32_t sudoku_field_key(const sudoku_record *record, int i);

sudoku_field *sudoku_field_with_key(const sudoku_record *record, uint32_t key);

static inline void set_field(sudoku_field *field, sudoku_field_kind kind, sudoku_text value,
                             uint64_t line)
{
    field->kind = kind;
    field->name = (sudoku_text){value.at, value.at};
    field->value = value;
    field->line = line;
    field->content = HOLDS_UNKNOWN;
}

/* Adds the value without its escapes. */
void sudoku_put_value(sudoku_buffer *out, const sudoku_field *field);

/* Reads the field, unless that has been done. If memory is short, `scratch` says so. */
sudoku_content sudoku_field_content(sudoku_field *field, sudoku_buffer *scratch);

#endif
