"""The package does all that the command does, under the same names."""

import inspect
import pickle
import re
import urllib.request
from functools import reduce
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import takegaki
from support import EXAMPLES, SMALL, command, replies
from takegaki._book import BookKeywords
from takegaki._generate import Keywords

DRAFT = EXAMPLES / "drafts/ambiguous.txt"
BLANK = {flag: f"Puzzle.blank({flag})" for flag in ("tiling", "size", "loopy_size")}
ASCII = {"ascii": "Result.to_text(ascii)"}
PICTURE = {"output": "Result.draw(path)"}
PLACEMENT = {"output": "queens.Placement.draw(path)", "format": "queens.Placement.to_text(format)"}

# For each command, the flags that are not keywords of its function, and where they are instead.
ELSEWHERE = {
    "solve": ASCII | PICTURE,
    "check": ASCII,
    "explain": ASCII
    | {flag: f"Result.to_text({flag})" for flag in ("diagrams", "unfold")}
    | {"output": "Explanation.write_html(path)"},
    "hint": ASCII,
    "analyze": ASCII | PICTURE,
    "count": BLANK,
    "convert": BLANK,
    "draw": BLANK
    | {"rules": "Puzzle(rules)", "output": "Puzzle.draw(path)", "solution": "Solution.draw(path)"}
    | {"no_shading": "Solution.draw(no_shading)", "credits": "Puzzle.draw(credits)"},
    "generate": ASCII
    | {"to": "convert(to)", "output": "Puzzle.draw(path)", "solution": "GeneratedPuzzle.loop"}
    | {"grade": "grade(puzzle)", "steps": "explain(puzzle)"},
    "tilings": {"size": "Puzzle.blank(size)", "output": "Puzzle.draw(path)"},
    "queens": {flag: f"queens.classic({flag})" for flag in ("name", "stats")},
    "queens list": {"format": PLACEMENT["format"]},
    "queens place": PLACEMENT,
    "queens complete": PLACEMENT,
}
# This serves the shell that runs the command.
COMMAND_ONLY = {"completions"}
# Every command takes these. `to_dict` is the JSON, and functions take those that they can use.
COMMON = {"help", "version", "json", "jobs", "timeout", "seed", "language"}


def commands(words=()):
    text = command(*words, "-h").stdout.decode().split("Examples:")[0]
    listed = re.search(r"^Commands:\n((?:  .*\n)+)", text, re.MULTILINE)
    for name in re.findall(r"^  ([a-z-]+)", listed[1], re.MULTILINE) if listed else ():
        if name != "help":
            yield from commands((*words, name))
    flags = re.findall(r"^ +(?:-\w, )?--([a-z-]+)", text, re.MULTILINE)
    if words:
        yield " ".join(words), {flag.replace("-", "_") for flag in flags} - COMMON


def keywords(path):
    function = reduce(lambda owner, name: getattr(owner, name, None), path.split("."), takegaki)
    typed = {"generate": Keywords, "book": BookKeywords}.get(path)
    own = inspect.signature(function).parameters if callable(function) else ()
    # The empty keyword stands for the attribute itself.
    return {*own, *([""] if function else []), *(typed.__optional_keys__ if typed else ())}


def test_every_flag_is_a_keyword_or_has_its_place():
    found, missing = dict(commands()), []
    assert found.keys() >= ELSEWHERE.keys() | COMMAND_ONLY
    for name, flags in found.items():
        if name in COMMAND_ONLY:
            continue
        assert ELSEWHERE.get(name, {}).keys() <= flags, name
        for flag in flags:
            place = ELSEWHERE.get(name, {}).get(flag, f"{name.replace(' ', '.')}({flag})")
            path, _, keyword = place.removesuffix(")").partition("(")
            if keyword not in keywords(path):
                missing.append(f"{name} --{flag}")
    assert missing == []
    for path in "solve", "check", "explain", "hint", "grade", "analyze", "book", "Puzzle.draw":
        assert "language" in keywords(path), path


def attributes(part, fields):
    """For each key of the JSON and of its steps and cases, whether `part` has it."""
    for key, value in fields.items():
        # A hint has the keys of a step, which its `step` holds.
        owner = part if hasattr(part, key) else getattr(part, "step", None)
        yield key, hasattr(owner, key)
        if key in ("steps", "cases"):
            for inner in zip(getattr(owner, key), value, strict=True):
                yield from attributes(*inner)


def test_every_json_key_is_an_attribute():
    expert = takegaki.generate(size=6, level="expert", seed=1)
    marked = takegaki.Puzzle("3..\n...", lines=[(0, 1)])
    calls = [(name, {}) for name in ("solve", "check", "grade", "explain", "analyze", "count")]
    calls += [("solve", {"all": True}), ("explain", {"brief": True}), ("hint", {"strength": "1"})]
    found = set()
    for puzzle in expert, marked, {"clues": ["0.."], "given_lines": [[0, 1]]}:
        for name, options in calls:
            result = getattr(takegaki, name)(puzzle, **options)
            found.update(attributes(result, result.to_dict()))
    assert [key for key, is_there in found if not is_there] == []
    assert dict(found).keys() >= {"conflict_edges", "unlocks", "marks_verdict", "supposed"}


@pytest.mark.parametrize("limit", [2, None])
def test_all_solutions_are_the_commands(limit):
    found = takegaki.solve("3..\n...", all=True, limit=limit)
    flags = [f"--limit={limit}"] if limit else []
    assert [found.to_dict()] == replies("solve", '{"clues":["3..","..."]}', "--all", *flags)
    assert found.complete == (limit is None)
    assert len(found.loops) == (limit or takegaki.count("3..\n...").solutions)
    assert pickle.loads(pickle.dumps(found)).to_text() == found.to_text()
    with pytest.raises(ValueError, match="limit needs all"):
        takegaki.solve(DRAFT, limit=1)


@pytest.mark.parametrize(
    ("name", "options", "style"),
    [
        ("solve", {}, {"ascii": True}),
        ("explain", {}, {"diagrams": "none", "unfold": True}),
        ("hint", {"strength": "where"}, {}),
    ],
)
def test_the_text_is_the_commands(name, options, style):
    flags = [f"--{key}={it}".removesuffix("=True") for key, it in (options | style).items()]
    text = getattr(takegaki, name)(SMALL, **options).to_text(**style)
    assert f"Garden gate\n{text}\n" == command(name, SMALL, *flags).stdout.decode()


def test_the_files_are_the_commands():
    takegaki.explain(SMALL).write_html("ours.html", unfold=True)
    command("explain", SMALL, "--unfold", "-o", "theirs.html")
    takegaki.solve(SMALL).draw("ours.svg", no_shading=True)
    command("draw", SMALL, "--solution", "--no-shading", "-o", "theirs.svg")
    for kind in "html", "svg":
        assert Path(f"ours.{kind}").read_bytes() == Path(f"theirs.{kind}").read_bytes()


def test_the_classic_printout_is_the_commands():
    theirs = command("queens", "--name=Ada", "--stats").stdout.decode()
    assert takegaki.queens.classic(name="Ada", stats=True) + "\n" == theirs


def test_play_serves_the_page_until_it_is_closed():
    get = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
    with takegaki.play(SMALL, port=0, no_open=True, language="de") as player:
        assert player.url.endswith("/?language=de")
        assert b"<html" in get(player.url).read()
        with pytest.raises(ValueError, match="is in use; choose another, or port=0"):
            takegaki.play(port=urlsplit(player.url).port, no_open=True)
    with pytest.raises(OSError, match="refused"):
        get(player.url)


def test_advice_names_keywords():
    with pytest.raises(ValueError, match='give rules="plain" or rules="NAME"'):
        takegaki.solve("Toroidal Slitherlink\n33\n..")
    with pytest.raises(ValueError, match="'--all-clues'"):
        takegaki.convert("33", to="--all-clues")
    with pytest.raises(ValueError, match="there is no language"):
        takegaki.play(language="xx")
