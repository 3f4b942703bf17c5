#include "generate/order.h"

#include "explain/explain.h"

const char *sudoku_why_impossible(const sudoku_order *order)
{
    for (int rating = rating_ceiling(order); rating > 0 && rating >= order->min_rating; rating--)
        if (sudoku_rating_exists(rating))
            return NULL;
    return "no rating of the scale lies in that range";
}
