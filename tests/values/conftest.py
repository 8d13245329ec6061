from datetime import datetime

import pytest

from statecard.extract.values.recogniser import Recogniser
from statecard.schema.model import Domain

FRIDAY = datetime(2019, 3, 1, 10, 0)
ENTITIES = {
    **{name: {"type": name} for name in ("date", "time", "money", "number", "integer", "email", "phone", "boolean")},
    "past": {"type": "date", "prefer": "past"},
    "seats": {"type": "integer", "min": 1, "max": 8},
    "order": {"type": "pattern", "pattern": r"[A-Z]-\d{5}"},
    "parcel": {"type": "pattern", "pattern": r"\d{10}"},
    "product": {"type": "text", "examples": ["red T-shirt", "wool coat"]},
    "size": {"type": "choice", "values": {"S": ["small"], "M": ["medium"], "L": ["large"], "XL": ["extra large"]}},
    "price": {"type": "choice", "values": ["50-100元", "100-200元", "1000元以上"]},
    "rating": {"type": "choice", "values": ["4分以上", "4.5分以上", "5分"]},
    "stars": {"type": "choice", "values": ["1", "2", "3"]},
    "slot": {"type": "choice", "values": ["8:30", "10:30", "14:00"]},
    "day": {"type": "choice", "values": ["Friday", "星期六"]},
    "extra": {"type": "choice", "values": ["wi-fi", "battery", "glass", "glasses", "IN"]},
}


class Reader:
    """A recogniser with an entity of every type."""

    def __init__(self):
        domain = {"name": "all", "timezone": "Asia/Shanghai", "entities": ENTITIES}
        self.recogniser = Recogniser([Domain.model_validate(domain)])
        self.entities = list(ENTITIES)

    def find(self, text, now=FRIDAY):
        return self.recogniser.find(text, now, "all")

    def hits(self, entity, text, now=FRIDAY):
        return self.find(text, now).get(entity, ())

    def values(self, entity, text, now=FRIDAY):
        return [hit.value for hit in self.hits(entity, text, now)]

    def parse(self, entity, text, near=None, now=FRIDAY):
        return self.recogniser.parse("all", entity, text, now, near)


@pytest.fixture(scope="session")
def reader():
    return Reader()
