#include "narrate/page.h"

#include <string.h>

#include "narrate/aic.h"
#include "narrate/picture.h"
#include "narrate/sentence.h"

/* More singles in a picture would stray too far from the candidates that it shows. */
enum { MOST_SINGLES = 9 };

void sudoku_put_page_css(sudoku_buffer *out)
{
    sudoku_put(
        out,
        "body { max-width: 64em; margin: 1em auto; padding: 0 1em; font: 16px/1.45 sans-serif;\n"
        "  color: #000; background: #fff }\n"
        ".step { display: flex; flex-wrap: wrap; align-items: flex-start; gap: 0 1em;\n"
        "  padding: 1em 0; border-top: 1px solid #bbb; break-inside: avoid }\n"
        ".step svg { width: 512px; max-width: 100% }\n"
        ".step ol { flex: 1 1 18em; margin: 1em 0 0 }\n"
        ".step li { margin-bottom: .4em }\n"
        ".step small { color: #555 }\n"
        ".step code { display: block; margin-top: .4em; font-size: 14px }\n"
        ".legend span { display: inline-block; margin-right: 1.2em }\n"
        ".legend svg { width: 24px; height: 24px; vertical-align: middle }\n");
    sudoku_put_picture_css(out);
}

static void put_legend(sudoku_buffer *out)
{
    sudoku_put(out, "<p class='legend'>\n");
    sudoku_put_picture_key(out);
    sudoku_put(out,
               "<br>r4c7 is row 4, column 7. A framed digit carries the number of its step.</p>\n");
}

/* Copies text, with real signs for its -> and !=, and with < and > escaped. */
static void put_typeset(sudoku_buffer *out, const sudoku_buffer *text)
{
    for (size_t at = 0; at < text->length; at++) {
        const char *rest = text->bytes + at;
        const bool arrow = at + 1 < text->length && memcmp(rest, "->", 2) == 0;
        if (arrow || *rest == '!') {
            sudoku_put(out, arrow ? "&rarr;" : "&ne;");
            at++;
        } else if (*rest == '<' || *rest == '>') {
            sudoku_put(out, *rest == '<' ? "&lt;" : "&gt;");
        } else {
            sudoku_put_bytes(out, rest, 1);
        }
    }
}

static void put_words(sudoku_buffer *out, void (*put)(sudoku_buffer *, const sudoku_step *),
                      const sudoku_step *step)
{
    sudoku_buffer text = {0};
    put(&text, step);
    put_typeset(out, &text);
    out->failed |= text.failed;
    sudoku_buffer_free(&text);
}

static void put_item(sudoku_buffer *out, const sudoku_step *step, bool nudge)
{
    sudoku_put(out, "<li>");
    put_words(out, nudge ? sudoku_put_nudge : sudoku_put_sentence, step);
    sudoku_put(out, " <small>(");
    sudoku_put_rating(out, step->rating);
    sudoku_put(out, ")</small>");
    if (!nudge && sudoku_has_notation(step)) {
        sudoku_put(out, " <code>");
        put_words(out, sudoku_put_notation, step);
        sudoku_put(out, "</code>");
    }
    sudoku_put(out, "</li>\n");
}

void sudoku_add_to_page(sudoku_buffer *out, sudoku_page *page, const sudoku_board *board,
                        const sudoku_step *step)
{
    const bool shares = is_single(step) && !page->nudges;
    if (page->steps == 0 && !page->nudges)
        put_legend(out);
    if (!shares || !page->has_room) {
        sudoku_finish_page(out, page);
        sudoku_put(out, "<div class='step'>");
        sudoku_start_picture(out);
        /* The marks alone would give a single away. */
        if (page->nudges)
            sudoku_draw_house(out, board, sudoku_house_to_look_at(step), !is_single(step));
        else
            sudoku_draw_step(out, board, step);
    }
    page->steps++;
    page->shown++;
    page->has_room = shares && (page->is_listing || page->shown < MOST_SINGLES);
    if (shares)
        sudoku_draw_single(out, step->placed, page->steps);
    put_item(&page->sentences, step, page->nudges);
}

void sudoku_finish_page(sudoku_buffer *out, sudoku_page *page)
{
    if (page->shown == 0)
        return;
    sudoku_putf(out, "\n</svg><ol start='%d'>\n", page->steps - page->shown + 1);
    if (page->sentences.failed)
        out->failed = true;
    else
        sudoku_put_bytes(out, page->sentences.bytes, page->sentences.length);
    sudoku_put(out, "</ol></div>\n");
    sudoku_buffer_free(&page->sentences);
    page->shown = 0;
}
