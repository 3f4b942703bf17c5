# The examples in the documentation work as printed.

test_examples_in_the_help() {
    sudoku --help | sed -n '/^Commands to/,/^$/s/^  \([a-z]*\) .*/\1/p' | xargs -n 1 sudoku --help >help
    sudoku --help | cat - help | grep '^  sudoku ' >examples
    [ "$(wc -l <examples)" -ge 20 ]
    cp "$TOP/puzzles/example.txt" puzzle.txt
    write_heart
    cp "$TOP/tests/shapes/sheet-empty-cells-bom.csv" spreadsheet.csv
    while read -r shown; do
        echo "$shown"
        cp "$TOP/puzzles/medium.txt" many.txt
        sudoku solve many.txt >answers.txt
        sudoku solve -f csv many.txt | sed '1s/^line/id/; 1s/solution/answer/' >data.csv
        bash -o pipefail -c "$shown" </dev/null >out
    done <examples
}

# Each `$ ` line is run, and the lines after it are its output.
check_transcript() { # LEAST-EXAMPLES
    [ "$(grep -c '^\$ ' wanted)" -ge "$1" ]
    grep '^\$ ' wanted | while read -r line; do
        echo "$line"
        [[ $line != *parallel* ]] || command -v parallel >/dev/null || continue
        line=${line/ -S host1,host2/}
        # Some examples show a puzzle or an answer that is wrong, and so have status 1.
        HOME=$PWD bash -c "${line#$ }" </dev/null 2>&1 || [ $? -eq 1 ]
    done | sed 's/ *$//' | diff wanted -
}

test_examples_in_the_man_page() {
    cp "$TOP/puzzles/example.txt" puzzle.txt
    cp "$TOP/puzzles/medium.txt" many.txt
    cp "$TOP/puzzles/hard.txt" .
    write_heart
    cp "$TOP/puzzles/answers.csv" data.csv
    sed '1s/\./4/' puzzle.txt >typo.txt
    sed '1s/\./9/' puzzle.txt >mine.txt
    printf '%s\n' "Puzzle: $EXAMPLE" "Mine: 9${SOLVED:1}" "Official: $SOLVED" >log.txt
    sudoku solve many.txt >answers.txt
    sed -n '/^\$ /,/^\.EE/{/^\.EE/!p}' "$TOP/src/cli/sudoku.1" |
        sed "s/\\\\-/-/g; s/\\\\(aq/'/g; s/^\\\\&//" >wanted
    check_transcript 25
}

test_examples_in_the_readme() {
    cp -R "$TOP/puzzles" .
    # shellcheck disable=SC2016 # The backquotes are Markdown's.
    sed -n '/^```console/,/^```$/{/^```/!p}' "$TOP/README.md" >wanted
    check_transcript 5
}

test_shipped_puzzles_come_from_their_commands() {
    for level in easy medium hard diabolical extreme; do
        sed -n 's/^# \(sudoku .*\)/\1/p' "$TOP/puzzles/$level.txt" | bash -eo pipefail |
            diff - <(grep -v '^#' "$TOP/puzzles/$level.txt")
    done
}

test_the_tour_names_functions_where_they_are() {
    sed -nE "/^## One puzzle's way/,/^## Many/s/^ *([a-z_, ]*[a-z])  +([a-z_/]+\.[ch]).*/\2 \1/p" \
        "$TOP/src/README.md" | tr -d , >tour
    [ "$(wc -l <tour)" -gt 20 ]
    while read -r file functions; do
        for function in $functions; do
            grep -qE "^[a-zA-Z].*[ *]$function\(" "$TOP/src/$file"
        done
    done <tour
}
