# Data sets as other tools write them. What a file names is what is read.

ZEROS=${EXAMPLE//./0}
WRONG=9${SOLVED:1}

cells() { # GRID SEPARATOR
    sed "s/./&$2/g; s/$2\$//" <<<"$1"
}

reads() { # GRID...: standard input gives just these, without a word.
    run 0 sudoku convert
    holds out "$@"
    holds err
}

test_a_field_named_puzzle_does_not_make_way_for_its_solution() {
    local lost
    for lost in TODO 12 7.65E+080; do
        printf '%s\n' puzzle,solution "$lost,$SOLVED" "$lost,$SOLVED" | run 2 sudoku solve
        holds out Invalid Invalid
        echo "{\"puzzle\": \"$lost\", \"solution\": \"$SOLVED\", \"attempt\": \"..${SOLVED:2}\"}" | run 2 sudoku solve
        holds out Invalid
    done
    says err 'format the column as text'
    run 2 sudoku solve "$TOP/tests/broken/csv-rounded-by-a-spreadsheet.csv"
    holds out Invalid Invalid Invalid
    printf '%s\n' puzzle,board "Daily,$EXAMPLE" | reads "$EXAMPLE"
    printf '%s\n' puzzle,clues "7,$EXAMPLE" | reads "$EXAMPLE"
}

test_a_grid_beside_81_columns_is_a_second_grid() {
    local record
    record=$(cells "$ZEROS" ,),$WRONG
    printf '%s\n' "$(printf 'c%d,' {0..80})answer" "$record" "$record" >in.csv
    reads "$EXAMPLE" "$EXAMPLE" <in.csv
    tail -n 2 in.csv | reads "$EXAMPLE" "$EXAMPLE"
    run 1 sudoku verify in.csv
    holds out 'wrong: r1c1=9 is wrong' 'wrong: r1c1=9 is wrong'
}

test_columns_out_of_order_are_refused() {
    local header
    for header in "$(printf 'c%d\n' {0..80} | LC_ALL=C sort)" "$(printf '%s\n' {1..9}{1..9} | sed -E 's/(.)(.)/r\2c\1/')"; do
        { paste -sd , - <<<"$header"; cells "$ZEROS" ,; } | run 2 sudoku solve
        holds out Invalid
        says err 'out of order'
    done
    { echo {A..I}{1..9} | tr ' ' ,; cells "$ZEROS" ,; } | reads "$EXAMPLE"
}

test_a_mask_is_no_puzzle_and_no_answer() {
    printf '%s\n' mask,board,reply "${ZEROS//[1-9]/1},$ZEROS,$SOLVED" >in.csv
    reads "$EXAMPLE" <in.csv
    run 0 sudoku verify in.csv
}

test_a_header_one_field_short_names_the_last_fields() {
    printf '"id"\t"puzzle"\t"solution"\t"mine"\n"1"\t7\t"%s"\t"%s"\t"%s"\n' "$EXAMPLE" "$SOLVED" "$WRONG" >in
    run 1 sudoku verify --answer-column mine --keep id in
    holds out $'wrong: r1c1=9 is wrong\t7'
    sed 's/"puzzle"/"p"/' in | run 0 sudoku convert --keep id
    holds out "$EXAMPLE"$'\t7'
    printf '"solution","puzzle","id"\n"a","%s","%s",7\n' "$SOLVED" "$EXAMPLE" | run 0 sudoku convert --keep id
    holds out "$EXAMPLE"$'\t7'
    { printf '"V%d",' {1..80}; printf '"V81"\n"1",'; cells "$ZEROS" ,; } | reads "$EXAMPLE"
}

# by_columns ROWS FORM NAME=VALUE...: as pandas saves a table, or with FORM '' as lists.
by_columns() {
    awk -v rows="$1" -v form="$2" -v columns="${*:3}" 'BEGIN {
        for (c = 1; c <= split(columns, column, " "); c++) {
            split(column[c], pair, "=")
            printf "%s\"%s\":%s", c == 1 ? "{" : ",", pair[1], form == "" ? "[" : "{"
            for (i = 0; i < rows; i++)
                printf "%s%s\"%s\"", i == 0 ? "" : ",", form == "" ? "" : "\"" form i "\":", pair[2]
            printf "%s", form == "" ? "]" : "}"
        }
        print "}"
    }'
}

test_json_by_columns_gives_one_result_for_each_row() {
    local rows form command
    for rows in 3 600; do
        for form in '' 1; do
            by_columns $rows "$form" id=17 solution="$SOLVED" puzzle="$EXAMPLE" gpt4="..${SOLVED:2}" level=easy >in
            run 0 sudoku convert in
            repeat $rows "$EXAMPLE" | diff - out
            holds err
            sudoku convert --column solution in | diff - <(repeat $rows "$SOLVED")
            sudoku convert --column puzzle in | diff - out
            for command in verify 'solve --keep id' 'solve --keep *' 'verify --answer-column solution'; do
                read -ra command <<<"$command"
                run 2 sudoku "${command[@]}" in
                says err 'saved column by column'
            done
            run 0 sudoku convert -f json in
            says err 'are left out'
        done
    done
}

test_the_columns_of_a_split_table_name_its_fields() {
    local rows
    for rows in 1 300; do
        { echo '{"columns": ["id", "solution", "puzzle", "reply"], "index": [0], "data": ['
          repeat $rows "[7, \"$SOLVED\", \"$EXAMPLE\", \"I give up\"],"; echo ']}'; } >in
        run 2 sudoku verify in
        says err "'solution' and 'reply' differ"
        sudoku convert --keep id in | diff - <(repeat $rows "$EXAMPLE"$'\t7')
    done
}

test_a_column_of_puzzles_may_have_lost_some() {
    echo "{\"puzzle\": [\"$EXAMPLE\", null], \"solution\": [\"$SOLVED\", \"$SOLVED\"]}" | run 2 sudoku convert
    holds out "$EXAMPLE" Invalid
    by_columns 3 1 puzzle=7.6e80 solution="$SOLVED" | run 2 sudoku convert
    holds out Invalid Invalid Invalid
    by_columns 300 1 puzzle="$EXAMPLE" mask="${ZEROS//[1-9]/1}" | run 0 sudoku convert
    lines out 300
    by_columns 1 1 id=a puzzle="$EXAMPLE" | run 0 sudoku convert --keep id
    holds out "$EXAMPLE"$'\ta'
}

test_numpy_files_read() {
    local float='s/[0-9]/&.000000000000000000e+00/g'
    cells "$ZEROS" ' ' | sed "$float" | reads "$EXAMPLE"
    cells "$ZEROS" , | sed "$float" | reads "$EXAMPLE"
    fold -w 1 <<<"$ZEROS" | sed "$float" | reads "$EXAMPLE"
    cells "$EXAMPLE" ' ' | fold -w 18 | sed "s/\./nan/g; $float" | reads "$EXAMPLE"
    cells "$EXAMPLE" ' ' | sed "s/\./-1/g; $float" | reads "$EXAMPLE"
    for _ in 1 2; do echo "[$(cells "$ZEROS" ' ')]" | fold -w 75; done | reads "$EXAMPLE" "$EXAMPLE"
    echo "array([$(cells "$ZEROS" '., ').], dtype=float32)" | fold -s -w 75 | reads "$EXAMPLE"
    { echo "[$(cells "${ZEROS:1}" ' ')]" | fold -w 75; echo "$EXAMPLE"; } | run 2 sudoku convert
    holds out Invalid "$EXAMPLE"
}

test_dumps_and_sheets_read() {
    printf '%s\n' '{"columns": [' '"id",' '"puzzle",' '"key",' '"mine"' '], "index": [' 0, 1 '], "data": [' \
        "[7, \"$EXAMPLE\", \"$SOLVED\", \"..${SOLVED:2}\"], [8, \"$TWOFOLD\", null, null]]}" | reads "$EXAMPLE" "$TWOFOLD"
    printf '%s\n' 'BEGIN TRANSACTION;' 'CREATE TABLE t(id,puzzle);' "INSERT INTO t VALUES(1,'$EXAMPLE');" \
        "INSERT INTO t VALUES(2,'$TWOFOLD');" 'COMMIT;' | reads "$EXAMPLE" "$TWOFOLD"
    printf '%s\n' ',"Sudoku of May, 2024"' , ,puzzle ",$EXAMPLE" | reads "$EXAMPLE"
}

test_one_damaged_line_is_one_result() {
    local blank
    sudoku generate -n 1000 --clues 30-36 --seed 1 >in
    for blank in : + / ',' '|' '#' '"' '[' $'\t'; do
        tr . "$blank" <in | run 2 sudoku solve
        repeat 1000 Invalid | diff - out
    done
}

test_a_large_record_is_read_or_refused_as_one() {
    {
        echo "{\"puzzle\": \"$EXAMPLE\", \"logprobs\": ["
        repeat 40000 '{"token": "5", "logprob": -0.1, "bytes": [53]},'
        echo "{}], \"response\": \"$WRONG\"}"
        echo "{\"question\": \"$EXAMPLE\","
        repeat 140000 '"k": 1,'
        echo "\"response\": \"$WRONG\"}"
        echo "{\"puzzle\": \"$EXAMPLE\", \"response\": \"$SOLVED\"}"
    } | run 2 sudoku verify
    holds out 'wrong: r1c1=9 is wrong' Invalid 'solved: all 81 cells are right'
    says err 'past the limit of 131072 fields'
}

test_records_may_be_listed_as_answers() {
    { echo '{"name": "May", "answers": ['; repeat 5000 "{\"puzzle\": \"$EXAMPLE\", \"answer\": \"$SOLVED\"},"; echo ']}'; } |
        run 0 sudoku verify
    lines out 5000
}

test_a_repeated_key_is_numbered() {
    echo "{\"puzzle\": \"$EXAMPLE\", \"a\": 1, \"a_2\": 2, \"a\": 3, \"a\": 4}" | run 0 sudoku convert -f csv
    holds out line,puzzle,status,error,a,a_2,a_3,a_4 "1,$EXAMPLE,ok,,1,2,3,4"
}

test_a_mask_is_no_puzzle_in_a_record_that_is_broken() {
    sudoku convert "$TOP/tests/shapes/json-board-and-mask.jsonl" >wanted
    sed '1s/"mask/"\nask/' "$TOP/tests/shapes/json-board-and-mask.jsonl" | sudoku convert | diff wanted -
    sed '1s/\[/[[/' "$TOP/tests/shapes/json-board-and-mask.jsonl" | sudoku convert | diff wanted -
}
