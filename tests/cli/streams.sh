# The program among others: pipes, threads, terminals and bad input.

# Puzzles of every kind, enough for many batches.
mixed_input() {
    sudoku generate -n 300 --seed 1 >some
    printf '%s\n' "$CLASHING" "$UNSOLVABLE" "$TWOFOLD" "${EXAMPLE:2}" >>some
    for _ in $(seq 80); do cat some; done >in
}

test_threads_change_nothing() {
    mixed_input
    run 2 sudoku solve -j 1 -f json <in
    mv out out1
    mv err err1
    lines out1 24320
    says err1 'and 60 more damaged'
    says err1 'and 140 more with no solution'
    for jobs in 2 7; do
        run 2 sudoku solve -j $jobs -f json <in
        cmp out out1
        diff err err1
        run 2 sudoku solve -j $jobs -f json < <(cat in)
        cmp out out1
        diff err err1
    done
    run 2 sudoku rate -j 1 some
    lines out 304
    mv out out1
    run 2 sudoku rate -j 5 some
    cmp out out1
}

test_gnu_parallel_equals_one_run() {
    needs parallel
    mixed_input
    run 2 sudoku solve -q in
    lines out 24320
    # Each job must end with status 2, for its damaged puzzles.
    HOME=$PWD parallel --will-cite --keep-order --pipe --block 100k 'sudoku solve -q; test $? -eq 2' \
        <in 2>/dev/null | cmp - out
}

test_stats_and_quiet() {
    run 2 sudoku solve -q --stats "$EXAMPLE" "$CLASHING" "${EXAMPLE:1}"
    lines err 2
    says err 'found 80 cells'
    says err 'sudoku: 3 puzzles (1 unique, 1 conflict, 1 invalid) in '
}

test_only_messages_past_the_twentieth_are_counted() {
    repeat 20 "$CLASHING" | run 1 sudoku solve
    lines err 20
    repeat 21 "$CLASHING" | run 1 sudoku solve
    lines err 21
    [ "$(tail -n 1 err)" = 'sudoku: and 1 more with no solution' ]
}

test_a_bad_file_does_not_stop_the_next() {
    mkdir folder
    touch empty
    run 2 sudoku solve missing folder empty "$TOP/puzzles/example.txt"
    holds out "$SOLVED"
    says err 'sudoku: missing: cannot read it: No such file'
    says err 'sudoku: folder: cannot read it: Is a directory'
    says err 'sudoku: empty: found no puzzle'
}

test_broken_files_name_their_line() {
    tail -n +2 "$TOP/tests/broken/cases.tsv" | grep . | while IFS=$'\t' read -r name line _; do
        run 2 sudoku convert "$TOP/tests/broken/$name"
        if [ "$line" -eq 0 ]; then says err "$name: found no puzzle"; else says err "$name:$line: "; fi
        sed '/^Invalid$/d' out | diff - "$TOP/tests/broken/${name%.*}.want"
    done
}

# Closes the coprocess's input, and expects it to succeed.
finish_coprocess() {
    local process=$COPROC_PID input=${COPROC[1]}
    exec {input}>&-
    wait "$process"
}

test_a_coprocess_gets_each_answer_at_once() {
    needs_posix
    coproc sudoku solve
    for puzzle in "$EXAMPLE" "$(cat "$TOP/puzzles/example.txt")"$'\n' "$EXAMPLE"; do
        echo "$puzzle" >&"${COPROC[1]}"
        read -r -t 60 answer <&"${COPROC[0]}"
        [ "$answer" = "$SOLVED" ]
    done
    finish_coprocess
}

test_a_failed_write_is_reported() {
    [ -w /dev/full ] || skip 'needs /dev/full'
    for command in "solve $EXAMPLE" generate --help; do
        run 2 sh -c "sudoku $command >/dev/full"
        says err 'cannot write the results: No space left'
    done
}

test_a_closed_output_is_named_as_the_cause() {
    needs_posix
    echo "$EXAMPLE" >in
    exits 2 "$SUDOKU" solve in 2>err >&-
    holds err 'sudoku: cannot write the results: standard output is closed'
}

# A network file system may report a failed write only when the file is closed.
test_a_failed_close_is_reported() {
    needs cc
    needs ldd
    cat >close.c <<'END'
#include <errno.h>
int fclose(void *stream)
{
    errno = EIO;
    return -1;
}
END
    cc -w -shared -fPIC close.c -o close.so
    LD_PRELOAD=$PWD/close.so ldd "$SUDOKU" >libraries 2>&1 || skip 'needs a dynamic build'
    grep -q 'close\.so (0x' libraries || skip 'needs LD_PRELOAD'
    ASAN_OPTIONS=$ASAN_OPTIONS:verify_asan_link_order=0 LD_PRELOAD=$PWD/close.so run 2 sudoku generate
    says err 'sudoku: cannot write the results: '
}

test_a_closed_pipe_is_quiet() {
    { yes "$EXAMPLE" || true; } | cut_short sudoku solve 2>err | head -n 1 >out
    holds out "$SOLVED"
    holds err
    trap '' PIPE
    exits 2 sudoku solve --all --limit 0 "$EMPTY" 2>err | head -n 1 >out
    lines out 1
    holds err
}

test_file_names_stay_text() {
    local name=$'<b>"a\n\e.txt'
    printf '%s\n' "$EXAMPLE" "${EXAMPLE:1}" >"$name"
    run 2 sudoku convert -f json "$name"
    says out '{"file":"<b>\"a\u000a\u001b.txt",'
    holds err 'sudoku: <b>"a\x0a\x1b.txt:2: found 80 cells, expected 81'
    run 2 sudoku hint -f html "$name"
    says out '&#60;b&#62;&#34;a\x0a\x1b.txt:1'
}

# capped KIB sudoku ARGUMENT...: runs it in that much address space.
capped() {
    CAP_KIB=$1 "${@:2}"
}

# Whether the program can be loaded in that many KiB. If not it may crash, so it is run unwatched.
starts_in() {
    (ulimit -v "$1" && exec "$SUDOKU" --version) >/dev/null 2>&1
}

needs_cap() {
    sudoku --version >/dev/null
    starts_in 262144 || skip 'sanitizers need more address space'
}

test_any_number_of_threads_fits_a_capped_address_space() {
    needs_cap
    repeat 400000 "$EXAMPLE" >in
    for threads in 16 1024; do
        capped 262144 sudoku solve -j $threads in | uniq -c | xargs >out
        holds out "400000 $SOLVED"
    done
}

test_huge_bad_input_is_refused_in_little_memory() {
    needs_cap
    # The program stops reading these three, so what writes them may meet a closed pipe.
    { head -c 200000000 /dev/zero | tr '\0' 1 || true; } | run 2 capped 262144 sudoku solve
    says err '16 MiB'
    { head -c 10000000 /dev/zero | tr '\0' '[' || true; } | run 2 capped 262144 sudoku solve
    says err 'limit of 64 levels'
    { seq 300000 | gzip || true; } | run 2 capped 262144 sudoku solve
    says err 'UTF-8'
    repeat 500000 "${EXAMPLE:1}" | run 2 capped 262144 sudoku count --limit 0
    lines out 500000
    lines err 21
}

test_input_streams_past_a_slow_reader() {
    needs_cap
    repeat 1000000 "$EXAMPLE" | capped 32768 sudoku solve -j 2 | (sleep 1; uniq -c | xargs) >out
    holds out "1000000 $SOLVED"
}

test_little_memory_gives_all_or_a_message() {
    needs_cap
    repeat 100000 "$EXAMPLE" >in
    for kib in 4000 4500 5000 6000 8000 12000 20000 40000; do
        starts_in $kib || continue
        if capped $kib sudoku solve -j 64 in >out 2>err; then
            lines out 100000
        else
            [ $? -eq 2 ]
            says err 'out of memory'
        fi
    done
}

test_a_terminal_gets_a_drawn_grid() {
    on_terminal 0 'sudoku solve' <"$TOP/puzzles/example.txt"
    says out 'Type or paste a puzzle'
    says out $'| 7 6 5 | 3 1 9 | 2 8 \e[1m4\e[0m |'
    on_terminal 0 "NO_COLOR=1 sudoku solve $EXAMPLE"
    says out '| 7 6 5 | 3 1 9 | 2 8 4 |'
    on_terminal 1 "NO_COLOR=1 sudoku check $CLASHING"
    says out '| 4*. . | . . . | . . 4*|'
}

test_a_terminal_sees_progress() {
    on_terminal 0 "(echo $EXAMPLE; sleep 2; echo $EXAMPLE; sleep 2) | sudoku count >counts"
    says out 'puzzles done'
    [ "$(tr '\r' '\n' <screen | grep -c '^  *$')" -eq 1 ] # cleared only at the end
    on_terminal 0 "(echo $EXAMPLE; sleep 2) | sudoku count -q >counts"
    holds out
}

test_a_dumb_terminal_gets_no_escape_codes() {
    on_terminal 0 "export TERM=dumb; sudoku solve $EXAMPLE; sudoku check $CLASHING; sudoku hint $EXAMPLE
        (echo $EXAMPLE; sleep 2) | sudoku count"
    says out '| 7 6 5 | 3 1 9 | 2 8 4 |'
    says out 'puzzles done'
    lacks out $'\e'
}

test_the_output_is_not_read_as_input() {
    needs_posix
    echo "$EXAMPLE" >a.txt
    run 2 sh -c 'touch solved.txt; sudoku solve *.txt >solved.txt'
    holds solved.txt "$SOLVED"
    says err 'solved.txt: skipped, since this input file is also the output'
}

# All the counts together would take many minutes.
test_slow_puzzles_do_not_hold_back_the_results_before_them() {
    needs_posix
    repeat 5000 "$EXAMPLE" >in
    repeat 100000 "$EMPTY" >>in
    cut_short sudoku count in -j 2 | head -n 5002 | uniq -c | xargs >out
    holds out '5000 1 2 1000000+'
}

# Prints the first line of a command that would go on for long, and ends it.
first_line_of() {
    local line
    coproc { exec "$SUDOKU" "$@"; }
    read -r -t 60 line <&"${COPROC[0]}"
    kill "$COPROC_PID"
    echo "$line"
}

test_a_result_comes_out_before_a_puzzle_that_never_ends() {
    needs_posix
    local endless=.....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........
    for jobs in 1 2; do
        first_line_of count --limit 0 -j $jobs <(printf '%s\n' "$EXAMPLE" "$EMPTY") >out
        holds out 1
        first_line_of solve --engine backtrack -j $jobs <(printf '%s\n' "$EXAMPLE" "$endless") >out
        holds out "$SOLVED"
    done
}

test_lanes_wait_for_no_batch_that_has_not_come() {
    needs_posix
    mkfifo seen
    { repeat 6000 "$EXAMPLE"; printf %s "${EXAMPLE:0:40}"; read -r <seen; echo "${EXAMPLE:40}"; } |
        sudoku solve -j 1 | { head -n 6000 | uniq -c; echo >seen; cat; } | xargs >out
    holds out "6000 $SOLVED $SOLVED"
}

test_a_slow_file_is_shared_in_order() {
    needs_posix
    repeat 300 "$EXAMPLE" >some
    sudoku shuffle --seed 1 "$TOP"/puzzles/{extreme,diabolical,extreme,extreme}.txt >>some
    cat some some some >in
    sudoku explain -j 1 in >wanted
    [ "$(grep -c '^$' wanted)" -eq $(($(wc -l <in) - 1)) ]
    run 0 sudoku explain -j 3 --stats in
    cmp out wanted
    says err '3 threads'
}

test_filter_answers_a_coprocess() {
    needs_posix
    coproc sudoku filter --status unique
    echo "$EXAMPLE" >&"${COPROC[1]}"
    read -r -t 60 answer <&"${COPROC[0]}"
    [ "$answer" = "$EXAMPLE" ]
    finish_coprocess
}

test_long_records_fit_in_little_memory() {
    needs_cap
    repeat 5000 "$EXAMPLE,$(repeat 4000 words | tr -d '\n')" >in
    capped 65536 sudoku filter -j 1 --status unique in | cmp - in
}
