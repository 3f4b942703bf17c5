"""Calls the installed library through ctypes, and holds its results to the installed program's.

tests/install.sh runs this with both on their paths.
"""
import json
import subprocess
from ctypes import (CDLL, CFUNCTYPE, POINTER, Structure, byref, c_char_p, c_int, c_size_t, c_uint8,
                    c_uint64, c_void_p)

library = CDLL("libsudoku.so.1")
Grid = c_uint8 * 81
RESERVED = ("reserved", c_uint64 * 8)
ROTATE180, PLAYER = 1, 1


class GenerateOptions(Structure):
    _fields_ = [("seed", c_uint64), ("symmetry", c_int), ("min_tenths", c_int),
                ("max_tenths", c_int), ("min_clues", c_int), ("max_clues", c_int),
                ("technique", c_char_p), ("tries", c_uint64), RESERVED]


class MinimizeOptions(Structure):
    _fields_ = [("seed", c_uint64), ("first_index", c_uint64), ("symmetry", c_int), RESERVED]


class ShuffleOptions(Structure):
    _fields_ = [("seed", c_uint64), ("first_index", c_uint64), RESERVED]


class ExplainOptions(Structure):
    _fields_ = [("ladder", c_int), ("steps", c_int), ("technique", c_char_p), RESERVED]


class Step(Structure):  # its first fields are enough
    _fields_ = [("technique", c_char_p), ("tenths", c_int), ("text", c_char_p),
                ("nudge", c_char_p), ("notation", c_char_p)]


def lines(grids):
    return ["".join(".123456789"[cell] for cell in grid) for grid in grids]


def program(arguments, grids=()):
    return subprocess.run(["sudoku", *arguments.split()], input="\n".join(lines(grids)), text=True,
                          stdout=subprocess.PIPE, check=True).stdout.splitlines()


def generate(count, arguments, **options):
    puzzles = (Grid * count)()
    assert library.sudoku_generate_with_options(
        byref(GenerateOptions(seed=7, **options)), puzzles, c_size_t(count), None, None) == 0
    assert lines(puzzles) == program(f"generate -n {count} --seed 7 {arguments}")
    return puzzles


def remake(puzzles):
    count = len(puzzles)
    made, statuses = (Grid * count)(), (c_int * count)()
    assert library.sudoku_shuffle_many(
        puzzles, c_size_t(count), byref(ShuffleOptions(seed=8)), made) == 0
    assert lines(made) == program("shuffle --seed 8", puzzles)
    assert library.sudoku_minimize_many(
        puzzles, c_size_t(count), byref(MinimizeOptions(seed=9, symmetry=ROTATE180)), made,
        statuses) == 0
    assert lines(made) == program("minimize --seed 9 --symmetry rotate180", puzzles)


def explain(puzzle, arguments, **options):
    told = []

    @CFUNCTYPE(c_int, POINTER(Step), c_void_p)
    def note(pointer, _):
        step = pointer.contents
        told.append((step.technique.decode(), step.tenths / 10, step.text.decode(),
                     step.notation.decode()))
        return 0

    assert library.sudoku_explain_steps(
        puzzle, None, byref(ExplainOptions(**options)), note, None) == 0
    steps = json.loads(program(f"explain --format json {arguments}", [puzzle])[0])["steps"]
    assert told == [(step["technique"], step["rating"], step["text"], step.get("notation") or "")
                    for step in steps]


library.sudoku_version.restype = c_char_p
assert program("--version")[0] == "sudoku " + library.sudoku_version().decode()
remake(generate(3000, "--clues 36-40", min_clues=36, max_clues=40))
generate(5, "--technique skyscraper", technique=b"skyscraper")
for hard in generate(5, "--rating 7.0-8.0", min_tenths=70, max_tenths=80):
    explain(hard, "")
    explain(hard, "--ladder player", ladder=PLAYER)
