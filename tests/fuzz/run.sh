#!/bin/sh
# Runs the fuzzers in folder $1 side by side for $2 seconds, from the same seeds each time.
set -eu
folder=$1
rm -rf "$folder/seeds"
mkdir -p "$folder/seeds/reader" "$folder/seeds/options"
cp tests/shapes/* tests/broken/* tests/marks/* "$folder/seeds/reader"

n=0
for line in 'solve --all --limit=2 -f json -j2 -- -' 'count --engine portable -q --stats a.txt' \
    'generate -n 3 --rating 2.6-4.0 --symmetry flip --tries 9 --seed 1' \
    'filter -v --status unique,conflict --clues 20-30 --technique x-wing --keep a,b --column 2' \
    'rate --append --blank 0' 'hint --cell r5c5' 'generate --level easy,hard --pattern x' \
    'book --title x --per-page 2' 'verify --answers a --answer-column b --each-line' \
    'generate --level hard --format html' 'help explain --version' \
    "shuffle $(tr -d '\n' <puzzles/example.txt | tr . -)"; do
    n=$((n + 1))
    printf %s "$line" | tr ' ' '\n' >"$folder/seeds/options/$n"
done

fuzz() { # TARGET SECONDS
    log=$folder/$1.log
    "$folder/fuzz-$1" -seed=1 -max_total_time="$2" -max_len=4096 -timeout=20 \
        -artifact_prefix="$folder/" "$folder/seeds/$1" </dev/null >"$log" 2>&1 ||
        { tail -n 60 "$log"; return 1; }
    echo "$1: $(tail -n 1 "$log")"
}
fuzz reader "$2" &
fuzz options "$2"
wait $!
