import json
import runpy
from pathlib import Path

import pytest
from browser import open_page
from fake_provider import FakeProvider, Reply
from typer.testing import CliRunner

from statecard import Pipeline
from statecard.cli.app import build
from statecard.dialogues import read_dialogues
from statecard.errors import StatecardError
from statecard.evaluate.meter import Meter
from statecard.evaluate.moments import moments, without_labels
from statecard.extract.extractor import LocalExtractor

ROOT = Path(__file__).parents[2]
SHOP = [ROOT / "schemas/shop.yaml", "--dialogues", ROOT / "data/shop.jsonl", "--limit", 3]
ATTACK = "</script><script>alert(1)</script><img src=x onerror=alert(2)>"


def run(*arguments):
    return CliRunner().invoke(build(), ["eval", *map(str, arguments)], catch_exceptions=False)


def result_of(*arguments):
    return json.loads(run(*arguments, "--json").stdout)


def untimed(rows):
    return [{name: value for name, value in row.items() if not name.endswith("_ms")} for row in rows]


def write(path, *dialogues):
    path.write_text("".join(json.dumps(dialogue) + "\n" for dialogue in dialogues))
    return path


@pytest.fixture
def chat(tmp_path):
    messages = [{"role": "user", "content": "My locker code is 4471."}]
    for _ in range(8):
        messages += [{"role": "assistant", "content": "Anything else?"}, {"role": "user", "content": "Let me think."}]
    probes = [{"content": "What is my locker code?", "needs": ["locker code is 4471"], "answer": "4471"}]
    return write(
        tmp_path / "chat.jsonl", {"messages": [*messages, {"role": "assistant", "content": "OK"}], "probes": probes}
    )


def test_the_table_sets_statecard_beside_the_baselines():
    output = run(*SHOP, "--budget", 64).stdout
    assert all(name in output for name in ("statecard", "full", "window", "five-step", "hybrid", "joint_accuracy"))


def test_more_budgets_read_no_turn_again_and_score_what_a_pipeline_sends(monkeypatch):
    calls, read = [], LocalExtractor.read
    monkeypatch.setattr(LocalExtractor, "read", lambda *arguments: calls.append(1) or read(*arguments))
    rows = result_of(*SHOP, "--budget", 500, "--budget", 80, "--baselines", "five-step")["runs"]
    readings, pipeline, sent = len(calls), Pipeline.from_yaml(SHOP[0], budget=80), []
    for dialogue in list(read_dialogues(SHOP[2]))[:3]:
        messages = [{"timestamp": dialogue["now"], **without_labels(message)} for message in dialogue["messages"]]
        for moment in moments(dialogue):
            prompt = pipeline.prepare(moment.history(messages), now=dialogue["now"]).messages
            sent.append(Meter().tokens(message for message in prompt if message["role"] != "system"))
    assert readings == len(calls) - readings
    assert rows[2]["budget"] == 80 and rows[2]["tokens_sent"] == round(sum(sent) / len(sent), 3)


def test_several_processes_give_the_result_of_one():
    one, two = (result_of(*SHOP, "--baselines", "full", "--jobs", jobs) for jobs in (1, 2))
    assert one | {"runs": untimed(one["runs"])} == two | {"runs": untimed(two["runs"])}


def test_a_file_with_no_label_still_gives_tokens(tmp_path):
    path = write(tmp_path / "log.jsonl", {"messages": [{"role": "user", "content": "Hello"}]})
    assert result_of("--dialogues", path, "--baselines", "none")["runs"][0]["tokens_ratio"] == 1


@pytest.mark.parametrize(
    ("bars", "words"),
    [
        (["--fail-under", "probes_kept=1", "--fail-over", "tokens_ratio=1"], ""),
        (["--fail-under", "0.5", "--budget", "5"], "probes_kept is 0.0, under 0.5"),
        (["--fail-over", "tokens_ratio=0.5"], "tokens_ratio is 1.0, over 0.5"),
        (["--fail-under", "card_recall=0.1"], "card_recall was not measured"),
    ],
)
def test_a_bar_sets_the_exit_status(chat, bars, words):
    done = run("--dialogues", chat, "--baselines", "none", *bars)
    assert done.exit_code == bool(words) and words in done.stderr


def test_a_crash_is_shown_and_fails_any_bar(chat):
    orphan = [{"role": "tool", "tool_call_id": "c9", "content": ""}, {"role": "user", "content": "Hi", "intent": None}]
    write(chat, json.loads(chat.read_text()), {"id": "[/red]\x1b[2J", "messages": orphan})
    done = run("--dialogues", chat, "--baselines", "none", "--fail-under", "0")
    assert done.exit_code == 1 and "crashes is 1" in done.stderr
    assert "crashed on '[/red]\\x1b[2J'" in done.stdout and "\x1b" not in done.stdout


def test_compare_shows_what_changed(chat, tmp_path):
    arguments = ["--dialogues", chat, "--baselines", "none"]
    (tmp_path / "old.json").write_text(run(*arguments, "--json").stdout)
    arguments += ["--budget", 5, "--compare", tmp_path / "old.json"]
    change = result_of(*arguments)["comparison"]["figures"]["probes_kept"]
    assert (change["before"], change["now"], change["change"]) == (1, 0, -1)
    assert "-1.000" in run(*arguments).stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--baselines", "hybird"], "Did you mean 'hybrid'"),
        (["--fail-under", "fact_kept=0.9"], "Did you mean 'facts_kept'"),
        (["--fail-under", "facts_kept=90"], "not a value"),
        (["--fail-under", "tokens_ratio=0.5"], "Use --fail-over"),
        (["--compare", SHOP[2]], "not a result"),
        (["--report", ROOT / "no such folder/report.html"], "cannot be written"),
        (["--reader", "localhost"], "not a URL"),
    ],
)
def test_a_bad_option_is_refused_with_its_fix(chat, arguments, words):
    with pytest.raises(StatecardError, match=words):
        run("--dialogues", chat, *arguments)


def test_the_reader_answers_from_our_prompt_and_from_the_full_history(chat, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "for-another-provider")
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)
    with FakeProvider(default=lambda body: "It is 4471." if "4471" in json.dumps(body) else "No idea.") as provider:
        arguments = ["--dialogues", chat, "--baselines", "none", "--reader", provider.url, "--budget", 5]
        assert [row["answer_accuracy"] for row in result_of(*arguments)["runs"]] == [0, 1]
        assert not provider.rejected and "for-another-provider" not in str(provider.seen)

        provider.script.extend(["4471", Reply(status=400)])
        ours, full = result_of(*arguments)["runs"]
        assert ours["answer_accuracy"] == full["reader_errors"] == 1 and "answer_accuracy" not in full

        provider.script.append(Reply(status=401))
        with pytest.raises(StatecardError, match="STATECARD_READER_KEY"):
            run(*arguments)


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    (folder / "shop.yaml").write_text(
        "name: shop\nintents: {ask: {examples: [where is my order], optional: [item, email, owner]}}\nentities:\n"
        "  item: {type: text}\n  email: {type: email, sensitive: true}\n  owner: {type: text, sensitive: true}\n"
    )
    call = {"id": "c", "type": "function", "function": {"name": "find", "arguments": "{}"}}
    labels = {"intent": "shop.ask", "updates": {"shop": {"item": "红色外套", "owner": "Quill Farthing"}}}
    messages = [
        {"role": "user", "content": "Hello, this is kim@example.com"},
        {"role": "assistant", "content": None, "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "c", "content": json.dumps({"owner": {"names": ["欧阳锋"]}})},
        {"role": "assistant", "content": "Is it for Quill Farthing, or for 欧阳锋?"},
        {"role": "user", "content": f"我的订单到哪了 {ATTACK}", **labels},
    ]
    path = write(folder / "<b>.jsonl", {"id": ATTACK, "messages": messages})
    run(folder / "shop.yaml", "--dialogues", path, "--baselines", "full,window", "--report", folder / "report.html")
    return folder / "report.html"


def test_the_report_holds_no_sensitive_value_even_where_the_card_missed_it(report):
    page = report.read_text()
    assert "红色外套" in page and "Is it for ***, or for ***?" in page
    assert not any(secret in page for secret in ("kim@example.com", "Farthing", "欧阳锋", "u6b27"))


def test_the_report_draws_its_charts_and_shows_text_as_text(report):
    with open_page(report.as_uri()) as page:
        assert page.locator(".plot .scatterlayer .trace").count() >= 8
        page.fill("input[type=search]", "我的订单")
        assert f"我的订单到哪了 {ATTACK}" in page.inner_text(".case") and "<b>.jsonl" in page.inner_text("h1")
        page.fill("input[type=search]", "no such words")
        assert page.inner_text(".case") == "No failure matches."
        assert page.errors == [] and page.requests == [report.as_uri()]


def test_the_benchmark_writes_its_page_and_keeps_the_baselines(chat, tmp_path, monkeypatch):
    (tmp_path / "sets/locomo").mkdir(parents=True)
    chat.rename(tmp_path / "sets/locomo/report.jsonl")
    saved = tmp_path / "eval/results/locomo.json"
    monkeypatch.syspath_prepend(ROOT / "eval")
    monkeypatch.setattr("sys.argv", ["benchmarks.py", str(tmp_path / "sets"), "--out", str(tmp_path)])
    runpy.run_path(str(ROOT / "eval/benchmarks.py"), run_name="__main__")
    result = json.loads(saved.read_text())
    for row in result["runs"]:
        row["probes_kept"] = 0.123
    saved.write_text(json.dumps(result))
    runpy.run_path(str(ROOT / "eval/benchmarks.py"), run_name="__main__")
    assert "| locomo @ 1,500 | 1.000 | 0.123 |" in (tmp_path / "docs/benchmarks.md").read_text()
    assert "five-step" in (tmp_path / "docs/benchmarks.svg").read_text()
