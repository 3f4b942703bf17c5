/* read/record/chat.h: the messages of a chat in JSON, which together are one record.
 *
 *     {"role": "user", "content": "Solve 53..7..."}
 *     {"role": "model", "parts": [{"text": "534678912..."}]}
 *     {"from": "gpt", "value": "534678912..."} */
#ifndef SUDOKU_READ_RECORD_CHAT_H
#define SUDOKU_READ_RECORD_CHAT_H

#include "read/record/field.h"

bool sudoku_is_message(sudoku_fields *fields, int i);

/* Where a field stands, if it is or lies in the text or the reasoning of a message. */
typedef struct {
    int chat; /* the value around that message, or -1 */
    bool is_by_model;
    bool is_aside; /* it is not what the model has given as its reply */
} sudoku_chat_part;

sudoku_chat_part sudoku_part_of_chat(sudoku_fields *fields, int i);

#endif
