"""Runs one benchmark: a module here with `run(quick: bool) -> dict[str, Any]`."""

import argparse
import importlib
import json
from typing import Any

NAMES = (
    "fairness", "tunnel", "browsers", "load", "capacity", "storage", "crash", "engine", "site",
    "ladder", "requests", "party",
)  # fmt: skip


def show(figures: dict[str, Any], indent: str = "") -> None:
    for name, value in figures.items():
        if isinstance(value, dict):
            print(f"{indent}{name}")
            show(value, indent + "  ")
        else:
            print(f"{indent}{name:<28} {value}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench")
    parser.add_argument("name", choices=NAMES)
    parser.add_argument("--quick", action="store_true", help="a smaller run, of about a minute")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    arguments = parser.parse_args()
    figures = importlib.import_module(f"benchmarks.{arguments.name}").run(arguments.quick)
    if arguments.json:
        print(json.dumps(figures))
    else:
        show(figures)


if __name__ == "__main__":
    main()
