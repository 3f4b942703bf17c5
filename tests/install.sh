#!/usr/bin/env bash
# Installs from the archive and from a clone, outside the checkout, and uses what was installed.
# Needs git, pkg-config and a C++ compiler.
set -euo pipefail
top=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
solved=765319284428756931931842576659237148187495623342681759214973865896524317573168492

echo "From the archive, staged under DESTDIR as a distribution would"
make -s dist BUILD="$scratch/dist"
tar -xzf "$scratch"/dist/sudoku-*.tar.gz -C "$scratch"
cd "$scratch"/sudoku-*/
stage="$scratch/stage area"
make -s -j2 install DESTDIR="$stage" PREFIX=/usr CC=cc CFLAGS='-O1 -g' LDFLAGS=-Wl,-z,now
diff <(cd "$stage" && find . -type f | LC_ALL=C sort) - <<'END'
./usr/bin/sudoku
./usr/include/sudoku.h
./usr/lib/libsudoku.a
./usr/lib/pkgconfig/sudoku.pc
./usr/share/bash-completion/completions/sudoku
./usr/share/man/man1/sudoku.1
END
grep -qx prefix=/usr "$stage/usr/lib/pkgconfig/sudoku.pc"
[[ $(readelf -d "$stage/usr/bin/sudoku") == *BIND_NOW* ]]
[ "$("$stage/usr/bin/sudoku" solve puzzles/example.txt)" = $solved ]
make -s uninstall DESTDIR="$stage" PREFIX=/usr
[ -z "$(find "$stage" -type f)" ]

echo "From a clone, with the README's program built against it"
git clone -q "file://$top" "$scratch/clone"
cd "$scratch"
make -s -j2 -C clone install PREFIX="$scratch/prefix"
[ "$(prefix/bin/sudoku solve clone/puzzles/example.txt)" = $solved ]
[ "$(readelf -d prefix/bin/sudoku | grep -o '\[lib.*\]')" = '[libc.so.6]' ]

export PKG_CONFIG_PATH=$scratch/prefix/lib/pkgconfig
[ "sudoku $(pkg-config --modversion sudoku)" = "$(prefix/bin/sudoku --version | sed 1q)" ]
read -ra flags < <(pkg-config --cflags --libs sudoku)
# shellcheck disable=SC2016 # The backquotes are Markdown's.
sed -n '/^```c$/,/^```$/{/^```/!p}' clone/README.md | tee program.c >program.cpp
cc -std=c99 -Wall -Wextra -Wpedantic -Werror program.c "${flags[@]}" -o from-c
c++ -Wall -Wextra -Wpedantic -Werror program.cpp "${flags[@]}" -o from-c++
for program in from-c from-c++; do
    [ "$("./$program" "$(cat clone/puzzles/example.txt)")" = $solved ]
done

echo "The library's symbols"
nm -A prefix/lib/libsudoku.a >symbols
none() { # WHAT, with the offenders on standard input
    if grep .; then echo "the library has $1" && return 1; fi
}
awk '$2 ~ /^[A-TV-Z]$/ && $3 !~ /^sudoku_/' symbols | none "exports without the prefix"
awk '$2 == "U" && $3 ~ /^(_?exit|_Exit|abort|f?printf|f?puts|fwrite|stdout|stderr)$/' symbols |
    none "calls that print or exit"
size -A prefix/lib/libsudoku.a | awk '$1 ~ /^\.t?(data|bss)(\.rel(\.local)?)?$/ && $2 > 0' |
    none "mutable state"
