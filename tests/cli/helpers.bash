# What the end-to-end tests share. tests/run.sh loads this before each.
set -Eeu
trap 'echo "failed at ${BASH_SOURCE[0]##*/}:$LINENO: $BASH_COMMAND" >&2' ERR
unset NO_COLOR

export EXAMPLE=........4.2875..3..31..2...65.237.......9.......681.59...9..86..9..2431.5........
export SOLVED=765319284428756931931842576659237148187495623342681759214973865896524317573168492
export CLASHING=4.......4.2875..3..31..2...65.237.......9.......681.59...9..86..9..2431.5........
export UNSOLVABLE=9.......4.2875..3..31..2...65.237.......9.......681.59...9..86..9..2431.5........
export TWOFOLD=.39...12....9.7...8..4.1..6.42...79...........91...54.5..1.9..3...8.5....14...87.
export EMPTY=${EXAMPLE//[1-9]/.}

skip() {
    echo "$1"
    exit 77
}

needs() {
    command -v "$1" >/dev/null || skip "needs $1"
}

needs_posix() {
    [ "${PLATFORM-posix}" = posix ] || skip "needs the POSIX build"
}

needs_corpus() {
    [ -n "${SUDOKU_CORPUS-}" ] || skip "needs SUDOKU_CORPUS"
}

# run STATUS COMMAND...: runs it with its output in the files `out` and `err`.
run() {
    local status=0
    "${@:2}" >out 2>err || status=$?
    [ "$status" -eq "$1" ] || { echo "exit status $status, not $1: ${*:2}" && head -c 2000 err && false; }
}

# holds FILE LINE...: the file is exactly these lines.
holds() {
    if [ $# -eq 1 ]; then diff /dev/null "$1"; else printf '%s\n' "${@:2}" | diff - "$1"; fi
}

# says FILE TEXT, and lacks FILE TEXT
says() {
    grep -qF -- "$2" "$1" || { echo "no '$2' in:" && head -c 2000 "$1" && false; }
}

lacks() {
    [ "$(grep -cF -- "$2" "$1")" -eq 0 ]
}

lines() {
    [ "$(wc -l <"$1")" -eq "$2" ] || { echo "$1 has $(wc -l <"$1") lines, not $2" && false; }
}

repeat() { # COUNT LINE
    yes -- "$2" | head -n "$1"
}

engines() {
    sudoku --version | sed -n 's/^engines: backtrack //p'
}

# on_terminal COMMAND: standard input is typed, and the screen ends up in `out`.
on_terminal() {
    needs_posix
    script -qec true /dev/null </dev/null >/dev/null 2>&1 || skip "needs util-linux's script"
    TERM=xterm script -qec "$1" /dev/null | tee screen | tr -d '\r' >out
}
