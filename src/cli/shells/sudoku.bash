# Bash completion for sudoku.
# The words come from `sudoku --complete`, which succeeds if a file fits instead.

_sudoku() {
    local word lines previous='' words=()
    # Bash splits --format=json into three words, and replaces only what follows the sign.
    for word in "${COMP_WORDS[@]:1:COMP_CWORD}"; do
        if [[ ${#words[@]} -gt 0 && ($word == = || $previous == =) ]]; then
            words[${#words[@]} - 1]+=$word
        else
            words+=("$word")
        fi
        previous=$word
    done

    COMPREPLY=()
    lines=$("${COMP_WORDS[0]/#\~/$HOME}" --complete "${words[@]}" 2>/dev/null) ||
        compopt +o default 2>/dev/null
    while IFS=$'\t' read -r word _; do
        [[ $COMP_WORDBREAKS != *=* ]] || word=${word#*=}
        [[ -z $word ]] || COMPREPLY+=("$word")
    done <<<"$lines"
}

complete -o default -F _sudoku sudoku
