"""The page, served beside the running program."""

import atexit
import sys
import warnings
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from subprocess import PIPE, Popen
from typing import Any

from . import _native
from ._arguments import seconds, whole
from ._puzzle import Puzzle, PuzzleLike, Rules


class Player:
    """The server of the page at `url`. It runs until `close`, Ctrl-C or the end of Python."""

    def __init__(self, process: Popen[str], url: str) -> None:
        self.url = url
        self._process = process

    def wait(self) -> None:
        """Keeps a script serving until Ctrl-C."""
        self._process.wait()

    def close(self) -> None:
        """Stops the server. The browser keeps the saved games."""
        _stop(self._process)

    def __enter__(self) -> "Player":
        return self

    def __exit__(self, *_: Any) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<Player url={self.url!r}>"


def play(
    puzzle: PuzzleLike | None = None,
    *,
    port: int | None = None,
    no_open: bool = False,
    language: str | None = None,
    rules: Rules = None,
    timeout: float | None = None,
) -> Player:
    """Serves the page on 127.0.0.1 and opens it in a browser, with this puzzle if one is given."""
    # This refuses a wrong language or rule, in Python's words.
    _native.Task("read", rules=rules, language=language)
    given = "" if puzzle is None else Puzzle(puzzle, rules=rules)._json
    values = {
        "port": None if port is None else whole("port", port, 0, 65535),
        "language": language,
        "timeout": seconds(timeout),
    }
    flags = [f"--{name}={value}" for name, value in values.items() if value is not None]
    flags += ["--no-open"] * bool(no_open) + ["-"] * bool(given)
    # The server takes over Ctrl-C, so it has a process of its own.
    process = Popen(
        [sys.executable, "-m", "takegaki", "play", *flags],
        cwd=Path(__file__).parents[1],
        stdin=PIPE,
        stdout=PIPE,
        stderr=PIPE,
        encoding="utf-8",
    )
    atexit.register(_stop, process)
    assert process.stdin
    assert process.stdout
    assert process.stderr
    with suppress(BrokenPipeError), process.stdin:
        process.stdin.write(given)
    # Once it serves, it says how to stop it.
    notes = [line.strip() for line in takewhile(lambda line: "Ctrl-C" not in line, process.stderr)]
    if not (url := process.stdout.readline().strip()):
        _stop(process)
        raise ValueError("".join(notes[:1]).removeprefix("error: ").replace("--port 0", "port=0"))
    for note in notes:
        warnings.warn(note, stacklevel=2)
    return Player(process, url)


def _stop(process: Popen[str]) -> None:
    with process:
        process.terminate()
