"""Each connection is an open file, and many systems start a process with room for only 256."""

import sys
from contextlib import suppress

WANTED = 10_240  # macOS refuses more, even when its hard limit says that there is none


def raise_limit() -> None:
    """Any process may raise its soft limit as far as its hard one. Windows has neither."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = WANTED if hard == resource.RLIM_INFINITY else min(WANTED, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        with suppress(ValueError, OSError):  # a host that forbids it still serves a small class
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
