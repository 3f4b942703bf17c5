# Data sets: their fields, and filter.

test_a_column_may_be_chosen() {
    printf '%s\n' id,puzzle,reply "1,$EXAMPLE,$SOLVED" "2,$EXAMPLE,..${SOLVED:2}" "3,$EXAMPLE," >in.csv
    run 2 sudoku convert --column reply in.csv
    holds out "$SOLVED" "..${SOLVED:2}" Invalid
    exits 2 sudoku convert -q --column 3 in.csv 2>/dev/null | diff - out
    for option in --column --keep --answer-column; do
        run 2 sudoku verify $option nothing -f csv in.csv
        holds out
        holds err "sudoku: in.csv: no field is called 'nothing'; found 'id', 'puzzle', 'reply'"
    done
    sudoku solve -f json "$EXAMPLE" | run 2 sudoku solve --column grid
    holds out
    says err "found 'file', 'line', 'puzzle', 'status', 'solution'"
}

test_kept_fields_stay_text_and_read_back() {
    printf '%s\n' 'note,quizzes,solution' "\"=1+1, \"\"a\"\""$'\t'"b\",$EXAMPLE,$SOLVED" '-3,,' >in.csv
    run 2 sudoku solve --keep note,solution -f csv in.csv
    [ "$(head -n 1 out)" = line,puzzle,status,solution,error,note,kept_solution ]
    says out ",\"'=1+1, \"\"a\"\""$'\t'"b\",$SOLVED"
    says out '",-3,'
    run 2 sudoku count --keep note -f json in.csv
    says out '"capped":false,"kept":{"note":"=1+1, \"a\"\u0009b"}}'
    run 2 sudoku count --keep note in.csv
    holds out $'1\t=1+1, "a"\\x09b' $'Invalid\t-3'
    for format in line json csv; do
        exits 2 sudoku canon --keep quizzes,solution,note -f $format in.csv 2>/dev/null | run 2 sudoku convert
        holds out "$CANONICAL" Invalid
    done
}

test_filter_prints_records_as_they_were_written() {
    printf '%s\r\n' 'id;puzzle' "1;$TWOFOLD" "\"2\";$EXAMPLE" "3;$CLASHING" >in.csv
    run 0 sudoku filter --status unique in.csv in.csv
    holds out $'id;puzzle\r' "\"2\";$EXAMPLE"$'\r' "\"2\";$EXAMPLE"$'\r'
    run 0 sudoku filter -v --status unique,multiple -f line in.csv
    holds out "$CLASHING"
    run 1 sudoku filter --status unsolvable in.csv
    for format in line rows list grid json csv; do
        sudoku convert -f $format "$TOP/puzzles/hard.txt" >in
        sudoku filter --level hard in | diff in -
    done
    run 0 sudoku filter --clues 17-30 "$TOP/tests/shapes/grid-solution-title.in"
    diff out "$TOP/tests/shapes/grid-solution-title.in"
    run 2 sudoku filter "${EXAMPLE:1}" "$EXAMPLE"
    holds out "$EXAMPLE"
}

test_filter_agrees_with_the_other_commands() {
    sudoku generate -n 300 --seed 4 >in
    printf '%s\n' "$EXAMPLE" "$TWOFOLD" >>in
    lines in 302
    exits 1 sudoku rate -q in | paste - in >rated
    sudoku filter --rating 2.0-4.2 in | diff - <(awk '$1 >= 2 && $1 <= 4.2 { print $NF }' rated)
    sudoku filter --level diabolical in | diff - <(awk '$2 == "diabolical" { print $NF }' rated)
    sudoku filter --clues 24 in | diff - <(awk 'gsub(/[1-9]/, "&") == 24' in)
    sudoku filter -v --minimal in | diff - <(tail -n 2 in)
    for seed in $(seq 40); do sudoku shuffle --seed "$seed" in; done | cat in - >many
    sudoku filter --distinct -j 3 many | diff in -
    sudoku filter --distinct -v -f line many | diff - <(tail -n +303 many)
}

test_full_grids_among_puzzles_get_one_note() {
    { repeat 5000 "$EXAMPLE"; repeat 5000 "$SOLVED"; } | run 0 sudoku convert
    lines out 10000
    lines err 1
    says err '-:5001: this input has full grids among its puzzles'
    { repeat 5000 "$SOLVED"; echo "$TWOFOLD"; } | run 0 sudoku convert
    lines err 1
    says err '-:1: this input has full grids among its puzzles'
    repeat 3 "$SOLVED" | run 0 sudoku convert
    holds err
    printf '%s\n' "$EXAMPLE" "Solution: $SOLVED" id,puzzle "1,$SOLVED" | run 0 sudoku convert
    holds err
}

test_our_outputs_read_whole_when_joined() {
    printf '%s\n' "$EXAMPLE" "$SOLVED" "$TWOFOLD" >in
    sudoku generate --seed 1 >made
    cat in in made in >wanted
    lines wanted 10
    for first in line rows list grid json csv; do
        for second in line rows list grid json csv; do
            {
                sudoku convert -q -f $first in
                sudoku convert -q -f $second in
                sudoku generate --seed 1 -f csv
                sudoku solve -q -f csv in
            } | sudoku convert -q | diff wanted -
        done
    done
}

test_filter_takes_both_ends_of_a_range() {
    sudoku convert "$TOP/puzzles/hard.txt" >in
    [ "$(sudoku rate in | cut -f 1 | xargs)" = '4.2 4.5 4.2 2.5 2.6 4.5' ]
    sudoku filter --rating 2.6-4.2 in | diff - <(sed -n '1p; 3p; 5p' in)
    # An extreme puzzle is known by its first step of 9.0, with no need to finish the rating.
    local least=...2....4.....57....8.3...22.....4.14.6...3..15.8......1.9....76..7.2..3.....62..
    run 0 sudoku rate "$least"
    [ "$(cut -f 1,2 out)" = $'9.0\textreme' ]
    run 0 sudoku filter --level extreme "$least"
    holds out "$least"
}

test_distinct_remembers_every_puzzle_of_a_large_file() {
    sudoku generate -n 1100 --seed 1 >in
    lines in 1100
    sudoku filter --distinct in in | diff in -
}

test_no_kept_field_starts_as_a_formula() {
    printf '%s\n' note,puzzle {=A1,+A1,-A1,@A1,'" =A1"',-1.2.3,-1.5,A1}",$EXAMPLE" >in.csv
    sudoku convert --keep note -f csv in.csv | cut -d , -f 5 >out
    holds out note "'=A1" "'+A1" "'-A1" "'@A1" "' =A1" "'-1.2.3" -1.5 A1
}

test_typographic_dots_and_dashes_are_blanks() {
    for blank in · ∙ ⋅ ・ ． ‐ ‑ ‒ – — ― − －; do
        echo "${EXAMPLE//./$blank}" | run 0 sudoku convert
        holds out "$EXAMPLE"
    done
}

test_filter_keeps_a_solution_that_comes_after_a_pause() {
    needs_posix
    mkfifo seen
    {
        echo "Puzzle: $EXAMPLE"
        read -r <seen
        printf '%s\n' "Solution: $SOLVED" "Puzzle: $TWOFOLD" "Solution: $(sudoku solve -q "$TWOFOLD")"
    } | sudoku filter --status unique | { head -n 1; echo >seen; cat; } >out
    holds out "Puzzle: $EXAMPLE" "Solution: $SOLVED"
}

test_filter_keeps_a_wide_header_and_a_long_field() {
    { seq -s , -f c%g 4096 | tr '\n' ,; echo puzzle; seq -s , 4096 | tr '\n' ,; echo "$EXAMPLE"; } >wide.csv
    sudoku filter wide.csv | cmp - wide.csv
    { printf 'puzzle,note\n%s,"' "$EXAMPLE"; repeat 200000 'some words'; echo '"'; } >long.csv
    sudoku filter long.csv | cmp - long.csv
}

test_a_grid_that_a_name_hides_gets_one_note() {
    printf '%s\n' puzzle,other "$EXAMPLE,$TWOFOLD" "$EXAMPLE,$TWOFOLD" >in.csv
    run 0 sudoku convert in.csv
    holds out "$EXAMPLE" "$EXAMPLE"
    holds err "sudoku: in.csv:2: the grid in the field 'other' does not fit the puzzle, and is not read as one; --column reads that field"
    for format in csv json; do
        sudoku convert --keep other -f $format in.csv 2>&1 | run 0 sudoku convert
        holds out "$EXAMPLE" "$EXAMPLE"
        holds err
    done
}

test_a_data_set_stays_whole() {
    printf '%s\n' 'id,puzzle,x,x,status' "1,$EXAMPLE,-1.5e-3,+1,a;b" "2,$EXAMPLE,\""$'\n'"=1\",," >in.csv
    run 0 sudoku convert -f csv in.csv
    holds out line,puzzle,status,error,id,x,x_2,kept_status "2,$EXAMPLE,ok,,1,-1.5e-3,+1,\"a;b\"" \
        "3,$EXAMPLE,ok,,2,\"'" '=1",,'
    for command in convert filter "count --keep=*"; do
        set -f
        # shellcheck disable=SC2086 # The command may be two words.
        run 0 sudoku $command -f json in.csv
        says out '"kept":{"id":"1","x":"-1.5e-3","x_2":"+1","status":"a;b"}}'
    done
}

test_a_field_without_a_column_is_an_error() {
    printf '{"puzzle": "'"$EXAMPLE"'", %s}\n' '"a": 1' '"a": 2, "b": 3' >in.jsonl
    run 2 sudoku convert -q -f csv in.jsonl
    says err "in.jsonl:2: the field 'b' has no column"
    run 0 sudoku convert -f csv --keep a,b in.jsonl
    holds out line,puzzle,status,error,a,b "1,$EXAMPLE,ok,,1," "2,$EXAMPLE,ok,,2,3"
}

test_control_bytes_of_a_table_do_not_reach_a_terminal() {
    printf '%s\n' puzzle,note "$EXAMPLE,"$'\e[2J' >in.csv
    on_terminal 0 'sudoku convert -f csv in.csv' </dev/null
    says out '\x1b[2J'
}

test_a_kept_solution_gets_the_disguise_of_its_puzzle() {
    printf '%s\n' id,puzzle,solution "1,$EXAMPLE,$SOLVED" >in.csv
    sudoku shuffle -n 3 --seed 1 --keep '*' -f csv in.csv >shuffled
    [ "$(cut -d , -f 2 shuffled | sort -u | wc -l)" -eq 4 ]
    sudoku canon --keep solution -f json shuffled >least
    run 0 sudoku verify shuffled least
    lines out 6
    sudoku convert least | uniq >out
    holds out "$CANONICAL"
}

test_filter_leaves_out_the_disguises_of_another_file() {
    sudoku shuffle "$EXAMPLE" >excluded
    run 0 sudoku filter --exclude excluded "$EXAMPLE" "$TWOFOLD"
    holds out "$TWOFOLD"
    echo "${EXAMPLE:1}" >>excluded
    run 2 sudoku filter --exclude excluded "$TWOFOLD"
    holds out
}

test_a_solution_in_rows_or_in_81_columns_is_disguised_too() {
    sudoku convert -f rows "$EXAMPLE" "$SOLVED" -q | sed 's/$/\\n/' | tr -d '\n' >reply
    echo "{\"puzzle\": \"$EXAMPLE\", \"response\": \"$(cat reply)\"}" >in.jsonl
    { seq -s , -f p%g 81 | tr '\n' ,; seq -s , -f s%g 81; echo "${EXAMPLE//./0}$SOLVED" | sed 's/./&,/g; s/,$//'; } >in.csv
    for file in in.jsonl in.csv; do
        sudoku shuffle --seed 1 --keep '*' -f json $file | run 0 sudoku verify
        holds out 'solved: all 81 cells are right'
    done
}

test_fields_that_are_named_as_ours_are_kept() {
    printf '%s\n' line,puzzle,status,error "north,$EXAMPLE,draft,none" | run 0 sudoku convert -f json
    says out '"kept":{"line":"north","status":"draft","error":"none"}}'
    printf '%s\n' easy,hard "$EXAMPLE,$TWOFOLD" | run 0 sudoku convert -f csv
    holds out line,puzzle,status,error "2,$EXAMPLE,ok," "2,$TWOFOLD,ok,"
}

test_a_field_of_json_keeps_its_type() {
    local kept='"a":false,"b":-1.5e3,"c":[1,"x",{"d":null}],"e":"false","f":{},"g":null,"h":"7"'
    echo "{\"puzzle\":\"$EXAMPLE\",$kept}" | run 0 sudoku convert -f json
    says out "\"kept\":{$kept}}"
    sudoku convert -f json out >again
    says again "\"kept\":{$kept}}"
    printf '%s\n' "{'puzzle': '$EXAMPLE', 'a': True, 'b': NaN, 'c': [007, 'it\"s', # why" " {k: None},]}" |
        run 0 sudoku solve -f json --keep a,b,c
    says out '"kept":{"a":true,"b":"NaN","c":["007","it\"s",{"k":null}]}}'
    { echo '{"year": 2026, "all": ['; repeat 300 "{\"puzzle\": \"$EXAMPLE\"},"; echo ']}'; } | run 0 sudoku count -f json --keep year
    [ "$(grep -c '"kept":{"year":2026}' out)" = 300 ]
    printf '%s\n' puzzle,a,b "$EXAMPLE,false,7" | run 0 sudoku convert -f json
    says out '"kept":{"a":"false","b":"7"}}'
}

test_a_lone_sign_is_no_formula() {
    printf '%s\n' puzzle,a,b,c "$EXAMPLE,-,+,-a" | run 0 sudoku convert -f csv
    says out ",ok,,-,+,'-a"
}

test_the_columns_of_csv_do_not_depend_on_how_the_input_arrives() {
    echo "{\"puzzle\": \"${EXAMPLE:1}" >damaged
    echo "{\"puzzle\": \"$EXAMPLE\", \"id\": 7}" >whole
    cat damaged whole | run 2 sudoku convert -f csv
    cut -d , -f 2- out >wanted
    says out line,puzzle,status,error,id
    says wanted "$EXAMPLE,ok,,7"
    run 2 sudoku convert -f csv damaged whole
    cut -d , -f 2- out | diff wanted -
    { cat damaged; sleep 0.2; cat whole; } | run 2 sudoku convert -f csv
    cut -d , -f 2- out | diff wanted -
    { repeat 9000 "${EXAMPLE:1}"; cat whole; } | run 2 sudoku convert -f csv
    lines out 9002
    says out "9001,$EXAMPLE,ok,,7"
}

test_one_seed_gives_other_grids_to_another_request() {
    sudoku generate -n 100 --clues 36 --seed 42 | sudoku solve >solutions
    sudoku generate -n 100 --clues 30 --seed 42 | sudoku solve >>solutions
    sort -u solutions >distinct
    lines distinct 200
}
