#include "cli/writers/html.h"

#include "text/escape.h"

void start_page_head(sudoku_buffer *out, const settings *chosen)
{
    sudoku_put(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                    "<title>");
    sudoku_put_escaped(out, chosen->title != NULL ? chosen->title : "Sudoku", FOR_HTML);
    sudoku_put(out, "</title>\n<style>\n");
}

void start_page_body(sudoku_buffer *out)
{
    sudoku_put(out, "</style>\n</head>\n<body>\n");
}

void end_page(sudoku_buffer *out)
{
    sudoku_put(out, "</body>\n</html>\n");
}
