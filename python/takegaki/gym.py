"""A Gymnasium environment. Importing this registers it as `takegaki/Slitherlink-v0`."""

from itertools import pairwise
from typing import Any, SupportsFloat, TypeAlias, cast

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ._arguments import Size
from ._commands import check
from ._generate import generate
from ._puzzle import Puzzle, Rules
from ._steps import Edge

__all__ = ["SlitherlinkEnv"]

Observation: TypeAlias = dict[str, NDArray[np.int8]]

_CODES = {None: -1, "S": -2, "W": -3}
_LARGEST_CLUE = np.iinfo(np.int8).max


class SlitherlinkEnv(gymnasium.Env[Observation, np.int64]):
    """Each episode is a new puzzle. Action `i` draws a line on `edges[i]`, or rubs it out.

    An observation has `clues`, with -1 for a blank, -2 for a sheep and -3 for a wolf, and `lines`.
    A move towards the solution earns a share of 1, and a move away costs as much.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        *,
        tiling: str | None = None,
        size: Size = 5,
        level: str | None = None,
        rules: Rules = None,
        render_mode: str | None = None,
    ) -> None:
        self._request: dict[str, Any] = {
            "tiling": tiling,
            "size": size,
            "level": level,
            "rules": rules,
        }
        self.render_mode = render_mode
        self.puzzle = generate(seed=0, jobs=1, **self._request)
        if "given-edges" in self.puzzle.rules:
            raise ValueError("an observation has no place for given edges")
        self.edges = _edges(self.puzzle)
        self._lines = np.zeros(len(self.edges), np.int8)
        self._solution = np.zeros_like(self._lines)
        self._clues = _clues(self.puzzle)
        clues = spaces.Box(min(_CODES.values()), _LARGEST_CLUE, self._clues.shape, np.int8)
        lines = spaces.MultiBinary(len(self.edges))
        both = spaces.Dict({"clues": clues, "lines": lines})
        self.observation_space = cast("spaces.Space[Observation]", both)
        self.action_space = spaces.Discrete(len(self.edges))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self.puzzle = generate(seed=int(self.np_random.integers(2**63)), jobs=1, **self._request)
        loop = {(min(edge), max(edge)) for edge in self.puzzle.loop}
        self._solution = np.array([edge in loop for edge in self.edges], np.int8)
        self._clues, self._lines = _clues(self.puzzle), np.zeros_like(self._solution)
        return self._observation(), {"level": self.puzzle.level}

    def step(
        self, action: np.int64
    ) -> tuple[Observation, SupportsFloat, bool, bool, dict[str, Any]]:
        if not 0 <= action < len(self.edges):
            raise ValueError(f"an action must be from 0 to {len(self.edges) - 1}, not {action}")
        self._lines[action] ^= 1
        share = 1 / np.count_nonzero(self._solution)
        reward = share if self._lines[action] == self._solution[action] else -share
        is_solved = np.array_equal(self._lines, self._solution)
        return self._observation(), reward, is_solved, False, {}

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        lines = [edge for edge, is_line in zip(self.edges, self._lines, strict=True) if is_line]
        return check(Puzzle(self.puzzle, lines=lines)).to_text()

    def _observation(self) -> Observation:
        return {"clues": self._clues.copy(), "lines": self._lines.copy()}


def _edges(puzzle: Puzzle) -> list[Edge]:
    faces = puzzle.to_dict().get("faces")
    if faces is None:
        width = len(puzzle.clues[0]) + 1
        corners = (dot for dot in range(len(puzzle.clues) * width) if (dot + 1) % width)
        faces = [[dot, dot + 1, dot + width + 1, dot + width] for dot in corners]
    return sorted({(min(ends), max(ends)) for face in faces for ends in pairwise([*face, face[0]])})


def _clues(puzzle: Puzzle) -> NDArray[np.int8]:
    if puzzle.rows is None:
        return np.array([_CODES.get(clue, clue) for clue in puzzle.clues], np.int8)
    return np.array([[_CODES.get(clue, clue) for clue in row] for row in puzzle.to_list()], np.int8)


gymnasium.register("takegaki/Slitherlink-v0", entry_point=f"{__name__}:SlitherlinkEnv")
