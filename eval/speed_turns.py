"""The parts of speed.py that run in its own process. Each yields the rows of a table."""

import os
import time
from contextlib import ExitStack, closing
from functools import partial
from itertools import cycle, islice
from math import ceil
from statistics import mean, median, quantiles

from openai import OpenAI
from proxy import PROVIDER, overhead, proxy_of, requests, running
from stores import STORES, serving

from statecard import Pipeline, wrap
from statecard.dialogues import LABELS, read_dialogues
from statecard.evaluate.meter import Meter
from statecard.evaluate.methods import TRIMS, is_installed
from statecard.language.hub import load_trainable
from statecard.language.models import default_model
from statecard.volatile import clear_all

BUDGET = 512
PEERS = ("langchain", "hybrid", "headroom", "llmlingua")


def sample(folder, count):
    """Dialogues from all through a set, without their labels."""
    dialogues = list(read_dialogues(next(folder.glob("report.jsonl*"))))
    return [
        {**dialogue, "messages": [{key: one[key] for key in one if key not in LABELS} for one in dialogue["messages"]]}
        for dialogue in dialogues[:: len(dialogues) // ceil(count)][: ceil(count)]
    ]


def warm_up(pipeline, dialogue):
    """Load all that is loaded on first use, then forget every text, so that no timed turn meets one again."""
    language = "zh" if any(domain.language == "zh" for domain in pipeline.domains) else "en"
    question = {"en": "What did I say about the price earlier?", "zh": "我刚才说的价格是多少？"}[language]
    old = [one for one in dialogue["messages"] if one["role"] == "user"][:2]
    filler = {"role": "assistant", "content": question * 300}
    pipeline.prepare([*old, filler, *old, {"role": "user", "content": question}])
    pipeline.forget(user="nobody")
    return language


def at_user_turns(dialogue):
    messages = dialogue["messages"]
    return (messages[: at + 1] for at, one in enumerate(messages) if one["role"] == "user")


def ms(function, *arguments, **options):
    start = time.perf_counter()
    function(*arguments, **options)
    return 1000 * (time.perf_counter() - start)


def prepare_times(pipeline, dialogue):
    return [ms(pipeline.prepare, history, now=dialogue.get("now")) for history in at_user_turns(dialogue)]


def turns(folder, share):
    """Ours and the yardstick take turns, a dialogue at a time, so that a busy moment slows both alike."""
    import torch

    for name, count in (("sgd", 30), ("crosswoz", 30), ("sgd-long", 3)):
        dialogues = sample(folder / name, count * share)
        pipeline = Pipeline.from_yaml(folder / name / "schemas", budget=BUDGET)
        model = load_trainable(default_model(warm_up(pipeline, dialogues[0])))
        model.encode("Hello")
        ours, by_threads = [], {1: [], os.cpu_count(): []}
        for dialogue in dialogues:
            ours += prepare_times(pipeline, dialogue)
            for threads, times in by_threads.items():
                torch.set_num_threads(threads)
                times += [ms(model.encode, history[-1]["content"]) for history in at_user_turns(dialogue)]
        yardstick, middle, high = min(map(median, by_threads.values())), median(ours), quantiles(ours, n=20)[-1]
        yield {
            "Set": name,
            "Turns": len(ours),
            "Yardstick, ms": round(yardstick, 1),
            "Median, ms": round(middle, 1),
            "95th percentile, ms": round(high, 1),
            "Median over yardstick": round(middle / yardstick, 2),
            "95th percentile over yardstick": round(high / yardstick, 2),
        }


def session_times(pipeline, dialogue):
    session, new = pipeline.session(dialogue["id"], user=dialogue["id"]), []
    for at, message in enumerate(dialogue["messages"]):
        if message["role"] == "user":
            recording = ms(session.record, new) if new else 0
            yield recording + ms(session.prepare, message, request_id=str(at), now=dialogue.get("now"))
            new = []
        else:
            new.append(message)


def wrapper_times(pipeline, dialogues, provider):
    """A wrapped call on a history that is prepared already, less a plain call with the prepared messages."""
    with OpenAI(base_url=f"http://{provider}/v1", api_key="unused") as plain:
        wrapped, direct = (partial(c.chat.completions.create, model="fake") for c in (wrap(plain, pipeline), plain))
        for history in (one for dialogue in dialogues for one in requests(dialogue)):
            short = pipeline.prepare(history).messages
            yield ms(wrapped, messages=history) - ms(direct, messages=short)


def interfaces(folder, share):
    with ExitStack() as stack:
        urls = {name: stack.enter_context(serving(name)) for name in STORES}
        provider, _ = stack.enter_context(running(PROVIDER))
        for name in ("sgd", "crosswoz"):
            schemas, dialogues, row = folder / name / "schemas", sample(folder / name, 10 * share), {}
            for store, url in {"prepare": None, **urls}.items():
                with closing(Pipeline.from_yaml(schemas, budget=BUDGET, store=url)) as pipeline:
                    warm_up(pipeline, dialogues[0])
                    timer = session_times if url else prepare_times
                    label = f"Session on {store}" if url else "`prepare`"
                    row[label] = median(each for dialogue in dialogues for each in timer(pipeline, dialogue))
            row["The wrapper adds"] = median(wrapper_times(Pipeline.from_yaml(schemas), dialogues, provider))
            with proxy_of(provider, [schemas]) as (proxy, pid):
                clear_all()
                row["The proxy adds"] = overhead(dialogues, [schemas], provider, proxy, pid)["median_added_ms"]
            yield {"Set": name, **{label: round(figure, 1) for label, figure in row.items()}}


def history(folder, share):
    """Distinct chats are joined into one, since a repeated message would be answered from a cache."""
    dialogues = [*sample(folder / "sgd", 400), *read_dialogues(next((folder / "sgd").glob("tune.jsonl*")))]
    messages = [{"role": one["role"], "content": one["content"]} for each in dialogues for one in each["messages"]]
    for schemas in ([], [folder / "sgd" / "schemas"]):
        pipeline = Pipeline.from_yaml(*schemas)
        for length in (round(1000 * share), round(10_000 * share)):
            warm_up(pipeline, dialogues[0])
            taken = ms(pipeline.prepare, list(islice(cycle(messages), length)))
            yield {
                "Domains": len(pipeline.domains),
                "Messages": f"{length:,}",
                "Seconds": round(taken / 1000, 2),
                "Per message, ms": round(taken / length, 2),
            }


def peers(folder, share):
    warming, *dialogues = sample(folder / "tau", 1 + 2 * share)
    pipeline, ours = Pipeline.from_yaml(budget=BUDGET), None
    methods = {"statecard": lambda history, budget, meter: pipeline.prepare(history)}
    for name, trim in (methods | {name: TRIMS[name] for name in PEERS if is_installed(name)}).items():
        trim(list(requests(warming))[-1], BUDGET, Meter())
        warm_up(pipeline, warming)
        meter = Meter()
        times = [ms(trim, history, BUDGET, meter) for dialogue in dialogues for history in requests(dialogue)]
        ours = ours or mean(times)
        yield {
            "Method": name,
            "Calls": len(times),
            "Median, ms": round(median(times), 2),
            "Mean, ms": round(mean(times), 2),
            "Mean over statecard's": round(mean(times) / ours, 2),
        }
