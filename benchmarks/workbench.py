"""The workbench, asked just as its page asks: an edit to the text, and then the answer."""

import json
import time
from pathlib import Path
from statistics import median

import psutil

from benchmarks.boards import crowded
from benchmarks.figures import Figure, Sizes
from benchmarks.processes import python
from pyengine.scenario.dump import to_yaml
from pyengine.scenario.load import parse
from pyengine.workbench.limits import TASKS_PER_WORKER
from tests.workbench.serving import Server


def _edit(server: Server, text: str, number: int) -> str:
    """No two edits give the same board."""
    edits = [{"path": ["objects", f"Bear {number % 3}", "power"], "set": str(number)}]
    text = server.ask("/ui/sheet", {"text": text, "index": 0, "edits": edits})[1]["text"]
    server.ask("/ui/kept/table-0000000000000000", {"text": text}, "PUT")
    answer = server.ask("/ui/answer", {"scenario": text})[1]
    if "steps" not in answer:
        raise SystemExit(json.dumps(answer))
    return text


def _cpu(server: Server) -> float:
    return sum(sum(one.cpu_times()[:2]) for one in (psutil.Process(server.process.pid), *server.workers()))


def edits(sizes: Sizes, folder: Path) -> list[Figure]:
    server, file, text = Server(folder), folder / "thirty.yaml", to_yaml(parse(crowded(30)))
    colds, walls, cpu = [], [], 0.0
    try:
        file.write_text(text := _edit(server, text, 0))
        python("-m", "pyengine", "run", file)
        for number in range(1, 4 * sizes.repeats + 2):
            colds.append(python("-m", "pyengine", "run", file))
            used, start = _cpu(server), time.perf_counter()
            file.write_text(text := _edit(server, text, number))
            walls.append(time.perf_counter() - start)
            cpu += _cpu(server) - used
    finally:
        server.stop()
    times = {
        "wall time": (median(walls), median(cold.wall for cold in colds)),
        "CPU time": (cpu / len(walls), median(cold.cpu for cold in colds)),
    }
    return [
        Figure(
            f"an edit's answer against a cold `run`, {kind}",
            edit / cold,
            f"{edit * 1000:.0f} ms against {cold * 1000:.0f}; 30 objects, {len(walls)} of each in turn",
            at_most=0.5,
        )
        for kind, (edit, cold) in times.items()
    ]


def session(sizes: Sizes, folder: Path) -> list[Figure]:
    board = {**crowded(30), "events": [{"leave": "Bianca"}]}
    server, text, held = Server(folder), to_yaml(parse(board)), []
    try:
        for number in range(sizes.edits):
            text = _edit(server, text, number)
            processes = (psutil.Process(server.process.pid), *server.workers())
            held.append(
                sum(getattr(one.as_dict(["memory_info"])["memory_info"], "rss", 0) for one in processes) / 2**20
            )
    finally:
        server.stop()
    span = min(2 * TASKS_PER_WORKER, sizes.edits // 2)
    early, late = max(held[:span]), max(held[-span:])
    detail = f"server and workers together: {early:.0f} MB over the first {span}, and {late:.0f} over the last"
    return [Figure(f"peak memory over {sizes.edits:,} edits", late / early, detail, at_most=1.1)]
