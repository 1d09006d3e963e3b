"""Runs the Python examples of the docs, and those of `takegaki-cluster`."""

import doctest
import re
import shlex
import shutil
import subprocess
import sys
from importlib.util import find_spec

import pytest
import takegaki
from support import EXAMPLES, ROOT

BLOCK = re.compile(r"^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
SCHEDULER = "tcp://head:8786"
# scripts/release-check installs these, and so runs their examples too.
LARGE_PACKAGES = ("datasets", "reasoning_gym")


def examples(page):
    for language, text in BLOCK.findall(page.read_text()):
        if language in ("python", "pycon"):
            yield language, text
        elif language == "sh" and "#SBATCH" not in text:
            lines = text.splitlines()
            yield from (("sh", line) for line in lines if line.startswith("takegaki-cluster"))


PAGES = [
    page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))] if any(examples(page))
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_examples_run(page, request):
    shutil.copytree(EXAMPLES, "examples")
    names = {}
    for language, example in examples(page):
        text = example
        if any(f"import {name}" in text and not find_spec(name) for name in LARGE_PACKAGES):
            continue
        if "tcp://" in text:
            assert text.count("tcp://") == text.count(SCHEDULER)
            text = text.replace(SCHEDULER, request.getfixturevalue("dask").address)
        if language == "python":
            exec(compile(text, page.name, "exec"), names)
        elif language == "pycon":
            test = doctest.DocTestParser().get_doctest(text, names, page.name, None, 0)
            runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
            assert runner.run(test, clear_globs=False).failed == 0
            names = test.globs
        else:
            arguments = shlex.split(text, comments=True)[1:]
            subprocess.run([sys.executable, "-m", "takegaki.cluster", *arguments], check=True)


@pytest.mark.parametrize("module", [takegaki, takegaki.queens])
def test_a_modules_examples_run(module):
    failed, attempted = doctest.testmod(module)
    assert (failed, attempted > 0) == (0, True)
