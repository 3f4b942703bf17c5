# What each command prints.

test_solve_gives_each_puzzle_its_place() {
    printf '%s\n' "$EXAMPLE" "$CLASHING" "$UNSOLVABLE" "$TWOFOLD" >in
    run 1 sudoku solve in
    holds out "$SOLVED" 'No Solution' 'No Solution' \
        439658127156927384827431956342516798785294631691783542578149263263875419914362875
    says err 'sudoku: in:2: no solution: 4 appears twice in row 1, at r1c1 and r1c9'
    says err "in:4: more than one solution; this is the first, and 'sudoku check'"
    cp out wanted
    for engine in backtrack $(engines); do
        run 1 sudoku -q solve --engine "$engine" - <in
        diff wanted out
        holds err
    done
}

test_solve_prints_the_example_as_a_list() {
    run 0 sudoku solve --format list "$TOP/puzzles/example.txt"
    lines out 9
    [ "$(head -n 1 out)" = '[7, 6, 5, 3, 1, 9, 2, 8, 4]' ]
}

test_solve_all_lists_in_order() {
    run 1 sudoku solve --all "$TWOFOLD" "$CLASHING" "$EXAMPLE"
    [ "$(cut -c 1-11 out | tr '\n' /)" = '43965812715/43965812715//No Solution//76531928442/' ]
    head -n 2 out | sort -cu
    run 0 sudoku solve --all -f rows "$TWOFOLD" "$EXAMPLE"
    [ "$(grep -n '^$' out | tr -d '\n')" = 10:20:21: ]
    run 0 sudoku solve --all --limit 60000 "$EMPTY" "$EMPTY"
    lines out 120001
    head -n 60000 out | sort -cu
    says err 'reached the limit of 60000'
}

test_count_marks_the_limit() {
    run 0 sudoku count "$EXAMPLE" "$CLASHING" "$TWOFOLD" "$EMPTY"
    holds out 1 0 2 1000000+
    run 0 sudoku count --limit=2 -f csv "$TWOFOLD"
    holds out line,puzzle,status,count,capped,error "1,$TWOFOLD,ok,2,true,"
}

test_large_counts_are_exact() {
    local loose=..53............7......71...6..3....9......5..5.91.8..4......82........4....2..1.
    run 0 sudoku count --limit 0 -j 3 "$loose"
    holds out 913348
    printf '%s\n' "$loose" "$TWOFOLD" "$EMPTY" >in
    run 0 sudoku count --limit 5000 -j 3 in
    holds out 5000+ 2 5000+
}

test_json_has_the_documented_fields() {
    printf '%s\n' "$EXAMPLE" "${EXAMPLE:1}" "$CLASHING" >in
    run 2 sudoku solve -f json in
    holds out \
        '{"file":"in","line":1,"puzzle":"'"$EXAMPLE"'","status":"unique","solution":"'"$SOLVED"'"}' \
        '{"file":"in","line":2,"puzzle":null,"status":"invalid","solution":null,"error":"found 80 cells, expected 81"}' \
        '{"file":"in","line":3,"puzzle":"'"$CLASHING"'","status":"conflict","solution":null}'
    run 2 sudoku check -f json <in
    says out '"status":"unique","message":"exactly one solution","cells":[],"fixes":[],"swaps":[]}'
    says out '"cells":[[1,1,4],[1,9,4]],"fixes":[[1,1,0],[1,1,7]'
    run 2 sudoku rate -f json in
    says out '"status":"conflict","rating":null,"level":null,"technique":null}'
    run 0 sudoku hint -f json "$SOLVED"
    holds out '{"file":"(argument)","line":1,"puzzle":"'"$SOLVED"'","status":"unique","steps":[]}'
}

test_every_format_reads_back() {
    printf '%s\n' "$EXAMPLE" "$SOLVED" "$EMPTY" "${EXAMPLE:1}" "$CLASHING" "$TWOFOLD" >in
    for format in line rows list grid json csv; do
        run 2 sudoku convert -f $format in
        mv out written
        run 2 sudoku convert written
        holds out "$EXAMPLE" "$SOLVED" "$EMPTY" Invalid "$CLASHING" "$TWOFOLD"
    done
    for command in solve check rate count; do
        for format in json csv; do
            run 2 sudoku $command -f $format in
            mv out written
            run 2 sudoku convert written
            holds out "$EXAMPLE" "$SOLVED" "$EMPTY" Invalid "$CLASHING" "$TWOFOLD"
        done
    done
    exits 1 sudoku minimize -f grid "$CLASHING" "$TWOFOLD" "$SOLVED" | run 2 sudoku solve
    holds out Invalid Invalid "$SOLVED"
}

test_check_says_why() {
    run 1 sudoku check "$EXAMPLE" "$CLASHING" "$UNSOLVABLE" "$TWOFOLD" "$EMPTY"
    [ "$(cut -d : -f 1 out | xargs)" = 'unique conflict unsolvable multiple multiple' ]
    says out 'at r1c1 and r1c9; for exactly one solution, swap r1c1 and r2c1, erase r1c1'
    says out '(4 fixes in all); only the source can tell which is the typo; the givens r1c1=9,'
    says out 'cannot all hold'
    says out 'multiple: 2 solutions; for exactly one solution, swap r1c8 and r2c8, swap r4c7 and r5c7 or put 3 in r4c1 (11'
    says out '1000 or more solutions; no change of one cell leaves exactly one solution'
}

test_check_finds_two_cells_that_were_swapped() {
    run 1 sudoku check -f json "${EXAMPLE:0:10}82${EXAMPLE:12}"
    says out '"message":"for exactly one solution, swap r2c2 and r2c3,'
    says out '"swaps":[[[2,2],[2,3]],[[3,2],[3,3]]'
}

test_the_default_limit_does_not_cut_a_list_with_success() {
    exits 2 sudoku solve --all -q "$EMPTY" 2>err | wc -l >out
    holds out 1000000
    says err 'reached the limit of 1000000'
    run 0 sudoku solve --all -q --limit 3 "$EMPTY"
    lines out 3
    holds err
}

test_rate_prints_the_line_of_the_forums() {
    sudoku convert "$TOP"/puzzles/{easy,hard,diabolical}.txt >in
    sudoku convert -q "$TOP/tests/marks/words.in" >>in
    # The same from the steps: the hardest, the hardest up to the first digit placed, and the first.
    sudoku explain -f json in | awk -F '"rating":' '{
        r = p = placed = 0
        for (i = 2; i <= NF; i++) {
            r = $i + 0 > r ? $i + 0 : r
            p = placed ? p : r
            placed = placed || $i ~ /"place":\[[^]]/
        }
        printf "ED=%.1f/%.1f/%.1f\n", r, p, $2
    }' | paste -d ' ' in - >wanted
    run 0 sudoku rate --ed in
    diff wanted out
    sudoku convert out | diff in -
}

test_commands_that_need_one_solution_say_so() {
    for command in rate explain hint minimize; do
        run 1 sudoku $command "$TWOFOLD"
        holds out 'Multiple Solutions'
        run 1 sudoku $command "$UNSOLVABLE"
        holds out 'No Solution'
    done
}

test_hint_is_the_start_of_explain() {
    run 0 sudoku explain "$EXAMPLE" "$EXAMPLE"
    [ "$(grep -c '^$' out)" -eq 1 ]
    mv out steps
    run 0 sudoku hint "$EXAMPLE"
    holds out 'Hidden single: box 1 has room for 5 only in r1c3, so place 5 in r1c3.'
    head -n 1 steps | diff - out
    lines steps 105
}

test_shipped_puzzles_have_their_level() {
    for level in easy medium hard diabolical extreme; do
        run 0 sudoku rate "$TOP/puzzles/$level.txt"
        [ "$(cut -f 2 out | uniq)" = $level ]
    done
    run 0 sudoku rate "$SOLVED"
    holds out $'0.0\teasy\tnone'
}

test_canon_sees_through_a_shuffle() {
    repeat 5 "$EXAMPLE" | sudoku shuffle --seed 1 >shuffled
    repeat 5 "$EXAMPLE" | sudoku shuffle --seed 1 | diff - shuffled
    [ "$(sort -u shuffled | wc -l)" -eq 5 ]
    run 0 sudoku canon "$EXAMPLE" shuffled
    repeat 6 "$CANONICAL" | diff - out
}

test_minimize_leaves_nothing_to_remove() {
    sudoku minimize --seed 1 "$SOLVED" >minimal
    [ "$(sudoku solve minimal)" = "$SOLVED" ]
    [ "$(tr -d '.\n' <minimal | wc -c)" -lt 32 ]
    sudoku minimize minimal | diff - minimal
}

test_a_seed_fixes_the_puzzles() {
    sudoku generate -n 60 --seed 18446744073709551615 --level medium -j 1 >wanted
    [ "$(sudoku rate wanted | cut -f 2 | uniq -c | xargs)" = '60 medium' ]
    for engine in $(engines); do
        sudoku generate -n 25 --seed 18446744073709551615 --level medium -j 3 --engine "$engine" |
            diff - <(head -n 25 wanted)
    done
    run 0 sudoku generate --stats
    lines out 1
    sudoku generate >another
    [ "$(sort -u out another | wc -l)" -eq 2 ]
    sudoku generate --seed "$(sed 's/.*seed //' err)" | diff - out
}

test_generate_reports_what_rate_says() {
    run 0 sudoku generate -n 20 --seed 2 --symmetry rotate180 -f csv
    lines out 21
    [ "$(head -n 1 out)" = puzzle,status,solution,rating,level,error ]
    sudoku rate out | cut -f 1,2 | tr '\t' , | diff - <(tail -n +2 out | cut -d , -f 4,5)
    sudoku solve out | diff - <(tail -n +2 out | cut -d , -f 3)
}

test_generate_gives_up() {
    run 1 sudoku generate --rating 1.0-1.2 --clues 17 --tries 50
    holds out
    says err 'gave up with 0 of 1 puzzles made'
}

test_generate_meets_an_order() {
    run 0 sudoku generate -n 3 --seed 1 --clues 40 --level easy --symmetry rotate180
    lines out 3
    mv out gentle
    sudoku filter --clues 40 --level easy gentle | diff gentle -
    [ "$(tr 1-9 x <gentle)" = "$(tr 1-9 x <gentle | rev)" ]
    run 0 sudoku generate -n 2 --seed 1 --technique skyscraper
    mv out practice
    sudoku filter --technique skyscraper practice | diff practice -
    [ "$(sudoku explain --ladder player -f json practice | grep -c '"technique":"skyscraper"')" -eq 2 ]
}

test_minimize_keeps_a_symmetry() {
    sudoku minimize --seed 1 --symmetry rotate180 "$SOLVED" | tr 1-9 x >pattern
    says pattern .
    [ "$(cat pattern)" = "$(rev pattern)" ]
}

test_check_gives_the_simplest_reason() {
    run 1 sudoku check 31...26....2....45.7..6.9....1.78...2...9......95...8.7..1...54.....3.7.5........
    says out 'unsolvable: no digit fits r1c8;'
    run 1 sudoku check "..2...........1.........1...1${EMPTY:0:25}1${EMPTY:0:26}"
    says out 'unsolvable: 1 has no place in row 1;'
}
