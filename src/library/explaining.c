/* The call of sudoku.h that explains. */
#include "sudoku.h"

#include "core/marks.h"
#include "explain/explain.h"
#include "library/calls.h"
#include "narrate/sentence.h"

typedef struct {
    sudoku_step_callback *callback;
    void *context;
    sudoku_buffer words; /* the strings of the step at hand, each ending in a NUL */
} listener;

/* Points the step's strings into `words`. Returns false if memory is short. */
static bool put_into_words(sudoku_buffer *words, const sudoku_step *step,
                           sudoku_explained_step *told)
{
    words->length = 0;
    sudoku_put_sentence(words, step);
    sudoku_put_byte(words, '\0');
    const size_t nudge = words->length;
    sudoku_put_nudge(words, step);
    sudoku_put_byte(words, '\0');
    const size_t notation = words->length;
    if (sudoku_has_notation(step))
        sudoku_put_notation(words, step);
    sudoku_put_byte(words, '\0');
    if (words->failed)
        return false;
    told->text = words->bytes;
    told->nudge = words->bytes + nudge;
    told->notation = words->bytes + notation;
    return true;
}

static sudoku_cell_digit cell_and_digit(int candidate)
{
    return (sudoku_cell_digit){(uint8_t)cell_of(candidate), (uint8_t)(digit_of(candidate) + 1)};
}

static bool hand_over(const sudoku_board *board, const sudoku_step *step, void *context)
{
    listener *to = context;
    sudoku_cell_digit removed[CANDIDATES];
    sudoku_marks marks;
    sudoku_explained_step told = {.technique = technique_name(step->technique),
                                  .tenths = step->rating,
                                  .removed = removed,
                                  .placed = &board->grid,
                                  .marks = &marks};
    if (step->placed != NONE)
        told.place = cell_and_digit(step->placed);
    FOR_EACH_CANDIDATE (gone, &step->removed)
        removed[told.removed_count++] = cell_and_digit(gone);
    for (int cell = 0; cell < CELLS; cell++)
        marks.cells[cell] = board->options[cell] | mark_of(board->grid.cells[cell]);
    return put_into_words(&to->words, step, &told) && to->callback(&told, to->context) == 0;
}

/* Fills in what the question wants. Returns false if the options are invalid. */
static bool read_options(const sudoku_explain_options *options, sudoku_question *question)
{
    const sudoku_explain_extent steps = options->steps;
    if ((unsigned)options->ladder > SUDOKU_LADDER_PLAYER || (unsigned)steps > SUDOKU_STEPS_ALL ||
        !sudoku_is_unused(options->reserved))
        return false;
    question->ladder = options->ladder == SUDOKU_LADDER_PLAYER ? PLAYER_LADDER : RATING_LADDER;
    question->want = steps == SUDOKU_STEPS_PATH   ? WANT_PATH
                     : steps == SUDOKU_STEPS_HINT ? WANT_HINT
                     : steps == SUDOKU_STEPS_NEXT ? WANT_NEXT_STEP
                                                  : WANT_EVERY_STEP;
    if (options->technique == NULL)
        return true;
    question->technique = sudoku_technique_named(options->technique);
    return question->technique != NO_TECHNIQUE &&
           (steps == SUDOKU_STEPS_NEXT || steps == SUDOKU_STEPS_ALL);
}

sudoku_status sudoku_explain_steps(const sudoku_grid *placed, const sudoku_marks *marks,
                                   const sudoku_explain_options *options,
                                   sudoku_step_callback *callback, void *context)
{
    sudoku_grid solution;
    sudoku_question question = {.placed = placed, .solution = &solution};
    if (options != NULL && !read_options(options, &question))
        return SUDOKU_INVALID;
    const sudoku_status solved = sudoku_solve_with_marks(placed, marks, &solution);
    if (solved != SUDOKU_OK)
        return solved;
    question.marks = sudoku_marks_that_matter(placed, marks);

    listener to = {.callback = callback, .context = context};
    const sudoku_status status = sudoku_find_steps(&question, hand_over, &to);
    const bool failed = to.words.failed;
    sudoku_buffer_free(&to.words);
    return failed ? SUDOKU_NO_MEMORY : status;
}
