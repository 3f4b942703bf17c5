#compdef sudoku
# Zsh completion for sudoku.
# The words come from `sudoku --complete`, which succeeds if a file fits instead.

local program=${${(Q)words[1]}/#\~/$HOME}
local -a lines candidates
local output
if output=$($program --complete "${(@Q)words[2,CURRENT-1]}" "${(Q)PREFIX}" 2>/dev/null); then
    compset -P 1 '--*='
    _files
else
    lines=(${(f)output})
    candidates=("${(@)lines/$'\t'/:}")
    _describe sudoku candidates
fi
