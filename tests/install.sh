#!/usr/bin/env bash
# Installs from the archive and from a clone, outside the checkout, and uses what was installed.
# Needs Linux, git, pkg-config, a C++ compiler and Python.
set -Eeuo pipefail
trap 'echo "failed at line $LINENO: $BASH_COMMAND" >&2' ERR
top=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
solved=765319284428756931931842576659237148187495623342681759214973865896524317573168492

# Installs under $stage with these variables, finds exactly the files on standard input, and
# uninstalls. The pkg-config file is kept as $scratch/staged.pc.
stage_and_remove() { # VARIABLE=VALUE...
    make -s -j2 install DESTDIR="$stage" CC=cc CFLAGS=-O0 LDFLAGS=-Wl,-z,now "$@" </dev/null
    diff <(cd "$stage" && find . ! -type d | LC_ALL=C sort) -
    find "$stage" -name sudoku.pc -exec cp {} "$scratch/staged.pc" \;
    [ "$(find "$stage" -name sudoku -perm 755 -type f -exec {} solve puzzles/example.txt \;)" = $solved ]
    make -s uninstall DESTDIR="$stage" "$@"
    [ -z "$(find "$stage" ! -type d)" ]
}

staged() { # PKG-CONFIG-OPTION
    pkg-config "$1" "$scratch/staged.pc" | sed 's/ *$//'
}

echo "From the archive, staged under DESTDIR as a distribution would"
make -s dist BUILD="$scratch/dist"
tar -xzf "$scratch"/dist/sudoku-*.tar.gz -C "$scratch"
cd "$scratch"/sudoku-*/
stage="$scratch/stage area"
stage_and_remove PREFIX=/usr <<'END'
./usr/bin/sudoku
./usr/include/sudoku.h
./usr/lib/libsudoku.a
./usr/lib/libsudoku.so
./usr/lib/libsudoku.so.1
./usr/lib/pkgconfig/sudoku.pc
./usr/share/bash-completion/completions/sudoku
./usr/share/fish/vendor_completions.d/sudoku.fish
./usr/share/man/man1/sudoku.1
./usr/share/zsh/site-functions/_sudoku
END
grep -qx prefix=/usr "$scratch/staged.pc"
[ "$(staged --libs)" = -lsudoku ]
[[ $(readelf -d build/sudoku) == *BIND_NOW* && $(readelf -d build/libsudoku.so.1) == *BIND_NOW* ]]

echo "With the GNU variables"
stage_and_remove prefix='/my apps' exec_prefix=/arch <<'END'
./arch/bin/sudoku
./arch/lib/libsudoku.a
./arch/lib/libsudoku.so
./arch/lib/libsudoku.so.1
./arch/lib/pkgconfig/sudoku.pc
./my apps/include/sudoku.h
./my apps/share/bash-completion/completions/sudoku
./my apps/share/fish/vendor_completions.d/sudoku.fish
./my apps/share/man/man1/sudoku.1
./my apps/share/zsh/site-functions/_sudoku
END
[ "$(staged --cflags)" = '-I/my\ apps/include' ]
[ "$(staged --libs)" = '-L/arch/lib -Wl,-rpath,/arch/lib -lsudoku' ]
folders=(bindir=/b libdir=/l includedir=/i datarootdir=/d mandir=/m)
stage_and_remove "${folders[@]}" <<'END'
./b/sudoku
./d/bash-completion/completions/sudoku
./d/fish/vendor_completions.d/sudoku.fish
./d/zsh/site-functions/_sudoku
./i/sudoku.h
./l/libsudoku.a
./l/libsudoku.so
./l/libsudoku.so.1
./l/pkgconfig/sudoku.pc
./m/man1/sudoku.1
END
for folder in "${folders[@]}"; do
    [ "$(staged --variable="${folder%=*}")" = "${folder#*=}" ]
done

echo "From a clone, with the README's programs run against it"
git clone -q "file://$top" "$scratch/clone"
cd "$scratch"
make -s -j2 -C clone install PREFIX="$scratch/prefix"
PATH=$scratch/prefix/bin:$PATH
[ "$(sudoku solve clone/puzzles/example.txt)" = $solved ]
for file in bin/sudoku lib/libsudoku.so.1; do
    [ "$(readelf -d prefix/$file | grep NEEDED | grep -o '\[lib.*\]')" = '[libc.so.6]' ]
done

first_block() { # LANGUAGE
    awk -v start='```'"$1" 'inside && /^```/ { exit } inside; $0 == start { inside = 1 }' clone/README.md
}

export PKG_CONFIG_PATH=$scratch/prefix/lib/pkgconfig
[ "sudoku $(pkg-config --modversion sudoku)" = "$(sudoku --version | sed 1q)" ]
read -ra flags < <(pkg-config --cflags --libs sudoku)
warnings=(-Wall -Wextra -Wpedantic -Werror)
first_block c | tee program.c >program.cpp
cc -std=c99 "${warnings[@]}" program.c "${flags[@]}" -o from-c
c++ "${warnings[@]}" program.cpp "${flags[@]}" -o from-c++
for program in from-c from-c++; do
    [[ $(readelf -d $program) == *'[libsudoku.so.1]'* ]]
    [ "$("./$program" "$(cat clone/puzzles/example.txt)")" = $solved ]
done

first_block python >program.py
sudoku generate -n 2000 --seed 1 >many.txt
LD_LIBRARY_PATH=$scratch/prefix/lib python3 program.py many.txt | diff - <(sudoku solve many.txt)
LD_LIBRARY_PATH=$scratch/prefix/lib python3 clone/tests/install.py

echo "A program written against 1.0.0, with either header and either library"
for header in clone/tests/compat prefix/include; do
    for library in libsudoku.a libsudoku.so; do
        cc -std=c99 "${warnings[@]}" -I$header clone/tests/compat/program.c prefix/lib/$library -o old
        LD_LIBRARY_PATH=$scratch/prefix/lib ./old | diff clone/tests/compat/program.want -
    done
done

echo "The library's symbols"
cc -E -P prefix/include/sudoku.h | grep -v '^typedef' | grep -o 'sudoku_[a-z_]*(' | tr -d '(' |
    sort >declared
exports() { # SHARED-OBJECT
    nm -D --defined-only "$1" | awk '{ print $3 }' | sort
}
exports prefix/lib/libsudoku.so.1 | diff declared -
cc -shared -Wl,-z,text -Wl,--whole-archive prefix/lib/libsudoku.a -Wl,--no-whole-archive -o plugin.so
exports plugin.so | diff declared -

nm -A prefix/lib/libsudoku.a >symbols
none() { # WHAT, with the offenders on standard input
    if grep .; then echo "the library has $1" && return 1; fi
}
awk '$2 ~ /^[A-TV-Z]$/ && $3 !~ /^sudoku_/' symbols | none "names without the prefix"
awk '$2 == "U" && $3 ~ /^(_?exit|_Exit|abort|f?printf|f?puts|fwrite|stdout|stderr)$/' symbols |
    none "calls that print or exit"
size -A prefix/lib/libsudoku.a | awk '$1 ~ /^\.t?(data|bss)(\.rel(\.local)?)?$/ && $2 > 0' |
    none "mutable state"
