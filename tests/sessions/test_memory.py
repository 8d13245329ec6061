"""The profile, events, decay and devices."""

from datetime import datetime, timedelta

import pytest
from core.scripted import sent, shop, values

from statecard.errors import InputError
from statecard.memory.decay import Decay

NOW = datetime(2025, 1, 20, 10)


def test_the_profile_follows_the_user_between_sessions_and_the_newest_value_wins(connect):
    old, new = shop(connect()).session("old", user="kim"), shop(connect()).session("new", user="kim")
    old.prepare("size=L email=one@b.co")
    prepared = new.prepare("@order")
    assert values(prepared.card) == {"email": "one@b.co"} and prepared.card.missing == ("size",)
    assert '"email":"one@b.co"' in sent(prepared)
    new.prepare("email=two@b.co")
    assert '"email":"two@b.co"' in sent(old.prepare("hello"))
    new.prepare("?email=three@b.co")
    assert (values(old.card()), values(old.card(), "guesses")) == ({"size": "L"}, {"email": "three@b.co"})
    assert values(shop(connect()).session("other", user="ann").prepare("hello").card) == {}


def test_refusals_add_up_across_sessions(store):
    for number in range(3):
        shop(store).session(str(number), user="kim").prepare("!size=S")
    assert '"avoid_size":["S"]' in sent(shop(store).session("new", user="kim").prepare("hello"))


def test_a_relations_details_stay_out_of_the_profile(store):
    session = shop(store).session("s", user="kim")
    session.prepare("email=kim@b.co")
    assert session.prepare("It is my wife's order, under email=ann@b.co").card.relation == "wife"
    assert values(shop(store).session("t", user="kim").card()) == {"email": "kim@b.co"}


def test_a_standing_preference_is_sent_in_the_users_words_once(store):
    session = shop(store, budget=150).session("s", user="kim")
    assert sent(session.prepare("Hello. Keep replies short.")) == "Hello. Keep replies short."
    for number in range(30):
        session.record(f"Parcel {number} is on its way to you.")
        assert "Keep replies short." in sent(session.prepare(f"And where is parcel {number + 1}?"))
    other = shop(store).session("t", user="kim")
    assert "Keep replies short." in sent(other.prepare("hello"))
    other.prefer("Keep replies short.", stands=False)
    assert "short" not in sent(other.prepare("hello"))


def test_events_are_recalled_by_meaning_and_only_when_called_for(store):
    def events(text):
        lines = sent(shop(store).session(text, user="kim").prepare(text)).splitlines()
        return [line for line in lines if "event:" in line]

    first = shop(store).session("first", user="kim")
    first.prepare("@complain the zip is broken", now=NOW)
    first.prepare("item=jacket address=Porto", now=NOW)
    for number in range(4):
        first.record_event("payment", "Paid the invoice by card", amount=number)
    assert events("I want a scarf") == []
    assert "2025-01-20 complaint" in (best := events("What happened about my broken zipper?")[0]) and "jacket" in best
    assert "address_changed" in events("Remind me where I told you to deliver, which address?")[0]
    assert ["payment" in line for line in events("How did I pay the bill last time?")] == [True] * 3
    assert events("@complain it is torn")
    first.set("address", "Faro")
    assert '{"address":"Faro","earlier_address":"Porto"}' in "".join(events("Which address did I give last time?"))


@pytest.mark.parametrize(
    ("hours", "text", "volunteered"),
    [
        (0.9, "hello", ["bell", '"size":"L"', "kim@b.co"]),
        (2, "hello", ['"size":"L"', "kim@b.co"]),
        (30, "hello", ["kim@b.co"]),
        (80, "hello", []),
        (80, "What did I say last time?", ["bell", '"size":"L"', "kim@b.co"]),
    ],
)
def test_decay_limits_what_is_volunteered_and_deletes_nothing(store, hours, text, volunteered):
    session, later = shop(store, decay=Decay()).session("s", user="kim"), NOW + timedelta(hours=hours)
    session.prepare("@order size=L email=kim@b.co and no bell", now=NOW)
    session.record("Noted.")
    prepared = session.prepare(text, now=later)
    prompt = sent(prepared).replace("size=L", '"size":"L"')
    assert [fact for fact in ("bell", '"size":"L"', "kim@b.co") if fact in prompt] == volunteered
    assert len(session.history()) == 3 and values(prepared.card)["size"] == "L"


@pytest.mark.parametrize(("hours", "volunteered"), [(30, True), (80, False)])
def test_decay_counts_the_pause_since_any_session(store, hours, volunteered):
    pipeline = shop(store, decay=Decay())
    pipeline.session("old", user="kim").prepare("email=kim@b.co", now=NOW)
    for minutes in (0, 20):
        prepared = pipeline.session("new", user="kim").prepare("hi", now=NOW + timedelta(hours=hours, minutes=minutes))
        assert ("kim@b.co" in sent(prepared)) == volunteered


def devices(connect):
    return (shop(connect()).session("s", user="kim", device=name) for name in ("phone", "laptop"))


@pytest.mark.parametrize("resolver", ["app", "user"])
def test_unseen_writes_to_a_critical_entity_conflict_until_resolved(connect, resolver):
    (phone, laptop), sessions = devices(connect), shop(connect()).sessions
    phone.prepare("size=S address=Porto")
    prepared = laptop.prepare("size=L address=Faro")
    assert values(prepared.card) == {"size": "L"} and '"phone":"Porto"' in sent(prepared)
    assert [conflict.values for conflict in phone.card().conflicts] == [{"phone": "Porto", "laptop": "Faro"}]
    assert "Porto or Faro" in phone.recap() and [each.id for each in sessions.find(in_conflict=True)] == ["s"]
    phone.set("address", "Braga") if resolver == "app" else laptop.prepare("address=Braga")
    assert values(phone.card())["address"] == "Braga"
    assert not phone.card().conflicts and not sessions.find(in_conflict=True)


def test_writes_that_saw_each_other_or_agree_do_not_conflict(store):
    phone, laptop = devices(lambda: store)
    phone.prepare("address=Porto")
    assert not laptop.prepare("address=Porto").card.conflicts
    shown = laptop.prepare("address=Faro")
    assert not shown.card.conflicts
    assert not phone.prepare("address=Braga", seen=shown.version).card.conflicts


def test_four_of_seven_signals_are_the_same_device_and_three_ask(store):
    phone, signals = next(devices(lambda: store)), dict.fromkeys("abcdefg", "x")
    phone.bind_device(signals)
    verdicts = [phone.match_device(signals | dict.fromkeys("abcdefg"[equal:], "y")) for equal in (7, 4, 3, 2)]
    assert verdicts == ["same", "same", "confirm", "new"]
    phone.bind_device(dict.fromkeys("abcd", ""))
    assert phone.match_device(dict.fromkeys("abcd", "")) == "new"
    with pytest.raises(InputError):
        phone.match_device(dict.fromkeys("abcdefgh", "x"))
