# --append, --keep file and --blank.

test_a_line_gets_a_tab_and_its_usual_result() {
    local command
    printf '%s\n' "Puzzle 1: $EXAMPLE # easy" "${EXAMPLE:1}" "$UNSOLVABLE" "$TWOFOLD $SOLVED" >in
    for command in solve 'solve --work' count check rate 'rate --ed' verify; do
        # shellcheck disable=SC2086
        exits 2 sudoku $command in 2>/dev/null | paste in - >wanted
        # shellcheck disable=SC2086
        run 2 sudoku $command --append in
        diff wanted out
    done
}

test_a_grid_of_several_lines_is_written_on_one() {
    { echo Grid 1; sudoku convert -f grid "$EXAMPLE"; echo Solution:; sudoku solve -f rows "$EXAMPLE"; } >in
    run 0 sudoku count --append in
    holds out "$EXAMPLE"$'\t1'
    run 0 sudoku verify --append in
    holds out "$EXAMPLE $SOLVED"$'\tsolved: all 81 cells are right'
    for _ in 1 2 3 4 5; do printf '%s\n' Monday "Puzzle: $EXAMPLE" "Answer: $SOLVED"; done | sudoku verify --append | uniq >out
    holds out "Puzzle: $EXAMPLE $SOLVED"$'\tsolved: all 81 cells are right'
    sudoku convert -f marks "$EXAMPLE:711 711" | run 0 sudoku count --append
    holds out "$(sudoku convert -f sukaku "$EXAMPLE:711 711")"$'\t0'
}

test_damaged_rows_do_not_become_a_puzzle() {
    sudoku convert -f rows "$EXAMPLE" | sed '1s/^.//' >in
    run 2 sudoku solve --append in
    holds out "$(xargs <in)"$'\tInvalid'
    sed '2s/^/./' in | run 2 sudoku solve --append
    exits 2 sudoku solve out 2>/dev/null >again
    holds again Invalid
}

test_a_table_gains_columns_under_new_names() {
    printf '%s\r\n' '"Id";puzzle;Level;status' "\"a;1\";$EXAMPLE;\"x\"\"\";ok" "b;${EXAMPLE:0:30}" "c;$TWOFOLD;y;" >in
    run 2 sudoku rate --append in in
    printf '%s\r\n' "\"a;1\";$EXAMPLE;\"x\"\"\";ok;1.2;easy;hidden single;unique" "b;${EXAMPLE:0:30};;;;;;invalid" \
        "c;$TWOFOLD;y;;;;;multiple" >rows
    printf '%s\r\n' '"Id";puzzle;Level;status;rating;level_2;technique;status_2' | cat - rows rows | diff - out
    printf '%s\n' id,puzzle "1,${EXAMPLE:1}" "2,$CLASHING" | run 2 sudoku count --append
    holds out id,puzzle,count,capped "1,${EXAMPLE:1},invalid," "2,$CLASHING,0,false"
    printf '%s\n' id,puzzle "2,$CLASHING" | run 1 sudoku check --append
    holds out id,puzzle,message,status "2,$CLASHING,\"$(exits 1 sudoku check "$CLASHING" | cut -d ' ' -f 2-)\",conflict"
}

test_a_header_comes_before_a_row_that_is_refused() {
    { seq -s , -f 'c%g' 81; for puzzle in "${EXAMPLE:1}" "$EXAMPLE" "$EXAMPLE"; do
        fold -w 1 <<<"${puzzle//./0}" | paste -s -d , -
    done; } | run 2 sudoku solve --append
    cut -d , -f 82- out >gained
    holds gained solution,status ,invalid "$SOLVED,unique" "$SOLVED,unique"
}

test_a_chain_of_commands_keeps_what_each_has_added() {
    sudoku solve --append "$TOP/puzzles/answers.csv" | sudoku rate --append | sudoku check --append >out
    head -n 1 out >header
    holds header id,puzzle,answer,solution,status,rating,level,technique,status_2,message,status_3
    cut -d , -f 1-3 out | diff "$TOP/puzzles/answers.csv" -
}

test_a_record_of_json_gains_members() {
    printf '%s\n' '[' ' {' '  "id": 1,' "  \"p\": \"$EXAMPLE\"" ' },' \
        " {\"c\\u006funt\": 5, \"p\": \"$EXAMPLE\", \"x\": {\"capped\": 1} }," ' {"id": 3, "p": ""}]' >in
    run 2 sudoku count --append in
    holds out "{\"id\":1,\"p\":\"$EXAMPLE\",\"count\":1,\"capped\":false}" \
        "{\"c\\u006funt\": 5, \"p\": \"$EXAMPLE\", \"x\": {\"capped\": 1},\"count_2\":1,\"capped\":false}" \
        '{"id": 3, "p": "","count":null,"capped":null,"status":"invalid","error":"found a record with no puzzle, expected 81 cells in its field"}'
    echo "[\"$EXAMPLE\", \"$CLASHING\"]" | run 1 sudoku solve --append
    holds out "{\"puzzle\":\"$EXAMPLE\",\"solution\":\"$SOLVED\",\"status\":\"unique\"}" \
        "{\"puzzle\":\"$CLASHING\",\"solution\":null,\"status\":\"conflict\"}"
    printf '%s\n' "{\"p\":\"$EXAMPLE\"}" '{"p":"53..' "{\"p\":\"$EXAMPLE\"}" | run 2 sudoku solve --append
    says out '{"puzzle":"{\"p\":\"53..","solution":null,"status":"invalid","error":'
    lines out 3
}

test_every_shape_reads_back_with_its_results() {
    local file
    for file in "$TOP"/tests/shapes/*; do
        [[ $file != *by-columns* ]] || continue
        sudoku convert -q "$file" >wanted 2>/dev/null || continue
        sudoku count --limit 2 -q --append "$file" | sudoku convert -q | awk '!seen[$0]++' |
            diff <(awk '!seen[$0]++' wanted) - || fail "$file"
    done
}

test_append_goes_with_no_other_way_to_print() {
    local option
    for option in --format=csv --keep=id --all --trace; do
        run 2 sudoku solve --append "$option" "$EXAMPLE"
        holds err "sudoku: --append does not go with ${option%=*}"
    done
    run 2 sudoku convert --append "$EXAMPLE"
}

test_append_shows_no_escape_code_on_a_terminal() {
    printf 'id,puzzle\n\033[2J,%s\n' "$EXAMPLE" >in
    on_terminal 0 'sudoku solve --append in'
    says out "$EXAMPLE,$SOLVED,unique"
    lacks out $'\033'
}

test_the_field_file_is_the_inputs_name_unless_a_record_has_it() {
    repeat 5 "$EXAMPLE" >a.txt
    printf '%s\n' id,puzzle "1,$EXAMPLE" >b.csv
    printf '%s\n' file,puzzle "own,$EXAMPLE" >c.csv
    sudoku count --keep file a.txt b.csv c.csv - <<<"$EXAMPLE" | uniq | cut -f 2 >out
    holds out a.txt b.csv own -
    sudoku count --keep file -f json a.txt b.csv c.csv | sed 's/.*"kept"://' | uniq >out
    holds out '{"file":"a.txt"}}' '{"file":"b.csv"}}' '{"file":"own"}}'
    sudoku count --keep 'file,*' -f csv b.csv | cut -d , -f 7- >out
    holds out file,id b.csv,1
}

test_blanks_can_be_zeros() {
    local format
    for format in line rows grid sukaku json csv; do
        run 0 sudoku convert --blank 0 -f $format <<<"$EXAMPLE"
        sudoku convert -f $format <<<"$EXAMPLE" | tr . 0 | diff - out
        [ "$(sudoku convert out)" = "$EXAMPLE" ]
    done
    sudoku convert -f marks "$EXAMPLE" | diff - <(sudoku convert --blank 0 -f marks "$EXAMPLE")
    sudoku generate -n 3 --seed 1 | tr . 0 | diff - <(sudoku generate -n 3 --seed 1 --blank 0)
    [ "$(sudoku rate --ed --blank 0 "$EXAMPLE")" = "${EXAMPLE//./0} ED=1.2/1.2/1.2" ]
    run 2 sudoku filter --blank 0 "$EXAMPLE"
    says err 'needs a format'
}

test_results_stand_under_their_names_in_every_row() {
    printf '%s\n' id,puzzle "1,$EXAMPLE," "2,$EXAMPLE" >a.csv
    printf '%s\r\n' $'\xef\xbb\xbf'id,puzzle "3,$EXAMPLE" >b.csv
    run 0 sudoku count --append a.csv b.csv
    holds out id,puzzle,count,capped {1,2}",$EXAMPLE,1,false" "3,$EXAMPLE,1,false"$'\r'
}

test_json_that_is_cut_anywhere_stays_json() {
    local record="{\"id\":2,\"p\":\"$EXAMPLE\",\"x\":5}" size
    for size in 14 50 95 100; do
        printf '%s\n' "$record" "${record:0:size}" | sudoku count --append 2>/dev/null >out || [ $? = 2 ]
        grep -c '^{.*}$' out >count
        holds count 2
    done
}

test_json_by_columns_would_lose_its_other_columns() {
    run 2 sudoku rate --append <<<"{\"id\":{\"0\":7,\"1\":8},\"puzzle\":{\"0\":\"$EXAMPLE\",\"1\":\"$TWOFOLD\"}}"
    holds out
    says err "'id'"
}
