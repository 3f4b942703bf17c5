# The moves of the plain algorithm.

test_a_trace_shows_each_move_and_then_the_result() {
    run 0 sudoku solve --trace "..${SOLVED:2}"
    holds out 'place 7 in r1c1' 'place 6 in r1c2' "$SOLVED"
    run 0 sudoku solve --trace "$EXAMPLE"
    sed -n 4,6p out >some
    holds some 'place 1 in r1c4' 'undo 1 in r1c4' 'place 3 in r1c4'
    lines out 1633
    [ "$(tail -n 1 out)" = "$SOLVED" ]
    run 1 sudoku solve --trace "$CLASHING"
    holds out 'No Solution'
}

test_work_counts_the_moves_of_the_trace() {
    printf '%s\n' "$EXAMPLE" "$UNSOLVABLE" "$TWOFOLD" "$EMPTY" "$SOLVED" >in
    exits 1 sudoku solve -q --trace -j 3 in |
        awk '/^place/ { p++; next } /^undo/ { u++; next } { print $0 "\t" p + 0 "\t" u + 0; p = u = 0 }' >wanted
    lines wanted 5
    run 1 sudoku solve --work in
    diff wanted out
    run 0 sudoku solve --work -f json "$EMPTY"
    says out '"placements":391,"backtracks":310}'
    run 0 sudoku solve --work -f csv "$EMPTY"
    says out line,puzzle,status,solution,placements,backtracks,error
}

test_a_trace_streams() {
    local endless=.....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........
    cut_short sudoku solve --trace "$endless" | head -n 2 >out
    holds out 'place 1 in r1c1' 'place 2 in r1c2'
}

test_a_trace_may_end_in_a_grid() {
    run 0 sudoku solve --trace -f rows ".${SOLVED:1}" ".${SOLVED:1}"
    sed -n '1,3p; 11,13p' out >some
    holds some 'place 7 in r1c1' '' 765319284 573168492 '' 'place 7 in r1c1'
}
