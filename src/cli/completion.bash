# Bash completion for sudoku. The words come from the program's own --help.

_sudoku() {
    local program=$1 current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local commands command='' word words=''
    # Bash splits --format=json into three words.
    if [[ $current == = ]]; then
        current=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    commands=$("$program" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p' | tr '\n' ' ')
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ -z $command && " $commands" == *" $word "* ]] && command=$word
    done

    case $previous in
    -f | --format | --engine | --level | --symmetry)
        words=$("$program" ${command:+"$command"} --help |
            sed -n "s/^ .* ${previous/#-f/--format} [A-Z]  *//p" | sed 's/,//g; s/ or / /')
        ;;
    *)
        if [[ $current == -* ]]; then
            words=$("$program" ${command:+"$command"} --help |
                sed -n '/^Options:/,/^$/s/.* \(--[a-z]*\).*/\1/p')
        elif [[ -z $command ]]; then
            words=$commands
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current" || true)
}

complete -o default -F _sudoku sudoku
