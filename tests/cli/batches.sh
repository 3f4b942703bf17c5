# Every command past the ends of its batches and jobs, against tests/reference.

# Writes `pairs`, and their puzzles alone to `puzzles`.
write_puzzles() {
    "$REFERENCE" puzzles >pairs
    cut -d ' ' -f 1 pairs >puzzles
    lines puzzles 8400
}

# The pauses fall within lines, and leave batches of odd sizes.
haltingly() { # FILE
    local piece
    split -b 250007 "$1" "$1.piece."
    for piece in "$1".piece.*; do
        cat "$piece"
        sleep 0.02
    done
}

# gives_what_is_wanted FILE EDIT ARGUMENT...: on any number of threads, and from a pipe too, the output
# after that edit of sed's is the file `wanted`, and the messages are the same.
gives_what_is_wanted() {
    local threads
    haltingly "$1" | run 2 sudoku "${@:3}" -j 3
    sed -En "$2" out | diff wanted -
    sed -E 's/ in [0-9.]+ s, .* threads?//' err >messages
    for threads in 1 8; do
        run 2 sudoku "${@:3}" -j $threads <"$1"
        sed -En "$2" out | diff wanted -
        sed -E 's/ in [0-9.]+ s, .* threads?//' err | diff messages -
    done
}

agrees() { # COMMAND [OPTION...]
    write_puzzles
    "$REFERENCE" "$1" <puzzles >wanted
    gives_what_is_wanted puzzles '/./p' "$@"
}

test_explain_agrees_with_the_reference() {
    agrees explain
}

test_rate_and_book_agree_with_the_reference() {
    agrees rate
    awk -F '\t' 'NF == 3 { print ++n, $2 }' wanted >levels
    mv levels wanted
    gives_what_is_wanted puzzles 's/.*>Puzzle ([0-9]+) <span>([a-z]+).*/\1 \2/p' book --no-solutions
}

test_solve_agrees_with_the_reference() {
    agrees solve
    says messages "-:1001: found 80 cells"
    says messages "and $(($(grep -c 'No Solution' wanted) - 20)) more with no solution"
    for engine in $(engines); do
        run 2 sudoku solve --engine "$engine" -j 2 puzzles
        diff wanted out
    done
    awk '{ print NR "," $0 }' wanted | sed 's/,[IN].*/,/' >numbered
    mv numbered wanted
    gives_what_is_wanted puzzles '1d; s/^([0-9]+),[^,]*,[^,]*,([^,]*),.*/\1,\2/p' solve -f csv
}

test_count_agrees_with_the_reference() {
    agrees count --limit 30
}

test_check_agrees_with_the_reference() {
    write_puzzles
    "$REFERENCE" check <puzzles >wanted
    gives_what_is_wanted puzzles 's/^[a-z]+: //; p' check
}

test_a_record_keeps_its_own_result() {
    write_puzzles
    paste puzzles <("$REFERENCE" solve <puzzles) >wanted
    gives_what_is_wanted puzzles p solve --append
    awk '{ printf "{\"%s\":%d,\"p\":\"%s\"}\n", NR % 1000 < 500 ? "id" : "solution", NR, $0 }' puzzles >in.json
    awk -F '\t' '{ print NR, NR % 1000 < 500 ? "solution" : "solution_2", $2 ~ /^[1-9]/ ? "\"" $2 "\"" : "null" }' wanted >members
    mv members wanted
    gives_what_is_wanted in.json 's/^[^:]*:([0-9]+),"p":"[^"]*","([a-z_2]*)":([^,]*),.*/\1 \2 \3/p' solve --append
}

# Lanes that run on from a batch of proper puzzles do not go in reading order.
test_a_batch_of_ambiguous_puzzles_gets_first_solutions_after_any_other() {
    sudoku shuffle -n 4096 --seed 1 "$EXAMPLE" >proper
    sudoku shuffle -n 4096 --seed 1 "${EXAMPLE:0:45}${EMPTY:45}" >ambiguous
    cat proper ambiguous proper ambiguous >in
    "$REFERENCE" solve <in >wanted
    sudoku solve -q -j 1 in | diff wanted -
}

test_hint_agrees_with_the_reference() {
    agrees hint --ladder rating
}

test_shuffle_agrees_with_the_reference() {
    agrees shuffle --seed 7
}

test_minimize_agrees_with_the_reference() {
    agrees minimize --seed 7
}

test_convert_agrees_with_the_reference() {
    agrees convert
    { echo id,puzzle; awk '{ print "n" NR "," $0 }' puzzles; } >in.csv
    awk '{ print $0 "\tn" NR }' wanted >kept
    mv kept wanted
    gives_what_is_wanted in.csv p convert --keep '*'
}

test_canon_and_filter_agree_with_the_reference() {
    agrees canon
    paste <("$REFERENCE" count <puzzles) wanted puzzles | awk '$1 == 1 && !seen[$2]++ { print $3 }' >distinct
    mv distinct wanted
    [ "$(wc -l <wanted)" -lt 8000 ]
    gives_what_is_wanted puzzles p filter --status unique --distinct
}

test_verify_agrees_with_the_reference() {
    local outcome
    write_puzzles
    "$REFERENCE" verify <pairs >wanted
    gives_what_is_wanted pairs p verify --stats
    for outcome in solved unfinished wrong; do
        says messages "$(grep -c "^$outcome" wanted) $outcome,"
    done
    says messages " of $(grep ' ' pairs | cut -d ' ' -f 1 | tr -cd . | wc -c | xargs) blanks filled rightly"
    awk '{ print NF == 2 ? $2 : "none" }' pairs >answers
    gives_what_is_wanted puzzles p verify --answers answers --each-line

    # Each answer lacks one cell, or has one wrong, or neither.
    awk -v solved="$SOLVED" -v puzzle="$EXAMPLE" 'BEGIN { for (i = 0; i < 9000; i++) print puzzle, substr("7.9", i % 3 + 1, 1) substr(solved, 2) }' |
        run 1 sudoku verify --stats -j 3
    says err "$((9000 * 52 - 6000)) of $((9000 * 52)) blanks"
}

test_generate_makes_the_same_on_any_number_of_threads() {
    sudoku generate -n 8400 --seed 7 -j 1 --engine search >wanted
    sudoku generate -n 8400 --seed 7 -j 8 | diff wanted -
    "$REFERENCE" count <wanted | uniq -c | xargs >out
    holds out '8400 1'
    sudoku solve wanted | sort -u >out
    lines out 8400
}

# With --append, every result is made and formatted in the general way.
test_plain_lines_are_those_of_the_general_way() {
    local command
    write_puzzles
    awk 'NR % 97 == 0 { $0 = $0 ":711 " (NR % 9 + 1) "55" } 1' puzzles >in
    for command in solve 'count --limit '{1,2,9,10,11,120}; do
        # shellcheck disable=SC2086
        run 2 sudoku $command --append --stats in
        cut -f 2 out >wanted
        sed 's/ in [0-9.]* s, .*//' err >messages
        # shellcheck disable=SC2086
        run 2 sudoku $command --stats -j 3 in
        diff wanted out
        sed 's/ in [0-9.]* s, .*//' err | diff messages -
    done
}
