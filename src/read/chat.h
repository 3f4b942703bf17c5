/* read/chat.h: the messages of a chat in JSON, which together are one record.
 *
 *     {"role": "user", "content": "Solve 53..7..."}
 *     {"role": "model", "parts": [{"text": "534678912..."}]}
 *     {"from": "gpt", "value": "534678912..."} */
#ifndef SUDOKU_READ_CHAT_H
#define SUDOKU_READ_CHAT_H

#include "read/field.h"

typedef enum { NO_MESSAGE, FROM_MODEL, FROM_OTHERS } sudoku_author;

/* Who wrote the value, if it is a message. */
sudoku_author sudoku_author_of(sudoku_fields *fields, int i);

static inline bool is_message(sudoku_fields *fields, int i)
{
    return sudoku_author_of(fields, i) != NO_MESSAGE;
}

/* Whether a member of a message is its text. */
bool sudoku_is_message_text(const sudoku_fields *fields, int i);

#endif
