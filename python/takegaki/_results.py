"""Views of the command's JSON replies. An absent key is None or, if it is a list, empty."""

import json
from decimal import Decimal
from functools import cached_property
from typing import Any, ClassVar, Generic, Literal, TypeAlias, TypeVar, cast

from . import _inputs, _native, _steps
from ._arguments import FilePath, seconds, whole
from ._puzzle import MOST_FACES_SHOWN, Puzzle, wrap
from ._steps import Clue, Edge, Marks, Step, edges

# stubtest wants an alias of several literals to be a union at run time too.
Verdict: TypeAlias = Literal["unique", "multiple", "none"] | Literal["timeout"]
Level: TypeAlias = Literal["easy", "medium", "hard"] | Literal["expert"]
# A draft may have more solutions than any memory holds.
_USUAL_LIMIT = 100_000
_V_co = TypeVar("_V_co", bound=str, covariant=True)


class Result(Generic[_V_co]):
    """What every answer about a puzzle has. It never changes."""

    _command: ClassVar[str]
    _shown: ClassVar[tuple[str, ...]] = ()

    def __init__(self, reply: _native.Reply, options: dict[str, Any]) -> None:
        self._reply = reply
        self._verdict: _V_co = reply.verdict
        self._options = options

    @property
    def verdict(self) -> _V_co:
        return self._verdict

    @property
    def puzzle(self) -> Puzzle:
        """The puzzle that this answers."""
        return self._puzzle

    @property
    def id(self) -> Any:
        """The puzzle's `id`."""
        return self._puzzle.id

    def to_dict(self) -> dict[str, Any]:
        """What the command prints with `--json`."""
        fields: dict[str, Any] = json.loads(self._json)
        return fields

    def to_text(
        self,
        *,
        ascii: bool = False,
        diagrams: Literal["none", "some", "all"] = "some",
        unfold: bool = False,
    ) -> str:
        """What the command prints for people. `diagrams` and `unfold` are for steps."""
        if self._verdict == "timeout":
            return "timeout: no answer in the time allowed"
        return self._native_reply().text(ascii, diagrams, unfold) or ""

    def draw(self, path: FilePath, *, no_shading: bool = False, credits: bool = False) -> None:
        """Writes a picture as SVG, PNG or PDF, by the name's extension.

        `credits` shows the title, author and source above the board.
        """
        self._picture(not no_shading).write(path, bool(credits))

    @cached_property
    def _puzzle(self) -> Puzzle:
        return wrap(self._reply.document)

    @cached_property
    def _json(self) -> bytes:
        return self._reply.json()

    @cached_property
    def _fields(self) -> dict[str, Any]:
        return self.to_dict()

    def _picture(self, is_shaded: bool = True) -> _native.Picture:
        if self._verdict == "timeout" or self._command in ("grade", "count"):
            return self._puzzle._document.picture(self._options.get("language"))
        return self._native_reply().picture(is_shaded)

    def _native_reply(self) -> _native.Reply:
        if hasattr(self, "_reply"):
            return self._reply
        # A pickle holds only JSON, and the engines are repeatable.
        options: dict[str, Any] = self._options | {"timeout": None}
        return self._task(options).one(self._puzzle._document)

    @classmethod
    def _task(cls, options: dict[str, Any]) -> _native.Task:
        seconds(options.get("timeout"))
        return _native.Task(cls._command, **options)

    def _text(self) -> str | None:
        return None

    def __str__(self) -> str:
        return (self._verdict != "timeout" and self._text()) or repr(self)

    def _repr_svg_(self) -> str | None:
        return self._picture().svg() if self._puzzle._document.faces <= MOST_FACES_SHOWN else None

    def __repr__(self) -> str:
        shown = [f", {key}={self._fields[key]!r}" for key in self._shown if key in self._fields]
        return f"<{type(self).__name__} verdict={self._verdict!r}{''.join(shown)}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Result) or type(self) is not type(other):
            return NotImplemented
        return (self._json, self._puzzle) == (other._json, other._puzzle)

    def __hash__(self) -> int:
        return hash((self._json, self._puzzle))

    def __getstate__(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("_verdict", "_options", "_puzzle", "_json")}


class Solution(Result[Verdict]):
    """The answer of `solve`."""

    _command = "solve"

    @classmethod
    def _task(cls, options: dict[str, Any]) -> _native.Task:
        options = dict(options)
        is_all, limit = options.pop("all", False), options.pop("limit", None)
        if not is_all and limit is not None:
            raise ValueError("limit needs all=True")
        if not is_all:
            return super()._task(options)
        seconds(options.get("timeout"))
        limit = _USUAL_LIMIT if limit is None else whole("limit", limit)
        return _native.Task("solve-all", limit=limit, **options)

    def _text(self) -> str | None:
        return self.to_text()

    @property
    def loop(self) -> list[Edge]:
        """The edges of a solution."""
        if hasattr(self, "_reply"):
            return self._reply.first_loop() or []
        return edges(self._fields, "loop")

    @property
    def loops(self) -> list[list[Edge]]:
        """With `all`: the solutions that were listed."""
        return [[(a, b) for a, b in loop] for loop in self._fields.get("loops", ())]

    @property
    def complete(self) -> bool | None:
        """With `all`: whether those are all, or the limit or the timeout came first."""
        return self._fields.get("complete")

    @property
    def other_loop(self) -> list[Edge]:
        """The edges of a second solution."""
        return edges(self._fields, "other_loop")

    @property
    def difference(self) -> list[Edge]:
        """The edges that are on just one of the two."""
        return edges(self._fields, "difference")

    @property
    def marks_verdict(self) -> Verdict | None:
        """If there are several solutions, the verdict among those that keep the puzzle's marks."""
        return cast("Verdict | None", self._fields.get("marks_verdict"))

    @property
    def marks_loop(self) -> list[Edge]:
        """The edges of the one solution that keeps the puzzle's marks."""
        return edges(self._fields, "marks_loop")


class Check(Result[Literal["solved", "incomplete", "wrong", "timeout"]]):
    """The answer of `check`."""

    _command = "check"

    @classmethod
    def _task(cls, options: dict[str, Any]) -> _native.Task:
        # A file is read once, and a pickle keeps its text.
        if options.get("answer") is not None:
            options["answer"] = _inputs.answer_text(options["answer"])
        return super()._task(options)

    @property
    def score(self) -> float:
        """1.0 if the puzzle is solved, and otherwise 0.0."""
        return float(self._verdict == "solved")

    def _text(self) -> str:
        return "\n".join([self._verdict, *self.reasons])

    @property
    def reasons(self) -> list[str]:
        """A sentence for each finding."""
        return list(self._fields["reasons"])

    @property
    def wrong_faces(self) -> list[int]:
        return list(self._fields["wrong_faces"])

    @property
    def wrong_dots(self) -> list[int]:
        return list(self._fields["wrong_dots"])

    @property
    def wrong_edges(self) -> list[Edge]:
        return edges(self._fields, "wrong_edges")


class Grade(Result[Verdict]):
    """The answer of `grade`. Only a puzzle with one solution has a level."""

    _command = "grade"
    _shown = ("level", "score")

    @property
    def level(self) -> Level | None:
        return cast("Level | None", self._fields.get("level"))

    @property
    def score(self) -> float | None:
        """From 1 to 5, rising with difficulty."""
        return self._fields.get("score")

    @property
    def hardest(self) -> str | None:
        """The hardest technique that is needed."""
        return self._fields.get("hardest")

    @property
    def techniques(self) -> dict[str, int]:
        """How many steps use each technique."""
        return dict(self._fields.get("techniques", {}))


class Explanation(Grade):
    """The answer of `explain`."""

    _command = "explain"

    def _text(self) -> str:
        if "opening" in self._fields:
            told = [f"{step.title}. {step.text}" for step in self._steps]
            return "\n".join([self._fields["opening"], *told, self._fields["ending"]]).strip()
        return "\n".join(f"{number}. {step.text}" for number, step in enumerate(self._steps, 1))

    @property
    def steps(self) -> list[Step]:
        return list(self._steps)

    @property
    def opening(self) -> str | None:
        """With `brief`, the sentence before the key steps."""
        return self._fields.get("opening")

    @property
    def ending(self) -> str | None:
        """With `brief`, the sentence after them."""
        return self._fields.get("ending")

    def write_html(self, path: FilePath, *, unfold: bool = False) -> None:
        """Writes a page that steps through with pictures, and with `unfold` each routine move."""
        if self._verdict == "timeout":
            raise ValueError("there are no steps to show")
        self._native_reply().write_html(path, unfold)

    @cached_property
    def _steps(self) -> list[Step]:
        return _steps.steps(self._fields)


class Analysis(Grade):
    """The answer of `analyze`."""

    _command = "analyze"

    def _text(self) -> str | None:
        return self.to_text()

    @property
    def forced_lines(self) -> list[Edge]:
        """The edges that are on every solution."""
        return edges(self._fields, "forced_lines")

    @property
    def forced_crosses(self) -> list[Edge]:
        """The edges that are on no solution."""
        return edges(self._fields, "forced_crosses")

    @property
    def open_edges(self) -> list[Edge]:
        """The edges on which solutions differ."""
        return edges(self._fields, "open_edges")

    @property
    def spare_clues(self) -> list[Clue]:
        """With one solution: clues of which any one can go."""
        return self._clues("spare_clues")

    @property
    def suggested_clues(self) -> list[Clue]:
        """With several solutions: clues that together leave one."""
        return self._clues("suggested_clues")

    @property
    def conflict(self) -> list[Clue]:
        """With no solution: a minimal set of clues that has none."""
        return self._clues("conflict")

    @property
    def conflict_edges(self) -> list[Edge]:
        """The given edges that are part of that conflict."""
        return edges(self._fields, "conflict_edges")

    def _clues(self, key: str) -> list[Clue]:
        return [Clue(**clue) for clue in self._fields.get(key, ())]


class Hint(Result[Verdict]):
    """The answer of `hint`."""

    _command = "hint"
    _shown = ("technique", "text")

    @classmethod
    def _task(cls, options: dict[str, Any]) -> _native.Task:
        if isinstance(why := options.get("why"), tuple | list):
            options = {**options, "why": "-".join(map(str, why))}
        return super()._task(options)

    def _text(self) -> str | None:
        return self.hint or self.text

    @property
    def hint(self) -> str | None:
        """The words for the `strength` that was asked for."""
        return self._fields.get("hint")

    @property
    def technique(self) -> str | None:
        """The name of a technique, or `solved`, `nothing-forced` or `mistake`."""
        return self._fields.get("technique")

    @property
    def where_to_look(self) -> str | None:
        """The gentlest hint."""
        return self._fields.get("where_to_look")

    @property
    def what_to_use(self) -> str | None:
        """A stronger hint."""
        return self._fields.get("what_to_use")

    @property
    def text(self) -> str | None:
        """The whole step in words."""
        return self._fields.get("text")

    @property
    def lines(self) -> list[Edge]:
        return edges(self._fields, "lines")

    @property
    def crosses(self) -> list[Edge]:
        return edges(self._fields, "crosses")

    @property
    def mistakes(self) -> Marks | None:
        """The marks that are wrong, if any are."""
        return _steps.marks(self._fields["mistakes"]) if "mistakes" in self._fields else None

    @property
    def step(self) -> Step | None:
        """The step, with the facts that it rests on."""
        return _steps.step(self._fields) if "technique" in self._fields else None


class Count(Result[Literal["done", "timeout"]]):
    """The answer of `count`."""

    _command = "count"

    @property
    def solutions(self) -> int | None:
        digits = self._fields.get("solutions")
        # `int` refuses a string of more than a few thousand digits.
        return None if digits is None else int(Decimal(digits))

    def __repr__(self) -> str:
        digits = self._fields.get("solutions")
        return super().__repr__() if digits is None else f"<Count solutions={digits}>"
