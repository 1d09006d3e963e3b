"""Another Python thread presses Ctrl-C during a call, which it can do only if the GIL is free."""

import os
import signal
import subprocess
import sys
import time
import urllib.request

import psutil
import pytest
import takegaki
from support import COMMAND, ctrl_c_when, wait_until
from takegaki import Puzzle, queens

# A Hamiltonian cycle problem in disguise, which no engine settles.
HARD = Puzzle(["3." * 49 + "3" if row % 2 == 0 else "." * 99 for row in range(99)])
WIDE = Puzzle.blank(size=17)
ENDLESS = {
    "solve": lambda: takegaki.solve(HARD),
    "check": lambda: takegaki.check(Puzzle(HARD, lines=[(0, 1)]), against_solution=True),
    "explain": lambda: takegaki.explain(HARD),
    "hint": lambda: takegaki.hint(HARD),
    "grade": lambda: takegaki.grade(HARD),
    "analyze": lambda: takegaki.analyze(HARD),
    "count": lambda: takegaki.count(WIDE, memory=64),
    "batch": lambda: list(takegaki.batch(takegaki.count, [WIDE] * 9, memory=64, jobs=2)),
    "generate": lambda: takegaki.generate(size=60, minimal=True, seed=1),
    "generate many": lambda: takegaki.generate(10**9, size=20, jobs=2),
    "queens.count": lambda: queens.count(24, jobs=2),
    "queens.list": lambda: sum(1 for _ in queens.list(26)),
    "queens.place": lambda: queens.place(10**8, seed=1),
    "queens.complete": lambda: queens.complete(
        # The sums of a solution add up to n(n - 1), which is too little for those that are left.
        {"n": 60, "excluded_sum_diagonals": range(30)}
    ),
}


def thread_ids():
    return {thread.id for thread in psutil.Process().threads()}


@pytest.mark.parametrize("name", ENDLESS)
def test_ctrl_c_ends_a_call_and_its_threads(name):
    before, started = thread_ids(), time.process_time()
    with ctrl_c_when(lambda: time.process_time() > started + 0.15) as interruption:
        ENDLESS[name]()
    # An interactive session keeps the traceback, as this test does, and the work must still stop.
    assert interruption.traceback
    wait_until(lambda: all(is_asleep(thread) for thread in thread_ids() - before))


def is_asleep(thread):
    try:
        return psutil.Process(thread).status() == psutil.STATUS_SLEEPING
    except psutil.NoSuchProcess:
        return True


def test_ctrl_c_ends_the_wait_for_a_pipe():
    os.mkfifo("pipe")
    writer = os.open("pipe", os.O_RDWR)
    puzzles, before = takegaki.read("pipe"), thread_ids()
    with ctrl_c_when(lambda: len(thread_ids() - before) > 1):
        next(puzzles)
    os.close(writer)


def test_python_exits_while_a_batch_is_at_work():
    script = """import takegaki as t
results = t.batch(t.count, ["33", t.Puzzle.blank(size=16)], memory=64)
print(next(results).solutions)"""
    assert subprocess.check_output([sys.executable, "-c", script]) == b"1\n"


def test_ctrl_c_ends_the_command():
    with subprocess.Popen([*COMMAND, "queens", "list", "26"], stdout=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"Solution #1\n"
        process.send_signal(signal.SIGINT)
        assert process.wait() == -signal.SIGINT


def test_ctrl_c_ends_the_player():
    with subprocess.Popen(
        [*COMMAND, "play", "--no-open", "--port=0"], stdout=subprocess.PIPE
    ) as process:
        try:
            [address] = [word for word in process.stdout.readline().split() if b"127.0.0.1" in word]
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert b"<html" in direct.open(address.decode()).read()
            process.send_signal(signal.SIGINT)
            assert process.wait() == 0
        finally:
            process.kill()


def test_neither_numpy_nor_dask_is_needed():
    script = """import sys
sys.modules.update(numpy=None, distributed=None, typing_extensions=None)
import takegaki
print(takegaki.solve([[3, 3]]).verdict)
import takegaki.cluster"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, check=False)
    assert result.stdout == b"unique\n"
    assert b"pip install 'takegaki[cluster]'" in result.stderr
