import json

import pytest
from core.scripted import calls, result, shop, user, values

from statecard.extract.tools import MAX_RECORDS

SHIPPED = {"order_id": "A-1", "status": "shipped", "total": 49.5, "note": "fragile"}


def round_of(name, arguments, outcome):
    return [calls(("c", name, json.dumps(arguments))), result(outcome if type(outcome) is str else json.dumps(outcome))]


def card_after(*rounds):
    return shop().prepare([user("hello"), *(message for each in rounds for message in each)]).card


LOOKUP = round_of("get_order", {"order_id": "A-1"}, SHIPPED)


def test_records_are_found_at_any_depth_and_a_newer_sight_replaces_the_older():
    listing = {"data": [{"order_id": "A-1", "status": "delivered"}, {"order_id": 2, "total": 5}]}
    assert card_after(LOOKUP).records == {"order": {"A-1": {"status": "shipped", "total": 49.5}}}
    assert card_after(LOOKUP, round_of("any_tool", {}, listing)).records == {
        "order": {"A-1": {"status": "delivered"}, "2": {"total": 5}}
    }


def test_a_mere_reference_does_not_wipe_a_record():
    customer = round_of("get_customer", {}, {"customer_id": "K", "tier": "gold"})
    card = card_after(customer, round_of("get_order", {}, {**SHIPPED, "customer_id": "K"}))
    assert card.records["customer"] == {"K": {"tier": "gold"}}


def test_a_tool_sets_entities_in_their_own_types():
    found = {"contact": {"email": "kim@b.co"}, "cards": [{"points": "120"}]}
    card = card_after(round_of("get_customer", {}, found))
    assert values(card) == {"email": "kim@b.co", "points": 120}
    assert card.entities["shop"]["email"].source == "tool"


@pytest.mark.parametrize("arguments", [{"order_id": "A-1"}, {"ids": ["A-1"]}, {}])
def test_a_lookup_never_outlives_the_write_that_changed_it(arguments):
    card = card_after(LOOKUP, round_of("cancel_order", arguments, "Done"))
    assert card.records == {}
    assert [(r.tool, r.arguments, r.ok, r.result) for r in card.receipts] == [("cancel_order", arguments, True, "Done")]


def test_a_write_leaves_other_records_alone():
    card = card_after(LOOKUP, round_of("cancel_order", {"order_id": "B-2"}, {"order_id": "B-2", "status": "cancelled"}))
    assert {key: record["status"] for key, record in card.records["order"].items()} == {
        "A-1": "shipped",
        "B-2": "cancelled",
    }


def test_a_lookup_made_beside_a_write_is_not_trusted():
    both = calls(("w", "cancel_order", '{"order_id": "A-1"}'), ("r", "get_order", '{"order_id": "A-1"}'))
    assert card_after([both, result("Done", "w"), result(json.dumps(SHIPPED), "r")]).records == {}


def test_a_write_withdraws_the_value_that_a_lookup_set():
    lookup = round_of("get_customer", {}, {"contact": {"email": "old@b.co"}})
    assert values(card_after(lookup, round_of("update_customer", {"email": "new@b.co"}, "OK"))) == {}


@pytest.mark.parametrize(
    "failure",
    [
        "Error: already shipped",
        "TimeoutError",
        "Cancellation failed",
        "取消失败，订单已发货",
        {"error": "too late", "order_id": "A-1"},
        {"success": False},
        {"order_id": "A-1", "status": "failed"},
    ],
)
def test_a_failed_write_is_no_receipt_of_success(failure):
    card = card_after(LOOKUP, round_of("cancel_order", {"order_id": "A-1"}, failure))
    assert [receipt.ok for receipt in card.receipts] == [False]
    assert card.records["order"]["A-1"]["status"] == "shipped"


@pytest.mark.parametrize("text", ["", "null", "[" * 5000, '{"order_id": {}, "total": NaN}', "1" * 5000, "1e999"])
def test_any_result_is_read_without_harm(text):
    assert card_after(round_of("get_customer", [], text)).records == {}


def test_the_card_keeps_the_records_seen_last():
    many = [{"order_id": str(number), "total": number} for number in range(MAX_RECORDS + 5)]
    assert list(card_after(round_of("list", {}, many)).records["order"]) == [each["order_id"] for each in many[5:]]
