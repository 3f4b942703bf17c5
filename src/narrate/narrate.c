#include "narrate/narrate.h"

#include "explain/explain.h"
#include "narrate/picture.h"
#include "narrate/sentence.h"

typedef struct {
    sudoku_buffer *out;
    sudoku_narration style;
    bool hint;
    int told;
    sudoku_picture picture;
} narrator;

static void put_json_candidate(sudoku_buffer *out, const char *before, int candidate)
{
    sudoku_put(out, before);
    sudoku_put_json_cell(out, cell_of(candidate), digit_of(candidate) + 1);
}

static void put_json(sudoku_buffer *out, const char *before, const sudoku_step *step)
{
    sudoku_putf(out, "%s{\"technique\":\"%s\",\"rating\":", before,
                technique_name(step->technique));
    sudoku_put_rating(out, step->rating);
    sudoku_put(out, ",\"text\":\"");
    sudoku_put_sentence(out, step);
    sudoku_put(out, "\",\"place\":[");
    if (step->placed != NONE)
        put_json_candidate(out, "", step->placed);
    sudoku_put(out, "],\"remove\":[");
    const char *comma = "";
    for (int gone = NONE; (gone = next_candidate(&step->removed, gone)) != NONE; comma = ",")
        put_json_candidate(out, comma, gone);
    sudoku_put(out, "]}");
}

static bool tell(const sudoku_board *board, const sudoku_step *step, void *context)
{
    narrator *story = context;
    if (story->style == NARRATE_JSON) {
        put_json(story->out, story->told > 0 ? "," : "", step);
    } else if (story->style == NARRATE_HTML) {
        sudoku_draw_step(story->out, &story->picture, board, step);
    } else {
        sudoku_put_sentence(story->out, step);
        sudoku_put(story->out, "\n");
    }
    story->told++;
    return !story->out->failed && !(story->hint && step->placed != NONE);
}

sudoku_status sudoku_narrate(sudoku_buffer *out, const sudoku_grid *puzzle,
                             const sudoku_grid *solution, sudoku_narration style, bool hint)
{
    narrator story = {.out = out, .style = style, .hint = hint};
    if (style == NARRATE_JSON)
        sudoku_put(out, "[");
    const sudoku_status status = sudoku_explain(puzzle, solution, tell, &story);
    if (style == NARRATE_JSON)
        sudoku_put(out, "]");
    if (style == NARRATE_HTML && story.told == 0)
        sudoku_put(out, "<p>The grid is already full.</p>\n");
    sudoku_finish_picture(out, &story.picture);
    return out->failed ? SUDOKU_NO_MEMORY : status;
}
