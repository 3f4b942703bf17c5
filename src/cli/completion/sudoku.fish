# Fish completion for sudoku. The words come from `sudoku --complete`; without any, files do.

function __sudoku_candidates
    set -l words (commandline --tokenize --current-process --cut-at-cursor)
    set -l program (string replace --regex -- '^~' $HOME $words[1])
    set -l current (commandline --current-token --cut-at-cursor)
    set -e words[1]
    command -q $program; and $program --complete $words "$current" 2>/dev/null
end

complete -c sudoku -n '__sudoku_candidates | string length -q' -f -a '(__sudoku_candidates)'
