#!/usr/bin/env bash
# Runs the cmocka programs named as arguments, then the end-to-end tests in tests/cli on $SUDOKU.
#
# An end-to-end test is a function named test_*. It runs in an empty folder with `sudoku` on its
# PATH and the helpers of tests/cli/helpers.bash, and fails at the first command that fails.
set -u
export TOP=$PWD
[ -z "${SUDOKU_CORPUS-}" ] || SUDOKU_CORPUS=$(cd "$SUDOKU_CORPUS" && pwd) || exit
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
passed=0 failed=0 skipped=0

tally() { # NAME STATUS
    case $2 in
    0) passed=$((passed + 1)) ;;
    77) skipped=$((skipped + 1)) && echo "skipped $1: $(tail -n 1 "$scratch/log")" ;;
    *) failed=$((failed + 1)) && echo "FAILED $1" && tail -n 40 "$scratch/log" ;;
    esac
}

for program in "$@"; do
    "$program" >"$scratch/log" 2>&1
    status=$?
    ok=$(grep -c '^\[ *OK *\]' "$scratch/log")
    left_out=$(grep '^\[ *SKIPPED *\] [^ ]*$' "$scratch/log" | sort -u | wc -l)
    echo "${program##*/}: $ok ok"
    sed -n "s/^skipped: /skipped in ${program##*/}: /p" "$scratch/log"
    passed=$((passed + ok)) skipped=$((skipped + left_out))
    [ "$status" -eq 0 ] || tally "$program" 1
done

# macOS and some of the BSDs have no timeout. There a test that hangs is not stopped.
patiently() {
    if command -v timeout >/dev/null; then timeout 600 "$@"; else "$@"; fi
}

for file in tests/cli/*.sh; do
    echo "$file"
    while read -r name; do
        mkdir "$scratch/$name"
        (cd "$scratch/$name" && PATH=${SUDOKU%/*}:$PATH patiently bash -c \
            "source \"\$TOP/tests/cli/helpers.bash\"; source \"\$TOP/$file\"; $name") \
            </dev/null >"$scratch/log" 2>&1
        tally "$name" $?
        rm -rf "${scratch:?}/$name"
    done < <(sed -n 's/^\(test_[a-z0-9_]*\)().*/\1/p' "$file")
done

echo "$passed passed, $failed failed, $skipped skipped"
[ "$failed" -eq 0 ]
