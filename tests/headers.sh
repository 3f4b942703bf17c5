#!/usr/bin/env bash
# Each header compiles alone, and all compile together in either order, so no name has two meanings.
# A kernel's headers are parts of one file, and mingw.h is only for Windows, so they are left out.
set -euo pipefail
cd "$(dirname "$0")/.."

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
