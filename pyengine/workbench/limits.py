"""What one request may cost. docs/workbench.md lists these."""

BODY = 2_000_000  # bytes
UPLOAD = 48_000_000  # bytes of a request that carries files
SENDING = 20.0  # seconds for a body to arrive
SECONDS = 30.0  # for an answer
JOB_SECONDS = 3_600.0  # for a search or a batch
JOBS = 2  # running at once
TASKS_PER_WORKER = 100  # clingo never frees a symbol, so a worker is then replaced
