"""Results say what the command says."""

import copy
import dataclasses
import json
import pickle
from pathlib import Path
from xml.etree import ElementTree

import pytest
import takegaki
from support import EXAMPLES, MIXED, SMALL, command, replies
from takegaki import Puzzle

FUNCTIONS = [
    getattr(takegaki, name)
    for name in ["solve", "check", "explain", "hint", "grade", "analyze", "count"]
]
PUZZLES = [
    SMALL,
    EXAMPLES / "puzzles/cairo.json",
    EXAMPLES / "drafts/ambiguous.txt",
    '{"id": [1, "x"], "clues": ["30"]}',
    '{"clues": ["31."], "lines": [[0, 1], [1, 2], [1, 5]]}',
    '{"clues": ["33"], "lines": [[1, 4]]}',
]
each_function = pytest.mark.parametrize("function", FUNCTIONS)


def assert_holds(value, expected):
    if isinstance(expected, dict) and not isinstance(value, dict):
        for key, inner in expected.items():
            is_of_step = isinstance(value, takegaki.Hint) and not hasattr(value, key)
            found = getattr(value.step if is_of_step else value, key)
            assert_holds(found, int(inner) if key == "solutions" else inner)
    elif isinstance(expected, list):
        for found, inner in zip(value, expected, strict=True):
            assert_holds(found, inner)
    else:
        assert value == expected


@each_function
def test_each_key_of_the_commands_json_is_an_attribute(function):
    for puzzle, expected in zip(PUZZLES, replies(function.__name__, *PUZZLES), strict=True):
        result = function(puzzle)
        assert result.to_dict() == expected
        assert_holds(result, expected)


def test_suppositions_keep_their_cases():
    puzzle = takegaki.generate(size=6, level="expert", seed=1)
    explanation = takegaki.explain(puzzle)
    assert any(step.cases for step in explanation.steps)
    assert_holds(explanation, explanation.to_dict())
    assert json.dumps(dataclasses.asdict(explanation.steps[0]))


def test_why_takes_an_edge_as_a_pair_or_as_text():
    for edge in (1, 4), [4, 1], "1-4":
        assert takegaki.hint("33", why=edge).crosses == [(1, 4)]
    assert next(takegaki.batch(takegaki.hint, ["33"], why=(0, 1))).lines == [(0, 1)]
    for edge in (0, 5), (0, 1, 2), "top":
        with pytest.raises(ValueError, match="dots"):
            takegaki.hint("33", why=edge)


def test_the_parts_of_results_hash():
    def parts():
        steps = takegaki.explain(takegaki.generate(size=6, level="expert", seed=1)).steps
        cases = [case for step in steps for case in step.cases]
        mistakes = takegaki.hint(PUZZLES[-1]).mistakes
        return [*steps, *cases, *(case.supposed for case in cases), mistakes]

    first, again = parts(), parts()
    assert {type(part) for part in first} == {takegaki.Step, takegaki.Case, takegaki.Marks}
    assert set(first) == set(again)
    assert len(set(first)) == sum(part not in first[:index] for index, part in enumerate(first))


@pytest.mark.parametrize(
    ("function", "option", "puzzle"),
    [
        (takegaki.check, "against_solution", PUZZLES[-1]),
        (takegaki.explain, "uniqueness", None),
        (takegaki.explain, "brief", None),
    ],
)
def test_options_reach_the_engine(function, option, puzzle):
    if puzzle is None:
        made = takegaki.generate(size=6, technique="unique-corner", seed=1)
        puzzle = takegaki.convert(made, "json")
    [expected] = replies(function.__name__, puzzle, "--" + option.replace("_", "-"))
    assert function(puzzle, **{option: True}).to_dict() == expected != function(puzzle).to_dict()
    assert next(takegaki.batch(function, [puzzle], **{option: True})).to_dict() == expected


@each_function
def test_results_pickle_compare_and_show(function):
    results = [function(puzzle) for puzzle in PUZZLES]
    assert len(set(results)) == len(PUZZLES)
    for puzzle, result in zip(PUZZLES, results, strict=True):
        restored = pickle.loads(pickle.dumps(result))
        assert restored == result == function(puzzle) == copy.deepcopy(result)
        assert hash(restored) == hash(result)
        assert restored.puzzle == result.puzzle
        assert_holds(restored, result.to_dict())
        assert ElementTree.fromstring(result._repr_svg_()).tag.endswith("svg")
        assert restored._repr_svg_() == result._repr_svg_()
        assert type(result).__name__ in repr(result)
        with pytest.raises(AttributeError):
            result.verdict = "none"


@pytest.mark.parametrize("name", ["solve", "analyze", "draw"])
def test_pictures_are_the_commands(name):
    draft = EXAMPLES / "drafts/ambiguous.txt"
    shown = Puzzle(draft) if name == "draw" else getattr(takegaki, name)(draft)
    for extension in "png", "svg":
        command(name, draft, "-o", f"theirs.{extension}")
        shown.draw(f"ours.{extension}")
        assert Path(f"ours.{extension}").read_bytes() == Path(f"theirs.{extension}").read_bytes()
    assert shown._repr_svg_() == Path("theirs.svg").read_text()
    with pytest.raises(ValueError, match="must end in"):
        shown.draw("picture.gif")
    with pytest.raises(FileNotFoundError):
        shown.draw("missing/picture.svg")
    Path("folder.svg").mkdir()
    with pytest.raises(IsADirectoryError):
        shown.draw("folder.svg")


def test_loops_stay_right_when_edges_share_a_slot_of_the_cache():
    # Each loop is the rim of a strip, and the longer ones have more edges than there are slots.
    for length in 3, 40_000, 40_001, 3:
        result = takegaki.solve(["3" + "2" * length + "3"])
        assert len(result.loop) == 2 * length + 6
        assert [list(edge) for edge in result.loop] == result.to_dict()["loop"]


@each_function
@pytest.mark.parametrize("jobs", [1, 3])
def test_a_batch_is_the_commands(function, jobs):
    Path("mixed.txt").write_text(MIXED * 8)
    found = takegaki.batch(function, "mixed.txt", jobs=jobs, return_exceptions=True)
    for result, expected in zip(found, replies(function.__name__, "mixed.txt"), strict=True):
        if "error" in expected:
            assert isinstance(result, ValueError)
            assert str(result) == expected["error"]
        else:
            assert result.to_dict() == expected


def test_a_batch_of_values_raises_when_the_bad_one_comes():
    results = takegaki.batch(takegaki.solve, ["33", Puzzle(SMALL), SMALL, [[0]], [[5]], "33"])
    assert [next(results).verdict for _ in range(4)] == ["unique"] * 3 + ["none"]
    with pytest.raises(ValueError, match=r"^input 5, row 1: clue 5 is too large"):
        next(results)
    [missing] = takegaki.batch(takegaki.solve, [Path("absent.txt")], return_exceptions=True)
    assert str(missing).startswith("absent.txt: No such file")


def test_a_batch_reads_a_bounded_way_ahead():
    taken = 0

    def endless():
        nonlocal taken
        while True:
            taken += 1
            yield "33"

    for done, _ in zip(
        range(6000), takegaki.batch(takegaki.solve, endless(), jobs=1), strict=False
    ):
        assert taken - done <= 17 * 128


@pytest.mark.parametrize("timeout", [0, 0.01])
def test_time_runs_out(timeout):
    result = takegaki.count(Puzzle.blank(size=15), timeout=timeout)
    assert (result.verdict, result.solutions) == ("timeout", None)
    assert pickle.loads(pickle.dumps(result))._repr_svg_()
    assert takegaki.analyze(Puzzle.blank(size=150), timeout=timeout).verdict == "timeout"


def test_a_count_too_large_is_refused_as_by_the_command():
    with pytest.raises(takegaki.UnmetRequestError) as refusal:
        takegaki.count(Puzzle.blank(size=40), memory=0.01)
    [reply] = replies("count", "--size=40", "--memory=0.01")
    assert reply["error"].replace("--memory", "'memory'").endswith(str(refusal.value))
    assert type(pickle.loads(pickle.dumps(refusal.value))) is takegaki.UnmetRequestError


def test_a_count_may_have_thousands_of_digits():
    result = takegaki.count(Puzzle.blank(size=(3, 6500)))
    digits = result.to_dict()["solutions"]
    assert len(digits) > 4300
    assert result.solutions % 10**9 == int(digits[-9:])


@pytest.mark.parametrize(
    ("error", "call"),
    [
        (ValueError, lambda: takegaki.solve("33", timeout=-1)),
        (ValueError, lambda: takegaki.solve("33", timeout=float("nan"))),
        (ValueError, lambda: takegaki.count("33", memory=0)),
        (ValueError, lambda: takegaki.batch(takegaki.solve, [], jobs=0)),
        (TypeError, lambda: takegaki.batch(print, [])),
        (TypeError, lambda: takegaki.batch(takegaki.solve, [], uniqueness=True)),
        (TypeError, lambda: takegaki.batch(takegaki.solve, {"clues": ["33"]})),
        (FileNotFoundError, lambda: takegaki.batch(takegaki.solve, Path("absent.txt"))),
    ],
)
def test_bad_arguments_are_refused_at_once(error, call):
    with pytest.raises(error):
        call()


def test_results_print_for_a_person():
    solved = takegaki.solve("33")
    assert str(solved) == "┌───────┐\n│ 3   3 │\n└───────┘\nunique: this is the only solution"
    assert str(pickle.loads(pickle.dumps(solved))) == str(solved)
    assert "makes it unique" in str(takegaki.analyze("3..\n...\n..2"))
    explained = takegaki.explain("33")
    assert str(explained).startswith(f"1. {explained.steps[0].text}")
    assert str(takegaki.hint("33")) == takegaki.hint("33").text
    assert str(takegaki.check("33")).startswith("incomplete")
    assert str(takegaki.grade("33")) == repr(takegaki.grade("33"))


def test_each_result_keeps_the_language_of_its_request():
    german = takegaki.batch(takegaki.explain, [SMALL] * 3, language="de", jobs=2)
    japanese, english = takegaki.explain(SMALL, language="ja"), takegaki.explain(SMALL)
    assert all("Das ist die einzige Lösung." in result.to_text() for result in german)
    assert "解はこの1つだけです。" in pickle.loads(pickle.dumps(japanese)).to_text()
    assert "This is the only solution." in english.to_text()
    assert [it.technique for it in japanese.steps] == [it.technique for it in english.steps]
    with pytest.raises(ValueError, match="no language"):
        takegaki.hint(SMALL, language="xx")
