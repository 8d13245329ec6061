import asyncio
import json
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from core.scripted import SCHEMA, assistant, calls, result, sent, shop, user, values
from hypothesis import given
from hypothesis import strategies as st

from statecard.durable import keeper
from statecard.durable.journal import INTERRUPTED
from statecard.errors import InputError
from statecard.memory.notes import session_notes
from statecard.pipeline import Pipeline
from statecard.schema.model import Domain
from statecard.store.base import Cursor, Write
from statecard.store.open import open_store
from statecard.store.records import canonical, decode, encode

NOW = datetime(2025, 1, 20, 10)


def test_another_worker_carries_on_without_reading_anything_again(connect):
    first, second = shop(connect()), shop(connect())
    session = first.session("s", user="kim")
    session.prepare("@order day=tomorrow", system="Old rules", now=NOW)
    session.record(call := calls(("c", "get_order", "{}")))
    prepared = second.session("s", user="kim").prepare([result('{"order_id":"A","total":5}')], system="Rules")
    history = [user("@order day=tomorrow"), call, result('{"order_id":"A","total":5}')]
    assert prepared.messages == [{"role": "system", "content": "Rules"}, *history]
    assert values(prepared.card) == {"day": "2025-01-21"} and prepared.card.records == {"order": {"A": {"total": 5}}}
    assert session.history() == history and not second.scribe.extractor.heard


@given(st.lists(st.sampled_from(["@order size=L", "?size=S no bell", "day=tomorrow", "email=k@b.co", "item=红色T恤"])))
def test_a_session_gives_the_prompt_that_prepare_gives(texts):
    store = open_store("sqlite://")
    for number, text in enumerate(texts[:8]):
        session = shop(store, budget=90).session("s", user="kim")
        ours = session.prepare(text, now=NOW + timedelta(hours=number))
        theirs = shop(budget=90).prepare(session.history(timestamps=True))
        assert (ours.messages, ours.card) == (theirs.messages, theirs.card)
        session.record(f"That is noted as point {number}. Is there anything else that I can do for you?")


def test_a_session_belongs_to_its_user(store):
    early = shop(store).session("s", user="ann")
    shop(store).session("s", user="kim").prepare("hello")
    for opening in (lambda: shop(store).session("s", user="ann"), lambda: shop(store).session("s"), early.history):
        with pytest.raises(InputError, match="another user"):
            opening()


@pytest.mark.parametrize(
    "misuse",
    [
        lambda s: s.prepare([]),
        lambda s: s.prepare([user("fine"), result("no call")]),
        lambda s: s.prepare("hi", request_id=""),
        lambda s: s.record({"role": "system", "content": "x"}),
        lambda s: s.set("emial", "k@b.co"),
        lambda s: s.set("size", "XXL"),
        lambda s: s.set_task("t", "start", {"file": object()}),
        lambda s: s.undo(0),
        lambda s: Pipeline.from_yaml().session("s"),
    ],
)
def test_misuse_is_an_error_that_stores_nothing(store, misuse):
    pipeline = shop(store)
    with pytest.raises(InputError):
        misuse(session := pipeline.session("s"))
    assert session.history() == pipeline.sessions.find() == []


def test_a_value_that_the_application_locks_is_sent_and_cannot_be_typed_over(store):
    session = shop(store).session("s", user="kim")
    session.set("email", "kim@b.co", locked=True)
    session.set("shop.points", "120")
    prepared = session.prepare("email=eve@b.co")
    assert values(prepared.card) == {"email": "kim@b.co", "points": 120}
    assert '"email":"kim@b.co"' in sent(prepared) and '"points":120' in sent(prepared)
    other = shop(store).session("t", user="kim")
    assert other.prepare("email=eve@b.co").card.entities["shop"]["email"].source == "app"
    other.set("email", None)
    assert values(session.card()) == {"points": 120}


def test_a_task_resumes_after_a_restart(store):
    shop(store).session("s").set_task("report", "outline", {"outline": "o.md"})
    shop(store).session("s").set_task("report", "draft", {"draft": "d.md"})
    session = shop(store).session("s")
    prepared = session.prepare("continue")
    assert prepared.card.tasks["report"].artifacts == {"outline": "o.md", "draft": "d.md"}
    assert '"stage":"draft"' in sent(prepared)
    session.set_task("report", None)
    assert not session.card().tasks


def test_a_changed_schema_rebuilds_the_card_once(store):
    entities = {**SCHEMA["entities"], "colour": {"type": "text"}, "points": {"type": "text"}}
    changed = Domain.model_validate({**SCHEMA, "entities": entities})
    session = shop(store).session("s")
    session.set("points", 5)
    assert values(session.prepare("size=L colour=red").card) == {"points": 5, "size": "L"}
    assert values(shop(store, changed).session("s").prepare("more").card) == {"size": "L", "colour": "red"}
    third = shop(store, changed)
    assert values(third.session("s").card())["colour"] == "red" and not third.scribe.extractor.heard


def test_a_turn_that_interrupts_a_tool_call_loses_nothing(store):
    session = shop(store).session("s")
    session.prepare("one")
    session.record(call := calls(("c", "get_order", "{}")))
    assert session.prepare("two").messages == [user("one"), call, result(INTERRUPTED), user("two")]
    whole = [user("one"), call, result("late"), user("two")]
    assert session.prepare(result("late")).messages == shop(store).session("s").history() == whole


def test_what_a_summariser_wrote_is_stored(store):
    class Counting:
        made = 0

        def summarise(self, turns, extract, limit):
            notes, key = session_notes(), turns[-1].key.hex()
            if key not in notes:
                self.made += 1
                notes[key] = f"Summary {self.made}."
            return notes[key]

    summariser = Counting()
    history = [m for n in range(30) for m in (user(f"I own {n} red bicycles"), assistant("How nice for you."))]
    prompts = [
        sent(shop(store, budget=200, summariser=summariser).session("s").prepare(history[:-1], request_id="r"))
        for _ in range(2)
    ]
    assert "Summary 1." in prompts[0] == prompts[1] and summariser.made == 1


def test_threads_and_coroutines_lose_no_turn(store):
    async def talk(number):
        session = await pipeline.asession("s")
        await session.aprepare(f"task {number}")

    async def everyone():
        await asyncio.gather(*map(talk, range(8)))
        return await pipeline.session("s").ahistory()

    pipeline = shop(store)
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(pipeline.session("s").prepare, [f"thread {number}" for number in range(8)]))
    texts = [message["content"] for message in asyncio.run(everyone())]
    assert len(texts) == len(set(texts)) == 16


def test_sessions_that_leave_the_process_cache_come_back(store, monkeypatch):
    monkeypatch.setattr(keeper, "CAPACITY", 40_000)
    pipeline = shop(store)
    for number in range(30):
        pipeline.session(str(number)).prepare(f"item=thing{number}")
    assert len(pipeline._desk.keeper._live) < 20
    assert values(pipeline.session("0").card()) == {"item": "thing0"}


def test_retention_erases_a_session_and_keeps_the_profile(store):
    pipeline = shop(store, retention=timedelta(milliseconds=50))
    pipeline.session("kept", user="kim").retain(None)
    pipeline.session("brief", user="kim").prepare("email=kim@b.co")
    pipeline.session("anonymous").prepare("email=ann@b.co")
    time.sleep(0.1)
    assert [each.id for each in pipeline.sessions.find()] == ["kept"]
    assert pipeline.session("brief", user="kim").history() == []
    assert values(pipeline.session("brief", user="kim").card()) == {"email": "kim@b.co"}
    assert values(pipeline.session("anonymous").card()) == {}


def test_import_never_overwrites_and_refuses_what_is_no_export(store):
    pipeline = shop(store)
    pipeline.session("s").prepare("hello")
    exported = pipeline.sessions.export("s")
    with pytest.raises(InputError, match="exists"):
        pipeline.sessions.restore(exported)
    for wrong in ([], {"records": [], "memory": []}, {**exported, "records": exported["records"][1:]}):
        with pytest.raises(InputError, match="not an exported session"):
            pipeline.sessions.restore(wrong)


V1 = json.loads(Path(__file__).with_name("version_1.json").read_text(encoding="utf-8"))


def test_format_version_1_opens_on_every_store(connect):
    """The fixture is never regenerated: every release must open it as it is."""
    store, address = connect(), keeper.Address("s-1", "u-1")
    for name, part in ((address.log, "records"), (address.memory, "memory")):
        store.write(Write(Cursor(name), address.owner, [canonical(record) for record in V1[part]]))
    session = shop(store).session("s-1", user="u-1")
    card = session.card()
    assert values(card) == {"size": "L", "day": "2025-01-21", "email": "kim@example.com", "points": 120}
    assert card.records == {"order": {"A-1": {"status": "已发货"}}} and card.tasks["refund"].stage == "asked"
    assert card.preferences == ("Keep replies short.",) and len(session.history()) == 6
    assert session.prepare("Keep replies short.", request_id="r-3").reply == "Will do."
    assert session.match_device(dict.fromkeys("abcd", "x")) == "same"


def test_version_1_names_and_records_are_written_as_they_were():
    address = keeper.Address("s-1", "u-1")
    assert [address.log, address.memory] == V1["names"]
    for record in map(canonical, [*V1["records"], *V1["memory"]]):
        assert encode(decode(record, "fixture")) == record
