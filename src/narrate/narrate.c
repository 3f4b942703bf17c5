#include "narrate/narrate.h"

#include "narrate/aic.h"
#include "narrate/page.h"
#include "narrate/phrase.h"
#include "narrate/sentence.h"
#include "narrate/terminal.h"

typedef struct {
    sudoku_buffer *out;
    const sudoku_question *question;
    sudoku_style style;
    int told;
    sudoku_page page;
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

static void put_line(const narrator *story, const sudoku_step *step)
{
    if (story->style.nudge) {
        sudoku_put_nudge(story->out, step);
    } else {
        sudoku_put_sentence(story->out, step);
        if (story->question->ladder == PLAYER_LADDER && sudoku_has_notation(step)) {
            sudoku_put(story->out, " ");
            sudoku_put_notation(story->out, step);
        }
    }
    sudoku_put(story->out, "\n");
}

/* A grid for each of a run of singles would bury the steps that need one. */
static void put_for_terminal(const narrator *story, const sudoku_board *board,
                             const sudoku_step *step)
{
    const sudoku_question *question = story->question;
    const bool is_alone =
        story->told == 0 && (question->want == WANT_HINT || question->want == WANT_NEXT_STEP);
    if (story->style.nudge || (is_single(step) && !is_alone)) {
        put_line(story, step);
        return;
    }
    sudoku_put_sentence(story->out, step);
    if (sudoku_has_notation(step)) {
        sudoku_put(story->out, "\n  ");
        sudoku_put_notation(story->out, step);
    }
    sudoku_put(story->out, "\n");
    sudoku_put_marked_grid(story->out, board, step, story->style.colour);
}

static bool tell(const sudoku_board *board, const sudoku_step *step, void *context)
{
    narrator *story = context;
    if (story->style.format == NARRATE_JSON)
        put_json(story, step);
    else if (story->style.format == NARRATE_HTML)
        sudoku_add_to_page(story->out, &story->page, board, step);
    else if (story->style.format == NARRATE_TERMINAL)
        put_for_terminal(story, board, step);
    else
        put_line(story, step);
    story->told++;
    return !story->out->failed && (!story->style.nudge || story->question->want == WANT_EVERY_STEP);
}

static void put_no_step(sudoku_buffer *out, const sudoku_question *question, bool in_html)
{
    const bool is_path = question->want == WANT_PATH || question->want == WANT_HINT;
    if (is_path && !in_html)
        return;
    sudoku_put(out, in_html ? "<p>" : "");
    if (sudoku_count_givens(question->placed) == CELLS)
        sudoku_put(out, "The grid is already full.");
    else
        sudoku_putf(out, "This position has no %s.", technique_name(question->technique));
    sudoku_put(out, in_html ? "</p>\n" : "\n");
}

sudoku_status sudoku_tell(sudoku_buffer *out, const sudoku_question *question, sudoku_style style,
                          int *told)
{
    narrator story = {.out = out, .question = question, .style = style};
    story.page.nudges = style.nudge;
    story.page.is_listing = question->want == WANT_EVERY_STEP;
    if (style.format == NARRATE_JSON)
        sudoku_put(out, "[");
    const sudoku_status status = sudoku_answer(question, tell, &story);
    if (style.format == NARRATE_JSON)
        sudoku_put(out, "]");
    else if (story.told == 0 && status == SUDOKU_OK)
        put_no_step(out, question, style.format == NARRATE_HTML);
    sudoku_finish_page(out, &story.page);
    *told = story.told;
    return out->failed ? SUDOKU_NO_MEMORY : status;
}

void sudoku_put_narration_css(sudoku_buffer *out)
{
    sudoku_put_page_css(out);
}
