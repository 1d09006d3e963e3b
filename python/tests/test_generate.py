import pickle
from pathlib import Path

import numpy as np
import pytest
import takegaki
from support import EXAMPLES, command, replies

PICTURE = ".##.\n####\n.##.\n.#.."
COURTYARD = EXAMPLES / "puzzles/courtyard.json"


def as_reply(puzzle):
    extra = {"level": puzzle.level, "seed": puzzle.seed, "number": puzzle.number}
    return puzzle.to_dict() | extra | {"loop": [list(edge) for edge in puzzle.loop]}


@pytest.mark.parametrize(
    ("count", "keywords", "flags"),
    [
        (3, {"size": (7, 5), "level": "hard"}, ["--size=7x5", "--level=hard"]),
        (
            2,
            {"size": 5, "rules": ["liar", "given-edges"]},
            ["--size=5", "--rules=liar,given-edges"],
        ),
        (
            2,
            {"tiling": "cairo", "size": 5, "minimal": True},
            ["--tiling=cairo", "--size=5", "--minimal"],
        ),
        (
            2,
            {"board": COURTYARD, "symmetry": "rot180"},
            ["--board", COURTYARD, "--symmetry=rot180"],
        ),
        # Most of these repeat an earlier one at the first try.
        (30, {"size": "3x3"}, ["--size=3x3"]),
        (8, {"size": "2x2", "all_clues": True}, ["--size=2x2", "--all-clues"]),
    ],
)
def test_puzzles_are_the_commands(count, keywords, flags):
    expected = replies("generate", "--seed=5", "--solution", "-n", count, *flags)
    for jobs in 1, 3:
        made = takegaki.generate(count, seed=5, jobs=jobs, **keywords)
        assert list(map(as_reply, made)) == expected
    assert takegaki.generate(seed=5, **keywords) == made[0]
    assert set(takegaki.solve(made[0]).loop) == set(made[0].loop)
    assert as_reply(pickle.loads(pickle.dumps(made[0]))) == expected[0]


def test_a_picture_is_text_a_file_or_an_array():
    Path("picture.txt").write_text(PICTURE, encoding="utf-16")
    [expected] = replies("generate", "--seed=1", "--solution", "--picture=picture.txt")
    marked = np.array([list(row) for row in PICTURE.split()]) == "#"
    for picture in (
        PICTURE,
        PICTURE.split(),
        "picture.txt",
        marked,
        np.where(marked, 1, -1),
    ):
        assert as_reply(takegaki.generate(seed=1, picture=picture)) == expected


def test_a_pattern_keeps_its_digits():
    rows = ["??.???", "?.??.?", "?2023?", "??..??", "?.??.?", "???.??"]
    cells = [[{".": None, "?": "#"}.get(c) if c in ".?" else int(c) for c in row] for row in rows]
    made = takegaki.generate(pattern=rows, seed=2)
    assert made.to_list(-1)[2][1:5] == [2, 0, 2, 3]
    for pattern in "\n".join(rows), cells, takegaki.Puzzle({"clues": rows}):
        assert takegaki.generate(pattern=pattern, seed=2) == made
    with pytest.raises(takegaki.UnmetRequestError, match="no loop meets the digits"):
        takegaki.generate(pattern=[[3, 0, True], [True, True, True]])


def test_an_array_of_two_values_is_a_mask():
    marked = np.array([list(row) for row in PICTURE.split()]) == "#"
    expected = takegaki.generate(pattern=PICTURE, seed=1)
    for mark, blank in (True, False), (1, 0), (1, -1), (1, np.nan), (255, 0):
        assert takegaki.generate(pattern=np.where(marked, mark, blank), seed=1) == expected


def test_a_fresh_seed_is_reported():
    made = takegaki.generate(size=5)
    assert takegaki.generate(size=5, seed=made.seed) == made
    assert takegaki.generate(0) == []


@pytest.mark.parametrize(
    ("error", "keywords"),
    [
        (ValueError, {"level": "nasty"}),
        (ValueError, {"tiling": "round"}),
        (ValueError, {"size": "0x3"}),
        (takegaki.UnmetRequestError, {"size": "3x4", "symmetry": "rot90"}),
        (takegaki.UnmetRequestError, {"size": "1x2", "count": 100}),
        (TimeoutError, {"size": 100, "timeout": 0}),
    ],
)
def test_refusals_are_the_commands(error, keywords):
    with pytest.raises(error) as refusal:
        takegaki.generate(seed=1, **keywords)
    assert refusal.type is error
    flags = [f"--{name}={value}" for name, value in keywords.items()]
    cause = str(refusal.value).split(": ", 1)[-1].split(";")[0]
    assert cause in command("generate", "--seed=1", *flags).stderr.decode()
    assert "--" not in str(refusal.value)


def test_an_unknown_keyword_is_a_type_error():
    with pytest.raises(TypeError, match="'colour'"):
        takegaki.generate(colour="red")


def test_shards_make_up_the_run():
    whole = takegaki.generate(5, size=4, seed=1)
    assert takegaki.generate(5, size=4, seed=1, shard="2/2") == whole[1::2]
    with pytest.raises(ValueError, match="needs count and seed"):
        takegaki.generate(5, shard="2/2")


def test_a_typed_pattern_fixes_sheep_and_wolves():
    pattern = "W####\n#####\n##S##\n#####\n#####"
    made = takegaki.generate(pattern=pattern, rules="sheep-wolves", seed=1)
    assert (made.clues[0][0], made.clues[2][2]) == ("W", "S")
    with pytest.raises(takegaki.UnmetRequestError, match="add it with 'rules'"):
        takegaki.generate(pattern=pattern)


@pytest.mark.parametrize(("flag", "function"), [("--grade", "grade"), ("--steps", "explain")])
def test_a_data_set_has_the_keys_of_grade_or_explain(flag, function):
    flags = ["generate", "--seed=3", "--size=5", "-n=2"]
    for line, puzzle in zip(replies(*flags, flag), replies(*flags), strict=True):
        assert line == puzzle | getattr(takegaki, function)(puzzle).to_dict()
    assert command(*flags, flag, "--json").stdout.count(b'"level"') == 2
    assert command(*flags, flag).returncode == 2


def test_a_series_takes_levels_an_archive_and_a_theme(tmp_path):
    keywords = {"seed": 5, "size": 4, "level": ["easy", "medium"]}
    old = takegaki.generate(4, **keywords)
    assert [puzzle.level for puzzle in old] == ["easy", "medium"] * 2
    archive, empty = tmp_path / "old.jsonl", tmp_path / "empty.jsonl"
    flags = ["--seed=5", "--size=4", "--level=easy,medium", "-n=4"]
    archive.write_bytes(command("generate", "--json", *flags).stdout)
    empty.touch()
    expected = replies("generate", "--solution", *flags, "--exclude", archive)
    for exclude in archive, archive.read_text(), old, [empty, archive]:
        new = takegaki.generate(4, exclude=exclude, **keywords)
        assert list(map(as_reply, new)) == expected
        assert not any(puzzle in old for puzzle in new)
    rows = [[None] * 5, [None, 3, 0, "?", None], *[[None] * 5] * 3]
    themed = takegaki.generate(theme=rows, seed=1)
    assert themed.to_dict()["clues"][1][1:3] == "30"
    assert takegaki.solve(themed).verdict == "unique"
