"""Jobs on a real scheduler and two worker processes give the command's output."""

import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import takegaki
from support import MIXED, command, ctrl_c_when, replies, wait_until
from takegaki import cluster

CLUSTER_COMMAND = [sys.executable, "-m", "takegaki.cluster"]
FIXTURE = Path(__file__).parent / "fixtures/checkpoint-v1.jsonl"
DATA_SET = ["generate", "--json", "--solution", "--grade"]
OUT, PARTIAL, CHECKPOINT = (
    Path("out.jsonl"),
    Path("out.jsonl.partial"),
    Path("job.checkpoint"),
)


def interrupt_at(units):
    def progress(done, _total):
        if done >= units:
            raise KeyboardInterrupt

    return progress


def test_the_default_cluster_is_local():
    reports = []
    result = cluster.count_queens(12, progress=lambda *report: reports.append(report))
    assert result == takegaki.queens.count(12)
    assert reports == sorted(reports)
    assert (reports[0], reports[-1]) == (
        (0, result.units),
        (result.units, result.units),
    )


def test_a_shard_is_the_commands(dask):
    [expected] = replies("queens", "count", 13, "--shard=2/3")
    for client in dask.address, dask.scheduler_file:
        assert cluster.count_queens(13, shard="2/3", client=client).to_dict() == expected


@pytest.mark.parametrize("name", ["solve", "grade"])
def test_a_file_is_answered_as_by_the_command(dask, name):
    Path("mixed.txt").write_text(MIXED * 5, encoding="utf-16")
    tally = getattr(cluster, name)("mixed.txt", OUT, client=dask.client)
    assert OUT.read_bytes() == command(name, "mixed.txt", "--json").stdout
    verdicts = [reply.get("verdict", "error") for reply in replies(name, "mixed.txt")]
    assert tally == {verdict: verdicts.count(verdict) for verdict in verdicts}
    assert not PARTIAL.exists()


def test_a_data_set_is_the_commands(dask):
    job = {"tiling": "hexagonal", "size": 4, "steps": True, "language": "de"}
    cluster.generate(9, OUT, seed=2, client=dask.client, **job)
    flags = ["-n=9", "--seed=2", "--tiling=hexagonal", "--size=4", "--steps", "--language=de"]
    assert OUT.read_bytes() == command(*DATA_SET, *flags).stdout


def test_stated_rules_reach_the_workers(dask):
    Path("in.txt").write_text("44\n")
    assert cluster.solve("in.txt", OUT, rules=["vertex"], client=dask.client) == {"unique": 1}
    assert OUT.read_bytes() == command("solve", "--json", "--rules=vertex", "in.txt").stdout


def test_a_series_is_the_commands(dask):
    archive, flags = Path("old.jsonl"), ["-n=8", "--seed=2", "--size=4", "--level=easy,medium"]
    archive.write_bytes(command(*DATA_SET, *flags).stdout)
    job = {"seed": 2, "size": 4, "level": ["easy", "medium"], "client": dask.client}
    cluster.generate(8, OUT, exclude=archive, **job)
    assert OUT.read_bytes() == command(*DATA_SET, *flags, "--exclude", archive).stdout
    with pytest.raises(ValueError, match="must be different files"):
        cluster.generate(8, archive, exclude=[archive], **job)


def test_a_run_that_cannot_be_met_ends_as_the_commands(dask):
    for _ in range(2):
        with pytest.raises(takegaki.UnmetRequestError, match="found only"):
            cluster.generate(99, OUT, seed=2, size="1x2", client=dask.client, checkpoint=CHECKPOINT)
        assert OUT.read_bytes() == command(*DATA_SET, "-n=99", "--seed=2", "--size=1x2").stdout


def test_a_worker_of_another_version_is_refused(dask):
    def pretend(version):
        import takegaki

        takegaki.__version__ = version

    OUT.write_text("kept")
    dask.client.run(pretend, "0.0.1", workers=list(dask.client.nthreads())[:1])
    try:
        with pytest.raises(cluster.WorkerVersionError, match=r"has takegaki 0\.0\.1"):
            cluster.generate(10**6, OUT, seed=1, size=9, client=dask.client)
    finally:
        dask.client.run(pretend, takegaki.__version__)
    assert OUT.read_text() == "kept"
    assert not PARTIAL.exists()


def test_workers_stop_when_the_job_does(dask):
    def is_busy():
        return any(dask.client.run(lambda dask_worker: dask_worker.state.executing_count).values())

    with ctrl_c_when(is_busy) as interruption:
        cluster.generate(4, OUT, seed=1, size=80, minimal=True, client=dask.client)
    assert interruption.traceback
    wait_until(lambda: not is_busy())


def tear(path, count):
    path.write_bytes(path.read_bytes()[:-count])


@pytest.mark.parametrize(
    "damage",
    [
        lambda: None,
        lambda: tear(CHECKPOINT, 1),
        lambda: tear(CHECKPOINT, 30),
        lambda: tear(PARTIAL, 5),
        lambda: PARTIAL.write_bytes(PARTIAL.read_bytes() + b'{"version":1,"ro'),
    ],
    ids=["none", "line end", "state", "output", "extra output"],
)
def test_a_data_set_resumes_after_a_torn_write(dask, damage):
    # On this board many puzzles repeat one from before the interruption.
    job = {"seed": 1, "size": 2, "client": dask.client, "checkpoint": CHECKPOINT}
    with pytest.raises(KeyboardInterrupt):
        cluster.generate(16, OUT, progress=interrupt_at(8), **job)
    assert not OUT.exists()
    damage()
    reports = []
    cluster.generate(16, OUT, progress=lambda done, _: reports.append(done), **job)
    assert reports[0] > 0
    assert OUT.read_bytes() == command(*DATA_SET, "-n=16", "--seed=1", "--size=2").stdout


def test_a_file_resumes_unless_it_has_changed(dask):
    source = Path("mixed.txt")
    source.write_text(MIXED * 5)
    job = {"client": dask.client, "checkpoint": CHECKPOINT}
    with pytest.raises(KeyboardInterrupt):
        cluster.solve(source, OUT, progress=interrupt_at(12), **job)
    with pytest.raises(ValueError, match="another job, whose command is 'solve'"):
        cluster.grade(source, OUT, **job)
    with pytest.raises(ValueError, match=r"is not in .*other\.jsonl\.partial"):
        cluster.solve(source, "other.jsonl", **job)
    source.write_text(MIXED.replace("33", "32") * 5)
    with pytest.raises(ValueError, match="another job, whose input_sha256"):
        cluster.solve(source, OUT, **job)
    source.write_text(MIXED * 5)
    tally = cluster.solve(source, OUT, **job)
    assert OUT.read_bytes() == command("solve", source, "--json").stdout
    assert sum(tally.values()) == len(OUT.read_text().splitlines())
    # A finished job does not connect, or this address would be refused.
    assert cluster.solve(source, OUT, client="", checkpoint=CHECKPOINT) == tally


def earlier_data_set():
    """The lines of the checkpoint and of the output of a job from when seeds gave other puzzles."""
    names = "checkpoint-v1-data-set.jsonl", "data-set-v1.jsonl"
    return [FIXTURE.with_name(name).read_bytes().splitlines(keepends=True) for name in names]


def test_an_earlier_data_set_that_is_finished_stays_as_it_is():
    states, lines = earlier_data_set()
    CHECKPOINT.write_bytes(b"".join(states))
    OUT.write_bytes(b"".join(lines))
    cluster.generate(4, OUT, seed=1, size=3, client="", checkpoint=CHECKPOINT)
    assert (CHECKPOINT.read_bytes(), OUT.read_bytes()) == (b"".join(states), b"".join(lines))


def test_an_earlier_data_set_that_is_unfinished_is_kept_and_not_mixed_in(dask):
    states, lines = earlier_data_set()
    CHECKPOINT.write_bytes(b"".join(states[:2]))
    PARTIAL.write_bytes(b"".join(lines[:3])[:-5])
    job = {"size": 3, "client": dask.client, "checkpoint": CHECKPOINT}
    with pytest.raises(ValueError, match="another job, whose seed is 1"):
        cluster.generate(4, OUT, seed=2, **job)
    with pytest.warns(UserWarning, match="starts again"):
        cluster.generate(4, OUT, seed=1, **job)
    assert Path("out.jsonl.earlier").read_bytes() == b"".join(lines[:2])
    assert OUT.read_bytes() == command(*DATA_SET, "-n=4", "--seed=1", "--size=3").stdout


@pytest.mark.parametrize("entry", ['{"clues": ["33"]}\n', "size 2x1\n33\n"])
def test_an_earlier_release_s_batch_goes_on_or_is_kept(dask, entry):
    Path("in.txt").write_text(entry * 3)
    job = {"client": dask.client, "checkpoint": CHECKPOINT}
    cluster.solve("in.txt", OUT, **job)
    whole, states = OUT.read_bytes(), CHECKPOINT.read_bytes().splitlines(keepends=True)
    header = states[0].replace(takegaki.__version__.encode(), b"0.1.0")
    CHECKPOINT.write_bytes(b"".join([header, *states[1:]]))
    assert cluster.solve("in.txt", OUT, **job) == {"unique": 3}

    OUT.replace(PARTIAL)
    assert cluster.solve("in.txt", OUT, **job) == {"unique": 3}
    assert OUT.read_bytes() == whole
    assert Path("out.jsonl.earlier").exists() == entry.startswith("size")


def test_a_data_set_does_not_replace_its_pattern():
    OUT.write_text("##\n##")
    with pytest.raises(ValueError, match="must be different files"):
        cluster.generate(1, OUT, seed=1, pattern=OUT, client="")
    assert OUT.read_text() == "##\n##"


def test_a_checkpoint_of_version_1_resumes(dask):
    shutil.copy(FIXTURE, CHECKPOINT)
    reports = []
    result = cluster.count_queens(
        14,
        client=dask.client,
        checkpoint=CHECKPOINT,
        progress=lambda done, _: reports.append(done),
    )
    assert reports[0] > 0
    assert (result.total, result.fundamental) == (365596, 45752)
    assert CHECKPOINT.read_bytes().startswith(FIXTURE.read_bytes())
    assert takegaki.queens.merge(CHECKPOINT) == result
    assert takegaki.queens.audit(CHECKPOINT, sample=99).verdict == "agrees"


def test_a_count_keeps_the_commands_chunks(dask):
    result = cluster.count_queens(13, recheck=0.2, client=dask.client, checkpoint=CHECKPOINT)
    assert result == takegaki.queens.count(13, recheck=0.2, checkpoint="local")
    ours, theirs = (takegaki.queens.audit(name, sample=99) for name in (CHECKPOINT, "local"))
    assert (ours, ours.chunks_stored > 3, result.units_rechecked > 0) == (theirs, True, True)
    shard = {"shard": "31/3536"}
    assert cluster.count_queens(22, client=dask.client, **shard) == takegaki.queens.count(
        22, **shard
    )

    CHECKPOINT.write_text(CHECKPOINT.read_text().replace('"units_done":16,', '"units_done":17,'))
    with pytest.raises(ValueError, match="damaged"):
        takegaki.queens.merge(CHECKPOINT)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"n":14', '"n":15', "another job, whose n is 15, not 14"),
        ('"version":1', '"version":2', "it has version 2"),
        ('"units_done":1,', '"units_done":2,', "line 2 is damaged"),
        ('{"format"', "My thesis\n", "was not written by"),
    ],
)
def test_any_other_file_is_refused_and_left_alone(old, new, message):
    text = FIXTURE.read_text().replace(old, new)
    CHECKPOINT.write_text(text)
    with pytest.raises(ValueError, match=message):
        cluster.count_queens(14, checkpoint=CHECKPOINT)
    assert CHECKPOINT.read_text() == text


def test_files_that_must_not_be_replaced_are_refused():
    OUT.write_text("33")
    os.mkfifo("pipe")
    for output, checkpoint in (
        (OUT, None),
        ("pipe", None),
        ("new", "new"),
        ("new", "pipe"),
    ):
        with pytest.raises(ValueError, match=r"different files|not a plain file"):
            cluster.solve(OUT, output, checkpoint=checkpoint)
    assert OUT.read_text() == "33"


def test_an_input_is_not_taken_for_the_partial_output(dask):
    PARTIAL.write_text("33")
    with pytest.raises(ValueError, match="different files"):
        cluster.solve(PARTIAL, OUT, client=dask.client)
    assert PARTIAL.read_text() == "33"


def test_the_shell_command_resumes_after_it_is_killed(dask):
    flags = ["-n=150", "--seed=4", "--size=9"]
    job = [*CLUSTER_COMMAND, "generate", *flags, "-o", OUT, "--scheduler", dask.address]
    job += ["--checkpoint", CHECKPOINT]
    with subprocess.Popen(job) as driver:
        wait_until(lambda: CHECKPOINT.exists() and CHECKPOINT.read_text().count("\n") > 1)
        driver.send_signal(signal.SIGSTOP)
        with pytest.raises(ValueError, match="in use by a job that is still running"):
            cluster.count_queens(8, checkpoint=CHECKPOINT)
        driver.kill()
    assert not OUT.exists()
    saved = CHECKPOINT.read_bytes()
    subprocess.run(job, check=True)
    assert CHECKPOINT.read_bytes().startswith(saved)
    assert OUT.read_bytes() == command(*DATA_SET, *flags).stdout


def test_the_shell_command_ends_as_the_command_does(dask):
    Path("mixed.txt").write_text(MIXED)
    for job, extra in (
        (["queens", "count", "9"], []),
        (["solve", "mixed.txt"], ["-o", OUT]),
    ):
        arguments = [*CLUSTER_COMMAND, *job, *extra, "--scheduler", dask.address]
        ours = subprocess.run(arguments, capture_output=True, check=False)
        theirs = command(*job, "--json")
        assert ours.returncode == theirs.returncode
        assert (OUT.read_bytes() if extra else ours.stdout) == theirs.stdout


def test_the_count_is_exact_after_a_worker_is_killed(dask):
    victim, before = dask.workers[0], set(dask.client.nthreads())

    def kill_one(done, total):
        if 0 < done < total // 2:
            victim.kill()

    result = cluster.count_queens(16, client=dask.client, progress=kill_one)
    assert (result.total, result.fundamental) == (14772512, 1846955)
    assert victim.wait() == -signal.SIGKILL
    wait_until(lambda: len(before & set(dask.client.nthreads())) == 1)
    dask.add_worker()
    dask.client.wait_for_workers(2)


def test_a_job_outlives_a_worker_that_retires(dask):
    def busy():
        counts = dask.client.run(lambda dask_worker: dask_worker.state.executing_count)
        return [address for address, count in counts.items() if count]

    # The one puzzle is far too large to be made in time.
    request = {"seed": 1, "size": 200, "minimal": True, "timeout": 3}
    with ThreadPoolExecutor() as threads:
        job = threads.submit(cluster.generate, 1, OUT, client=dask.client, **request)
        wait_until(lambda: busy() or job.done())
        dask.client.retire_workers(busy(), close_workers=False, remove=False)
        error = job.exception()
    dask.add_worker()
    assert repr(error) == "TimeoutError('out of time')"
