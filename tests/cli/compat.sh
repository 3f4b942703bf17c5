# What was written against 1.0.0 still works. tests/compat/README.md has the rules.

test_a_script_written_against_1_0_0() {
    cd "$TOP/tests/compat" || return
    ./script.sh | diff script.want -
}
