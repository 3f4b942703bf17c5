# Fish completion for sudoku.
# The words come from `sudoku --complete`, which succeeds if a file fits instead.

function __sudoku_candidates
    set -l words (commandline --tokenize --current-process --cut-at-cursor)
    set -l program (string replace --regex -- '^~' $HOME $words[1])
    set -l current (commandline --current-token --cut-at-cursor)
    set -e words[1]
    command -q $program; or return 0
    $program --complete $words "$current" 2>/dev/null
end

complete -c sudoku -n 'not __sudoku_candidates >/dev/null' -f -a '(__sudoku_candidates)'
