/* read/field.h: one field of CSV or JSON, and the grid that it may hold. */
#ifndef SUDOKU_READ_FIELD_H
#define SUDOKU_READ_FIELD_H

#include "read/find.h"
#include "text/buffer.h"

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
