# The command line itself.

refused() { # TEXT ARGUMENT...
    run 2 sudoku "${@:2}"
    holds out
    lines err 1
    says err "$1"
}

test_mistakes_get_one_line() {
    refused 'sudoku solve FILE'
    refused "no command is called 'sovle'; did you mean 'solve'?" sovle
    refused "no command is called 'dance'; 'sudoku --help' lists the commands" dance
    refused 'sudoku solve puzzle.txt' puzzle.txt
    refused "solve has no option '--formta'; did you mean '--format'?" solve --formta json
    refused "count has no option '--seed'; 'sudoku count --help' lists" count --seed 1
    refused "solve has no option '-v';" solve -v
    refused "solve -j cannot be 'x'" solve -jx
    refused '-f needs a value' solve -f
    refused '--keep takes at most 64 names' solve --keep "$(seq -s , 65)"
    refused 'do not go with --all' solve --work --all
    refused '--trace prints lines of text' solve --trace -f json
    refused '--work needs a format' solve --work -f grid
    refused "did you mean 'skyscraper'?" hint --technique skyscrapper
    refused 'ask for --rating 7.5-' generate --technique nishio
    refused '--limit needs a value' count --limit
    refused '--all takes no value' solve --all=yes
    refused '--limit goes with --all' solve --limit 2
    refused 'expected line, json or csv' count -f grid
    refused 'expected line, json or html' explain -f csv
    refused 'expected auto, backtrack,' solve --engine fast
    refused 'not both' generate --level easy --rating 1.2
    refused 'fewer than 17' generate --clues 10-16
    refused 'expected 1, 2, 4 or 6' book --per-page 3
    refused "'man sudoku' lists the techniques" generate --technique guess
    refused 'line, json or csv' solve --keep id -f grid
    refused 'cannot both come from standard input' verify --answers -
    refused 'reads nothing' generate 5
    refused "'\\x1b[2J'" $'\e[2J'
}

test_absurd_numbers_are_refused() {
    for number in -1 1e3 '' ' 5' 2x 18446744073709551615 99999999999999999999999; do
        refused 'a whole number' generate -n "$number"
        refused 'a whole number' solve -j "$number"
        refused 'a whole number' count --limit "$number"
    done
    refused 'from 1 to' solve -j 0
    refused 'a whole number' generate --seed 18446744073709551616
    for range in 3-2 2.65 x - 2-- 99999999999; do
        refused 'a range such as' generate --rating $range
    done
    for range in 0 1.3-1.4 20-30; do
        refused 'the scale has no rating' generate --rating $range
    done
}

test_a_range_may_be_open_and_levels_may_be_several() {
    cat "$TOP"/puzzles/{easy,medium,hard,diabolical,extreme}.txt | sudoku convert >in
    sudoku rate in | paste - in >rated
    sudoku filter --rating 4- in | diff - <(awk '$1 >= 4 { print $NF }' rated)
    sudoku filter --rating -2.3 in | diff - <(awk '$1 <= 2.3 { print $NF }' rated)
    sudoku filter --clues -26 in | diff - <(awk 'gsub(/[1-9]/, "&") <= 26' in)
    sudoku filter --level easy,hard in | diff - <(awk '$2 ~ /easy|hard/ { print $NF }' rated)
    sudoku filter --level extreme,medium in | diff - <(awk '$2 ~ /medium|extreme/ { print $NF }' rated)
    sudoku generate -n 40 --level easy,hard --seed 1 | sudoku rate | cut -f 2 | sort -u >out
    holds out easy hard
}

test_filter_takes_each_technique_that_rate_prints() {
    sudoku generate -n 100 --seed 1 >in
    sudoku rate in | paste - in | grep -E $'\t(direct|forcing|cycle|nishio)' >rated
    cut -f 3 rated | sort -u >names
    [ "$(wc -l <names)" -ge 3 ]
    while read -r name; do
        sudoku filter --technique "$name" in | diff - <(grep $'\t'"$name"$'\t' rated | cut -f 4)
    done <names
}

test_a_technique_may_be_spelt_as_players_do() {
    for names in y-wing:xy-wing xwing:x-wing 'simple-coloring:simple colouring' 'bug:bivalue universal grave'; do
        run 0 sudoku hint --technique "${names%:*}" ".${SOLVED:1}"
        holds out "This position has no ${names#*:}."
    done
}

test_options_stand_anywhere() {
    echo "$EXAMPLE" >-q
    run 0 sudoku -frows convert -j2 --engine=auto -- -q
    lines out 9
}

test_an_argument_may_be_a_puzzle() {
    run 0 sudoku solve "${EXAMPLE//./-}" "$(sudoku convert -f list "$EXAMPLE")"
    holds out "$SOLVED" "$SOLVED"
    run 2 sudoku solve "${EXAMPLE:1}" 20240131.txt 2024/01/15/0001/0002/0003/123456789/987654321/1.txt
    holds out Invalid
    says err '(argument):1: found 80 cells'
    says err '20240131.txt: cannot read it: No such file'
}

test_every_command_has_help() {
    run 0 sudoku --help
    sed -n '/^Commands to/,/^$/s/^  \([a-z]*\) .*/\1/p' out >commands
    lines commands 14
    while read -r command; do
        run 0 sudoku "$command" --help
        says out "  sudoku $command "
        [ "$(awk 'length > 80' out)" = '' ]
        says "$TOP/src/cli/sudoku.1" ".B $command"
        grep -o -- '--[a-z-]*' out | sort -u | while read -r option; do
            says "$TOP/src/cli/sudoku.1" "${option//-/\\-}"
        done
    done <commands
}

test_version_lists_the_engines() {
    run 0 sudoku --version
    says out 'engines: backtrack search portable'
    if grep -q avx512 out; then
        run 0 sudoku solve --engine avx512 "$EXAMPLE"
    else
        refused 'this CPU cannot run' solve --engine avx512
    fi
}

test_completion_follows_the_tables() {
    [ "$(exits 1 sudoku --complete s | cut -f 1 | xargs)" = 'solve shuffle' ]
    [ "$(exits 1 sudoku --complete count --li | cut -f 1)" = --limit ]
    [ "$(exits 1 sudoku --complete count --format '' | cut -f 1 | xargs)" = 'line json csv' ]
    [ "$(exits 1 sudoku --complete -j 2 generate --symmetry=r | cut -f 1 | xargs)" = '--symmetry=rotate180 --symmetry=rotate90' ]
    [ "$(exits 1 sudoku --complete hint --technique two | cut -f 1)" = two-string-kite ]
    run 0 sudoku --complete solve puz
    holds out
}
