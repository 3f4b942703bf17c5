#include "narrate/narrate.h"

#include "narrate/phrase.h"
#include "narrate/picture.h"
#include "narrate/sentence.h"
#include "narrate/terminal.h"

typedef struct {
    sudoku_buffer *out;
    const sudoku_question *question;
    sudoku_style style;
    int told;

    /* For a page of HTML: */
    int shown;               /* the steps in the current picture */
    bool has_room;           /* for another single there */
    sudoku_buffer sentences; /* they follow the picture, so they wait for its end */
} narrator;

static void put_json_candidate(sudoku_buffer *out, const char *before, int candidate)
{
    sudoku_put(out, before);
    sudoku_put_json_cell(out, cell_of(candidate), digit_of(candidate) + 1);
}

static void put_json_result(sudoku_buffer *out, const sudoku_step *step)
{
    sudoku_put(out, "\"place\":[");
    if (step->placed != NONE)
        put_json_candidate(out, "", step->placed);
    sudoku_put(out, "],\"remove\":[");
    const char *comma = "";
    FOR_EACH_CANDIDATE (gone, &step->removed) {
        put_json_candidate(out, comma, gone);
        comma = ",";
    }
    sudoku_put(out, "]");
    if (sudoku_has_notation(step)) {
        sudoku_put(out, ",\"notation\":\"");
        sudoku_put_notation(out, step);
        sudoku_put(out, "\"");
    }
}

static void put_json(const narrator *story, const sudoku_step *step)
{
    sudoku_buffer *out = story->out;
    sudoku_putf(out, "%s{\"technique\":\"%s\",\"rating\":", story->told > 0 ? "," : "",
                technique_name(step->technique));
    sudoku_put_rating(out, step->rating);
    sudoku_put(out, ",\"text\":\"");
    if (story->style.nudge) {
        sudoku_put_nudge(out, step);
        sudoku_put(out, "\",\"place\":[],\"remove\":[],\"house\":\"");
        sudoku_put_houses(out, bit(sudoku_house_to_look_at(step)));
        sudoku_put(out, "\"");
    } else {
        sudoku_put_sentence(out, step);
        sudoku_put(out, "\",");
        put_json_result(out, step);
    }
    sudoku_put(out, "}");
}

static bool starts_hint(const narrator *story)
{
    const sudoku_want want = story->question->want;
    return story->told == 0 && (want == WANT_HINT || want == WANT_NEXT_STEP);
}

/* A terminal gets a grid with each step. But one for each of a run of singles would bury the steps
 * that need it. */
static void put_text(const narrator *story, const sudoku_board *board, const sudoku_step *step)
{
    const sudoku_question *question = story->question;
    const sudoku_style style = story->style;
    const bool has_grid = style.format == NARRATE_TERMINAL && !style.nudge &&
                          (starts_hint(story) || !is_single(step));
    (style.nudge ? sudoku_put_nudge : sudoku_put_sentence)(story->out, step);
    if (!style.nudge && (has_grid || question->ladder == PLAYER_LADDER) &&
        sudoku_has_notation(step)) {
        sudoku_put(story->out, has_grid ? "\n  " : " ");
        sudoku_put_notation(story->out, step);
    }
    sudoku_put(story->out, "\n");
    if (has_grid)
        sudoku_put_marked_grid(story->out, board, step, style.colour);
}

/* More singles in a picture would stray too far from the candidates that it shows. */
enum { MOST_SINGLES = 9 };

void sudoku_put_narration_css(sudoku_buffer *out)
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

/* Ends the current picture, if there is one, and adds its sentences. */
static void finish_picture(narrator *story)
{
    sudoku_buffer *out = story->out;
    if (story->shown == 0)
        return;
    sudoku_putf(out, "\n</svg><ol start='%d'>\n", story->told - story->shown + 1);
    if (story->sentences.failed)
        out->failed = true;
    else
        sudoku_put_bytes(out, story->sentences.bytes, story->sentences.length);
    sudoku_put(out, "</ol></div>\n");
    sudoku_buffer_free(&story->sentences);
    story->shown = 0;
}

/* A run of singles shares one picture, and any other step has its own. */
static void put_on_page(narrator *story, const sudoku_board *board, const sudoku_step *step)
{
    sudoku_buffer *out = story->out;
    const bool nudge = story->style.nudge, shares = is_single(step) && !nudge;
    if (story->told == 0 && !nudge)
        sudoku_put_legend(out);
    if (!shares || !story->has_room) {
        finish_picture(story);
        sudoku_put(out, "<div class='step'>");
        /* The marks alone would give a single away. */
        if (nudge || (is_single(step) && starts_hint(story)))
            sudoku_draw_house(out, board, sudoku_house_to_look_at(step), !is_single(step));
        else
            sudoku_draw_step(out, board, step);
    }
    story->shown++;
    /* The steps of a list are all on one board, so any number of them fit. */
    story->has_room =
        shares && (story->question->want == WANT_EVERY_STEP || story->shown < MOST_SINGLES);
    if (shares)
        sudoku_draw_single(out, step->placed, story->told + 1);
    put_item(&story->sentences, step, nudge);
}

static bool tell(const sudoku_board *board, const sudoku_step *step, void *context)
{
    narrator *story = context;
    if (story->style.format == NARRATE_JSON)
        put_json(story, step);
    else if (story->style.format == NARRATE_HTML)
        put_on_page(story, board, step);
    else
        put_text(story, board, step);
    story->told++;
    return !story->out->failed && (!story->style.nudge || story->question->want == WANT_EVERY_STEP);
}

static void put_no_step(sudoku_buffer *out, const sudoku_question *question, bool in_html)
{
    if (question->want == WANT_PATH && !in_html)
        return;
    sudoku_put(out, in_html ? "<p>" : "");
    if (sudoku_count_givens(question->placed) == CELLS)
        sudoku_put(out, "The grid is complete and correct.");
    else
        sudoku_putf(out, "This position has no %s.", technique_name(question->technique));
    sudoku_put(out, in_html ? "</p>\n" : "\n");
}

sudoku_status sudoku_tell(sudoku_buffer *out, const sudoku_question *question, sudoku_style style,
                          int *told)
{
    narrator story = {.out = out, .question = question, .style = style};
    if (style.format == NARRATE_JSON)
        sudoku_put(out, "[");
    const sudoku_status status = sudoku_find_steps(question, tell, &story);
    if (style.format == NARRATE_JSON)
        sudoku_put(out, "]");
    else if (story.told == 0 && status == SUDOKU_OK)
        put_no_step(out, question, style.format == NARRATE_HTML);
    finish_picture(&story);
    *told = story.told;
    return out->failed ? SUDOKU_NO_MEMORY : status;
}
