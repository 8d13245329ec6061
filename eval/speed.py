"""Times turns, interfaces, commands and peers in one run, and rewrites the tables of docs/speed.md.

    python eval/speed.py FOLDER [PART...] [--trial]

FOLDER holds the sets sgd, crosswoz, sgd-long and tau, as for benchmarks.py. Results go to eval/results/speed.json, and
a part that is not run keeps its result. `memory` takes minutes, so it runs only when it is named.
"""

import argparse
from pathlib import Path

import speed_processes
import speed_turns
from tables import publish_speed

PARTS = {
    "start": speed_processes.start,
    "commands": speed_processes.commands,
    "turns": speed_turns.turns,
    "interfaces": speed_turns.interfaces,
    "history": speed_turns.history,
    "peers": speed_turns.peers,
    "memory": speed_processes.memory,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("parts", nargs="*", help=", ".join(PARTS))
    parser.add_argument("--trial", action="store_true", help="use a tenth of the input, and write nothing")
    options = parser.parse_intermixed_args()
    if unknown := set(options.parts) - PARTS.keys():
        parser.error(f"no part is named {min(unknown)!r}")
    for name in options.parts or [name for name in PARTS if name != "memory"]:
        publish_speed(name, PARTS[name](options.folder.resolve(), 0.1 if options.trial else 1), options.trial)


if __name__ == "__main__":
    main()
