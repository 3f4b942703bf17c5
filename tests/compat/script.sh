#!/usr/bin/env bash
# A script written against sudoku 1.0.0, to be run in this folder. See README.md.
set -euo pipefail
LC_ALL=C
export LC_ALL
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
example=$(sed -n 1p puzzles.txt)
chains=$(sed -n 2p puzzles.txt)
twofold=$(sed -n 3p puzzles.txt)

# try FILTER ARGUMENT...: runs sudoku, and shows its exit status and its filtered results.
try() {
    filter=$1
    shift
    status=0
    sudoku "$@" >"$scratch/out" 2>/dev/null || status=$?
    echo "== sudoku $*: exit $status"
    eval "$filter" <"$scratch/out"
}

# The fields of JSON that 1.0.0 has, in their order; of those whose wording may change, the names.
fields() {
    names='file|line|puzzle|status|solution|count|capped|cells|fixes|rating|level|technique'
    while read -r record; do
        printf '%s\n' "$record" |
            grep -oE "\"($names|place|remove)\":(\"[^\"]*\"|\[[][0-9,]*\]|[a-z0-9.]+)|\"(message|text|error|steps)\":" |
            paste -s -d ' ' -
    done
}

# The status and the level of each puzzle, counted.
grades() {
    sudoku rate -f csv | sed 1d | cut -d , -f 3,5 | sort | uniq -c | tr -d ' '
}

for command in solve convert canon count rate; do
    try cat $command puzzles.txt
done
for format in grid rows list; do
    try cat solve --format $format "$example" "$twofold"
done
try 'cut -d : -f 1' check puzzles.txt
try 'grep -c .' hint "$example"
try 'grep -c .' explain "$chains"
try "grep -ci '^<!doctype html'" explain -f html "$example"
try "grep -ci '^<!doctype html'" convert -f html "$example"

for command in solve count convert canon check rate hint; do
    try fields $command -f json puzzles.txt
done
try fields explain -f json "$chains"
try fields solve --all -f json "$twofold"
try 'cut -d , -f 1-3' convert -f csv puzzles.txt
try 'cut -d , -f 1-3' check -f csv puzzles.txt
try 'cut -d , -f 1-4' solve -f csv puzzles.txt
try 'cut -d , -f 1-5' count -f csv puzzles.txt
try 'cut -d , -f 1-6' rate -f csv puzzles.txt
try 'sed 1q | cut -d , -f 1-5' generate -f csv

try cat solve --all --limit=3 "$twofold" "$(sed -n 7p puzzles.txt)"
try cat count --limit 0 "$twofold"
try cat --jobs 2 --engine search -q --stats solve -- "$example"
try cat solve -j 1 --engine backtrack - <stored/generate.csv
try grades generate --number 3 --level hard --symmetry mirror
try grades generate -n 3 --rating 1.5-2.3 --seed 1
try 'sudoku solve' minimize --seed 1 "$example"
try 'sudoku canon' shuffle --seed 18446744073709551615 "$chains"
try 'sed 1q | cut -d . -f 1' --version

printf '%s\n' "$example" "${example}1" "$twofold" >"$scratch/damaged"
try cat solve <"$scratch/damaged"
try fields rate -f json <"$scratch/damaged"
try cat minimize "$twofold"
try cat generate --rating 11.5-12.0 --tries 5 --seed 1
try cat generate --rating 0.5
try cat solve --no-such-option
try cat solve no-such-file
try cat solve </dev/null

for file in stored/*; do
    try cat convert "$file"
done
