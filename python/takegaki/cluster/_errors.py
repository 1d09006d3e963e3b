"""How a cluster can fail a job."""


class ClusterError(RuntimeError):
    """The scheduler cannot be reached, or a chunk keeps crashing the workers that run it."""


class WorkerVersionError(ClusterError):
    """A worker has another version of takegaki, whose results might differ."""
