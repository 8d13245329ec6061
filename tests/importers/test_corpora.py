import gzip
import json

import pytest

from statecard.errors import InputError
from statecard.importers.crosswoz import read_crosswoz
from statecard.importers.multiwoz import read_multiwoz
from statecard.importers.sgd import read_sgd
from statecard.importers.write import write
from statecard.schema.load import load_domains


def save(path, data):
    raw = json.dumps(data).encode()
    path.write_bytes(gzip.compress(raw) if path.suffix == ".gz" else b"\xef\xbb\xbf" + raw)
    return path


def labels(imported, key, index=0):
    return [message.get(key) for message in imported.dialogues[index]["messages"]]


def slot(name, *values):
    return {"name": name, "description": name, "is_categorical": bool(values), "possible_values": values}


FERRY = {
    "service_name": "Ferry_1",
    "description": "Ferries",
    "slots": [slot("port"), slot("day"), slot("seats", "1", "2"), slot("car", "True", "False"), slot("fare")],
    "intents": [
        {
            "name": "Book",
            "description": "Book",
            "required_slots": ["port", "day"],
            "optional_slots": {"seats": "1", "car": "False"},
        }
    ],
}


def turn(text, acts, intent=None, **values):
    actions = [
        {"act": act, "slot": name, "values": [words], "canonical_values": [form]} for act, name, words, form in acts
    ]
    frame = {"service": "Ferry_1", "actions": actions, "state": {"active_intent": intent, "slot_values": values}}
    return {"speaker": "USER" if intent else "SYSTEM", "utterance": text, "frames": [frame]}


@pytest.fixture
def sgd(tmp_path):
    turns = [
        turn(
            "Two seats to Oban tomorrow",
            [("INFORM", "day", "tomorrow", "2019-03-02")],
            "Book",
            port=["Oban"],
            day=["tomorrow"],
            seats=["2"],
        ),
        turn("March 2nd, for $9?", [("CONFIRM", "day", "March 2nd", "2019-03-02"), ("INFORM", "fare", "$9", "9")]),
        turn("Any port, with a car", [], "Book", port=["dontcare"], day=["March 2nd", "tomorrow"], car=["True"]),
        turn("More?", []),
        turn("No", [], "NONE", port=["dontcare"], day=["March 2nd"], car=["True"]),
    ]
    early = turn("A ferry Tomorrow", [], "Book", day=["Tomorrow"])
    del early["frames"][0]["actions"]
    save(tmp_path / "schema.json", [FERRY])
    save(tmp_path / "dialogues_001.json.gz", [{"dialogue_id": "1", "services": ["Ferry_1"], "turns": turns}])
    save(tmp_path / "dialogues_002.json", [{"dialogue_id": "2", "services": ["Ferry_1"], "turns": [early]}])
    return tmp_path


def test_sgd_states_become_updates_with_every_spelling(sgd):
    imported = read_sgd(sgd)
    assert labels(imported, "updates")[::2] == [
        {"Ferry_1": {"port": ["Oban"], "day": ["2019-03-02", "tomorrow", "March 2nd"], "seats": ["2"]}},
        {"Ferry_1": {"port": ["any"], "seats": None, "car": ["true"]}},
        None,
    ]
    assert labels(imported, "intent")[::2] == ["Ferry_1.Book", "Ferry_1.Book", None]
    assert labels(imported, "offers")[1::2] == [{"Ferry_1": {"day": ["March 2nd", "2019-03-02"]}}, {}]
    assert labels(imported, "updates", 1) == [{"Ferry_1": {"day": ["2019-03-02", "Tomorrow"]}}]
    assert imported.left_out["slots that no intent takes"] == 1


def test_sgd_gives_a_typed_schema_with_marked_examples(sgd):
    write(read_sgd(sgd / "dialogues_001.json.gz"), sgd / "out")
    (domain,) = load_domains(sgd / "out" / "schemas")
    assert [entity.type for entity in domain.entities.values()] == ["text", "date", "integer", "boolean"]
    assert domain.intents["Book"].examples[0].markup == "[Two](seats) seats to [Oban](port) [tomorrow](day)"


def test_sgd_without_its_schema_says_so(sgd):
    (sgd / "schema.json").unlink()
    with pytest.raises(InputError, match=r"Add the corpus's schema\.json"):
        read_sgd(sgd)


def test_nothing_is_written_over_a_file_that_was_edited(sgd):
    schema, dialogues = write(read_sgd(sgd), sgd / "out")
    assert write(read_sgd(sgd), sgd / "out") == [schema, dialogues]
    schema.unlink()
    dialogues.write_text("edited")
    with pytest.raises(InputError, match="exists"):
        write(read_sgd(sgd), sgd / "out")
    assert dialogues.read_text() == "edited" and not schema.exists()


def test_multiwoz_takes_the_state_from_the_following_turn(tmp_path):
    def reply(text, acts, **semi):
        return {"text": text, "dialog_act": acts, "metadata": {"hotel": {"book": {"booked": []}, "semi": semi}}}

    log = [
        {"text": "I 'd like a cheaper inn , with parking .", "dialog_act": {"Hotel-Inform": [["Price", "cheaper"]]}},
        reply(
            "Try The Otter .",
            {"Booking-Inform": [["Name", "the otter"]]},
            pricerange="cheap",
            parking="yes",
            name="not mentioned",
        ),
        {"text": "Fine , at any price ."},
        reply("Done .", {}, pricerange="dontcare", parking="none", name="otter", stars="lots"),
    ]
    imported = read_multiwoz(save(tmp_path / "val.json.gz", {"MUL1.json": {"log": log}}))
    assert labels(imported, "content")[0] == "I'd like a cheaper inn, with parking."
    assert labels(imported, "updates")[::2] == [
        {"hotel": {"pricerange": ["cheap", "cheaper"], "parking": ["true"]}},
        {"hotel": {"pricerange": ["any"], "parking": None, "name": ["otter"]}},
    ]
    assert labels(imported, "offers")[1::2] == [{"hotel": {"name": ["The Otter", "the otter"]}}, None]
    assert list(imported.left_out) == ["values of hotel.stars that do not fit its type"]


def test_chinese_multiwoz_keeps_its_own_names(tmp_path):
    state = {"列车": {"book": {"人数": "2"}, "semi": {"出发时间": "9:15", "日期": "不在意", "目的地": "未提及"}}}
    log = [{"text": "两张9:15的票"}, {"text": "好的", "metadata": state}]
    imported = read_multiwoz(save(tmp_path / "val.json", {"1": {"log": log}}))
    assert labels(imported, "updates")[0] == {"列车": {"出发时间": ["09:15", "9:15"], "日期": ["any"], "人数": ["2"]}}
    assert (labels(imported, "intent")[0], imported.schemas[0]["language"]) == ("列车.查询", "zh")


def test_crosswoz_holds_what_the_user_informed_and_never_the_hidden_goal(tmp_path):
    acts = [["Inform", "餐馆", "评分", "5分"], ["Inform", "餐馆", "推荐菜", "饺子"]]
    messages = [
        {
            "role": "usr",
            "content": "找家5分的饺子馆",
            "dialog_act": acts,
            "user_state": [[2, "酒店", "评分", "5分", False]],
        },
        {"role": "sys", "content": "去小满饺子吧", "dialog_act": [["Recommend", "餐馆", "名称", "小满饺子"]]},
    ]
    imported = read_crosswoz(save(tmp_path / "train.json", {"7": {"messages": messages}}))
    assert labels(imported, "updates") == [{"餐馆": {"评分": ["5分"]}}, None]
    assert labels(imported, "offers") == [None, {"餐馆": {"名称": ["小满饺子"]}}]
    assert imported.left_out == {"values of 餐馆.推荐菜": 1}
    write(imported, tmp_path)
    assert len(load_domains(tmp_path / "schemas")) == 5


@pytest.mark.parametrize("read", [read_sgd, read_multiwoz, read_crosswoz])
@pytest.mark.parametrize(
    ("name", "raw"),
    [("a.json", b'{"a": {"b": 1}}'), ("a.json", b"[1"), ("a.json.gz", b"\x1f\x8b"), ("a.json", b"[" * 99_999)],
    ids=range(4),
)
def test_a_file_of_another_kind_is_named(tmp_path, read, name, raw):
    (tmp_path / name).write_bytes(raw)
    with pytest.raises(InputError, match=name):
        read(tmp_path / name)
