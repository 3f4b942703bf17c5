# The examples in the documentation work as printed.

# Runs each line of the file `examples`, beside the files that examples speak of.
run_examples() {
    [ "$(wc -l <examples)" -ge "$1" ]
    cp -R "$TOP/puzzles" .
    cp "$TOP/puzzles/example.txt" puzzle.txt
    cp "$TOP/tests/shapes/sheet-empty-cells-bom.csv" spreadsheet.csv
    while read -r example; do
        echo "$example"
        cp "$TOP/puzzles/medium.txt" many.txt
        sudoku solve many.txt >answers.txt
        sudoku solve -f csv many.txt | sed '1s/^line/id/' >data.csv
        [[ $example != *parallel* ]] || command -v parallel >/dev/null || continue
        HOME=$PWD bash -o pipefail -c "${example/ -S host1,host2/}" </dev/null >out
    done <examples
}

test_examples_in_the_help() {
    sudoku --help | sed -n '/^Commands to/,/^$/s/^  \([a-z]*\) .*/\1/p' | xargs -n 1 sudoku --help >help
    sudoku --help | cat - help | grep '^  sudoku ' >examples
    run_examples 20
}

test_examples_in_the_man_page() {
    sed -n '/^\.SH EXAMPLES/,/^\.SH SEE/{/^\.EX/,/^\.EE/p}' "$TOP/src/cli/sudoku.1" |
        grep -v '^\.E[XE]' | sed 's/\\-/-/g' >examples
    run_examples 8
}

# In a `console` block, each `$ ` line is run and the lines after it are its output.
test_examples_in_the_readme() {
    cp -R "$TOP/puzzles" .
    # shellcheck disable=SC2016 # The backquotes are Markdown's.
    sed -n '/^```console/,/^```$/{/^```/!p}' "$TOP/README.md" >wanted
    [ "$(grep -c '^\$ ' wanted)" -ge 5 ]
    grep '^\$ ' wanted | while read -r line; do
        echo "$line"
        # Some examples show a puzzle or an answer that is wrong, and so have status 1.
        bash -c "${line#$ }" </dev/null 2>&1 || [ $? -eq 1 ]
    done | diff wanted -
}

test_shipped_puzzles_come_from_their_commands() {
    for level in easy medium hard diabolical extreme; do
        sed -n 's/^# \(sudoku .*\)/\1/p' "$TOP/puzzles/$level.txt" | bash -eo pipefail |
            diff - <(grep -v '^#' "$TOP/puzzles/$level.txt")
    done
}
