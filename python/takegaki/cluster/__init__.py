"""Big jobs on a Dask cluster, with the output of the command on one machine.

Every job takes these keywords:

- `client`: a `distributed.Client`, a scheduler's address, or the `Path` of a scheduler file.
  Without it, the job runs on a cluster of this machine's cores that listens only on 127.0.0.1.
- `checkpoint`: a file that records progress. The same call resumes from it.
- `progress`: whether to show a bar, on a terminal or in a notebook; or a function, which is called
  with the number of units that are done and their total, if that is known.
"""

from importlib.util import find_spec as _find_spec

if not all(map(_find_spec, ["distributed", "tqdm"])):
    raise ModuleNotFoundError("takegaki.cluster needs Dask: pip install 'takegaki[cluster]'")

from ._errors import ClusterError, WorkerVersionError
from ._jobs import count_queens, generate, grade, solve

__all__ = ["ClusterError", "WorkerVersionError", "count_queens", "generate", "grade", "solve"]

# A traceback, and the pickle from a worker of another version, name these by their module.
ClusterError.__module__ = WorkerVersionError.__module__ = __name__
