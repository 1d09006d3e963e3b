"""Judging answers, the questions and the Gymnasium environment."""

import pickle
from pathlib import Path

import gymnasium
import numpy as np
import pytest
import takegaki
from gymnasium.utils.env_checker import check_env
from support import EXAMPLES, SMALL, command, replies
from takegaki.questions import SlitherlinkConfig, SlitherlinkDataset, answer, question

PUZZLE = takegaki.Puzzle(SMALL)
LOOP = takegaki.solve(PUZZLE).loop
ROWS = answer(PUZZLE, LOOP)
CELLS = np.array([row.split() for row in ROWS.splitlines()], int)


@pytest.mark.parametrize(
    "given",
    [
        LOOP,
        set(LOOP),
        [(divmod(a, 6), divmod(b, 6)) for a, b in LOOP],
        CELLS,
        CELLS.astype(bool),
        ROWS.replace(" ", "").splitlines(),
        ROWS.encode("utf-16"),
        f"Let me think. Edge [0, 1] is a line. So the loop is {LOOP}. That has [[0, 1]] too.",
        f"```\n{takegaki.solve(PUZZLE)}\n```\nDone! \ud83d",
        takegaki.solve(PUZZLE).to_dict(),
    ],
    ids=range(10),
)
def test_a_right_answer_scores_in_every_form(given):
    judged = takegaki.check(PUZZLE, answer=given)
    assert (judged.score, judged.verdict, judged.reasons) == (1.0, "solved", [])
    assert pickle.loads(pickle.dumps(judged)).to_text() == judged.to_text()


def test_the_solution_of_another_puzzle_is_wrong():
    other = takegaki.solve(takegaki.generate(size=5, seed=1)).to_text()
    Path("answer.txt").write_text(other)
    assert command("check", "answer.txt").returncode == 0
    assert command("check", SMALL, "--answer=answer.txt").returncode == 1
    judged = takegaki.check(PUZZLE, answer=other)
    assert (judged.score, bool(judged.wrong_faces)) == (0.0, True)
    assert [judged.to_dict()] == replies("check", SMALL, "--answer=answer.txt")


def test_only_a_path_is_a_file():
    Path("right.txt").write_text(ROWS)
    assert takegaki.check(PUZZLE, answer=Path("right.txt")).score == 1.0
    assert takegaki.check(PUZZLE, answer="right.txt").score == 0.0


@pytest.mark.parametrize("given", ["", [], "no idea"])
def test_the_puzzles_own_lines_do_not_answer_for_an_empty_reply(given):
    assert takegaki.check(takegaki.Puzzle(PUZZLE, lines=LOOP), answer=given).score == 0.0


@pytest.mark.parametrize("rules", [None, "liar", "sheep-wolves"])
def test_questions_follow_their_seed_and_score_their_own_answers(rules):
    def make(seed):
        return SlitherlinkDataset(SlitherlinkConfig(board_size=6, rules=rules, size=3, seed=seed))

    entries = list(make(1))
    assert entries == list(pickle.loads(pickle.dumps(make(1))))
    assert len({entry["question"] for entry in [*entries, *make(2)]}) == 6
    scores = [[make(1).score_answer(it["answer"], entry) for it in entries] for entry in entries]
    assert scores == np.eye(3).tolist()
    assert make(1).score_answer(None, entries[0]) == 0.0
    assert ("variant" in entries[0]["question"]) == (rules is not None)


def test_a_question_cannot_leave_out_part_of_its_puzzle():
    for puzzle in EXAMPLES / "puzzles/cairo.json", takegaki.Puzzle("3.", given_lines=[(0, 1)]):
        with pytest.raises(ValueError, match="needs a square grid"):
            question(puzzle)


@pytest.mark.parametrize(
    "keywords", [{"size": (4, 3)}, {"tiling": "hexagonal", "size": 4, "rules": "sheep-wolves"}]
)
def test_the_environment_passes_its_checker_and_pays_one_for_the_solution(keywords):
    env = gymnasium.make("takegaki.gym:takegaki/Slitherlink-v0", **keywords).unwrapped
    check_env(env)
    env.reset(seed=1)
    loop = [env.edges.index(tuple(sorted(edge))) for edge in env.puzzle.loop]
    stray = min(set(range(len(env.edges))) - set(loop))
    steps = [env.step(action) for action in [stray, *loop, stray]]
    assert [step[2] for step in steps] == [False] * (len(loop) + 1) + [True]
    assert sum(step[1] for step in steps) == pytest.approx(1)
