#!/bin/sh
# Installs cmocka, which the tests need, if the compiler cannot find it.
set -eu

if printf '#include <%s.h>\n' setjmp stdarg stddef stdint cmocka | ${CC:-cc} -E - >/dev/null 2>&1; then
    exit 0
fi

sudo=
[ "$(id -u)" -eq 0 ] || sudo=sudo
if command -v apt-get >/dev/null; then
    echo "Installing cmocka, which the tests need: ${sudo:+sudo }apt-get install libcmocka-dev"
    $sudo apt-get update -qq
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq libcmocka-dev
else
    echo "The tests need cmocka. Install its development package, then run: make test" >&2
    exit 1
fi
