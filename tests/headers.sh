#!/usr/bin/env bash
# The folders keep their order.
# Each header compiles alone, and all compile together in either order, so no name has two meanings.
# A kernel's headers are parts of one file, and mingw.h is only for Windows, so they are left out.
set -euo pipefail
cd "$(dirname "$0")/.."

# A file includes only from its own line and the lines above. The longest name that fits it counts.
order='
sudoku.h core/
text/ os/
solve/
canon/
explain/
narrate/
generate/
read/cells/
read/input read/list read/event read/finding
read/prose/
read/record/
read/json/
read/table/
read/
library/
cli/
cli/writers/
cli/run/
cli/options/
cli/commands/
main.c'
grep -r --include='*.[ch]' '^#include "' src | order=$order awk -F'[:"]' '
    function rank(path,  name, best) {
        for (name in line_of)
            if (index(path, name) == 1 && length(name) > length(best)) best = name
        return line_of[best]
    }
    BEGIN {
        for (line = split(ENVIRON["order"], lines, "\n"); line > 0; line--)
            for (i = split(lines[line], names, " "); i > 0; i--) line_of[names[i]] = line
    }
    rank(substr($1, 5)) < rank($3) { print $1 " must not include " $3; failed = 1 }
    END { exit failed }'

mapfile -t headers < <(find include src -name '*.h' ! -path 'src/solve/*/*' \
    ! -path src/os/mingw.h | LC_ALL=C sort)

compile() { # HEADER...
    printf '#include "%s"\n' "$@" |
        "${CC:-cc}" -std=c11 -Wall -Wextra -Wpedantic -Wredundant-decls -Werror \
            -I. -Iinclude -Isrc -fsyntax-only -x c -
}

for header in "${headers[@]}"; do
    compile "$header"
done
compile "${headers[@]}"
mapfile -t headers < <(printf '%s\n' "${headers[@]}" | LC_ALL=C sort -r)
compile "${headers[@]}"
