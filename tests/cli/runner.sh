# The runner sees a failure wherever it happens. Here the program under test is a stand-in.

# try_test COMMANDS STATUS: runs the commands as a test, and expects that status of the runner.
try_test() {
    mkdir -p tests/cli
    cp "$TOP/tests/cli/helpers.bash" "$TOP/tests/cli/sudoku" tests/cli
    cat >stand-in <<'END'
#!/bin/sh
echo output
case $1 in
crash) ulimit -c 0; kill -SEGV $$ ;;
crash-later) exec >&- 2>&-; sleep 1; ulimit -c 0; kill -SEGV $$ ;;
report) log=${ASAN_OPTIONS##*log_path=\'}; echo 'a report' >"${log%\'}.$$" ;;
refuse) exit 2 ;;
esac
END
    chmod +x stand-in
    printf '%s\n' 'test_it() {' "$1" true '}' >it.sh
    SUDOKU_CORPUS='' SUDOKU=$PWD/stand-in run "$2" "$TOP/tests/run.sh" it.sh
}

passes() { # COMMANDS
    try_test "$1" 0
    says out '1 passed, 0 failed'
}

fails() { # COMMANDS REASON
    try_test "$1" 1
    says out '0 passed, 1 failed'
    says out "$2"
}

test_a_crash_or_a_report_fails_its_test() {
    passes 'sudoku work || true'
    fails 'sudoku crash || true' 'crashed with status 139: sudoku crash'
    fails 'sh -c "sudoku crash | cat"' 'crashed with status 139'
    fails 'sh -c "sudoku crash-later >/dev/null 2>&1 &"' 'crashed with status 139'
    fails 'sudoku report' 'a report'
}

# shellcheck disable=SC2016 # It is for the inner test to expand.
test_an_unexpected_status_fails_its_test() {
    passes 'exits 2 sudoku refuse | cat'
    fails 'exits 2 sudoku work | cat' 'exit status 0, not 2'
    fails 'sudoku refuse | cat' 'at it.sh:2'
    fails '[ "$(sudoku refuse)" = output ]' 'failed: sudoku refuse'
    fails 'cat <(sudoku refuse)' 'failed: sudoku refuse'
}
