# The completion scripts, each in its own shell.

# What is typed before a tab, and what the line then holds.
cases() {
    touch puzzle.txt
    cat <<'END'
sudoku sol|sudoku solve
sudoku -j 2 gen|sudoku -j 2 generate
sudoku count --li|sudoku count --limit
sudoku count -f j|sudoku count -f json
sudoku count --format=j|sudoku count --format=json
sudoku --format=json ra|sudoku --format=json rate
sudoku hint --technique sky|sudoku hint --technique skyscraper
sudoku filter --status unique,mu|sudoku filter --status unique,multiple
sudoku count --format pu|sudoku count --format pu
sudoku solve pu|sudoku solve puzzle.txt
sudoku verify --answers pu|sudoku verify --answers puzzle.txt
sudoku verify --answers=pu|sudoku verify --answers=puzzle.txt
END
}

# completes_when_typed SHELL FIRST-LINE: types each case and a tab, then goes to the start of the
# line and makes it a command that records it.
completes_when_typed() {
    cases >table
    printf '%s\n' "$2" "$(sed $'s/|.*/\t\001echo >>lines /' table)" exit >keys
    HOME=$PWD on_terminal 0 "$1" <keys
    cut -d '|' -f 2 table | diff - lines
}

test_completion_in_bash() {
    completes_when_typed 'bash --norc --noprofile -i' ". '$TOP/src/cli/shells/sudoku.bash'"
}

test_completion_in_zsh() {
    needs zsh
    cp "$TOP/src/cli/shells/sudoku.zsh" _sudoku
    # shellcheck disable=SC2016 # It is for zsh to expand.
    completes_when_typed 'zsh -f -i' 'bindkey -e; fpath=($PWD $fpath); autoload compinit; compinit -u -D'
}

test_completion_in_fish() {
    needs fish
    candidates() {
        # shellcheck disable=SC2016 # It is for fish to expand.
        HOME=$PWD fish -c 'source $argv[1]; complete -C $argv[2]' \
            "$TOP/src/cli/shells/sudoku.fish" "$1" </dev/null
    }
    cases | while IFS='|' read -r typed completed; do
        candidates "$typed" | cut -f 1 >out
        if [ "$typed" = "$completed" ]; then holds out; else holds out "${completed##* }"; fi
    done
    exits 1 sudoku --complete '' | sort >commands
    lines commands 14
    candidates 'sudoku ' | sort | diff commands -
}
