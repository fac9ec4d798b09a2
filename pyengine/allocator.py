"""clingo frees millions of small blocks after each grounding. Tuned, glibc joins them up at once, on large pages."""

import os

_TUNING = "glibc.malloc.tcache_count=200:glibc.malloc.mxfast=0:glibc.malloc.hugetlb=1"


def tuned_environment() -> dict[str, str]:
    """For a new process, as glibc reads it only at the start. The user's own tuning stands."""
    return {"GLIBC_TUNABLES": _TUNING, **os.environ}
