# Bash completion for sudoku. The words come from `sudoku --complete`; without any, files do.

_sudoku() {
    local word previous='' words=()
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
    while IFS=$'\t' read -r word _; do
        [[ $COMP_WORDBREAKS != *=* ]] || word=${word#*=}
        COMPREPLY+=("$word")
    done < <("${COMP_WORDS[0]/#\~/$HOME}" --complete "${words[@]}" 2>/dev/null)
}

complete -o default -F _sudoku sudoku
