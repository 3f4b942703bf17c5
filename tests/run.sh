#!/usr/bin/env bash
# Runs the tests named as arguments, one on each core: cmocka programs, and files of end-to-end
# tests, which try the program $SUDOKU.
#
# An end-to-end test is a function named test_*. It runs in an empty folder with `sudoku` on its
# PATH and the helpers of tests/cli/helpers.bash, and fails at the first command that fails.
set -u
export TOP=$PWD
[ -z "${SUDOKU_CORPUS-}" ] || SUDOKU_CORPUS=$(cd "$SUDOKU_CORPUS" && pwd) || exit
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# macOS and some of the BSDs have no timeout. There a test that hangs is not stopped.
patiently() {
    if command -v timeout >/dev/null; then timeout 600 "$@"; else "$@"; fi
}

# Each of the next two prints a report, and adds a line to $scratch/tally for each test that it ran.
run_program() { # LOG PROGRAM
    local status=0
    patiently "$2" </dev/null >"$1" 2>&1 || status=$?
    sed -n 's/^\[ *OK *\].*/passed/p; s/^skipped: .*/skipped/p' "$1" >>"$scratch/tally"
    sed -n "s/^skipped: /skipped in ${2##*/}: /p" "$1"
    [ $status -ne 0 ] || return 0
    echo failed >>"$scratch/tally"
    echo "FAILED $2" && tail -n 40 "$1"
}

run_function() { # LOG FILE FUNCTION
    mkdir "$1.folder"
    # shellcheck disable=SC2016 # The inner shell expands them.
    (cd "$1.folder" && PATH=${SUDOKU%/*}:$PATH patiently bash -c \
        'source "$TOP/tests/cli/helpers.bash"; source "$TOP/$1"; name=$2; set --; "$name"' \
        test "$2" "$3") </dev/null >"$1" 2>&1
    case $? in
    0) echo passed >>"$scratch/tally" ;;
    77) echo skipped >>"$scratch/tally" && echo "skipped $3: $(tail -n 1 "$1")" ;;
    *) echo failed >>"$scratch/tally" && echo "FAILED $3 in $2" && tail -n 40 "$1" ;;
    esac
    rm -rf "$1.folder"
}

# Every worker goes down the whole list, and runs the tests that it is the first to claim.
work() {
    local number=0 file name report start
    while read -r file name; do
        number=$((number + 1)) start=$SECONDS
        mkdir "$scratch/$number" 2>/dev/null || continue
        if [ -z "$name" ]; then
            report=$(run_program "$scratch/$number/log" "$file")
        else
            report=$(run_function "$scratch/$number/log" "$file" "$name")
        fi
        [ -z "$report" ] || echo "$report"
        printf '%4d s  %s\n' $((SECONDS - start)) "${name:-$file}"
    done <"$scratch/list"
}

for file; do
    case $file in
    *.sh) sed -n "s|^\(test_[a-z0-9_]*\)().*|$file \1|p" "$file" ;;
    *) echo "$file" ;;
    esac
done >"$scratch/list"

workers=()
trap 'kill "${workers[@]}"; exit 130' INT TERM
for ((core = $(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN); core > 0; core--)); do
    work &
    workers+=($!)
done
wait

count() {
    grep -c "$1" "$scratch/tally"
}
echo "$(count passed) passed, $(count failed) failed, $(count skipped) skipped"
[ "$(count failed)" -eq 0 ] && [ "$(count passed)" -gt 0 ]
