#include "read/chat.h"

static bool is_among(sudoku_text name, const char *const *names)
{
    while (*names != NULL && !text_is(name, *names))
        names++;
    return *names != NULL;
}

bool sudoku_is_message_text(const sudoku_fields *fields, int i)
{
    return is_named(fields, i, "content") || is_named(fields, i, "parts") ||
           is_named(fields, i, "value");
}

/* Any `role` makes a message, but `from` may as well name a newspaper. */
sudoku_author sudoku_author_of(sudoku_fields *fields, int i)
{
    static const char *const others[] = {"user", "human",    "system",      "developer",
                                         "tool", "function", "observation", NULL};
    static const char *const models[] = {"gpt", "assistant", "model", NULL};
    int sender = -1;
    bool has_text = false;
    for (int member = i + 1; member < fields->at[i].end && fields->at[i].kind == FIELD_OBJECT;
         member = fields->at[member].end) {
        has_text |= sudoku_is_message_text(fields, member);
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
