#!/usr/bin/env bash
# Runs the tests named as arguments, one on each core: cmocka programs, and files of end-to-end
# tests, which try the program $SUDOKU.
#
# An end-to-end test is a function named test_*. It runs in an empty folder with `sudoku` on its
# PATH and the helpers of tests/cli/helpers.bash. It fails if any command in it fails, or if any run
# of the program crashes or gets a sanitizer's report.
set -u
export TOP=$PWD
# Left to themselves, the sanitizers carry on after a report, or exit with the program's status 1.
halt=halt_on_error=1:exitcode=99
export ASAN_OPTIONS=${ASAN_OPTIONS-}:$halt UBSAN_OPTIONS=${UBSAN_OPTIONS-}:$halt
export TSAN_OPTIONS=${TSAN_OPTIONS-}:$halt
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
    local status=0 fault
    # shellcheck disable=SC2016 # The inner shell expands them.
    local test='source "$TOP/tests/cli/helpers.bash"; source "$TOP/$1"; name=$2; set --; "$name"'
    mkdir "$1.folder" "$1.faults"
    # All that the test starts inherits descriptor 9, so cat waits for what is left in the background.
    (cd "$1.folder" && FAULTS=$1.faults PATH=$TOP/tests/cli:$PATH patiently bash -o pipefail -c \
        'bash -c "$@" 2>&1 9>&1 | cat' test "$test" test "$2" "$3") </dev/null >"$1" 2>&1 || status=$?
    for fault in "$1.faults"/*; do
        [ -e "$fault" ] || continue
        head -n 30 "$fault" >>"$1"
        status=1
    done
    case $status in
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
