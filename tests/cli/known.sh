# The project's own known answers; see tests/known/README.md.

KNOWN=$TOP/tests/known/answers.tsv

has_the_known_answers() { # FILE ENGINE
    cut -f 1 "$1" >in
    sudoku count --limit 50 --engine "$2" in | diff - <(cut -f 2 "$1")
    exits 1 sudoku solve -q --engine "$2" in | diff - <(cut -f 3 "$1")
}

test_plain_backtracking_gives_the_known_answers() {
    [ "$(wc -l <"$KNOWN")" -gt 100 ]
    has_the_known_answers "$KNOWN" backtrack
}

test_every_engine_gives_the_known_answers_batch_after_batch() {
    for _ in $(seq 80); do cat "$KNOWN"; done >known
    for engine in $(engines); do
        has_the_known_answers known "$engine"
    done
}

test_ratings_and_levels_are_the_known_ones() {
    awk -F '\t' '$4 != "-"' "$KNOWN" >known
    cut -f 1 known >in
    sudoku rate in | cut -f 1 | diff - <(cut -f 4 known)
    awk -F '\t' '{ print ($4 < 1.5 ? "easy" : $4 < 2.5 ? "medium" : $4 < 5 ? "hard" : $4 < 9 ? "diabolical" : "extreme") }' known >levels
    says levels extreme
    sudoku book --no-solutions in | sed -n 's/.*<span>\([a-z]*\).*/\1/p' | diff levels -
}
