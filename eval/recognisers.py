"""Scores the value recognisers on Microsoft's Recognizers-Text test cases, beside the libraries that are installed.

    python eval/recognisers.py RECOGNIZERS_TEXT_FOLDER [--split tune] [--misses]

A case is a marked date, time, number or amount. Ranges, durations and recurring dates have no type here and are left
out. `in sentence` must find the value in the whole text; every other column is handed the marked words. A value is
right if it is one that the case lists (two, where the case leaves past or future, or am or pm, open). Of an amount,
the currency is checked where the case gives its ISO code. Even cases are `tune` and odd ones `report`.
"""

import argparse
import contextlib
import io
import json
import math
import time
from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from statecard.extract.values.recogniser import Recogniser
from statecard.schema.model import Domain
from statecard.volatile import clear_all

FILES = ("DateTime/{}/DateTimeModel.json", "Number/{}/NumberModel.json", "NumberWithUnit/{}/CurrencyModel.json")
TYPES = {"date": ["date"], "time": ["time"], "datetime": ["date", "time"], "number": ["number"], "currency": ["money"]}
ENTITIES = {name: {"type": name} for name in ("date", "time", "number", "money")}
RECOGNISER = Recogniser([Domain.model_validate({"name": "all", "entities": ENTITIES})])


@dataclass(frozen=True)
class Case:
    language: str
    type: str
    text: str
    start: int
    end: int
    now: datetime | None
    accepted: list
    currency: str | None

    @property
    def words(self):
        return self.text[self.start : self.end]

    def is_right(self, value):
        if isinstance(value, dict):
            return self.currency in (None, value["currency"]) and self.is_right(value["amount"])
        if isinstance(value, int | float):
            return any(math.isclose(value, each) for each in self.accepted)
        return value in self.accepted


def accepted(resolution, type_):
    if type_ in ("number", "money"):
        with contextlib.suppress(KeyError, TypeError, ValueError):
            return [float(resolution["value"].replace(",", ""))]
        return []
    values = [each["value"] for each in resolution.get("values", ()) if each.get("value", "")[:1].isdigit()]
    return [value[:10] if type_ == "date" else value[-8:-3] for value in values]


def read_cases(folder, split):
    for language, name in (("en", "English"), ("zh", "Chinese")):
        for file in FILES:
            for entry in json.loads((folder / file.format(name)).read_text("utf-8-sig"))[split == "report" :: 2]:
                now = entry.get("Context", {}).get("ReferenceDateTime")
                now = now and datetime.fromisoformat(now[:19])
                for result in entry["Results"]:
                    resolution = {"value": None} | (result.get("Resolution") or {})
                    for type_ in TYPES.get(result.get("TypeName", "").rpartition(".")[2], ()):
                        if (resolution["value"] or "values" in resolution) and (values := accepted(resolution, type_)):
                            span = result["Start"], result["End"] + 1
                            yield Case(
                                language, type_, entry["Input"], *span, now, values, resolution.get("isoCurrency")
                            )


def in_sentence(case):
    hits = RECOGNISER.find(case.text, case.now, "all").get(case.type, ())
    return next((hit.value for hit in hits if hit.start < case.end and case.start < hit.end), None)


def spelt(moment, case):
    return moment.strftime("%Y-%m-%d" if case.type == "date" else "%H:%M")


def dateparser(module, case):
    settings = {"RELATIVE_BASE": case.now, "PREFER_DATES_FROM": "future"}
    return spelt(module.parse(case.words, languages=[case.language], settings=settings), case)


def parsedatetime(module, case):
    moment, read = module.Calendar().parseDT(case.words, case.now)
    return spelt(moment, case) if read else None


def jionlp(module, case):
    if case.type == "money":
        return float(module.parse_money(case.words)["num"])
    return spelt(datetime.fromisoformat(module.parse_time(case.words, time_base=case.now)["time"][0]), case)


PEERS = {
    "dateparser": (dateparser, {"en date", "en time", "zh date", "zh time"}),
    "parsedatetime": (parsedatetime, {"en date", "en time"}),
    "jionlp": (jionlp, {"zh date", "zh time", "zh money"}),
    "text_to_num": (
        lambda module, case: float(module.alpha2digit(case.words, "en", 0).replace(",", "")),
        {"en number"},
    ),
    "cn2an": (lambda module, case: float(module.cn2an(case.words, "smart")), {"zh number"}),
}


def readers(row):
    yield "in sentence", in_sentence
    yield "statecard", lambda case: RECOGNISER.parse("all", case.type, case.words, case.now)
    for name, (read, rows) in PEERS.items():
        if row in rows and find_spec(name):
            with contextlib.redirect_stdout(io.StringIO()):  # one of them prints a banner
                module = import_module(name)

            def guarded(case, read=read, module=module):
                with contextlib.suppress(Exception):  # each has its own way to say that it read nothing
                    return read(module, case)

            yield name, guarded


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--split", choices=("tune", "report"), default="report")
    parser.add_argument("--misses", action="store_true", help="print what `in sentence` got wrong")
    arguments = parser.parse_args()
    rows = defaultdict(list)
    for case in read_cases(arguments.folder, arguments.split):
        rows[f"{case.language} {case.type}"].append(case)
    for row, cases in sorted(rows.items()):
        cells = []
        for name, read in readers(row):
            right = sum(case.is_right(read(case)) for case in cases)
            start = time.process_time()
            for case in cases if name != "in sentence" else ():
                clear_all()
                read(case)
            cost = f" ({(time.process_time() - start) / len(cases) * 1e3:.2f} ms)" if name != "in sentence" else ""
            cells.append(f"{name} {right / len(cases):.2f}{cost}")
        print(f"{row:<10} {len(cases):>4} cases  " + "  ".join(cells))
        for case in cases if arguments.misses else ():
            if not case.is_right(value := in_sentence(case)):
                print(f"    {case.words!r} on {case.now}: {value}, not {case.accepted} {case.currency or ''}")


if __name__ == "__main__":
    main()
