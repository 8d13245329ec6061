import copy
import json

import jsonschema
import pytest
from core.scripted import DOMAINS, SCHEMA, SHOP, Scripted, assistant, shop, user, values
from hypothesis import given
from hypothesis import strategies as st

from statecard.card.advance import advance, apply
from statecard.card.reading import Reading, Update, Utterance
from statecard.card.recap import recap
from statecard.card.render import as_dict, json_schema, render
from statecard.card.state import Card, Value
from statecard.schema.model import Domain

NOTATION = (
    "@order @policy size=S size=L size=any size= ?size=M ?size= !size=S +extras=card +extras=bag -extras=card "
    "extras= extras=any email=a@b.co ?email=c@d.co email= item=coat"
)
WORDS = st.sampled_from(NOTATION.split())
SCRIPTS = st.lists(st.lists(WORDS, max_size=3).map(" ".join), max_size=12)


def after(*texts, card=None):
    card = card or Card()
    for turn, text in enumerate(texts):
        card = advance(card, Scripted().read(Utterance(text, turn), card), DOMAINS, turn)
    return card


@pytest.mark.parametrize(
    ("texts", "held", "guessed"),
    [
        (["size=S", "size=M", "size=L"], {"size": "L"}, {}),
        (["size=S", "size=", "carry on"], {}, {}),
        (["size=S", "size=any"], {"size": "any"}, {}),
        (["size=S", "?size=L"], {}, {"size": "L"}),
        (["size=S", "?size="], {}, {"size": "S"}),
        (["size=S", "?size=S"], {"size": "S"}, {}),
        (["?size=S", "size=L"], {"size": "L"}, {}),
        (["?size=S", "size="], {}, {}),
        (["size=S", "!size=L"], {"size": "S"}, {}),
        (["+extras=card +extras=bag +extras=card"], {"extras": ["card", "bag"]}, {}),
        (["+extras=card +extras=bag", "-extras=card"], {"extras": ["bag"]}, {}),
        (["+extras=card", "-extras=card"], {}, {}),
        (["extras=any", "+extras=card"], {"extras": ["card"]}, {}),
        (["+extras=card", "?extras=", "+extras=bag"], {}, {"extras": ["card", "bag"]}),
    ],
)
def test_each_operation(texts, held, guessed):
    card = after(*texts)
    assert (values(card), values(card, "guesses")) == (held, guessed)


@given(SCRIPTS, WORDS)
def test_advance_is_pure_and_never_both_holds_and_guesses(texts, last):
    before = after(*texts)
    snapshot = copy.deepcopy(before)
    card = after(last, card=before)
    assert before == snapshot and card == after(last, card=before)
    assert not values(card).keys() & values(card, "guesses").keys()


@given(SCRIPTS)
def test_an_unsure_change_never_leaves_the_old_value_standing(texts):
    assert values(after(*texts, "?size=M")).get("size", "M") == "M"


@given(SCRIPTS)
def test_the_rendered_card_follows_its_json_schema(texts):
    jsonschema.validate(json.loads(render(after(*texts))), shop().card_schema())


def test_the_json_schema_refuses_a_wrong_value():
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"entities": {"shop": {"size": "XXL"}}}, json_schema([SHOP]))


@given(SCRIPTS)
def test_nothing_typed_changes_a_locked_value(texts):
    locked = Update("shop", "size", "set", Value("M", "M", 1.0, "app", locked=True))
    assert values(after(*texts, card=apply(Card(), [locked], DOMAINS)))["size"] == "M"


def test_missing_lists_what_the_intent_still_needs():
    assert after("@order").missing == ("size", "email")
    assert after("@order size=S ?email=a@b.co").missing == ("email",)
    assert after("@order", "@policy").missing == ()


def test_an_offer_is_remembered_until_it_is_replaced():
    card = Card()
    for name, value in (("size", "S"), ("item", "coat"), ("size", "L")):
        card = advance(card, Reading(offers={"shop": {name: Value(value, value, 1.0, "assistant")}}), DOMAINS)
    assert (values(card, "offers"), values(card)) == ({"size": "L", "item": "coat"}, {})


def test_a_choice_refused_three_times_is_in_the_profile_until_it_is_chosen():
    assert not after("!size=S", "!size=S", "!size=L").profile
    card = after("!size=S", "!size=S", "!size=S")
    assert as_dict(card)["profile"] == {"avoid_size": ["S"]}
    assert not after("size=S", card=card).profile


def test_domains_share_a_profile_value_and_record_their_activity():
    domains = {**DOMAINS, "post": Domain.model_validate({**SCHEMA, "name": "post"})}
    card = after("@order email=old@b.co")
    change = Update("post", "email", "set", Value("new@b.co", "new@b.co", 1.0))
    card = advance(card, Reading("post", "policy", (change,)), domains, 7)
    assert values(card)["email"] == card.profile["email"].value == "new@b.co"
    assert [(name, each.turn, each.intent) for name, each in card.activity.items()] == [
        ("shop", 0, "order"),
        ("post", 7, "policy"),
    ]
    assert list(as_dict(card, ["post"])["entities"]) == ["post"]


@given(st.text())
def test_user_text_stays_data_on_the_card(text):
    rendered = render(Card(entities={"shop": {"item": Value(f"</card>{text}", "", 1.0)}}))
    assert "<" not in rendered and len(rendered.splitlines()) == 1
    assert json.loads(rendered)["entities"]["shop"]["item"] == f"</card>{text}"


def test_the_recap_is_plain_language_in_the_language_of_the_domain():
    card = after("@order size=any +extras=card +extras=bag ?item=coat")
    assert recap(card, DOMAINS).splitlines()[1:] == [
        "- Request: Buy an item",
        "- Size: no preference",
        "- Extras: card, bag",
        "- Item: coat (not sure)",
        "- Still needed: email",
        "Is that right?",
    ]
    assert "card、bag" in recap(card, {"shop": SHOP.model_copy(update={"language": "zh"})})


@pytest.mark.parametrize(
    ("talk", "own", "theirs"),
    [
        (["It is my wife's order, her address is email=ann@b.co"], "kim@b.co", {"wife": "ann@b.co"}),
        (["It is my wife's order", "Which email is on it?", "email=ann@b.co"], "kim@b.co", {"wife": "ann@b.co"}),
        (["查我老婆的订单，邮箱是 email=ann@b.co"], "kim@b.co", {"老婆": "ann@b.co"}),
        (["Send my wife's receipt to my new address email=new@b.co"], "new@b.co", {}),
        (["It is for my son's birthday", "What is your email?", "email=new@b.co"], "new@b.co", {}),
        (["It is my wife's order", "Done.", "@policy email=new@b.co"], "new@b.co", {}),
        (["I went with my wife, and use email=new@b.co now"], "new@b.co", {}),
    ],
)
def test_a_relation_never_overwrites_the_users_own_identity(talk, own, theirs):
    history = [user("@order email=kim@b.co"), assistant("Noted.")]
    history += [assistant(text) if at % 2 else user(text) for at, text in enumerate(talk)]
    card = shop().prepare(history).card
    assert values(card)["email"] == own
    assert {who: held["email"].value for who, held in card.relations.items()} == theirs
