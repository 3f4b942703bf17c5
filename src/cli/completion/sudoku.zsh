#compdef sudoku
# Zsh completion for sudoku. The words come from `sudoku --complete`; without any, files do.

local program=${${(Q)words[1]}/#\~/$HOME}
local -a lines candidates
lines=(${(f)"$($program --complete "${(@Q)words[2,CURRENT-1]}" "${(Q)PREFIX}" 2>/dev/null)"})
candidates=("${(@)lines/$'\t'/:}")

if (( $#candidates )); then
    _describe sudoku candidates
else
    compset -P 1 '--*='
    _files
fi
