# HTML and SVG.

outline() {
    grep -o -e '<section' -e '<figcaption>[A-Z][a-z]*' "$1" | uniq -c | tr -d '<>' | sed s/figcaption// | xargs
}

test_a_book_has_pages_of_puzzles_and_then_of_solutions() {
    sudoku generate -n 13 --seed 1 --level easy >in
    run 1 sudoku book --per-page 6 --title '<b>&' "$TWOFOLD" in
    [ "$(outline out)" = \
        '1 section 6 Puzzle 1 section 6 Puzzle 1 section 1 Puzzle 1 section 12 Solution 1 section 1 Solution' ]
    says out '<h1>&#60;b&#62;&#38;</h1>'
    says out 'Puzzle 1 <span>easy</span>'
    says out 'Solution 13 <span>'
    says err 'more than one solution'
    sudoku solve in | cat in - >wanted
    lines wanted 26
    sed -n 's/<td[^>]*><\/td>/./g; /^<tr>/s/<[^>]*>//gp' out | sudoku convert | diff wanted -
}

test_html_is_one_page() {
    run 0 sudoku generate -n 7 --seed 1 -f html
    [ "$(outline out)" = '1 section 6 Puzzle 1 section 1 Puzzle 1 section 7 Solution' ]
    run 1 sudoku solve -f html "$EXAMPLE" "$CLASHING"
    says out '<tr><td class="found">7</td>'
    says out '<p>No Solution</p>'
    run 1 sudoku explain -f html "$EXAMPLE" "$TWOFOLD"
    says out '<p>Multiple Solutions</p>'
    [ "$(grep -c -e '<html' -e '</html>' out)" -eq 2 ]
    lacks out '<script'
}

prints_a_tidy_page() { # STATUS ARGUMENT...
    run "$1" sudoku "${@:2}"
    tidy -q -e out
    sed -n '/<body/,$p' out >body
    lacks body '<style'
    lacks body ' style='
}

test_every_page_is_tidy() {
    needs tidy
    cat "$TOP/puzzles/diabolical.txt" <(printf '%s\n' "$TWOFOLD" "$SOLVED" 123) >in
    prints_a_tidy_page 2 book --title 'a<b' in
    prints_a_tidy_page 2 book /dev/null
    prints_a_tidy_page 2 solve -f html in
    prints_a_tidy_page 0 generate -n 7 -f html
    prints_a_tidy_page 2 explain -f html in
    prints_a_tidy_page 2 explain --ladder player -f html in
    prints_a_tidy_page 2 hint --nudge -f html in
    prints_a_tidy_page 0 hint -f html --answers "9${EXAMPLE:1}" "$EXAMPLE"
}

test_svg_is_one_document_a_line() {
    run 1 sudoku solve -f svg "$EXAMPLE" "$CLASHING"
    [ "$(grep -c '^<svg xmlns="http://www.w3.org/2000/svg".*</svg>$' out)" -eq 2 ]
    [ "$(sed 's/<[^>]*>//g' out | xargs)" = "$SOLVED No Solution" ]
    [ "$(grep -o 'font-weight="bold"' out | wc -l)" -eq 29 ]
}

test_a_book_may_leave_its_solutions_out() {
    run 0 sudoku book --no-solutions "$EXAMPLE"
    says out 'Puzzle 1'
    lacks out 'Solution'
    [ "$(tail -n 3 out | xargs)" = '</section> </body> </html>' ]
}

test_a_heading_names_only_a_real_file() {
    echo "$EXAMPLE" >in
    sudoku hint -f html - in "$EXAMPLE" <<<"$EXAMPLE" | grep '<h2>' >out
    holds out '<h2>Puzzle 1</h2>' '<h2>Puzzle 2 <small>in:1</small></h2>' '<h2>Puzzle 3</h2>'
}

test_each_disguise_has_a_number_of_its_own() {
    sudoku shuffle -n 3 -f html "$EXAMPLE" "$TWOFOLD" | grep -o 'Puzzle [0-9]*<' | tr -d '<' >out
    holds out 'Puzzle '{1..6}
}
