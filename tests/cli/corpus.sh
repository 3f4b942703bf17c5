# Known answers from the folder that SUDOKU_CORPUS names.

# Prints the SHA-256 of standard input alone, with whichever tool this system has.
digest() {
    { sha256sum || shasum -a 256 || sha256; } 2>/dev/null | cut -c 1-64
}

test_digests_on_every_engine() {
    needs_corpus
    digest >/dev/null || skip "needs sha256sum, shasum or sha256"
    awk -v sample="${SUDOKU_SAMPLE-}" 'NR > 1 && (sample == "" || $2 <= 10000)' \
        "$SUDOKU_CORPUS/digests.tsv" >digests
    [ -s digests ]
    for engine in $(engines); do
        while read -r file _ solved counted; do
            echo "$engine $file"
            # Some of the sets have puzzles with no solution.
            sudoku solve -q --engine "$engine" "$SUDOKU_CORPUS/$file" >out || [ $? -eq 1 ]
            [ "$(digest <out)" = "$solved" ]
            [ "$(sudoku count --limit 2 --engine "$engine" "$SUDOKU_CORPUS/$file" | digest)" = "$counted" ]
        done <digests
    done
}

test_tricky_grids_on_every_engine() {
    needs_corpus
    # Several times over, so that the lanes take them.
    for _ in 1 2 3 4; do cat "$SUDOKU_CORPUS/tricky.tsv"; done >tricky
    cut -f 1 tricky >in
    for engine in $(engines); do
        exits 1 sudoku check --engine "$engine" in | cut -d : -f 1 | diff - <(cut -f 2 tricky)
        sudoku count --limit 1000 --engine "$engine" in | diff - <(cut -f 3 tricky)
        exits 1 sudoku solve -q --engine "$engine" in | diff - <(cut -f 4 tricky)
    done
}

test_shuffles_of_tricky_grids_do_not_stall() {
    needs_corpus
    for _ in $(seq 200); do cat "$SUDOKU_CORPUS/tricky.tsv"; done >tricky
    cut -f 1 tricky | sudoku shuffle --seed 1 >in
    run 1 sudoku solve -f csv in
    tail -n +2 out | cut -d , -f 3 | diff - <(cut -f 2 tricky)
    exits 1 sudoku solve -q -f csv --engine search in | cmp - out
}

test_a_name_of_both_ladders_finds_a_step_on_either() {
    needs_corpus
    grep '^unique rectangle' "$SUDOKU_CORPUS/techniques.tsv" | cut -f 2 >in
    for ladder in rating player; do
        run 0 sudoku hint --ladder $ladder --technique unique-rectangle in
        lacks out 'This position has no'
    done
}

test_hodoku_lines_have_one_solution() {
    needs_corpus
    sudoku count "$SUDOKU_CORPUS/techniques.tsv" | uniq -c | xargs >out
    holds out '722 1'
}
