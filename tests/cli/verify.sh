# Grading answers.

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
        'missing: no answer' 'missing: the answer cannot be read: found 80 cells, expected 81'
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

test_verify_finds_a_clash_in_each_kind_of_house() {
    printf '%s\n' "1${EMPTY:0:7}1${EMPTY:9}" "1${EMPTY:0:71}1${EMPTY:73}" "1${EMPTY:0:9}1${EMPTY:11}" >answers
    run 1 sudoku verify --answers answers -f json "$EMPTY" "$EMPTY" "$EMPTY"
    grep -o '"wrong":.*' out >wrong
    holds wrong '"wrong":[[1,1,1],[1,9,1]],"left":79}' '"wrong":[[1,1,1],[9,1,1]],"left":79}' \
        '"wrong":[[1,1,1],[2,2,1]],"left":79}'
}

test_verify_does_not_guess_between_the_key_and_the_answer() {
    printf '%s\n' question,answer,prediction "$EXAMPLE,$SOLVED,${EMPTY//./1}" >in.csv
    run 2 sudoku verify in.csv
    holds out
    holds err "sudoku: in.csv:2: the fields 'answer' and 'prediction' differ, and either could be the answer; name it with --answer-column"
    run 1 sudoku verify --stats --answer-column prediction in.csv
    holds out 'wrong: it keeps few of the givens, so it seems to belong to another puzzle'
    says err "6 of 52 blanks filled rightly in the field 'prediction'"
    printf '%s\n' puzzle,solution,answer "$EXAMPLE,$SOLVED,9${SOLVED:1}" >in.csv
    run 1 sudoku verify --stats in.csv
    holds out 'wrong: r1c1=9 is wrong'
    says err "51 of 52 blanks filled rightly in the field 'answer'"
}

test_the_last_grid_of_a_reply_counts() {
    local rows draft=9${SOLVED:1}
    rows=$(sudoku convert -f rows "$SOLVED" | sed 's/./& /g; s/ $/\\n/' | tr -d '\n')
    printf '{"puzzle": "'"$EXAMPLE"'", "response": "%s"}\n' \
        "The answer is $SOLVED." "Given $EXAMPLE I get $SOLVED" "First $draft, which is wrong. Then:\\n$rows" \
        "<think>$EXAMPLE $draft</think><answer>$SOLVED</answer>" "$SOLVED\\nThe puzzle was $EXAMPLE" \
        "$SOLVED, or rather $draft" 'I give up' >in.jsonl
    run 1 sudoku verify in.jsonl
    [ "$(cut -d : -f 1 out | xargs)" = 'solved solved solved solved solved wrong missing' ]
    says out 'missing: the answer cannot be read: found no grid in it'
}

test_the_next_grid_is_the_answer_if_it_fits() {
    printf '%s\n' "User: $EXAMPLE" "Model: $SOLVED" "User: $TWOFOLD" "User: $EXAMPLE" "Model: 9${SOLVED:1}" >conversation
    run 1 sudoku verify conversation
    holds out 'solved: all 81 cells are right' 'missing: no answer' 'wrong: r1c1=9 is wrong'
    echo "$SOLVED" >answer
    run 0 sudoku verify "$TOP/puzzles/example.txt" answer
    holds out 'solved: all 81 cells are right'
    printf '%s\n' "$EXAMPLE" "$TWOFOLD" >puzzles
    sudoku solve -q puzzles >answers
    run 2 sudoku verify puzzles answers
    says err 'answers:1: this grid belongs to no puzzle'
    says err 'give a file of answers with --answers'
}

test_a_model_that_fails_does_not_get_the_grade_of_the_key() {
    for reply in "$EXAMPLE" 'I give up' ''; do
        printf '%s\n' puzzle,solution,model_answer "$EXAMPLE,$SOLVED,$reply" >in.csv
        run 2 sudoku verify in.csv
        says err "'solution' and 'model_answer' differ"
    done
    for name in 'Model Response' response_text modelOutput predicted_solution llm_grid output2; do
        printf '%s\n' "question,answer,$name" "$EXAMPLE,$SOLVED,I give up" | run 2 sudoku verify
        says err "'answer' and '$name' differ"
    done
    for reply in '"responses": ["No"]' '"response": {"text": "No"}'; do
        echo "{\"question\": \"$EXAMPLE\", \"answer\": \"$SOLVED\", $reply}" | run 2 sudoku verify
    done
    echo "{\"puzzle\": \"$EXAMPLE -> 9${SOLVED:1}\", \"solution\": \"$SOLVED\"}" | run 2 sudoku verify
    printf '%s\n' question,answer,output_tokens,response_id,unique_solution,attempt \
        "$EXAMPLE,$SOLVED,120,first,True,3" | run 0 sudoku verify
}

# A line of JSON with the example, and the fields NAME=GRID.
record() {
    local field
    printf '{"question": "%s"' "$EXAMPLE"
    for field; do printf ', "%s": "%s"' "${field%%=*}" "${field#*=}"; done
    echo '}'
}

test_a_field_of_replies_is_known_by_any_of_its_records() {
    local rivals="the fields 'answer' and 'gpt4' differ, and either could be the answer;" reply
    for reply in 'I give up' '' 42 "$EXAMPLE"; do
        { echo question,answer,gpt4; repeat 9000 "$EXAMPLE,$SOLVED,$reply"; echo "$EXAMPLE,$SOLVED,$SOLVED"; } >in.csv
        run 2 sudoku verify --stats in.csv
        holds err "sudoku: in.csv:2: $rivals disregard the results so far, and name it with --answer-column"
        run 1 sudoku verify --answer-column gpt4 in.csv
        [ "$(grep -c ^solved out)" = 1 ]
        printf '%s\n' question,answer,gpt4 "$EXAMPLE,$SOLVED,$SOLVED" "$EXAMPLE,$SOLVED,$reply" | run 2 sudoku verify
        holds err "sudoku: -:3: $rivals name it with --answer-column"
    done
    { record answer="$SOLVED"; record answer="$SOLVED" gpt4="$SOLVED"; } >in.jsonl
    run 2 sudoku verify in.jsonl
    says err "in.jsonl:1: $rivals disregard"
    sed -n '1h; 2{p; g; p;}' in.jsonl | run 2 sudoku verify
    says err "-:2: $rivals name"
    { record a="$SOLVED" b="$SOLVED"; record c="$SOLVED"; record b="$SOLVED" a="$SOLVED"; } | run 0 sudoku verify
}

test_a_solution_beside_an_answer_is_the_key_in_every_record() {
    { record solution="$SOLVED" answer=; record solution="$SOLVED"; record answer="9${SOLVED:1}"; } | run 1 sudoku verify
    holds out 'missing: no answer' 'missing: no answer' 'wrong: r1c1=9 is wrong'
    { record solution="$SOLVED"; record solution="$SOLVED" answer=; } | run 2 sudoku verify
    says err "-:1: the fields 'solution' and 'answer' differ"
}

test_a_file_of_answers_may_hold_the_key_too() {
    local reply
    repeat 9000 "$EXAMPLE" >puzzles
    for reply in "9${SOLVED:1}" "..${SOLVED:2}" 'I give up'; do
        for fields in "answer,pred $SOLVED,$reply" "pred,answer $reply,$SOLVED"; do
            printf '%s\n' "id,${fields%% *}" "1,$SOLVED,$SOLVED" "2,${fields#* }" >answers
            run 2 sudoku verify --answers answers puzzles
            holds out 'solved: all 81 cells are right'
            says err 'answers:3: the fields'
        done
    done
    printf '%s\n' id,answer,solution "1,9${SOLVED:1},$SOLVED" "2,,$SOLVED" >answers
    run 1 sudoku verify --stats --answers answers "$EXAMPLE" "$EXAMPLE"
    holds out 'wrong: r1c1=9 is wrong' 'missing: no answer'
    says err "in the field 'answer'"
    sudoku solve -f csv "$EXAMPLE" "$SOLVED" | run 0 sudoku verify --answers - "$EXAMPLE" "$EXAMPLE"
}

test_the_last_grid_of_the_model_counts_in_a_chat() {
    chat() { # USER MODEL USER MODEL
        printf '{"messages": [{"role": "user", "content": "%s"}, {"role": "assistant", "content": "%s"},' "$1" "$2"
        printf ' {"role": "user", "content": "%s"}, {"role": "assistant", "content": "%s"}]}\n' "$3" "$4"
    }
    {
        chat "$EXAMPLE" "9${SOLVED:1}" 'Try again' "Hmm.\\n#### $SOLVED"
        chat "$EXAMPLE" "$SOLVED, which solves $EXAMPLE." Thanks 'You are welcome'
        chat "$EXAMPLE" 'No idea' "It is $SOLVED" 'I see'
    } >in.jsonl
    run 1 sudoku verify in.jsonl
    [ "$(cut -d : -f 1 out | xargs)" = 'solved solved missing' ]
    chat "$EXAMPLE" "$SOLVED" 'Try again' "9${SOLVED:1}" | sed "s/}\$/, \"solution\": \"$SOLVED\"}/" >in.jsonl
    run 2 sudoku verify in.jsonl
    says err "'messages' and 'solution' differ"
    run 1 sudoku verify --answer-column messages in.jsonl
    holds out 'wrong: r1c1=9 is wrong'
}

test_a_reply_may_number_its_rows_and_check_them() {
    {
        echo "$EXAMPLE"
        fold -w 9 <<<"9${SOLVED:1}" | awk '{ print "- Row " NR ": " $0 }'
        echo "$EXAMPLE"
        fold -w 9 <<<"$SOLVED"
        echo "Row 2 is ${SOLVED:9:9}, which is fine."
    } >in
    run 1 sudoku verify in
    holds out 'wrong: r1c1=9 is wrong' 'solved: all 81 cells are right'
    { fold -w 9 <<<"$SOLVED"; echo 'Next grid: 9 8 7 6 5 4 3 2 1'; } | run 2 sudoku solve
    says err 'found a grid of 10 rows'
}

test_only_the_reply_of_the_model_counts_in_any_kind_of_chat() {
    local key="\"solution\": \"$SOLVED\"" chat
    for chat in '{"from": "human", "value": "P"}, {"from": "gpt", "value": "Sorry"}' \
        '{"role": "user", "parts": [{"text": "P"}]}, {"role": "model", "parts": [{"text": "Sorry"}]}'; do
        echo "{\"chat\": [${chat/P/$EXAMPLE}], $key}" | run 2 sudoku verify
        says err "'chat' and 'solution' differ"
    done
    printf '[{"role": "user", "content": "'"$EXAMPLE"'"}, %s]\n' \
        "{\"role\": \"tool\", \"content\": \"$SOLVED\"}, {\"role\": \"assistant\", \"content\": \"Sorry\"}" \
        "{\"role\": \"assistant\", \"content\": \"$SOLVED\", \"reasoning_content\": \"9${SOLVED:1}\"}" | run 1 sudoku verify
    [ "$(cut -d : -f 1 out | xargs)" = 'missing solved' ]
    echo "[{\"from\": \"Times\", \"value\": \"$EXAMPLE\"}, {\"from\": \"Post\", \"value\": \"$EXAMPLE\"}]" | run 0 sudoku solve
    holds out "$SOLVED" "$SOLVED"
}

test_nested_fields_do_not_pass_for_the_answer_and_its_key() {
    local start="{\"question\": \"$EXAMPLE\", \"answer\": \"$SOLVED\""
    echo "$start, \"response\": {\"solution\": \"9${SOLVED:1}\"}}" | run 2 sudoku verify
    says err "'answer' and 'response.solution' differ"
    echo "$start, \"meta\": {\"puzzle\": \"$EXAMPLE\", \"solution\": \"$SOLVED\"}, \"response\": \"9${SOLVED:1}\"}" >in
    run 2 sudoku verify in
    run 1 sudoku verify --answer-column response in
    holds out 'wrong: r1c1=9 is wrong'
    printf '%s\n' puzzle,response,answer_correct "$EXAMPLE,$SOLVED,True" | run 0 sudoku verify
}

test_a_reply_may_dress_its_rows() {
    rows() { fold -w 9 <<<"$1" | sed "$2"'; s/$/\\n/' | tr -d '\n'; }
    {
        record response="$(rows "$SOLVED" 's/./| **&** /g; s/$/|/')"
        record response="$(rows "$SOLVED" 's/./& \& /g; s/ & $/ \\\\\\\\\\n\\\\hline/')"
        record response="$(rows "$SOLVED" 's/./& /g; s/ $//; 9s/$/. Hope it helps/')"
        record response="$(rows "$SOLVED" '9s/$/./')"
        record response="{'answer': '$(rows "$SOLVED" 's/$/\\/')'}"
        record response="$(rows "$SOLVED" '')No, rather:\\n$(rows "9${SOLVED:1:71}" '')"
    } >in.jsonl
    run 1 sudoku verify in.jsonl
    [ "$(cut -d : -f 1 out | xargs)" = 'solved solved solved solved solved missing' ]
    says out 'found a grid of 8 rows'
}

test_a_number_with_a_full_stop_is_a_title_above_a_grid() {
    { echo '482913756. Easy'; fold -w 9 <<<"$EXAMPLE"; echo '482913757. Hard'; echo "$EXAMPLE"; } | run 0 sudoku solve
    holds out "$SOLVED" "$SOLVED"
}

test_an_answer_must_keep_to_the_marks_of_a_sukaku_with_several_solutions() {
    sudoku convert -f sukaku "$EMPTY" | sed 's/7/./' >marked
    echo "$SOLVED" >answer
    run 1 sudoku verify --answers answer marked
    says out 'wrong: r1c1=7 '
    tr 78 87 <answer | run 0 sudoku verify --answers - marked
}

test_a_message_names_the_right_line_after_many_regular_records() {
    { echo puzzle,solution; repeat 29 "$EXAMPLE,$SOLVED"; sudoku solve -f rows "$EXAMPLE"; } | run 2 sudoku verify
    says err '-:31: this grid and one on line 30 '
}

test_a_long_seed_is_no_answer() {
    echo "{\"puzzle\":\"$EXAMPLE\",\"answer\":\"$SOLVED\",\"seed\":18446744073709551615}" | run 0 sudoku verify
    printf '%s\n' seed,puzzle,answer "18446744073709551615,$EXAMPLE,$SOLVED" | run 0 sudoku verify
}
