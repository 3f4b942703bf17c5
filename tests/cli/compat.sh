# Scripts and files from earlier releases still work. tests/compat/README.md has the rules.

COMPAT=$TOP/tests/compat
STORED=$COMPAT/stored-2

test_a_script_written_against_1_0_0() {
    cd "$COMPAT" || return
    ./script.sh | diff script.want -
}

test_each_file_of_format_version_2_opens_whole() {
    local files=("$STORED"/*)
    [ ${#files[@]} -eq 33 ]
    for file in "${files[@]}"; do
        echo "$file"
        case ${file##*/} in
        positions.*)
            run 0 sudoku convert -f sukaku "$file"
            diff "$COMPAT/positions.txt" out
            ;;
        solve.line | solve.grid)
            run 2 sudoku convert "$file"
            diff "$COMPAT/want-2/solve.want" out
            ;;
        minimize.*)
            run 2 sudoku convert "$file"
            diff "$COMPAT/want-2/minimize.want" out
            ;;
        generate.*)
            run 0 sudoku convert "$file"
            diff "$COMPAT/want-2/generate.want" out
            ;;
        explain.json)
            run 0 sudoku convert "$file"
            sed -n 2p "$COMPAT/puzzles.txt" | diff - out
            ;;
        *)
            run 0 sudoku convert "$file"
            diff "$COMPAT/puzzles.txt" out
            ;;
        esac
    done
}

test_files_of_format_version_2_keep_their_fields_and_answers() {
    sudoku convert --keep id,note "$STORED/kept.csv" | cut -f 2- >out
    holds out $'p1\tplain' $'p2\ta, "b"' $'p3\t\'=1+1' $'p4\t-3' $'p5\ttwo\\x0alines' $'p6\tcafé' $'p7\t' \
        $'p8\t'"$(sed -n 2p "$COMPAT/puzzles.txt")"
    for format in csv json; do
        run 1 sudoku verify "$STORED/verify.$format"
        [ "$(cut -d : -f 1 out | xargs)" = 'solved missing unfinished missing wrong solved solved missing' ]
    done
}

test_each_file_of_format_version_3_opens_whole() {
    local files=("$COMPAT"/stored-3/*)
    [ ${#files[@]} -eq 29 ]
    for file in "${files[@]}"; do
        echo "$file"
        run 0 sudoku convert "$file"
        case ${file##*/} in
        sukaku.*) diff "$COMPAT/sukaku.txt" out ;;
        kept.* | work.*) head -n 1 "$COMPAT/puzzles.txt" | diff - out ;;
        *) diff "$COMPAT/puzzles.txt" out ;;
        esac
    done
    for format in csv json; do
        run 0 sudoku convert -f json --keep id,ok,tags "$COMPAT/stored-3/kept.$format"
        says out '"kept":{"id":"1","ok":"false","tags":"[\"a\", {\"b\": 2}]"}}'
    done
}
