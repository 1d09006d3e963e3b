import pickle
from itertools import islice, permutations
from pathlib import Path

import numpy as np
import pytest
from support import command, replies
from takegaki import queens


def test_counts_are_the_commands():
    for shard in "1/1", "2/3":
        [expected] = replies("queens", "count", 11, "--shard", shard)
        assert queens.count(11, shard=shard, jobs=3).to_dict() == expected
    assert sum(queens.count(11, shard=f"{index}/900").total for index in range(1, 901)) == 2680
    assert (queens.count(8).total, queens.count(np.int8(8)).fundamental) == (92, 12)
    late = queens.count(20, timeout=0)
    assert (late.verdict, late.total) == ("timeout", None)


def test_shards_merge_and_pass_an_audit():
    first = queens.count(12, shard="1/3", recheck=1)
    queens.count(12, shard="2/3", checkpoint="second")
    [third] = replies("queens", "count", 12, "--shard=3/3")
    whole = queens.merge([third, Path("second"), first])
    assert (whole.total, whole.fundamental, whole.units_rechecked) == (14200, 1787, first.units)
    assert queens.count(12, shard="2/3", checkpoint="second", timeout=0).verdict == "done"
    with pytest.raises(ValueError, match="missing shard 2/3"):
        queens.merge([first, third])

    audit = queens.audit("second", sample=2, seed=5)
    assert [audit.to_dict()] == replies("queens", "audit", "second", "--sample=2", "--seed=5")
    assert (audit.verdict, len(audit.chunks)) == ("agrees", 2)
    wrong = third | {"total": str(int(third["total"]) + 8)}
    assert queens.audit(wrong, chunk=1).verdict == "differs"


def test_all_completions_are_the_commands():
    for options in {}, {"count": True}, {"limit": 2}:
        flags = [f"--{key}={it}".removesuffix("=True") for key, it in options.items()]
        found = queens.complete("b1", all=True, **options)
        assert [found.to_dict()] == replies("queens", "complete", "b1", "--all", *flags)
    expected = [found.columns for found in queens.list(8) if found.columns[7] == 1]
    assert [found.columns for found in queens.complete("b1", all=True).completions] == expected
    with pytest.raises(ValueError, match="need all"):
        queens.complete("b1", limit=1)


def test_the_list_is_that_of_brute_force():
    def is_safe(columns):
        return all(
            len({row * way + col for row, col in enumerate(columns)}) == 7 for way in (1, -1)
        )

    expected = [list(columns) for columns in permutations(range(7)) if is_safe(columns)]
    assert [found.columns for found in queens.list(7)] == expected
    assert len(list(queens.list(8, fundamental=True))) == 12
    assert list(queens.list(3)) == []
    assert len(set(islice(queens.list(100), 2000))) == 2000


def test_placements_are_the_commands():
    assert [queens.place(30).to_dict()] == replies("queens", "place", 30)
    assert [queens.place(30, seed=4).to_dict()] == replies("queens", "place", 30, "--seed=4")
    assert [queens.place(3).to_dict()] == replies("queens", "place", 3)
    assert f"{queens.place(6)}\n".encode() == command("queens", "place", 6).stdout
    for board in "a1 c5", "a1 c3", '{"id": 1, "n": 6, "blocked": [[0, 1]]}':
        assert [queens.complete(board).to_dict()] == replies("queens", "complete", board)
    for seed, flags in (None, []), (4, ["--seed=4"]):
        found = queens.complete("a1", size=20, seed=seed)
        assert [found.to_dict()] == replies("queens", "complete", "a1", "--size=20", *flags)


def test_every_form_of_a_board_gives_the_same_completion():
    Path("board.txt").write_text(". Q . .\n. . . .\n. . . .\n. . . .\n")
    cells = np.zeros((4, 4))
    cells[0, 1] = 1
    forms = ["board.txt", {"n": 4, "queens": np.argwhere(cells)}, cells, cells > 0]
    for board in *forms, [".Q..", "....", "....", "...x"], "b4":
        assert queens.complete(board, size=4).columns == [1, 3, 0, 2]


def test_results_pickle_and_show():
    completion = queens.complete("a1 c5")
    for result in (
        queens.count(6),
        queens.place(2),
        queens.complete("a1 b2"),
        completion,
    ):
        assert {pickle.loads(pickle.dumps(result))} == {result}
    command("queens", "complete", "a1 c5", "-o", "board.svg")
    assert pickle.loads(pickle.dumps(completion))._repr_svg_() == Path("board.svg").read_text()
    assert queens.place(2)._repr_svg_() is None


@pytest.mark.parametrize(
    ("name", "argument"),
    [("count", 29), ("list", 0), ("place", 0), ("complete", "a1 z9")],
)
def test_refusals_are_the_commands(name, argument):
    with pytest.raises(ValueError, match=r"\d") as refusal:
        getattr(queens, name)(argument)
    message = command("queens", name, argument).stderr.decode().replace("--size", "'size'")
    assert message == f"error: {refusal.value}\n"
