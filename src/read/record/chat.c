#include "read/record/chat.h"

static bool is_among(sudoku_text name, const char *const *names)
{
    while (*names != NULL && !text_is(name, *names))
        names++;
    return *names != NULL;
}

static bool is_text(const sudoku_fields *fields, int i)
{
    return is_named(fields, i, "content") || is_named(fields, i, "parts") ||
           is_named(fields, i, "value");
}

typedef enum { NO_MESSAGE, FROM_MODEL, FROM_OTHERS } author;

/* Any `role` makes a message, but `from` may as well name a newspaper. */
static author author_of(sudoku_fields *fields, int i)
{
    static const char *const others[] = {"user", "human",    "system",      "developer",
                                         "tool", "function", "observation", NULL};
    static const char *const models[] = {"gpt", "assistant", "model", NULL};
    int sender = -1;
    bool has_text = false;
    for (int member = i + 1; member < fields->at[i].end && fields->at[i].kind == FIELD_OBJECT;
         member = fields->at[member].end) {
        has_text |= is_text(fields, member);
        if (is_named(fields, member, "role") || (sender < 0 && is_named(fields, member, "from")))
            sender = member;
    }
    if (!has_text || sender < 0)
        return NO_MESSAGE;
    const sudoku_text name = sudoku_value_at(fields, sender);
    if (is_among(name, others))
        return FROM_OTHERS;
    return is_named(fields, sender, "role") || is_among(name, models) ? FROM_MODEL : NO_MESSAGE;
}

bool sudoku_is_message(sudoku_fields *fields, int i)
{
    return author_of(fields, i) != NO_MESSAGE;
}

sudoku_chat_part sudoku_part_of_chat(sudoku_fields *fields, int i)
{
    for (; fields->at[i].parent >= 0; i = fields->at[i].parent) {
        const int message = fields->at[i].parent;
        const bool in_text = is_text(fields, i);
        if (!in_text && strstr(name_at(fields, i), "reasoning") == NULL)
            continue;
        const author who = author_of(fields, message);
        if (who != NO_MESSAGE)
            return (sudoku_chat_part){fields->at[message].parent, who == FROM_MODEL,
                                      !in_text || who != FROM_MODEL};
    }
    return (sudoku_chat_part){.chat = -1};
}
