#!/usr/bin/env bash
# Builds the archive outside the checkout, installs it in several ways, and uses what was installed.
# The project is compiled only once.
# Needs Linux, git, pkg-config, a C++ compiler and Python.
set -Eeuo pipefail
trap 'echo "failed at line $LINENO: $BASH_COMMAND" >&2' ERR
unset MAKEFLAGS MFLAGS MAKELEVEL V
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
solved=765319284428756931931842576659237148187495623342681759214973865896524317573168492

files_in() { # FOLDER
    find "$1" ! -type d -printf './%P\n' | LC_ALL=C sort
}

# count PATTERN FILE: prints the number of lines that match.
count() {
    grep -c -e "$1" "$2" || [ $? -eq 1 ]
}

# Installs under $stage with these variables, finds exactly the files on standard input, and
# uninstalls. The pkg-config file is kept as $scratch/staged.pc.
stage_and_remove() { # VARIABLE=VALUE...
    make -s install DESTDIR="$stage" "$@" </dev/null
    files_in "$stage" >"$scratch/files"
    diff - "$scratch/files"
    find "$stage" -name sudoku.pc -exec cp {} "$scratch/staged.pc" \;
    [ "$(find "$stage" -name sudoku -perm 755 -type f -exec {} solve puzzles/example.txt \;)" = $solved ]
    make -s uninstall DESTDIR="$stage" "$@"
    [ -z "$(find "$stage" ! -type d)" ]
}

staged() { # PKG-CONFIG-OPTION
    pkg-config "$1" "$scratch/staged.pc" | sed 's/ *$//'
}

echo "The archive has every file of a clone"
make -s dist BUILD="$scratch/dist"
tar -xzf "$scratch"/dist/sudoku-*.tar.gz -C "$scratch"
mv "$scratch"/sudoku-*/ "$scratch/source"
files_in "$scratch/source" >"$scratch/unpacked"
git ls-files | sed 's|^|./|' | LC_ALL=C sort | LC_ALL=C comm -23 - "$scratch/unpacked" >"$scratch/files"
diff - "$scratch/files" <<<./.gitignore
cd "$scratch/source"

# Other programs export these names, and every call of make below must ignore them.
export BUILD=$scratch/not-ours PLATFORM=not-ours
mkdir "$BUILD"
touch "$BUILD/precious"

echo "make prints a line for each file, and V=1 the commands"
settings=(CFLAGS=-O1 'LDFLAGS=-Wl,-z,now')
log=$scratch/log
make -j"$(nproc)" "${settings[@]}" >"$log"
find build -name '*.o' -printf '  CC  %p\n' >"$scratch/wanted"
printf '  %s  build/%s\n' AR libsudoku.a LD libsudoku.so.1 LD sudoku >>"$scratch/wanted"
sort "$log" | diff <(sort "$scratch/wanted") -
[ -f build/obj/src/os/posix.o ]
rm build/obj/src/main.o
make V=1 "${settings[@]}" >"$log"
[ "$(count ' -std=c11 .* -O1 .* src/main\.c$' "$log")" -eq 1 ]
[ "$(count ' -Wl,-z,now .* -o build/sudoku ' "$log")" -eq 1 ]

# From here on the settings are not given, and nothing may be built again.
built() {
    find build -printf '%p %T@\n' | sort
}
built >"$scratch/built"

echo "A compiler that cannot say what it builds for stops the build"
if make -s CFLAGS='-arch x86_64 -arch arm64' 2>"$log"; then false; fi
[ "$(count 'only one -arch' "$log")" -eq 1 ]

echo "Staged under DESTDIR, as a distribution would"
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
[[ $(readelf -d build/sudoku) == *BIND_NOW* ]]
[[ $(readelf -d build/libsudoku.so.1) == *BIND_NOW* ]]
built | diff "$scratch/built" -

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

stage_and_remove prefix=/library/x man1dir=/pages <<'END'
./library/x/bin/sudoku
./library/x/include/sudoku.h
./library/x/lib/libsudoku.a
./library/x/lib/libsudoku.so
./library/x/lib/libsudoku.so.1
./library/x/lib/pkgconfig/sudoku.pc
./library/x/share/bash-completion/completions/sudoku
./library/x/share/fish/vendor_completions.d/sudoku.fish
./library/x/share/zsh/site-functions/_sudoku
./pages/sudoku.1
END
[ "$(staged --libs)" = '-L/library/x/lib -Wl,-rpath,/library/x/lib -lsudoku' ]

echo "With other installers"
installed_modes() { # VARIABLE=VALUE...
    rm -rf "$stage"
    make -s install DESTDIR="$stage" "$@"
    find "$stage" -type f -printf '%m\n' | sort | uniq -c | xargs
}
[ "$(installed_modes)" = '7 644 2 755' ]
[ "$(installed_modes INSTALL_PROGRAM='install -m 700')" = '7 644 2 700' ]
[ "$(installed_modes INSTALL_DATA='install -m 600')" = '7 600 2 755' ]
make -s install DESTDIR="$stage" INSTALL='echo chosen' >"$log"
[ "$(count '^chosen ' "$log")" -eq 9 ]

echo "make install-strip and make check"
make -s install-strip DESTDIR="$stage" prefix=/usr
nm build/sudoku build/libsudoku.so.1 >"$log"
[ "$(count ' t ' "$log")" -gt 0 ]
nm "$stage/usr/bin/sudoku" "$stage/usr/lib/libsudoku.so.1" >"$log" 2>&1
[ "$(count ' t ' "$log")" -eq 0 ]
[ "$("$stage/usr/bin/sudoku" solve puzzles/example.txt)" = $solved ]
built | diff "$scratch/built" -
make check TESTS=tests/cli/compat.sh >"$log"
built >"$scratch/built"
[ "$(count '^[1-9][0-9]* passed, 0 failed, 0 skipped$' "$log")" -eq 1 ]

echo "Under a prefix, with the README's programs run against it"
cd "$scratch"
make -s -C source install PREFIX="$scratch/prefix"
PATH=$scratch/prefix/bin:$PATH
[ "$(sudoku solve source/puzzles/example.txt)" = $solved ]
for file in bin/sudoku lib/libsudoku.so.1; do
    [ "$(readelf -d prefix/$file | grep NEEDED | grep -o '\[lib.*\]')" = '[libc.so.6]' ]
done

first_block() { # LANGUAGE
    awk -v start='```'"$1" 'inside && /^```/ { exit } inside; $0 == start { inside = 1 }' source/README.md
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
    [ "$("./$program" "$(cat source/puzzles/example.txt)")" = $solved ]
done
cc -std=c99 "${warnings[@]}" -Iprefix/include program.c prefix/lib/libsudoku.a -o static
[ "$(./static "$(cat source/puzzles/example.txt)")" = $solved ]

first_block python >program.py
sudoku generate -n 2000 --seed 1 >many.txt
sudoku solve many.txt >solved.txt
[ "$(wc -l <solved.txt)" -eq 2000 ]
LD_LIBRARY_PATH=$scratch/prefix/lib python3 program.py many.txt | diff solved.txt -
LD_LIBRARY_PATH=$scratch/prefix/lib python3 source/tests/install.py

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
    diff /dev/null - || { echo "the library has $1"; return 1; }
}
awk '$2 ~ /^[A-TV-Z]$/ && $3 !~ /^sudoku_/' symbols | none "names without the prefix"
awk '$2 == "U" && $3 ~ /^(_?exit|_Exit|abort|f?printf|f?puts|fwrite|stdout|stderr)$/' symbols |
    none "calls that print or exit"
size -A prefix/lib/libsudoku.a | awk '$1 ~ /^\.t?(data|bss)(\.rel(\.local)?)?$/ && $2 > 0' |
    none "mutable state"

echo "Nothing was built again, and cleaning leaves only the sources"
cd source
built | diff "$scratch/built" -
make -s distclean
files_in . | diff "$scratch/unpacked" -
mkdir build
make -s clean
[ ! -e build ]
[ "$(files_in "$BUILD")" = ./precious ]
