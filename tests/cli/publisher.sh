# Puzzles in a shape or of a rare rating, levels in turn, and a sorted book.

shapes_of() {
    tr 1-9 x <"$1" | sort -u
}

test_puzzles_have_the_shape_and_are_distinct() {
    write_heart
    sudoku generate --pattern heart.txt -n 4 --seed 1 -j 1 >made
    [ "$(shapes_of made)" = "$(tr -d '\n' <heart.txt)" ]
    sudoku filter --status unique --distinct made | diff made -
    lines made 4
    sudoku generate --pattern "$(tr -d '\n' <heart.txt | tr .x 0#)" -n 2 --seed 1 -j 2 --engine search | diff <(head -n 2 made) -
    sed 's/./& /g; s/x/♥/g; s/$/\r/' heart.txt | sudoku generate --pattern - --seed 1 | diff <(head -n 1 made) -
}

test_any_puzzle_is_a_shape() {
    local format
    for format in line grid list csv; do
        sudoku convert -f $format "$EXAMPLE" >shape
        sudoku generate --pattern shape --seed 1 >>made
    done
    sudoku generate --pattern "${EXAMPLE//./_}" --seed 1 >>made
    [ "$(shapes_of made)" = "${EXAMPLE//[1-9]/x}" ]
    for shape in "$SOLVED" "${SOLVED:0:30}...${SOLVED:33:6}...${SOLVED:42:6}...${SOLVED:51}"; do
        sudoku generate --pattern "$shape" -n 3 --seed 1 >made
        [ "$(shapes_of made)" = "${shape//[1-9]/x}" ]
    done
}

test_a_shape_goes_with_a_level_a_rating_or_a_technique() {
    local wish
    for wish in --level=hard --rating=6.5-7.5 --technique=xy-wing; do
        sudoku generate --pattern "$EXAMPLE" -n 2 --seed 1 $wish >made
        sudoku filter $wish made | diff made -
        [ "$(shapes_of made)" = "${EXAMPLE//[1-9]/x}" ]
    done
    sudoku generate --pattern "$EXAMPLE" -n 4 --seed 1 --level easy,hard | sudoku rate | cut -f 2 >out
    holds out easy hard easy hard
}

test_an_impossible_shape_is_refused_or_given_up() {
    run 2 sudoku generate --pattern "$(printf 'x....%.0s' {1..16})."
    says err 'fewer than 17 clues'
    run 2 sudoku generate --pattern "${EMPTY:0:9}${SOLVED:9:9}${EMPTY:0:9}${SOLVED:27}"
    says err 'two empty rows in one band'
    run 2 sudoku generate --pattern "$(printf 'xxxxxxx..%.0s' {1..9})"
    says err 'two empty columns in one stack'
    run 1 sudoku generate --pattern "$(printf 'xxx......%.0s' {1..7})xxxxx.xx.xxx......" --tries 300
    says err 'gave up'
    run 2 sudoku generate --pattern "${EXAMPLE:1}"
    says err 'found 80 cells, expected 81'
    write_heart
    sed '3s/.$//' heart.txt | run 2 sudoku generate --pattern -
    says err 'found 8 cells in row 3'
    run 2 sudoku generate --pattern lost.txt
    says err 'No such file'
    run 2 sudoku generate --pattern heart.txt --clues 30
}

test_levels_are_taken_in_turn() {
    sudoku generate -n 12 --level hard,easy,easy,diabolical --seed 1 -j 1 >made
    [ "$(sudoku rate made | cut -f 2 | xargs -n 4 | uniq)" = 'hard easy easy diabolical' ]
    sudoku filter --distinct --minimal made | diff made -
    sudoku generate -n 5 --level hard,easy,easy,diabolical --seed 1 -j 4 | diff <(head -n 5 made) -
    sudoku generate -n 2 --level easy,medium --clues 36 -f csv | cut -d , -f 5 >out
    holds out level easy medium
    run 2 sudoku generate --level easy,hard --technique x-wing
    says err 'no such puzzle is easy'
    run 1 sudoku generate -n 3 --level easy,extreme --tries 200 --seed 1
    lines out 1
}

test_a_book_can_be_sorted() {
    sudoku convert "$TOP"/puzzles/{extreme,hard,easy,diabolical,medium}.txt >in
    sudoku rate --append in | LC_ALL=C sort -s -k 2,2n | cut -f 1 >sorted
    echo "$TWOFOLD" >>in
    exits 1 sudoku book -q --sort --title T in | diff - <(sudoku book --title T sorted)
    exits 1 sudoku book -q --sort --no-solutions in | diff - <(sudoku book --no-solutions sorted)
}

test_generate_reaches_rare_ratings() {
    for rating in 1.0 4.8 9.3; do
        sudoku generate --rating $rating --seed 3 | sudoku rate | cut -f 1 >out
        holds out $rating
    done
}
