"""No double work: request ids, claims, resent histories and the caches."""

import asyncio
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from core.scripted import assistant, calls, result, shop, user, values

from statecard.errors import InputError
from statecard.store.open import open_store

HOUR = timedelta(hours=1)


@pytest.mark.parametrize("reply", ["Here.", assistant("Here.", refusal=None), [assistant("One."), assistant("Two.")]])
def test_a_retry_adds_nothing_and_gets_the_reply_as_it_was_recorded(store, reply):
    session = shop(store).session("s")
    assert session.prepare("Where?", request_id="r").reply is None
    assert session.record(reply, request_id="r") and not session.record("Again.", request_id="r")
    session.prepare("Next")
    history = session.history()
    retried = shop(store).session("s").prepare("Where?", request_id="r")
    assert (retried.reply, retried.messages, retried.cached) == (reply, [user("Where?")], False)
    assert session.history() == history
    with pytest.raises(InputError, match="other messages"):
        session.prepare("Elsewhere?", request_id="r")


def test_a_turn_that_the_upstream_rejects_five_times_is_stored_once(store):
    for _ in range(5):
        (session := shop(store, claim_timeout=HOUR).session("s")).prepare("Where?", request_id="r")
    assert session.history() == [user("Where?")]


def test_one_id_at_once_on_several_workers_makes_one_model_call(connect):
    model_calls, gate = [], threading.Barrier(4)

    def handle(session):
        gate.wait()
        if reply := session.prepare("Where?", request_id="r").reply:
            return reply
        model_calls.append(time.sleep(0.05))
        session.record("Here.", request_id="r")
        return "Here."

    sessions = [shop(connect()).session("s") for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(handle, sessions)) == ["Here."] * 4
    assert len(model_calls) == 1 and len(sessions[0].history()) == 2


@pytest.mark.parametrize("in_pool", [False, True])
def test_a_waiting_task_takes_over_when_the_first_releases(store, in_pool):
    session, order = shop(store, claim_timeout=HOUR).session("s"), []

    async def handle():
        if in_pool:
            prepared = await asyncio.to_thread(session.prepare, "Where?", request_id="r")
        else:
            prepared = await session.aprepare("Where?", request_id="r")
        order.append(prepared.reply or "model")
        await asyncio.sleep(0.03)
        await (session.arelease("r") if len(order) == 1 else session.arecord("Here.", request_id="r"))

    async def three():
        await asyncio.gather(handle(), handle(), handle())

    asyncio.run(three())
    assert order == ["model", "model", "Here."]


def test_a_claim_blocks_while_its_process_lives_and_no_longer(tmp_path):
    url = f"sqlite:///{tmp_path}/chat.db"
    code = (
        "import datetime, sys; from statecard.pipeline import Pipeline;"
        "pipeline = Pipeline.from_yaml(store=sys.argv[1], claim_timeout=datetime.timedelta(minutes=1));"
        "pipeline.session('s').prepare('Where?', request_id='r'); print(flush=True); input()"
    )
    holder = subprocess.Popen([sys.executable, "-c", code, url], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    with ThreadPoolExecutor(1) as pool, holder:
        holder.stdout.readline()
        retry = pool.submit(shop(open_store(url)).session("s").prepare, "Where?", request_id="r")
        time.sleep(0.2)
        waited = not retry.done()
        holder.kill()
        holder.wait()
        assert waited and retry.result(20).messages == [user("Where?")]


def test_a_silent_holder_loses_its_claim_in_time_unless_it_renews(store):
    session = shop(store, claim_timeout=timedelta(milliseconds=50)).session("s")
    with ThreadPoolExecutor(1) as pool:
        session.prepare("Where?", request_id="lapses")
        assert pool.submit(session.prepare, "Where?", request_id="lapses").result(20).reply is None
        session.prepare("When?", request_id="renewed")
        shop(store, claim_timeout=HOUR).session("s").renew("renewed")
        retry = pool.submit(session.prepare, "When?", request_id="renewed")
        time.sleep(0.15)
        session.record("Soon.", request_id="renewed")
        assert retry.result(20).reply == "Soon."


CHAT = [user("size=S"), assistant("A."), user("yes"), assistant("B."), user("email=old@b.co"), assistant("C.")]


@pytest.mark.parametrize(
    ("resent", "stored"),
    [
        ([*CHAT, user("more")], [*CHAT, user("more")]),
        (CHAT[:5], CHAT[:5]),
        ([*CHAT[:4], user("size=L")], [*CHAT[:4], user("size=L")]),
        ([user("item=coat")], [user("item=coat")]),
        ([*CHAT[2:], user("more")], [*CHAT, user("more")]),
        ([*CHAT[2:4], user("size=L")], [*CHAT[:4], user("size=L")]),
        ([*CHAT[:5], assistant([{"type": "text", "text": "C."}], refusal=None), user("more")], [*CHAT, user("more")]),
    ],
    ids=["grown", "regenerated", "edited", "first edited", "window", "edited window", "reshaped reply"],
)
@pytest.mark.parametrize("said", [True, None])
def test_a_resent_history_is_stored_without_duplicates(store, resent, stored, said):
    session, system = shop(store).session("s", user="kim"), {"role": "system", "content": "Rules"}
    for end in (1, 3, 5):
        session.prepare([system, *CHAT[:end]], resent=said)
        session.record(CHAT[end])
    for _ in range(2):
        prepared = session.prepare([system, *resent], resent=said)
    assert prepared.messages == [system, *stored] and shop(store).session("s", user="kim").history() == stored
    assert values(prepared.card) == values(shop().prepare(stored).card)


def test_a_caller_that_does_not_say_so_may_send_only_what_is_new(store):
    session, call = shop(store).session("s"), calls(("c", "get_order", "{}"))
    own_round = [user("and this?"), calls(("d", "get_order", "{}")), result("y", "d")]
    expected = []
    for new, repeated, reply in (
        ([user("yes")], [], assistant("A.")),
        ([user("order?")], [], call),
        ([result("x")], [call], assistant("A.")),
        ([user("yes")], [], assistant("B.")),
        (own_round, [], assistant("C.")),
    ):
        for _ in range(2):
            session.attempt([*repeated, *new], resent=None)
        session.record(reply)
        expected += [*new, reply]
    assert session.history() == expected


def test_an_attempt_never_waits_and_holds_its_claim_until_it_is_released(store):
    session = shop(store, claim_timeout=HOUR).session("s")
    assert session.attempt("Where?", request_id="r") and not session.attempt("Where?", request_id="r")
    session.release("r")
    assert session.attempt("Where?", request_id="r").messages == [user("Where?")]


def test_a_reply_to_a_message_that_was_edited_meanwhile_is_not_stored(store):
    slow, quick = shop(store).session("s"), shop(store).session("s")
    slow.prepare([user("size=S")], resent=True, request_id="1")
    quick.prepare([user("size=L")], resent=True, request_id="2")
    assert not slow.record("Small it is.", request_id="1") and slow.history() == [user("size=L")]


def test_old_messages_seen_for_the_first_time_are_not_dated_today(store):
    prepared = shop(store).session("s").prepare([user("day=tomorrow"), assistant("OK"), user("hi")], resent=True)
    assert values(prepared.card) == {"day": "tomorrow"}


def test_an_answer_is_cached_only_for_its_user_question_and_values(connect):
    pipeline, ids = shop(connect()), iter(range(99))

    def ask(text, who="kim", before=None, **options):
        session = pipeline.session(f"s-{next(ids)}", user=who)
        if before:
            session.set("item", before)
        prepared = session.prepare(text, **options)
        if prepared.reply is None:
            session.record("Thirty days.")
        assert session.history() == [user(text), assistant("Thirty days.")]
        return prepared.cached

    assert [ask("@policy Can I return it?"), ask("@policy  can i ｒｅｔｕｒｎ it")] == [False, True]
    assert not ask("@policy Can I return it?", who="ann")
    assert not ask("@policy Can I return it?", before="coat")
    assert not ask("@policy Can I return it?", system="Other rules")
    assert [ask("@order Can I buy it?"), ask("@order Can I buy it?")] == [False, False]
    write = [user("cancel"), calls(("c", "cancel_order", "{}")), result("Done")]
    pipeline.session("writer", user="kim").prepare(write)
    assert not ask("@policy Can I return it?")


def test_a_follow_up_is_not_answered_from_another_context(store):
    session = shop(store).session("s")
    for question, reply in (("@policy Can I return it?", "No."), ("why is that, though?", "It is on sale.")):
        session.prepare(question)
        session.record(reply)
    assert session.prepare("why is that, though?").reply is None
    session.record("We cannot resell it.")
    assert session.prepare("@policy Can I return it?").reply == "No."


def test_tool_reads_are_cached_for_one_user_until_a_write(connect):
    ran = []

    def get_order(order_id, detailed=False):
        ran.append(order_id)
        return {"error": "not found"} if order_id == "none" else {"status": len(ran)}

    async def cancel_order(order_id):
        ran.append("cancel")

    here, elsewhere = (shop(connect()).session(name, user="kim") for name in ("a", "b"))
    assert here.tool(get_order)("A") == elsewhere.tool(get_order)(order_id="A", detailed=False) == {"status": 1}
    assert shop(connect()).session("c", user="ann").tool(get_order)("A") == {"status": 2}
    for _ in range(2):
        asyncio.run(elsewhere.tool(cancel_order)("A"))
        here.tool(get_order)("none")
    assert here.tool(get_order)("A") == {"status": 7}
    with pytest.raises(InputError, match="Did you mean 'get_order'"):
        here.tool(get_order, "get_orders")


def test_a_read_that_overlaps_a_write_is_not_served_after_it(store):
    session, statuses = shop(store).session("s"), ["cancelled", "open"]

    @session.tool
    def get_order():
        if len(statuses) == 2:
            session.tool(lambda: None, "cancel_order")()
        return statuses.pop()

    assert [get_order(), get_order(), get_order()] == ["open", "cancelled", "cancelled"]
