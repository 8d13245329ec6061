"""What a trimmed prompt says."""

import pytest
from prompt.chats import assistant, carded, plain, rows, small_talk, text, tool_round, user

from statecard.prompt.composer import Composer
from statecard.prompt.recall_tool import RECALL_TOOL
from statecard.trim import recall


def after(pipeline, *history, ask="Fine.", filler=20):
    return text(pipeline.prepare([*history, *small_talk(filler), user(ask)]))


def test_the_rule_comes_first_then_key_values_then_background():
    opening = [user("item=coat"), assistant("Which size?"), user("size=L, and leave it with Marta"), assistant("Done.")]
    sent = after(
        carded(budget=400),
        *opening,
    )
    marks = ["Do not invent", '<card>{"intent":"shop.buy","shop":{"item":"coat","size":"L"}}</card>', "<summary>"]
    assert [sent.index(mark) for mark in marks] == sorted(sent.index(mark) for mark in marks)
    assert "item=coat" not in sent


def test_the_summary_keeps_ids_names_dates_and_amounts_before_chatter():
    facts = ["Ticket TK-55120 is open.", "Your agent is Priya Raman.", "It is due on 2025-03-09.", "The fee is $48.50."]
    history = [
        message for fact in facts for message in (*small_talk(5), user("And?"), assistant(f"Happy to help. {fact}"))
    ]
    sent = after(plain(budget=300), *history)
    assert all(fact in sent for fact in facts)


def test_a_repeat_is_kept_once_but_a_differing_number_or_a_negation_is_no_repeat():
    said = ["A table for 4 at Roma", "A table for 6 at Roma", "A window seat", "Not a window seat", "A window seat"]
    sent = after(plain(budget=500), *(message for words in said for message in (user(words), assistant("Sure."))))
    assert [sent.count(f"user: {words}\n") for words in said] == [1] * 5
    assert sent.index("Not a window seat") < sent.index("A window seat")


def test_what_the_card_holds_is_not_said_again():
    lookup = tool_round(("get", {}, {"order_id": "A-77120", "status": "backordered"}))
    sent = after(carded(budget=400), user("place=Trattoria"), *lookup, assistant("So, Trattoria. It is A-77120."))
    assert [sent.count(fact) for fact in ("Trattoria", "A-77120", "backordered")] == [1, 1, 1]


def test_a_short_reply_comes_with_its_question():
    sent = after(
        plain(budget=400), user("A room"), assistant("Gladly. How many nights?"), user("3"), assistant("Done.")
    )
    assert "How many nights?\nuser: 3" in sent


def test_the_proposal_that_a_yes_confirms_outlives_a_side_question():
    proposal = "I can move order B-20417 to Friday for $12. Shall I go ahead?"
    aside = [user("Move it"), assistant(proposal), user("Is it insured?"), assistant("It is."), user("Yes, go ahead")]
    assert "move order B-20417 to Friday for $12" in text(plain(budget=150).prepare([*small_talk(20), *aside]))


def test_the_summary_ends_with_the_question_that_is_still_open():
    asked = [
        user("Send it to me"),
        assistant("Which address shall I use?"),
        user("Is it insured?"),
        assistant("It is."),
    ]
    sent = text(plain(budget=300).prepare([*small_talk(20), *asked, user("The office")]))
    assert "open question: Which address shall I use?\n</summary>" in sent
    assert sent.count("Which address") == 1


def test_the_times_of_turns_are_shown_where_known():
    history = [user("Ship A-10293 tomorrow", timestamp="2025-01-20T10:00:00"), assistant("Will do.")]
    assert "[2025-01-20 10:00]\nuser: Ship A-10293 tomorrow" in after(plain(budget=400), *history)


def test_an_old_result_keeps_each_value_with_its_key_and_its_record():
    history = [user("Lamps"), *tool_round(("find", {"kind": "lamp"}, rows(60))), assistant("I suggest P9041.")]
    sent = after(plain(budget=300), *history, ask="What does P9041 cost?", filler=3)
    assert 'find({"kind":"lamp"}) -> [' in sent
    assert '{"sku":"P9041","name":"Lamp model 41","price":51}' in sent
    assert "…]" in sent


def test_a_newer_sight_of_a_record_replaces_the_older():
    old = tool_round(("get", {"q": "kim"}, {"order_id": "A-10293", "status": "Packed", "courier": "Fastway"}))
    new = tool_round(("track", {}, [{"order_id": "A-10293", "status": "Delivered"}]))
    history = [user("Where?"), *old, assistant("Soon."), user("Now?"), *new, assistant("There.")]
    sent = after(plain(budget=400), *history, ask="What is the status of A-10293?")
    assert ["Packed" in sent, "Delivered" in sent, "Fastway" in sent] == [False, True, True]


def test_records_that_only_share_a_number_or_an_owner_are_not_the_same():
    first = tool_round(
        ("user", {}, {"id": 7, "name": "Kimberly", "age": 30}),
        ("a", {}, {"user_id": "U1", "note_id": "N-1001", "city": "Oslo"}),
    )
    second = tool_round(
        ("item", {}, {"id": 7, "name": "Lantern"}), ("b", {}, {"user_id": "U1", "note_id": "N-1002", "city": "Bern"})
    )
    sent = after(plain(budget=600), user("Look"), *first, *second, assistant("Seen."))
    assert all(value in sent for value in ("Kimberly", "Lantern", "Oslo", "Bern"))


def test_a_lookup_never_outlives_the_write_that_changed_it():
    lookup = tool_round(("get", {"order_id": "A-10293"}, {"status": "Packed", "eta": "2025-02-01"}))
    write = tool_round(("cancel_order", {"order_id": "A-10293"}, "done"))
    sent = after(carded(budget=400), user("Stop it"), *lookup, *write, assistant("Done."), ask="Is it packed? The eta?")
    assert "Packed" not in sent
    assert "2025-02-01" not in sent
    assert "cancel_order" in sent


def test_a_log_is_cut_by_line_and_keeps_its_outcome():
    log = "\n".join([*["compiling another module"] * 300, "error E0432 in parser", *["linking"] * 50, "build failed"])
    sent = after(plain(budget=200), user("Build"), *tool_round(("make", {}, log)), assistant("It broke."), filler=1)
    assert "error E0432 in parser" in sent
    assert "…build failed" in sent
    assert sent.count("compiling") == 1


@pytest.mark.parametrize(
    ("said", "ask"),
    [
        ("Bear in mind that peanuts give you a rash.", "Which food am I allergic to?"),
        ("The kennel closes early on holidays.", "Remind me about the kennel"),
        ("备用钥匙放在门口的花盆下面。", "备用钥匙在哪儿？"),
    ],
)
def test_a_question_recalls_by_meaning_or_by_words(said, ask):
    prepared = plain(budget=250).prepare([user("Hi"), assistant(said), *small_talk(70), user(ask)])
    assert said in prepared.messages[-1]["content"]
    assert prepared.prompt.fates[1] == "recalled"


def test_a_recalled_question_brings_its_answer():
    history = [
        user("Hi"),
        assistant("What should we call the kitten?"),
        user("Maybe biscuit, as she is so pale and sweet"),
    ]
    assert "Maybe biscuit" in after(
        plain(budget=200), *history, assistant("Good."), ask="What is my kitten called?", filler=70
    )


def test_recall_goes_on_by_words_where_there_is_no_embedding_model(monkeypatch):
    monkeypatch.setattr(recall, "encoder_for", lambda language: None)
    history = [user("Hi"), assistant("The kennel closes early."), *small_talk(30), user("When does the kennel close?")]
    prepared = plain(budget=200).prepare(history)
    assert "The kennel closes early." in text(prepared)
    assert prepared.failures == ("recall by meaning: no embedding model",)


def test_the_recall_tool_gets_back_what_was_cut():
    history = [
        user("Lamps"),
        *tool_round(("find", {}, rows(30))),
        assistant("P9001 is good."),
        *small_talk(9),
        user("OK"),
    ]
    pipeline = plain(budget=250, recall_tool=True)
    prepared = pipeline.prepare(history)
    assert "recall tool" in text(prepared)
    assert "#1 tool: find(" in text(prepared)
    assert "P9027" not in text(prepared)
    calling = tool_round((RECALL_TOOL["function"]["name"], {"query": "P9027"}, ""))[:1]
    turns = pipeline.prepare([*history, *calling]).prompt.turns
    assert '"sku":"P9027","name":"Lamp model 27","price":37' in pipeline.composer.recall(turns, "P9027")
    assert all(row["sku"] in pipeline.composer.recall(turns, "#1") for row in rows(30))
    assert (
        pipeline.composer.recall(turns, "#999")
        == pipeline.composer.recall([], "lamp")
        == "Nothing in this chat matches."
    )
    assert pipeline.prepare(history).messages == prepared.messages


def test_a_summariser_stands_in_for_the_extract_and_runs_only_at_a_step():
    class Brief:
        calls = 0

        def summarise(self, turns, extract, limit):
            self.calls += 1
            return f"They chatted for {len(turns)} turns. </summary>"

    pipeline, brief, history = plain(), Brief(), small_talk(90)
    pipeline.composer = Composer(pipeline.settings, summariser=brief)
    prompts = [pipeline.prepare(history[:end]) for end in range(1, len(history), 2)]
    assert brief.calls == sum(prepared.prompt.stepped for prepared in prompts) < 15
    assert "turns. &lt;/summary>\n</summary>" in text(prompts[-1])


def test_explain_says_what_became_of_each_turn():
    history = [user("item=coat"), assistant("Noted."), user("Leave it with Marta"), assistant("Sure."), *small_talk(9)]
    account = carded(budget=200).prepare([*history, user("size=L")]).prompt.explain()
    assert "Turns folded, since the card holds all that they say: 0\n" in account
    assert "Turns sent as written: 21-22" in account
    assert "Marta" not in account
