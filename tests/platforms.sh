#!/usr/bin/env bash
# Every platform that the README claims gives the same bytes. Needs clang, qemu-user and cross
# compilers for aarch64, i686 and mingw-w64, on an x86-64 host. The Windows program runs only if wine
# is there.
set -euo pipefail

# The builds for other systems are less optimized, because they then take half the time.
build() { # FOLDER OPTIMIZATION MAKE-ARGUMENT...
    make -s -j2 BUILD="$1" CFLAGS="$2 -Werror" "${@:3}"
}
build build -O2 CC=gcc
build build/iso -O2 CC=gcc PLATFORM=iso
build build/clang -O2 CC=clang
build build/aarch64 -O1 CC=aarch64-linux-gnu-gcc AR=aarch64-linux-gnu-ar LDFLAGS=-static
build build/i686 -Og CC=i686-linux-gnu-gcc AR=i686-linux-gnu-ar LDFLAGS=-static
build build/mingw -Og CC=x86_64-w64-mingw32-gcc AR=x86_64-w64-mingw32-ar PLATFORM=iso

sample=build/sample.txt
build/sudoku generate -n 400 --seed 1 >$sample
build/sudoku generate -n 200 --seed 2 | sed 's/[1-9]/./; n; s/\./5/' >>$sample

transcript() { # COMMAND...
    local command
    for command in 'solve -f json' 'count --limit 2000' 'check -f json' rate 'hint -f html' canon \
        'shuffle --seed 1' 'minimize --seed 1'; do
        # shellcheck disable=SC2086 # The command has several words.
        "$@" $command -q $sample || [ $? -eq 1 ]
    done
    "$@" explain -f json puzzles/diabolical.txt puzzles/extreme.txt
    "$@" explain --ladder player puzzles/diabolical.txt
    "$@" convert -f marks tests/marks/*.in
    printf '\032\r\n' | cat - puzzles/easy.txt | "$@" solve # Windows could stop at this Ctrl-Z
    "$@" convert -q tests/shapes/* 2>&1 || [ $? -eq 2 ]
    "$@" generate -n 300 --seed 3 --symmetry rotate90
    "$@" generate -n 10 --seed 4 --level hard -f csv
}

same() {
    echo "$* has $("$@" --version | grep engines)"
    transcript "$@" | cmp - build/transcript
}
transcript build/sudoku >build/transcript
same build/clang/sudoku
same build/iso/sudoku
same qemu-aarch64 build/aarch64/sudoku
same qemu-x86_64 -cpu qemu64 build/sudoku
[[ $(qemu-x86_64 -cpu qemu64 build/sudoku --version) != *avx* ]]

if command -v wine >/dev/null; then
    export WINEPREFIX=$PWD/build/wine WINEDEBUG=-all
    same wine build/mingw/sudoku.exe
else
    echo "build/mingw/sudoku.exe is not run: there is no wine"
fi

# The large file is a hole but for its first line, and a NUL ends an input. An emulator opens any
# file, so that test needs a kernel that runs 32-bit programs itself.
if build/i686/sudoku --version >/dev/null 2>&1; then
    same build/i686/sudoku
    echo "build/i686/sudoku opens a file of 3 GiB"
    sed 1q $sample >build/i686/large.txt
    truncate -s 3G build/i686/large.txt
    answer=$(build/i686/sudoku solve build/i686/large.txt 2>/dev/null | sed 1q) || true
    rm build/i686/large.txt
    [ "$answer" = "$(sed 1q $sample | build/sudoku solve)" ]
else
    same qemu-i386 build/i686/sudoku
    echo "build/i686/sudoku is not tried on a large file: this kernel cannot run it"
fi
[[ $(nm -u build/i686/obj/src/cli/run/inputs.o) == *fopen64* ]]

# With no feature macros the headers declare ISO C alone, so naming each import must compile.
# Names with a leading underscore are the C library's own business, and fopen64 is its fopen.
echo "build/iso/sudoku imports only ISO C"
{
    printf '#include <%s.h>\n' assert ctype errno inttypes math stdio stdlib string time
    echo 'void imports(void) {'
    nm -Du build/iso/sudoku | sed -n 's/fopen64/fopen/; s/.* U \([a-z][a-z0-9_]*\).*/(void)\&\1;/p'
    echo '}'
} >build/iso/imports.c
grep -q fread build/iso/imports.c
gcc -std=c11 -fsyntax-only build/iso/imports.c
