# Grading answers in free text: a grid is graded only if nothing else could be the answer.

WRONG=9${SOLVED:1}

# Prints the lines, with P, S, W and U for the example and its solved, wrong and unfinished grids,
# and Q and R for another puzzle and a solution of it.
text() {
    local other
    other=$(sudoku solve -q "$TWOFOLD")
    printf '%s\n' "$@" | sed -E "s/\bP\b/$EXAMPLE/g; s/\bS\b/$SOLVED/g; s/\bW\b/$WRONG/g;
        s/\bU\b/..${SOLVED:2}/g; s/\bQ\b/$TWOFOLD/g; s/\bR\b/$other/g" | tr '~' '\n'
}

grades() { # VERDICTS TEXT [OPTION...]
    local status=1
    [ -n "${1//solved/}" ] && [ -n "$(xargs <<<"${1//solved/}")" ] || status=0
    text "$2" >in
    run $status sudoku verify "${@:3}" in
    [ "$(cut -d : -f 1 out | xargs)" = "$1" ] || fail "$2 gave $(cat out)"
}

stops() { # MESSAGE TEXT [OPTION...]
    text "$2" >in
    run 2 sudoku verify "${@:3}" in
    says err "$1"
    says err --answer-column
}

test_plain_pairs_need_nothing() {
    grades 'solved wrong unfinished missing' 'P S~P|W|easy~7 P U 2024-01-31~P'
    grades 'solved wrong' 'S P~W|P'
    grades 'solved wrong solved' 'P~S~P~Here it is:~W~~Q~Model: I think the answer is: R'
    grades 'solved solved' 'Monday: easy~P~S~Tuesday: hard~Q~R'
    grades 'solved solved' 'P~S~Bonus: hard~Q~R'
    grades 'solved wrong' 'Id: 1~Level: easy~Puzzle: P~Solution: S~Id: 2~Level: easy~Puzzle: P~Solution: W'
    grades 'solved solved' 'INFO:root:Puzzle: P~INFO:root:Mine: S~[12:00] Puzzle: Q~[12:01] Mine: R'
    # shellcheck disable=SC2016 # The backticks are Markdown.
    grades 'solved' 'P ED=1.2/1.2/1.2~I tried hard.~Solution:~```text~S~```'
    grades 'missing wrong' 'Puzzle: P~Mine: I give up~Puzzle: P~Mine: W'
    grades 'wrong' 'P~R'
    grades 'wrong' 'P~I placed r1c1 = 5 first.~Answer:~Here it is:~W~Made at 10:30'
    grades 'solved solved' 'P S~U S'
}

test_an_echo_of_the_puzzle_does_not_count() {
    grades solved 'P~P~S'
    grades solved 'User: P~Model: Given P I get S'
    grades solved 'Puzzle: P~Answer: S~That solves P'
    grades 'missing missing missing' 'P~P~P'
    stops 'in:2: this line has a label but no grid' 'Puzzle: P~Mine: P~Official: S'
}

test_a_second_grid_stops_the_run() {
    stops 'in:3: this grid and one on line 2 could each be the answer' 'Puzzle: P~Mine: W~Official: S'
    holds out
    stops 'in:3: this grid and one on line 2' 'P~Answer: S~Solution: S'
    stops 'in:2: this grid and one on line 2 could each be the answer; disregard the results so far' '1|P|S||easy~2|P|S|W|easy'
    stops 'in:1: this grid and one on line 1' 'S P W'
    stops 'could each be the answer' "Puzzle:~$(sudoku convert -f list "$EXAMPLE")~Mine:~U~Key:~S"
    text 'P S W' >answers
    run 2 sudoku verify --answers answers "$EXAMPLE"
    says err 'answers:1: this grid and one on line 1'
}

test_a_grid_without_a_puzzle_stops_the_run() {
    stops 'in:1: this grid stands above its puzzle on line 2' 'Answer: S~Puzzle: P'
    stops 'in:1: this grid stands above its puzzle on line 2' 'U~P'
    stops 'in:2: this grid stands above its puzzle on line 3' 'P~R~Q'
    stops 'in:2: this grid belongs to no puzzle' 'P W~S'
    stops 'in:1: this grid belongs to no puzzle' 'S'
}

test_a_label_without_a_grid_stops_the_run() {
    local reply
    for reply in 'GPT-4: I give up' 'o1: 42' 'Prediction:' '## Mine~None' '**Mine:** no' 'mine=None' 'Answer: None' '[model] no' '**GPT-4**~no' \
        '2024-05-01 12:00:01,123 INFO model: timeout'; do
        stops 'in:2: this line has a label but no grid, so the grid on line' "Puzzle: P~$reply~Solution: S"
        holds out
        stops 'in:3: this line has a label but no grid' "Puzzle: P~Solution: S~$reply~Puzzle: Q~Solution: R"
        holds out
        stops 'in:3: this line has a label but no grid' "P~S~$reply"
    done
    stops 'in:1: this line has a label' 'puzzle=P solution=S mine=None'
    stops 'in:1: this line has a label' 'Puzzle: P | Mine: I give up | Official: S'
    stops 'in:1: this line has a label' 'puzzle|solution|answer~P|S|I give up'
    stops 'in:2: this line has a label' 'Puzzle: P~GPT-4: I give up~Official answer: S'
    stops 'in:3: this line has a label' 'Puzzle~P~Model~I give up~Key~S'
    stops 'in:3: this line has a label' 'Question: P~Answer: S~Prediction: I give up'
    grades 'wrong wrong' 'Puzzle: P~Level: easy~Answer: W~Time: 3 s~Puzzle: P~Solution: lost~Prediction: W'
}

test_answer_column_names_a_label() {
    local form reply
    for form in '%s: %s~' 'INFO:root:%s: %s~' '2026-01-31 12:00 - INFO - %s: %s~' '**%s:** %s~' \
        '## %s~~%s~~' '%s=%s ' '- %s: "%s"~' '%s = %s~' '[%s] %s~' '12:00:01,123 INFO %s: %s~'; do
        for reply in W/wrong None/missing S/solved U/unfinished; do
            # shellcheck disable=SC2059 # The form is the format.
            grades "missing ${reply#*/} ${reply#*/}" "$(printf -- "$form" Puzzle Q Official R)~$(
                printf -- "$form" Puzzle P GPT-4 "${reply%/*}" Official S)~$(
                printf -- "$form" Puzzle P Official S GPT-4 "${reply%/*}")" --answer-column gpt-4
        done
    done
    grades 'wrong' 'Puzzle: P~Correct answer: S~Answer: W' --answer-column answer
    grades 'solved' 'User: P~Model: W~User: No.~Model: then S' --answer-column Model
    grades 'wrong missing solved' '# Mine~Puzzle: P~Mine: W~Key: S~Puzzle: P~Key: S~Puzzle: P~Mine: S' --answer-column Mine
    grades 'wrong' 'Puzzle: P~llama3:8b (t=0): W~Key: S' --answer-column 'llama3:8b (t=0)'
    grades 'missing' "puzzle: P~pred: None~gold: [$(fold -w 1 <<<"$SOLVED" | tr '\n' ' ' | fold -w 74)]" --answer-column pred
    stops 'in:2: this grid may or may not belong' 'Puzzle: P~Mine: W (expected S)' --answer-column Mine
    stops 'in:4: this grid may or may not belong' 'Puzzle: P~Mine:~Sure thing~W' --answer-column Mine
    grades 'missing wrong solved' 'mine: no~puzzle: Q~key: R~mine: W~puzzle: P~key: S~mine: R~puzzle: Q' --answer-column mine
    stops 'in:4: this grid may or may not belong' 'Puzzle: P~Mine: Let me think.~The answer is:~S' --answer-column Mine
    text 'Puzzle: P~Mine: W' | run 2 sudoku verify --answer-column yours
    holds out
    says err "no field is called 'yours'"
}

test_a_file_of_answers_may_have_labels() {
    text 'Puzzle: P~Mine: W~Key: S~Puzzle: P~Mine: no~Key: S~Key: S~Mine:~U' >answers
    run 1 sudoku verify --stats --answers answers --answer-column Mine "$EXAMPLE" "$EXAMPLE" "$EXAMPLE"
    [ "$(cut -d : -f 1 out | xargs)" = 'wrong missing unfinished' ]
    says err "in the field 'Mine'"
    run 2 sudoku verify --answers answers "$EXAMPLE" "$EXAMPLE" "$EXAMPLE"
    holds out
    text 'GPT-4: I give up~Key: S' | run 2 sudoku verify --answers - "$EXAMPLE"
    says err '-:1: this line has a label but no grid'
}

test_the_last_grid_counts_in_a_file_that_holds_only_the_reply() {
    text 'Puzzle: P~Note: hard~Draft: S~No, rather~Final: W~Time: 3 s' >reply
    run 1 sudoku verify "$EXAMPLE" reply
    holds out 'wrong: r1c1=9 is wrong'
    text 'Prediction: W~Solution: S' >reply
    run 2 sudoku verify "$EXAMPLE" reply
    holds out
    text 'Given P I first get W and then S' 'S solves P' >replies
    run 0 sudoku verify --answers replies --each-line "$EXAMPLE" "$EXAMPLE"
}

test_an_answer_that_a_spreadsheet_has_rounded_is_an_error() {
    text '| 1 | P | 7.65319e+80 |' | run 2 sudoku verify
    says err 'format the column as text'
    text '| 1 | P | 7.65319e+80 |' | run 0 sudoku convert
    holds out "$EXAMPLE"
}

test_a_pair_is_graded_when_the_input_pauses() {
    needs_posix
    mkfifo seen
    { text 'Puzzle: P~Solution: S'; read -r <seen; } | sudoku verify | { head -n 1; echo >seen; } >out
    holds out 'solved: all 81 cells are right'
    { text 'Puzzle: P~Solution: S'; read -r <seen; echo 'Answer: I give up'; } |
        exits 2 sudoku verify 2>err | { head -n 1; echo >seen; cat; } >out
    holds out 'solved: all 81 cells are right'
    says err '-:3: this line has a label but no grid, so the grid on line 2 may be the key and not the answer; disregard'
}
