import json
from pathlib import Path

import openai
import pytest
from fake_provider import Reply

from statecard.card.reading import Reading, Update
from statecard.card.state import Value
from statecard.errors import InputError
from statecard.integrations.wrapper import wrap
from statecard.llm.cascade import Cascade
from statecard.llm.endpoint import LLM
from statecard.llm.interpreter import Interpreter
from statecard.pipeline import Pipeline
from statecard.store.open import open_store
from statecard.usage.log import UsageLog

NOW = "2025-01-20T10:00:00-05:00"
UNSURE = Reading(right=0.3, whole=0.95, dated=False)


class Local:
    def __init__(self, reading):
        self.reading = reading

    def read(self, utterance, card):
        return self.reading


@pytest.fixture
def make(provider, shop):
    def pipeline(local=UNSURE, store=None, **options):
        llm = LLM("small", provider.url, "k", **{"timeout": 60, **options})
        return Pipeline(shop, Cascade(Local(local), Interpreter(llm, shop)), store=store)

    return pipeline


def say(pipeline, *texts):
    messages = [{"role": ("user", "assistant")[(len(texts) - at - 1) % 2], "content": t} for at, t in enumerate(texts)]
    return pipeline.prepare(messages, now=NOW)


def values(prepared):
    return {name: held.value for name, held in prepared.card.entities.get("shop", {}).items()}


def test_checked_updates_reach_the_card(make, provider, understood):
    provider.script.append(
        understood(
            ("shop.size", "set", "L", "the biggish one"),
            ("quantity", "set", "two", "TWO of"),
            ("shop.delivery_date", "set", "tomorrow", "demain"),
            ("shop.extras", "add", "gift wrap", "all done up"),
            ("shop.color", "any", "", "whatever shade"),
        )
    )
    prepared = say(make(), "Two of the biggish one, all done up, whatever shade, demain")
    assert values(prepared) == {
        "size": "L",
        "quantity": 2,
        "delivery_date": "2025-01-21",
        "extras": ["gift wrap"],
        "color": "any",
    }
    assert prepared.card.intent == "place_order" and not prepared.fallback
    assert "biggish" not in provider.bodies[0]["messages"][0]["content"]


@pytest.mark.parametrize(
    "change",
    [
        ("shop.size", "set", "L", "a large one"),
        ("shop.size", "set", "L", ""),
        ("shop.size", "set", "XXL", "coats"),
        ("shop.quantity", "set", "500", "500 coats"),
        ("shop.quantity", "set", "50", "50"),
        ("shop.quantity", "set", "7", "3 hats"),
        ("shop.order_id", "set", "A-10293", "I want"),
        ("shop.product", "set", "jeans", "I want"),
        ("shop.flavour", "set", "coats", "coats"),
    ],
)
def test_an_update_that_fails_a_check_is_refused(make, provider, understood, change):
    provider.script.append(understood(change))
    prepared = say(make(), "I want 500 coats and 3 hats")
    assert values(prepared) == {} and prepared.fallback


def test_an_accepted_offer_is_the_assistants_value(make, provider, understood):
    provider.script.append(understood(("shop.product", "set", "wool coat", "那就这个吧")))
    held = say(make(), "How about the wool coat?", "那就这个吧").card.entities["shop"]["product"]
    assert (held.value, held.source) == ("wool coat", "assistant")


def test_the_local_reader_raises_or_vetoes_a_value(make, provider, understood):
    local = (
        Update("shop", "size", "set", Value("L", "large", 0.4), sure=False),
        Update("shop", "color", "set", Value("red", "red", 0.99)),
    )
    provider.script.append(understood(("shop.size", "set", "L", "large"), ("shop.color", "set", "navy", "navy")))
    prepared = say(make(Reading(updates=local, right=0.3, whole=1)), "large, red, not navy")
    assert values(prepared) == {"size": "L"} and prepared.card.entities["shop"]["size"].confidence == 0.98
    assert prepared.fallback


def test_a_turn_that_says_more_stays_raw(make, provider, understood):
    provider.script.append(understood(("shop.size", "set", "L", "Size L"), says_more=True))
    prepared = say(make(), "Size L, and don't ring, the baby sleeps")
    assert values(prepared) == {"size": "L"} and prepared.fallback


@pytest.mark.parametrize(
    ("fault", "calls"),
    [
        (Reply(status=429), 3),
        (Reply(status=401), 1),
        (Reply(calls=[("Understanding", '{"intent": "shop.pl')]), 3),
        (Reply(raw=b'{"choices": [{"mess'), 3),
        (Reply(refusal="I cannot help with that."), 1),
    ],
)
def test_a_fault_means_bounded_retries_and_raw_text(make, provider, caplog, fault, calls):
    provider.default = fault
    prepared = say(make(retries=2), "my private words")
    assert len(provider.seen) == calls and prepared.failures[0].startswith("llm extractor")
    assert prepared.fallback and not values(prepared) and prepared.messages[0]["content"] == "my private words"
    assert "private" not in caplog.text


def test_a_retry_can_succeed(make, provider, understood):
    provider.script += [Reply(status=429), understood(("shop.size", "set", "L", "big"))]
    assert values(say(make(), "a big one")) == {"size": "L"}


def test_an_endpoint_that_is_too_slow_is_given_up_and_then_left_alone(make, provider):
    provider.default = Reply(delay=30)
    prepared = say(make(timeout=1), "one thing", "Yes?", "another thing")
    assert len(provider.seen) <= 1 and prepared.failures == ("llm extractor: Unreachable",)


@pytest.mark.parametrize("text", ["ok", "Thanks!", "OK, thank you so much 🙏", "好的，谢谢", ""])
def test_a_pleasantry_costs_nothing(make, provider, text):
    say(make(), text)
    assert not provider.seen


@pytest.mark.parametrize("local", [Reading(right=0.99, whole=1, fallback=False), Reading(right=0.95, whole=0.2)])
def test_a_turn_whose_values_are_sure_costs_nothing(make, provider, local):
    say(make(local), "How tall do giraffes get?")
    assert not provider.seen


def test_a_turn_is_paid_for_once_and_an_undated_one_does_not_drift(make, provider, understood):
    provider.default = understood(("shop.delivery_date", "set", "tomorrow", "tomorrow"))
    pipeline = make()
    assert values(say(pipeline, "bring it tomorrow")) == {"delivery_date": "2025-01-21"}
    assert values(say(pipeline, "bring it tomorrow", "I will.", "thanks")) == {"delivery_date": "tomorrow"}
    assert len(provider.seen) == 1


def test_another_worker_replays_a_session_with_no_call(make, provider, understood):
    provider.script.append(understood(("shop.size", "set", "L", "big")))
    make(store=(store := open_store("sqlite://"))).session("s").prepare("a big one")
    assert values(make(store=store).session("s").prepare("thanks")) == {"size": "L"} and len(provider.seen) == 1


@pytest.mark.parametrize("mode", ["json_schema", "json", "md_json"])
def test_every_way_of_asking_for_json_works(make, provider, understood, mode):
    provider.script.append(json.dumps(understood(("shop.size", "set", "L", "big")).calls[0][1]))
    assert values(say(make(mode=mode, options={"temperature": 0}), "a big one")) == {"size": "L"}
    assert provider.bodies[0]["temperature"] == 0


def test_its_tokens_are_logged_apart(make, provider, understood, tmp_path):
    provider.script.append(understood())
    client = wrap(
        openai.OpenAI(base_url=provider.url, api_key="k"),
        make(),
        usage_log=(log := UsageLog(tmp_path / "u")),
        time_limit=99,
    )
    client.chat.completions.create(model="big", messages=[{"role": "user", "content": "a coat"}])
    [usage] = log.read()
    assert (usage.model, usage.llm_model, usage.llm_output_tokens, usage.intent) == (
        "big",
        "small",
        7,
        "shop.place_order",
    )
    assert usage.input_tokens < 20 < usage.llm_input_tokens


def test_a_language_that_the_local_models_cannot_read_goes_to_the_llm(provider, understood):
    provider.script.append(understood(("shop.color", "set", "red", "красное")))
    pipeline = Pipeline.from_yaml(
        Path(__file__).parents[2] / "schemas/shop.yaml", llm=LLM("m", provider.url, timeout=60)
    )
    prepared = say(pipeline, "Хочу красное пальто")
    assert values(prepared) == {"color": "red"} and prepared.fallback


def test_a_missing_key_is_named_at_once(monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL"):
        monkeypatch.delenv(name, raising=False)
    with pytest.raises(InputError, match="OPENAI_API_KEY"):
        Pipeline.from_yaml(llm="gpt-4o-mini")
    assert "sk-1" not in repr(LLM("m", api_key="sk-1"))
