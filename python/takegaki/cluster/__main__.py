"""The `takegaki-cluster` command."""

import argparse
import json
import signal
import sys
from pathlib import Path
from typing import Any

from .. import UnmetRequestError, __version__
from . import ClusterError, count_queens, generate, grade, solve

_STATUS = {"unique": 0, "multiple": 1, "none": 1, "error": 2, "timeout": 3}
_INTERRUPTED = 130


def _parser() -> argparse.ArgumentParser:
    common = argparse.ArgumentParser(add_help=False)
    where = common.add_mutually_exclusive_group()
    where.add_argument(
        "--scheduler",
        dest="client",
        metavar="ADDRESS",
        help="a Dask scheduler, such as tcp://head:8786 [default: this machine's cores]",
    )
    where.add_argument(
        "--scheduler-file", dest="client", metavar="FILE", type=Path, help="or its scheduler file"
    )
    common.add_argument("--checkpoint", metavar="FILE", help="save progress, and resume from it")
    common.add_argument("--json", action="store_true", help="accepted; the output is always JSON")
    puzzles = argparse.ArgumentParser(add_help=False, parents=[common])
    puzzles.add_argument("-o", "--output", metavar="FILE", required=True, help="for the JSON Lines")
    puzzles.add_argument("--timeout", metavar="SECONDS", type=float, help="for each puzzle")

    parser = argparse.ArgumentParser(
        prog="takegaki-cluster",
        description="Run a job of takegaki on a Dask cluster, with the same output.",
        epilog="Exit status: 0 yes, 1 no, 2 bad input or a cluster's failure, 3 out of time.",
    )
    parser.add_argument("-V", "--version", action="version", version=f"%(prog)s {__version__}")
    jobs = parser.add_subparsers(required=True, metavar="JOB")

    for function in solve, grade:
        job = jobs.add_parser(
            function.__name__, parents=[puzzles], help=f"{function.__name__} a file"
        )
        job.add_argument("input", metavar="INPUT", help="a file of puzzles, in any format")
        job.add_argument("--rules", metavar="NAME[,NAME]", help="the rules of the puzzles")
        job.set_defaults(function=function)

    job = jobs.add_parser("generate", parents=[puzzles], help="make a data set")
    job.set_defaults(function=generate)
    job.add_argument("-n", "--count", metavar="N", type=int, required=True, help="how many puzzles")
    job.add_argument("--seed", metavar="S", type=int, required=True, help="fixes the puzzles")
    job.add_argument("--steps", action="store_true", help="include each puzzle's explanation")
    flags = job.add_argument_group("as for 'takegaki generate'")
    for metavar, names in {
        "NAME": ["tiling", "level", "technique", "opening", "look", "symmetry"],
        "NAME[,NAME]": ["rules"],
        "TAG": ["language"],
        "LOW..HIGH": ["score"],
        "WxH": ["size", "loopy-size"],
        "INPUT": ["board"],
    }.items():
        for name in names:
            flags.add_argument(f"--{name}", metavar=metavar)
    for name in "pattern", "theme", "picture":
        flags.add_argument(f"--{name}", metavar="FILE", type=Path)
    flags.add_argument("--exclude", metavar="FILE", type=Path, action="append")
    for name in "minimal", "all-clues":
        flags.add_argument(f"--{name}", action="store_true")

    queens = jobs.add_parser("queens", help="'queens count N' counts the solutions for N queens")
    job = queens.add_subparsers(required=True, metavar="count").add_parser(
        "count", parents=[common]
    )
    job.set_defaults(function=count_queens)
    job.add_argument("n", metavar="N", type=int, help="the number of queens: 1 to 28")
    job.add_argument("--shard", metavar="I/K", default="1/1", help="count only the I-th of K parts")
    job.add_argument(
        "--recheck",
        metavar="SHARE",
        type=float,
        help="count this share of the units twice [default: 0.01 from N = 22 on]",
    )
    return parser


def _run(function: Any, **arguments: Any) -> int:
    result = function(**arguments)
    if function is count_queens:
        print(json.dumps(result.to_dict(), separators=(",", ":")))
    elif function is not generate:
        counts = ", ".join(f"{count} {verdict}" for verdict, count in result.items())
        print(f"{sum(result.values())} puzzles: {counts}", file=sys.stderr)
        return max(_STATUS[verdict] for verdict in result)
    return 0


def main() -> int:
    arguments = vars(_parser().parse_args())
    del arguments["json"]
    # This is how a batch system says that time is up.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        return _run(**arguments)
    except KeyboardInterrupt:
        if arguments["checkpoint"]:
            print("Interrupted. Run the same command again to resume.", file=sys.stderr)
        return _INTERRUPTED
    except (ValueError, OSError, ClusterError) as error:
        print(f"error: {error}", file=sys.stderr)
        if isinstance(error, ClusterError) and arguments["checkpoint"]:
            print("Progress is saved: the same checkpoint resumes the job.", file=sys.stderr)
        return {UnmetRequestError: 1, TimeoutError: 3}.get(type(error), 2)


if __name__ == "__main__":
    sys.exit(main())
