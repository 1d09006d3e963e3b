"""Reading and writing."""

import io
import pickle
from pathlib import Path

import numpy as np
import pytest
import takegaki
from support import EXAMPLES, MIXED, SMALL, command, replies
from takegaki import Puzzle

NAN = float("nan")


@pytest.mark.parametrize(
    "form",
    [
        "3.0\n.2.",
        b"3 . 0\r\n. 2 .\r\n",
        "3.0\n.2.".encode("utf-16"),
        io.StringIO("3,,0\n,2,\n"),
        ["3.0", ".2."],
        [[3, None, 0], [None, 2, None]],
        ((3, -1, 0), (-1, 2, -1)),
        [["3", "", "0"], [".", " 2", " "]],
        [np.array([3, -1, 0]), [np.float32(NAN), np.uint8(2), None]],
        np.array([[3, -1, 0], [-1, 2, -1]], dtype=np.int8),
        np.array([[3, -1], [-1, 2], [0, -1]]).T,
        np.array([[3, NAN, 0], [NAN, 2, NAN]]),
        np.ma.masked_equal([[3, 9, 0], [9, 2, 9]], 9),
        np.array([list("3.0"), list(".2.")]),
        {"rows": np.int64(2), "clues": np.array([[3, -1, 0], [-1, 2, -1]])},
    ],
)
def test_every_form_gives_the_same_puzzle(form):
    assert Puzzle(form).to_dict() == {
        "version": 1,
        "rows": 2,
        "cols": 3,
        "clues": ["3.0", ".2."],
    }


def test_a_string_is_a_file_if_there_is_one_but_bytes_never_are():
    Path("33").write_text("2.2")
    assert Puzzle("33").clues == Puzzle(Path("33")).clues == ["2.2"]
    assert Puzzle(b"33").clues == ["33"]
    # Too long for the name of a file.
    assert Puzzle("https://puzz.link/p?slither/6000/1/" + "z" * 300).cols == 6000
    with pytest.raises(FileNotFoundError):
        Puzzle(Path("absent.txt"))
    with pytest.raises(ValueError, match=r"no file is named 'some/absent\.txt'"):
        takegaki.solve("some/absent.txt")


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ([[3, 3], [1, 5]], "row 2: clue 5 is too large"),
        ([[3, 3], [1]], "row 2: this row has 1 cell"),
        ([[1.5]], "row 1: expected a whole number"),
        ([[True]], "row 1: expected a whole number"),
        ([[-2]], "row 1: expected a whole number"),
        ([3, 3], "row 1: expected a row of clues"),
        (np.zeros((2, 2, 2)), "row 1: expected a whole number"),
        ([{0: 3, 1: 3}], "row 1: expected cells in order, not a dict"),
        ([[1, 2], {3, 2}], "row 2: expected cells in order, not a set"),
        ([], "the board has no faces"),
        ({}, 'the puzzle has no "clues"'),
        ({"clues": "33"}, "expected a list of rows"),
        ({"clues": ["33"], "lines": [(0, 5)]}, r"\[0, 5\] is not an edge"),
        ("", "there is no puzzle"),
        ('{"clues":["3"]}\n{"clues":["3"]}', "line 2: expected one puzzle"),
    ],
)
def test_a_bad_value_is_refused_with_its_place(form, message):
    with pytest.raises(ValueError, match=f"^{message}"):
        Puzzle(form)


@pytest.mark.parametrize("form", [None, 33, {"3.", ".3"}, [[object()]]])
def test_other_types_are_no_puzzles(form):
    with pytest.raises(TypeError):
        Puzzle(form)


@pytest.mark.parametrize("text", ["", "3 5\n. .", '{"clues": [', "%PDF-1.7", "2x2t0:9"])
def test_a_bad_file_gets_the_commands_message(text):
    Path("bad.txt").write_text(text)
    [expected] = replies("solve", "bad.txt")
    for read in takegaki.solve, lambda path: list(takegaki.read(path)):
        with pytest.raises(ValueError, match=r"^bad\.txt") as refusal:
            read("bad.txt")
        assert str(refusal.value) == expected["error"]


@pytest.mark.parametrize("to", ["json", "text", "puzzlink", "pzprv3", "kanpen", "penpa", "loopy"])
def test_every_format_is_written_as_by_the_command_and_read_back(to):
    text = takegaki.convert(SMALL, to)
    assert (text + "\n").encode() == command("convert", SMALL, "--to", to).stdout
    assert [puzzle.clues for puzzle in takegaki.read(f"{text}\n{text}")] == [
        Puzzle(SMALL).clues
    ] * 2


def test_what_cannot_be_written_is_refused():
    with pytest.raises(takegaki.UnmetRequestError):
        takegaki.convert(EXAMPLES / "puzzles/cairo.json", "puzzlink")
    with pytest.raises(ValueError, match="the formats are json, text"):
        takegaki.convert(SMALL, "doc")


def test_reading_stops_at_a_bad_entry():
    puzzles = takegaki.read(MIXED)
    assert [next(puzzles).id, next(puzzles).id] == ["a", 2.5]
    with pytest.raises(ValueError, match=r"^line 3, "):
        next(puzzles)


def test_keywords_replace_marks_and_credits():
    puzzle = Puzzle(SMALL, lines=np.array([[1, 0]]), crosses={(1, 2)}, id=7, author="<A&B>")
    assert (puzzle.lines, puzzle.crosses) == ([(0, 1)], [(1, 2)])
    assert (puzzle.id, puzzle.title, puzzle.author) == (7, "Garden gate", "<A&B>")
    assert "<A&B>" not in puzzle._repr_svg_()
    assert Puzzle(puzzle, lines=[]).lines == []
    assert takegaki.check(Puzzle(SMALL, lines=takegaki.solve(SMALL).loop)).verdict == "solved"


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("puzzles/*.*")), ids=lambda path: path.name)
def test_puzzles_pickle_and_compare(path):
    puzzle = Puzzle(path)
    assert {puzzle} == {pickle.loads(pickle.dumps(puzzle)), Puzzle(puzzle.to_dict())}
    assert puzzle != Puzzle(puzzle, id="other")
    if puzzle.rows:
        assert Puzzle(puzzle.to_list(blank=-1)).clues == puzzle.clues


def test_blank_boards_are_the_commands():
    assert takegaki.tilings() == [tiling["name"] for tiling in replies("tilings")]
    [expected] = replies("convert", "--tiling=cairo", "--size=5x3", "--to=json")
    assert Puzzle.blank(tiling="cairo", size=(5, 3)).to_dict() == expected
    assert Puzzle.blank(size=1000)._repr_svg_() is None


def test_an_array_of_one_text_is_not_read_as_a_column():
    with pytest.raises(TypeError, match="rows of cells"):
        Puzzle(np.array("33"))


def test_a_size_may_be_an_array():
    assert Puzzle.blank(size=np.array([5, 4])) == Puzzle.blank(size="5x4")


@pytest.mark.parametrize("grid", [[1, 3, 0, 2], np.ones((3, 3, 3))])
def test_a_picture_or_a_board_of_queens_has_two_dimensions(grid):
    with pytest.raises(ValueError, match=r"^row 1: "):
        takegaki.generate(picture=grid)
    with pytest.raises(ValueError, match=r"^row 1: "):
        takegaki.queens.complete(grid)


def test_a_value_of_the_wrong_type_keeps_its_place_in_a_batch():
    first, bad, last = takegaki.batch(takegaki.solve, ["33", None, "00"], return_exceptions=True)
    assert (first.verdict, last.verdict) == ("unique", "none")
    assert isinstance(bad, ValueError)
    assert str(bad).startswith("input 2: expected text")


def test_a_square_puzzle_prints_as_its_grid():
    assert str(Puzzle({"clues": ["3.#", "?0."]})) == "3 . #\n? 0 ."
    made = takegaki.generate(size=(7, 4), seed=1)
    assert Puzzle(str(made)) == made
    cairo = Puzzle(Puzzle.blank(tiling="cairo", size=4), title="Tiles")
    assert str(cairo) == f"<Puzzle 'Tiles', {len(cairo.clues)} faces>"


def test_rules_plain_overrules_a_title():
    text = "Slitherlink (Heart)\n33"
    with pytest.raises(ValueError, match="Heart"):
        takegaki.solve(text)
    assert takegaki.solve(text, rules="plain").verdict == "unique"
    assert next(takegaki.batch(takegaki.grade, text, rules="plain")).verdict == "unique"
    puzzle = Puzzle(text, rules="plain")
    assert puzzle == next(takegaki.read(text, rules="plain")) == pickle.loads(pickle.dumps(puzzle))
    with pytest.raises(ValueError, match="no rule named"):
        takegaki.solve("33", rules="toroidal")


def test_a_variant_keeps_its_rules():
    rows = [[5, None, "S"], ["W", None, 1]]
    puzzle = Puzzle(rows, rules=["off-by-one", "full-loop"], given_lines=[(0, 1)])
    assert puzzle.rules == ["off-by-one", "full-loop", "sheep-wolves", "given-edges"]
    assert (puzzle.to_list(), puzzle.given_lines, puzzle.given_crosses) == (rows, [(0, 1)], [])
    copies = [pickle.loads(pickle.dumps(puzzle)), Puzzle(puzzle, rules=puzzle.rules)]
    copies += [Puzzle(takegaki.convert(puzzle, to)) for to in ["json", "text", "penpa"]]
    assert all(copy == puzzle for copy in copies)
    assert Puzzle(Puzzle("33"), rules="liar") == Puzzle("Rules: liar\n33") != Puzzle("33")
    with pytest.raises(ValueError, match="has the rule off-by-one"):
        takegaki.solve(puzzle, rules="plain")
    with pytest.raises(takegaki.UnmetRequestError, match="cannot hold the rule"):
        takegaki.convert(puzzle, "puzzlink")


def test_other_keys_are_kept_and_a_loop_is_checked():
    line = {"clues": ["33"], "level": "easy", "loop": takegaki.solve("33").loop}
    assert Puzzle(line).to_dict()["level"] == "easy"
    assert Puzzle(line) == Puzzle("33")
    assert takegaki.check(line).verdict == takegaki.check(Puzzle(line)).verdict == "solved"


def test_solve_says_what_the_marks_leave():
    result = takegaki.solve({"clues": ["3.."], "lines": [[2, 3]]})
    assert (result.verdict, result.marks_verdict) == ("multiple", "unique")
    assert (2, 3) in result.marks_loop
    assert takegaki.solve({"clues": ["3.."], "lines": [[0, 7]]}).marks_verdict is None


def test_bytes_that_are_no_text_are_refused():
    with pytest.raises(ValueError, match="not valid UTF-8"):
        Puzzle(b"Jos\xe9\n33")
    with pytest.raises(ValueError, match="not valid UTF-8"):
        takegaki.generate(picture=b"Jos\xe9\n##")


def test_a_picture_is_read_from_its_path_or_its_bytes(tmp_path):
    path = tmp_path / "board.png"
    command("draw", str(SMALL), "-o", str(path))
    png = path.read_bytes()
    # With a byte more it is no longer as it was written, and its pixels are read.
    for form in (path, str(path), png, png + b"\0", io.BytesIO(png)):
        assert Puzzle(form).clues == Puzzle(SMALL).clues
    assert [puzzle.clues for puzzle in takegaki.read(png)] == [Puzzle(SMALL).clues]
    with pytest.raises(ValueError, match="damaged"):
        Puzzle(png[:200])
