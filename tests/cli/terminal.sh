# What someone at a terminal sees.

test_a_mistyped_row_is_typed_again() {
    local style
    for style in '' 's/\./0/g' 's/./& /g' 's/\./0/g; s/./&,/g; s/,$//'; do
        sudoku convert -f rows "$EXAMPLE" | sed '1{h; s/^.//; p; g}; 4{h; s/$/1/; p; g}; 9{h; s/.$//; p; g}' | sed "$style" >in
        on_terminal 0 'sudoku solve -q -f line' <in
        grep '^sudoku: ' out >messages
        holds messages 'sudoku: row 1: found a row of 8 cells, expected 9; type that row again' \
            'sudoku: row 4: found a row of 10 cells, expected 9; type that row again' \
            'sudoku: row 9: found a row of 8 cells, expected 9; type that row again'
        says out "$SOLVED"
        run 2 sudoku solve in
    done
}

test_a_pasted_grid_may_have_a_title_and_numbers() {
    { echo Puzzle 12; sudoku convert -f rows "$EXAMPLE" | sed 's/./ &/g' | grep -n . | tr : ' '; } >in
    on_terminal 0 'sudoku solve -q -f line' <in
    says out "$SOLVED"
    lacks out 'sudoku: '
}

test_solve_shows_what_check_would() {
    local puzzle
    for puzzle in "$CLASHING" "$UNSOLVABLE" "$EXAMPLE:711 711"; do
        on_terminal 1 "sudoku check '$puzzle'" </dev/null
        { echo No Solution; cat out; } >wanted
        on_terminal 1 "sudoku solve '$puzzle'" </dev/null
        diff wanted out
    done
    on_terminal 1 "sudoku solve -f json $CLASHING" </dev/null
    says out "'sudoku check' looks for the typo"
    run 1 sudoku solve "$CLASHING"
    holds out 'No Solution'
}

test_the_hint_for_a_single_shows_its_house_and_no_marks() {
    on_terminal 0 "NO_COLOR=1 sudoku hint $EXAMPLE" </dev/null
    grep '^  r[1-4] ' out | tr -s ' ' >rows
    holds rows ' r1 | .* .* +5* | . . . | . . 4 |' ' r2 | .* 2* 8* | 7 5 . | . 3 . |' \
        ' r3 | .* 3* 1* | . . 2 | . . . |' ' r4 | 6 5 . | 2 3 7 | . . . |'
}

test_hint_tells_one_cell() {
    run 0 sudoku hint --cell r1c2 "$EXAMPLE" "9${EXAMPLE:1}"
    holds out 'r1c2 is 6.'
    run 0 sudoku hint --cell R9C8 -f json "$EXAMPLE"
    says out '"status":"unique","steps":[],"message":"r9c8 is 9.","place":[[9,8,9]]}'
    run 1 sudoku hint --cell r1c1 "$TWOFOLD"
    holds out 'Multiple Solutions'
    for cell in r0c1 r1c10 55 r1; do
        run 2 sudoku hint --cell $cell "$EXAMPLE"
        says err 'as in r5c5'
    done
    run 2 sudoku hint --cell r1c1 --nudge "$EXAMPLE"
}

test_hint_takes_the_players_ladder_and_explain_the_other() {
    cp "$TOP/tests/marks/words.in" in
    sudoku hint --ladder player in >wanted
    sudoku hint --ladder rating in | exits 1 cmp -s wanted -
    sudoku hint in | diff wanted -
    sudoku explain "$TOP/puzzles/hard.txt" | diff - <(sudoku explain --ladder rating "$TOP/puzzles/hard.txt")
}
