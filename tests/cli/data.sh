# Data sets: fields, verify and filter.

# A CSV with an answer of each kind, in the column `reply`.
write_replies() {
    printf '%s\n' id,puzzle,reply "1,$EXAMPLE,$SOLVED" "2,$EXAMPLE,..${SOLVED:2}" \
        "3,$EXAMPLE,67${SOLVED:2:6}1.${SOLVED:10}" "4,$EXAMPLE," "5,$EXAMPLE,${SOLVED:1}" >in.csv
}

test_verify_says_what_is_wrong() {
    write_replies
    run 1 sudoku verify --stats in.csv
    holds out 'solved: all 81 cells are right' 'unfinished: right so far; 2 cells left' \
        'wrong: the given r1c9 was changed from 4 to 1; r1c1=6 and r1c2=7 are wrong; 1 cell left' \
        'missing: no answer' 'missing: the answer cannot be read'
    says err '5 puzzles (1 solved, 1 unfinished, 1 wrong, 2 missing)'
    run 1 sudoku verify --answer-column reply -f json in.csv
    says out '"status":"solved","answer":"'"$SOLVED"'","message":"all 81 cells are right","wrong":[],"left":0}'
    says out '"wrong":[[1,1,6],[1,2,7],[1,9,1]],"left":1}'
    says out '"status":"missing","answer":null,"message":"no answer","wrong":[],"left":null}'
    head -n 2 in.csv | run 0 sudoku verify
    echo "${EXAMPLE:1},$SOLVED" | run 2 sudoku verify
    holds out Invalid
}

test_verify_takes_any_solution_of_several() {
    sudoku solve --all "$TWOFOLD" >answers
    run 0 sudoku verify --answers answers "$TWOFOLD" "$TWOFOLD"
    printf '%s\n' "3${TWOFOLD:1}" "6${TWOFOLD:1}" "4${TWOFOLD:1}" "$CLASHING" >answers
    run 1 sudoku verify --answers answers "$TWOFOLD" "$TWOFOLD" "$TWOFOLD" "$CLASHING"
    [ "$(cut -d ';' -f 1 out | tr '\n' /)" = \
        'wrong: r1c1=3 clashes/wrong: no solution has all these entries/unfinished: right so far/wrong: the puzzle has no solution/' ]
}

test_verify_reads_a_file_of_answers() {
    repeat 3 "$EXAMPLE" >in
    printf '%s\n' "Answer: $SOLVED" "$EXAMPLE,$SOLVED" "Solution:" "$(sudoku convert -f grid "$SOLVED")" >answers
    run 0 sudoku verify --answers answers in
    printf '%s\n' "The answer is $SOLVED" 'I give up' "$SOLVED" >answers
    run 1 sudoku verify --answers answers --each-line in
    [ "$(cut -d : -f 1 out | xargs)" = 'solved missing solved' ]
    run 2 sudoku verify --answers answers in
    says err 'answers: found 2 answers for 3 puzzles'
    run 2 sudoku verify --answers answers "$EXAMPLE"
    says err 'found 2 answers for 1 puzzle,'
    run 2 sudoku verify --answers lost in
    says err 'lost: cannot read it'
    repeat 20000 "$EXAMPLE" >in
    sudoku solve in | run 0 sudoku verify --answers - in
    lines out 20000
}

test_a_column_may_be_chosen() {
    write_replies
    run 2 sudoku convert --column reply in.csv
    holds out "$SOLVED" "..${SOLVED:2}" "67${SOLVED:2:6}1.${SOLVED:10}" Invalid Invalid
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

test_a_full_grid_after_its_puzzle_gets_a_note() {
    printf '%s\n' "$EXAMPLE" "$EXAMPLE" "$EXAMPLE" "$EXAMPLE" "$SOLVED" "$SOLVED" | run 0 sudoku convert
    lines out 6
    lines err 1
    says err '-:5: this full grid is the solution of the puzzle before it'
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
    [ "$(sudoku rate in | cut -f 1 | xargs)" = '4.2 2.6 4.2 3.0 2.6 4.2' ]
    sudoku filter --rating 2.6-3.0 in | diff - <(sed -n '2p; 4p; 5p' in)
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

test_verify_finds_a_clash_in_each_kind_of_house() {
    printf '%s\n' "1${EMPTY:0:7}1${EMPTY:9}" "1${EMPTY:0:71}1${EMPTY:73}" "1${EMPTY:0:9}1${EMPTY:11}" >answers
    run 1 sudoku verify --answers answers -f json "$EMPTY" "$EMPTY" "$EMPTY"
    grep -o '"wrong":.*' out >wrong
    holds wrong '"wrong":[[1,1,1],[1,9,1]],"left":79}' '"wrong":[[1,1,1],[9,1,1]],"left":79}' \
        '"wrong":[[1,1,1],[2,2,1]],"left":79}'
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
    holds err "sudoku: in.csv:2: the grid in the field 'other' does not fit the puzzle, and is left out; --column reads that field"
    for format in csv json; do
        sudoku convert --keep other -f $format in.csv 2>&1 | run 0 sudoku convert
        holds out "$EXAMPLE" "$EXAMPLE"
        holds err
    done
}
