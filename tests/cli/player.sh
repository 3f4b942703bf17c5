# Pencil marks, and hints.

MARKS=$TOP/tests/marks

test_the_four_forms_of_marks_are_one_position() {
    for form in forum-grid hodoku-line words sukaku-729; do
        sudoku convert -f sukaku "$MARKS/$form.in" | diff - "$MARKS/sukaku-729.in"
        sudoku solve "$MARKS/$form.in" | diff - "$MARKS/solution.want"
    done
    sudoku convert -f marks "$MARKS/words.in" | diff - "$MARKS/forum-grid.in"
}

test_removed_candidates_follow_a_colon() {
    sudoku convert -f sukaku "$EXAMPLE" | sed 's/^\(......\)7/\1./' >wanted
    sudoku convert -f sukaku ":x:x:$EXAMPLE:711:::" | diff wanted -
    sudoku convert -f sukaku "$EXAMPLE:711 711" | diff wanted -
    run 0 sudoku convert "$EXAMPLE:711"
    holds err
}

test_marks_read_back() {
    printf '%s\n' "$EMPTY" "5${EMPTY:1}" "$EXAMPLE" "$SOLVED" "$CLASHING" | cat - "$MARKS"/*.in >in
    sudoku convert -q -f sukaku in >wanted
    lines wanted 14
    for format in marks sukaku; do
        sudoku convert -q -f $format in | sudoku convert -q -f sukaku | diff wanted -
    done
    sudoku convert -f marks "$EMPTY" "5${EMPTY:1}" | run 0 sudoku convert
    holds out "$EMPTY" "5${EMPTY:1}"
    holds err
}

test_commands_honour_marks() {
    cat "$MARKS/true-digit-erased-r4c4.in" "$TOP/puzzles/example.txt" "$MARKS/hodoku-line.in" >in
    run 0 sudoku count in
    holds out 0 1 1
    run 1 sudoku check in
    says out 'unsolvable: a true digit was erased from the pencil marks; put back 9 in r4c4'
    run 1 sudoku check -f json in
    says out '"erased":[[4,4,9]]'
    for command in solve 'solve --all' rate hint explain; do
        # shellcheck disable=SC2086 # It may be two words.
        run 1 sudoku $command in
        [ "$(head -n 1 out)" = 'No Solution' ]
    done
    run 0 sudoku hint --ladder rating "$MARKS/words.in"
    [ "$(sed '1!d; s/:.*//' out)" = 'Forcing chain' ]
    sudoku convert -q "$MARKS/words.in" | run 0 sudoku hint --ladder rating
    [ "$(sed '1!d; s/:.*//' out)" = 'Pointing' ]
}

test_losing_marks_gets_a_note() {
    sudoku convert -q "$MARKS/true-digit-erased-r4c4.in" >placed
    # shellcheck disable=SC2086 # The command may be several words.
    for command in convert canon 'minimize --seed 1' 'shuffle --seed 1' book; do
        run 0 sudoku $command "$MARKS/true-digit-erased-r4c4.in"
        [ -s out ]
        sudoku $command placed | diff - out
        says err 'leaves out the pencil marks'
    done
}

test_a_nudge_gives_no_digit_away() {
    run 0 sudoku hint --nudge "$EXAMPLE"
    lines out 1
    says out 'box 1'
    lacks out 5
}

test_hint_lists_the_steps_of_a_technique() {
    run 0 sudoku hint --technique pointing --all -f json "$EXAMPLE"
    lines out 1
    [ "$(grep -o '"technique":"[a-z ]*"' out | sort -u)" = '"technique":"pointing"' ]
    [ "$(grep -o '"technique"' out | wc -l)" -gt 1 ]
    run 0 sudoku hint --technique Pointing "$EXAMPLE"
    lines out 1
    run 0 sudoku hint --all "$EXAMPLE"
    [ "$(cut -d : -f 1 out | uniq)" = 'Hidden single' ]
}

test_hint_points_out_a_wrong_entry_first() {
    printf '%s\n' puzzle,mine "$EXAMPLE,9${EXAMPLE:1}" "$EXAMPLE,..5${EXAMPLE:3}" "$EXAMPLE," >in.csv
    run 0 sudoku hint --answer-column mine in.csv
    holds out 'wrong: r1c1=9 is wrong; 51 cells left' '' \
        'Hidden single: box 1 has room for 6 only in r1c2, so place 6 in r1c2.' '' \
        'Hidden single: box 1 has room for 5 only in r1c3, so place 5 in r1c3.'
    run 0 sudoku hint --answers "9${EXAMPLE:1}" -f json "$EXAMPLE"
    says out '"status":"wrong","steps":[],"message":"r1c1=9 is wrong; 51 cells left","wrong":[[1,1,9]]}'
    sudoku hint in.csv | diff - <(sudoku hint --answer-column mine in.csv)
}

test_hint_goes_on_from_a_saved_game() {
    printf '%s\n' "Puzzle: $EXAMPLE" "Progress: ..5${EXAMPLE:3}" "Puzzle: $EXAMPLE" "Progress: 9${EXAMPLE:1}" \
        "Puzzle: $EXAMPLE" "Solution: 9${SOLVED:1}" >in
    run 0 sudoku hint in
    holds out 'Hidden single: box 1 has room for 6 only in r1c2, so place 6 in r1c2.' '' \
        'wrong: r1c1=9 is wrong; 51 cells left' '' \
        'Hidden single: box 1 has room for 5 only in r1c3, so place 5 in r1c3.'
}

test_the_last_state_of_a_game_counts_in_a_sukaku_too() {
    printf '%s\n' "Puzzle: $EXAMPLE" "Progress: ..5${EXAMPLE:3}" "Progress: 9.5${EXAMPLE:3}" \
        "Puzzle: $(sudoku convert "$TOP/tests/bench/puzzles/sukaku.txt")" "Progress: 1${EMPTY:1}" >in
    run 0 sudoku hint in
    holds out 'wrong: r1c1=9 is wrong; 50 cells left' '' 'wrong: r1c1=1 is wrong; 80 cells left'
}

test_a_sukaku_keeps_its_marks() {
    sudoku convert -f sukaku "$TOP/tests/bench/puzzles/sukaku.txt" >in
    sudoku convert in | diff in -
    for format in json csv; do
        run 0 sudoku solve -f $format in
        says out "$(cat in)"
        sudoku convert out | diff in -
    done
    sudoku shuffle -n 3 --seed 1 in >shuffled
    run 0 sudoku count shuffled
    holds out 1 1 1
    sudoku filter --distinct in shuffled | diff in -
    run 0 sudoku verify --answers "$(sudoku solve in)" in
    run 1 sudoku verify --answers "$SOLVED" in
    says out 'wrong: r1c1=7,'
}

test_what_cannot_honour_a_sukaku_refuses_it() {
    # shellcheck disable=SC2086 # The command may be several words.
    for command in canon minimize 'convert -f rows' 'shuffle -f list' 'filter -f grid'; do
        run 2 sudoku $command "$TOP/tests/bench/puzzles/sukaku.txt"
        holds out Invalid
        says err 'pencil marks that are part of the puzzle'
    done
    run 2 sudoku book "$TOP/tests/bench/puzzles/sukaku.txt"
    says err 'cannot honour the marks'
}

test_a_plus_may_follow_any_cell() {
    run 0 sudoku convert ":0000:x:7.+5${EXAMPLE:3}::::" "7+6+5${EXAMPLE:3}"
    holds out "7.5${EXAMPLE:3}" "765${EXAMPLE:3}"
    run 0 sudoku convert "+7.531.2.4428+7${EXAMPLE:13}"
    holds out "7.531.2.44287${EXAMPLE:13}"
}

test_the_marks_of_a_player_count_however_they_are_given() {
    local erased=$MARKS/true-digit-erased-r4c4.in way
    local message='wrong: a true digit was erased from the pencil marks; put back 9 in r4c4'
    sudoku convert -q "$MARKS/words.in" >puzzle
    { cat puzzle; echo Progress:; cat "$erased"; } >game
    printf '%s\n' puzzle,mine "$(cat puzzle),$(sudoku convert -f sukaku "$erased")" >game.csv
    for way in "--answers $erased puzzle" "puzzle $erased" game game.csv; do
        read -ra way <<<"$way"
        run 0 sudoku hint "${way[@]}"
        says out "$message"
        lines out 1
        run 1 sudoku verify -f json "${way[@]}"
        says out '"status":"wrong"'
        says out '"erased":[[4,4,9]]'
    done
    sudoku hint "$MARKS/words.in" >wanted
    sudoku hint --answers "$MARKS/words.in" puzzle | diff wanted -
    sudoku hint puzzle "$MARKS/words.in" | diff wanted -
    run 1 sudoku verify --answers "$MARKS/words.in" puzzle
    says out 'unfinished: right so far'
}

test_marks_may_rule_out_all_of_several_solutions() {
    run 1 sudoku verify --answers "$TWOFOLD:411 611 711" "$TWOFOLD"
    says out 'wrong: no solution has all these entries'
}

test_a_full_grid_under_progress_is_the_players() {
    printf '%s\n' "$EXAMPLE" "Progress: 9${SOLVED:1}" "$EXAMPLE" Progress: "$SOLVED" "$EXAMPLE" "Solved: $SOLVED" \
        "{\"puzzle\": \"$EXAMPLE\", \"solution\": \"$SOLVED\", \"progress\": \"9${SOLVED:1}\"}" | run 0 sudoku hint
    holds out 'wrong: r1c1=9 is wrong' '' 'The grid is complete and correct.' '' \
        'Hidden single: box 1 has room for 5 only in r1c3, so place 5 in r1c3.' '' 'wrong: r1c1=9 is wrong'
}

test_hint_pairs_two_files() {
    echo "9${SOLVED:1}" >mine
    run 0 sudoku hint "$TOP/puzzles/example.txt" mine
    holds out 'wrong: r1c1=9 is wrong'
    run 0 sudoku hint "$EXAMPLE" "..5${EXAMPLE:3}"
    holds out 'Hidden single: box 1 has room for 6 only in r1c2, so place 6 in r1c2.'
    run 0 sudoku hint "$EXAMPLE" "$TOP/puzzles/easy.txt"
    [ "$(grep -c . out)" = 7 ]
    holds err
}

test_a_finished_grid_is_said_to_be_so() {
    run 0 sudoku hint "$SOLVED"
    holds out 'The grid is complete and correct.'
    run 0 sudoku check "$SOLVED"
    holds out 'unique: the grid is complete and correct'
    run 2 sudoku verify "$SOLVED"
    says err "'sudoku check' checks a full grid"
    printf '%s\n' id,puzzle "1,$SOLVED" | run 1 sudoku verify
    says out "'sudoku check' checks a full grid"
}

# The digits placed have two solutions, and the marks rule one of them out.
test_verify_holds_an_answer_to_the_marks_of_a_sukaku() {
    local first second cell=0
    sudoku solve --all "$TWOFOLD" >both
    { read -r first && read -r second; } <both
    while [ "${first:cell:1}" = "${second:cell:1}" ]; do cell=$((cell + 1)); done
    repeat 2 ":x:x:$TWOFOLD:${second:cell:1}$((cell / 9 + 1))$((cell % 9 + 1)):::" >in
    run 1 sudoku verify --answers both in
    [ "$(cut -d : -f 1 out | xargs)" = 'solved wrong' ]
    says out "r$((cell / 9 + 1))c$((cell % 9 + 1))=${second:cell:1}"
}

# The search runs out of patience with its quick guesses after it has found some of these.
test_the_solutions_of_a_hard_sukaku_are_counted_once() {
    sudoku convert "$TOP/tests/bench/puzzles/sukaku.txt" | sed -E 's/^(.{225}.{225}).{9}/\1123456789/' >in
    sudoku solve --all in | sort -u >out
    lines out 16
    [ "$(sudoku count in)" = 16 ]
}
