import pickle
import threading
from pathlib import Path

import pytest
import takegaki
from support import EXAMPLES, ROOT, SMALL, command, ctrl_c_when, replies
from takegaki._book import BookKeywords

OUT = Path("book.pdf")
CAIRO = EXAMPLES / "puzzles/cairo.json"
SMALL_PAGES = {"paper": "a6", "worksheet": True, "no_answers": True}


@pytest.mark.parametrize(
    ("keywords", "flags"),
    [
        (
            {"count": 4, "size": ["4x3", (4, 4)], "level": ["easy", "medium"], "title": "A, B"},
            ["-n=4", "--size=4x3,4x4", "--level=easy,medium", "--title=A, B"],
        ),
        (
            {"size": (4, 3), "all_clues": True, "per_page": 2, "hints": False, **SMALL_PAGES},
            ["--size=4x3", "--all-clues", "--per-page=2", "--paper=a6", "--worksheet"],
        ),
        (
            {"puzzles": [takegaki.Puzzle(SMALL), CAIRO], "count": 1, "board": [[None] * 3] * 2},
            [SMALL, CAIRO, "-n=1", "--size=3x2"],
        ),
    ],
)
def test_a_book_is_the_commands(keywords, flags):
    flags = [*flags, "--no-answers"] if keywords.get("no_answers") else flags
    expected = replies("book", "-o", "expected.pdf", "--seed=3", *flags)
    made = takegaki.book(OUT, seed=3, **keywords)
    assert OUT.read_bytes() == Path("expected.pdf").read_bytes()
    assert (made.path, made.seed) == (OUT, 3)
    assert pickle.loads(pickle.dumps(made)) == made
    for puzzle, line in zip(made.puzzles, expected, strict=True):
        assert puzzle == takegaki.Puzzle(line)
        place = line["number"], line.get("section"), line["level"]
        assert (puzzle.number, puzzle.section, puzzle.level) == place
        assert list(map(list, puzzle.loop)) == line.get("loop", [])


def test_a_cover_and_own_pages_are_the_commands():
    Path("start.md").write_text("# Welcome\n\nSharpen a *pencil*.")
    flags = ["-n=20", "--size=4x4", "--per-page=1", "--paper=5x8", "--seed=1", "--lessons"]
    flags += ["--introduction=start.md", "--no-credit", "--for-printer", "--stock=cream"]
    flags += ["--cover=wrap.pdf", "--cover-colours=#fed,#a11", "--blurb=Twenty **loops**"]
    replies("book", "-o", "expected.pdf", *flags)
    made = takegaki.book(
        OUT,
        count=20,
        size=4,
        per_page=1,
        paper="5x8",
        seed=1,
        lessons=True,
        introduction=Path("start.md"),
        no_credit=True,
        for_printer=True,
        stock="cream",
        cover=Path("cover.pdf"),
        cover_colours=["#fed", "#a11"],
        blurb="Twenty **loops**",
    )
    assert OUT.read_bytes() == Path("expected.pdf").read_bytes()
    assert made.cover.read_bytes() == Path("wrap.pdf").read_bytes()
    assert made.notes == ()
    assert "too few to bind" in takegaki.book(OUT, SMALL).notes[0]


def test_a_picture_shows_its_credits_as_the_commands_does():
    command("draw", CAIRO, "--credits", "-o", "expected.svg")
    takegaki.Puzzle(CAIRO).draw("shown.svg", credits=True)
    takegaki.Puzzle(CAIRO).draw("plain.svg")
    expected, shown, plain = (
        Path(f"{it}.svg").read_text() for it in ("expected", "shown", "plain")
    )
    assert expected == shown != plain


def test_every_flag_is_a_keyword():
    words = command("book", "-h").stdout.decode().split("Examples:")[0].split()
    flags = {word[2:].replace("-", "_") for word in words if word.startswith("--")}
    others = {"output", "jobs", "seed", "timeout", "json", "help"}
    assert flags - others == BookKeywords.__optional_keys__


def test_an_old_recipe_is_read_with_a_warning():
    with pytest.warns(UserWarning, match="its seed gives other puzzles") as warnings:
        made = takegaki.book(OUT, ROOT / "crates/cli/tests/fixtures/book-recipe-v1.toml")
    assert (len(made.puzzles), made.seed, warnings[0].filename) == (7, 5, __file__)


@pytest.mark.parametrize(
    ("error", "message", "keywords"),
    [
        (
            takegaki.UnmetRequestError,
            "input 1: it has several solutions.*\ninput 3: it has no solution",
            {"puzzles": [[[None] * 2], "33", [[0]]]},
        ),
        (ValueError, "'per_page' cannot be \"3\"", {"per_page": 3}),
        (ValueError, "cannot go with 'all_clues'", {"minimal": True, "all_clues": True}),
        (ValueError, "there is no puzzle in `puzzles`", {"puzzles": []}),
        (ValueError, "same file as the input", {"puzzles": OUT}),
        (FileNotFoundError, "none.txt", {"puzzles": Path("none.txt")}),
        (FileNotFoundError, "none.ttf", {"font": Path("none.ttf")}),
        (ValueError, "need a file each", {"cover": OUT}),
        (ValueError, "must be named", {"closing": Path("end.txt")}),
        (TimeoutError, "out of time", {"size": 60, "timeout": 0}),
        (TypeError, "'shard'", {"shard": "1/2"}),
    ],
)
def test_a_refusal_leaves_the_old_file(error, message, keywords):
    OUT.write_text("33")
    with pytest.raises(error, match=message) as refusal:
        takegaki.book(OUT, **keywords)
    assert refusal.type is error
    assert OUT.read_text() == "33"


def test_ctrl_c_writes_no_book():
    pressed = threading.Event()
    threading.Timer(0.3, pressed.set).start()
    with ctrl_c_when(pressed.is_set):
        takegaki.book(OUT, size=60, level="expert", count=5000)
    assert not OUT.exists()
