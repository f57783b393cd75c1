"""Usage: targets.py RESULTS.json   Prints Google Benchmark's results against the speed targets, as Markdown."""
import json
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Run = dict[str, Any]
MILLISECONDS = {"ns": 1e-6, "us": 1e-3, "ms": 1.0, "s": 1e3}
MEAN = "mean_ms"


@dataclass(frozen=True)
class Figure:
    """The worst value of one counter among the benchmarks whose names match."""
    what: str
    benchmarks: str
    counter: str = MEAN
    unit: str = "ms"
    target: float | None = None


FIGURES = [
    Figure("Start to first frame, resuming 1,000 entries", "^startToFirstFrame", "median_ms"),
    Figure("The same for a bare Qt window", "^startToFirstFrame", "bare_ms"),
    Figure("The one against the other", "^startToFirstFrame", "ratio", "×", 2),
    Figure("Memory at the first frame", "^startToFirstFrame", "MiB", "MiB", 70),
    Figure("Key to saved and repainted, 1,000 entries, median", "^keyToSavedAndRepainted/1000/", "median_ms"),
    Figure("The same, 99th percentile", "^keyToSavedAndRepainted/1000/", "p99_ms", target=16),
    Figure("Key to saved and repainted, 10,000 entries, median", "^keyToSavedAndRepainted/10000/", "median_ms"),
    Figure("The same, 99th percentile", "^keyToSavedAndRepainted/10000/", "p99_ms", target=16),
    Figure("Those entries' durable commits alone, median", "^keyToSavedAndRepainted/10000/", "commit_ms"),
    Figure("The one median against the other", "^keyToSavedAndRepainted/10000/", "ratio", "×", 3),
    Figure("A digit into a slate of 12 rows, to saved and repainted, median", "^digitInto", "median_ms", target=16),
    Figure("The same, 99th percentile", "^digitInto", "p99_ms", target=16),
    Figure("A tap on a phone, to the last of 8 pages having it, median", "^tapToEight", "arrived_ms"),
    Figure("The same, to the last of them repainted, median", "^tapToEight", "median_ms", target=100),
    Figure("The durable commit alone, 99th percentile", "^durableCommit/", "p99_ms"),
    Figure("“Roll the rest” and Enter, until 35 tests are settled", "^rollTheRest/35"),
    Figure("The same for 305 tests", "^rollTheRest/305"),
    Figure("Load a catalogue of 2.5 MB", "^loadCatalogue", target=2000),
    Figure("Open a file of 10,000 entries", "^openBattleFile/.*/10000", target=200),
    Figure("Open them in Review, to its first frame", "^openReview/10000", target=200),
    Figure("Jump to any moment of them, 99th percentile", "^jumpInReview/10000", "p99_ms", target=16),
    Figure("Exact odds of the slowest ruling measured", "(?i)odds", target=16),
    Figure("Exact odds of a 20 against 20 combat round", "^wabCombatRoundForecast", target=16),
    Figure("That round's distribution alone", "(?i)distribution", target=1),
    Figure("CPU in ten idle seconds", "^idleForTenSeconds", "cpu_ms", target=0),
    Figure("Wake-ups in ten idle seconds", "^idleForTenSeconds", "wake_ups", "", 0),
]


def value_of(run: Run, counter: str) -> float:
    return float(run["real_time"] * MILLISECONDS[run["time_unit"]] if counter == MEAN else run[counter])


def amount(value: float, unit: str) -> str:
    return f"{value:.0f} {unit}".strip() if value >= 100 else f"{value:.3g} {unit}".strip()


def row(figure: Figure, runs: list[Run]) -> str:
    matching = [run for run in runs if re.search(figure.benchmarks, run["name"])]
    target = "" if figure.target is None else ("≤ " if figure.target else "") + amount(figure.target, figure.unit)
    if not matching or any(run.get("error_occurred") for run in matching):
        return f"| {figure.what} | {target} | {'failed' if matching else 'not measured'} | |"
    worst = max(value_of(run, figure.counter) for run in matching)
    verdict = "" if figure.target is None else "yes" if worst <= figure.target else "**no**"
    return f"| {figure.what} | {target} | {amount(worst, figure.unit)} | {verdict} |"


def main() -> int:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    results = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
    runs = [run for run in results["benchmarks"] if run["run_type"] == "iteration"]
    machine = results["context"]
    print(f"Measured on {machine['date'][:10]}, on {machine['num_cpus']} cores at {machine['mhz_per_cpu']} MHz.\n")
    print("| What | Target | Measured | Met |\n|---|---|---|---|")
    for figure in FIGURES:
        print(row(figure, runs))
    return 1 if any(run.get("error_occurred") for run in runs) else 0


if __name__ == "__main__":
    sys.exit(main())
