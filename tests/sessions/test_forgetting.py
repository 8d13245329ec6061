import gc
import subprocess

from core.scripted import sent, shop, user, values

from statecard.store.base import Cursor


def everything(store):
    return "".join(text for log in store.scan("") for text in store.read(Cursor(log.cursor.name))[0].records)


def talk(session, *texts):
    for text in texts:
        prepared = session.prepare(text)
        session.record("Noted.")
    return prepared


def test_undo_erases_three_turns_and_what_they_taught(connect):
    pipeline = shop(connect())
    session, other = pipeline.session("s", user="kim"), shop(connect()).session("s", user="kim")
    talk(session, "size=S email=old@b.co", "size=L email=new@b.co", "Keep replies short.", "@complain it tore")
    session.set("points", 5)
    assert values(other.card())["size"] == "L"
    session.undo()
    assert values(other.card()) == {"size": "S", "email": "old@b.co", "points": 5} and len(other.history()) == 2
    assert not any(word in everything(pipeline.store) for word in ("new@b.co", "replies short", "tore"))
    assert [(each.action, each.session, each.messages) for each in pipeline.sessions.audit("kim")] == [("undo", "s", 6)]


def test_a_request_to_start_over_is_reported_and_reset_keeps_the_profile(store):
    pipeline = shop(store)
    session = pipeline.session("s", user="kim")
    assert not talk(session, "size=L email=kim@b.co").reset_requested
    assert session.prepare("忘了刚才说的，重新来").reset_requested and values(session.card())["size"] == "L"
    session.reset()
    assert session.record("好的。") and len(session.history()) == 1
    assert values(session.prepare("hello").card) == {"email": "kim@b.co"}
    assert [each.action for each in pipeline.sessions.audit("kim")] == ["reset"]


def test_unbinding_a_device_gives_it_a_new_session_that_knows_nothing(store):
    pipeline, signals = shop(store), dict.fromkeys("abcd", "x")
    session = pipeline.session("s", user="kim", device="phone")
    session.bind_device(signals)
    talk(session, "email=kim@b.co")
    fresh = session.unbind_device()
    assert fresh.id != "s" and fresh.prepare("hello").messages == [user("hello")]
    assert session.match_device(signals) == "new"
    assert [each.action for each in pipeline.sessions.audit("kim")] == ["unbind"]


def test_a_forgotten_user_is_nowhere_and_no_worker_serves_its_copy(connect, urls, request, tmp_path):
    pipeline, other = shop(connect()), shop(connect())
    session = pipeline.session("zelda-1", user="zelda")
    traced = talk(session, "email=zelda@b.co Call me Zelda.", "@policy may zelda return it?").trace_id
    session.record_event("payment", "zelda paid")
    session.tool(lambda: "zelda's order", "get_order")()
    talk(pipeline.session("ann-1", user="ann"), "item=coat")
    copy = other.session("zelda-1", user="zelda")
    copy.prepare("zelda waits for the model")
    told = []
    pipeline.erasers.update(broken=lambda _: 1 / 0, search=told.append)

    forgotten = pipeline.forget(user="zelda")

    assert forgotten.sessions == ("zelda-1",) and traced in told[0].trace_ids and list(forgotten.failed) == ["broken"]
    assert not copy.record("a late reply for zelda") and copy.history() == []
    assert "zelda" not in everything(pipeline.store).lower()
    if urls[-1].startswith("redis"):
        with request.getfixturevalue("redis").connect() as client:
            assert "zelda" not in str(
                [(key, client.type(key) == "hash" and client.hgetall(key)) for key in client.scan_iter()]
            )
    if urls[0].startswith("postgres"):
        with request.getfixturevalue("postgres").connect() as admin:
            assert not admin.execute("SELECT * FROM statecard_records WHERE record ILIKE '%zelda%'").fetchall()
    assert subprocess.run(["grep", "-rqai", "zelda", tmp_path]).returncode == 1
    assert [each.receipt for each in pipeline.sessions.audit()] == [forgotten.receipt]
    assert sent(copy.prepare("What did I say last time?")) == "What did I say last time?"
    assert values(pipeline.session("ann-1", user="ann").card()) == {"item": "coat"}


def test_forget_leaves_no_message_in_this_process(store):
    pipeline, word = shop(store, budget=80), "".join(reversed("rabzniuq"))
    session = pipeline.session("s", user="kim")
    talk(session, *(f"My {word} number {number} is far too loud at night." for number in range(12)))
    pipeline.prepare(session.history())
    pipeline.scribe.extractor.heard.clear()
    pipeline.forget(user="kim")
    gc.collect()
    holders = gc.get_objects()
    parts = gc.get_referents(*holders)
    parts += gc.get_referents(*(part for part in parts if type(part) in (tuple, dict)))
    assert not [part for part in parts if type(part) is str and word in part and part is not word]
