from pathlib import Path

import pytest
from fake_provider import FakeProvider, Reply

from statecard.schema.load import load_domains

SHOP = Path(__file__).parents[2] / "schemas" / "shop.yaml"


@pytest.fixture(scope="package")
def running_provider():
    with FakeProvider() as provider:
        yield provider


@pytest.fixture
def provider(running_provider):
    running_provider.reset()
    return running_provider


@pytest.fixture(scope="package")
def shop():
    return load_domains(SHOP)


@pytest.fixture
def understood():
    """The model's answer, from changes that are each (entity, operation, value, evidence)."""

    def reply(*changes, intent="shop.place_order", says_more=False):
        updates = [dict(zip(("entity", "operation", "value", "evidence"), each, strict=True)) for each in changes]
        return Reply(calls=[("Understanding", {"intent": intent, "updates": updates, "says_more": says_more})])

    return reply
