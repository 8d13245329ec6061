"""The parts of speed.py that need fresh processes. PyTorch is hidden from them, as in the plain install."""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from math import ceil
from pathlib import Path
from statistics import median

from proxy import MAIN, PROVIDER, running
from speed_turns import ms, sample
from tables import ROOT

from statecard.usage.log import UsageLog

TURN = """
import sys, statecard
schema, text, count = sys.argv[1:]
statecard.Pipeline.from_yaml(schema).prepare([{"role": "user", "content": text}] * int(count))
"""
ENGLISH, CHINESE = "Where is the red T-shirt that I ordered last Wednesday?", "我上周三买的红色T恤怎么还没到？"
COMMANDS = (
    "demo",
    "demo --language zh",
    "init",
    "check schemas/shop.yaml",
    "extract hello schemas/shop.yaml",
    "prepare schemas/shop.yaml chat.json",
    "eval schemas --dialogues data/shop.jsonl --baselines none",
    "audit data/shop.jsonl",
    "import sheet sheet.csv",
    "sessions list --store sqlite:///chat.db",
    "usage usage.db",
)
SERVERS = ("serve schemas/shop.yaml --upstream {upstream} --port 0", "dashboard usage.db --port 0")
WORKER = """
import json, os, sys, statecard
pipeline, chats, count = statecard.Pipeline.from_yaml(sys.argv[1], budget=128), json.load(sys.stdin), int(sys.argv[2])
for number in range(1, count + 1):
    chat = chats[number % len(chats)][: 3 if number % 50 else None]
    chat = [{**one, "content": f"{one['content']} (ref {number})"} for one in chat]
    for at in range(0, len(chat), 2):
        pipeline.prepare(chat[: at + 1])
    if number % (count // 5) == 0:
        print(number, int(open("/proc/self/statm").read().split()[1]) * os.sysconf("SC_PAGE_SIZE"))
"""


@contextmanager
def plain_install():
    """A scratch folder to work in, and the environment of a process that has compiled modules and no PyTorch."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "torch.py").write_text("raise ModuleNotFoundError(name='torch')")
        for data in ("schemas", "data"):
            (folder / data).symlink_to(ROOT / data)
        subprocess.run([sys.executable, "-m", "compileall", "-q", ROOT / "src"], check=True)
        yield folder, os.environ | {"PYTHONPATH": name}


def python(folder, env, *arguments, given=None):
    command = [sys.executable, "-c", *map(str, arguments)]
    return subprocess.run(command, cwd=folder, env=env, input=given, stdout=subprocess.PIPE, check=True).stdout


def start(_, share):
    programs = {
        "`import statecard`": ("import statecard",),
        "`statecard --help`": (MAIN, "--help"),
        "First turn, English": (TURN, "schemas/shop.yaml", ENGLISH, 1),
        "First turn, Chinese": (TURN, "schemas/shop_zh.yaml", CHINESE, 1),
        "First turn that must be trimmed, English": (TURN, "schemas/shop.yaml", ENGLISH * 6, 25),
    }
    with plain_install() as (folder, env):
        for name, program in programs.items():
            times = [ms(python, folder, env, *program) for _ in range(ceil(3 * share))]
            yield {"In a new process": name, "Seconds": round(median(times) / 1000, 2)}


def commands(sets, _):
    with plain_install() as (folder, env), running(PROVIDER) as (provider, _):
        upstream = f"http://{provider}/v1"
        (folder / "chat.json").write_text(json.dumps(sample(sets / "sgd-long", 1)[0]["messages"][:101]))
        (folder / "sheet.csv").write_text("dialogue,role,text,intent\n1,user,Where is my order?,track\n")
        UsageLog(str(folder / "usage.db")).close()

        def listen(command):
            with running("-c", MAIN, *command.format(upstream=upstream).split(), cwd=folder, **env):
                pass

        for command in (*COMMANDS, *SERVERS):
            taken = ms(listen, command) if command in SERVERS else ms(python, folder, env, MAIN, *command.split())
            yield {"Command": f"`{command.format(upstream='URL')}`", "Seconds": round(taken / 1000, 2)}


def memory(sets, share):
    """No two messages are alike, so every cache fills."""
    chats = json.dumps([dialogue["messages"] for dialogue in sample(sets / "sgd", 400)]).encode()
    with plain_install() as (folder, env):
        lines = python(folder, env, WORKER, sets / "sgd" / "schemas", round(10_000 * share), given=chats).splitlines()
    yield {"Chats": "Resident MB"} | {f"{int(count):,}": int(size) // 10**6 for count, size in map(bytes.split, lines)}
