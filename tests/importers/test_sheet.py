import csv
import io
from datetime import date, datetime
from pathlib import Path

import openpyxl
import pytest

from statecard.errors import InputError
from statecard.importers.sheet import read_sheet
from statecard.importers.write import write
from statecard.schema.load import load_domains

SCHEMAS = Path(__file__).parents[2] / "schemas"
SHOP = load_domains(SCHEMAS / "shop.yaml")
CLEAN = """\
dialogue,role,text,intent,size,delivery_date,max_price
d1,user,"Medium, 好吗, by the 24th",place_order,M,2025-01-24,1250.5
d1,assistant,Sure,,,,
d1,user,Forget the day,,,(cleared),
d2,user,Hello,none,,,
"""
FIRST = {"size": ["M"], "delivery_date": ["2025-01-24"], "max_price": ["1250.5"]}
EXPECTED = [
    [
        {
            "role": "user",
            "content": "Medium, 好吗, by the 24th",
            "intent": "shop.place_order",
            "updates": {"shop": FIRST},
        },
        {"role": "assistant", "content": "Sure"},
        {"role": "user", "content": "Forget the day", "updates": {"shop": {"delivery_date": None}}},
    ],
    [{"role": "user", "content": "Hello", "intent": None}],
]


@pytest.fixture
def read(tmp_path):
    def read(text, domains=SHOP, saved_as="utf-8", **options):
        (tmp_path / "turns.csv").write_bytes(text.encode(saved_as))
        return read_sheet(tmp_path / "turns.csv", domains=domains, **options)

    return read


def messages(imported):
    return [dialogue["messages"] for dialogue in imported.dialogues]


def separated(separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(csv.reader(CLEAN.splitlines()))
    return text.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + separated(";"),
        separated("\t"),
        "Labels, January\n\n" + CLEAN.replace("\n", "\n,,,,,,\n\n"),
        CLEAN.replace(
            "dialogue,role,text,intent,size,delivery_date",
            "Conversation ID,Speaker,MESSAGE,Intent,Size,shop.Delivery Date",
        ),
        CLEAN.replace("dialogue,role,text,intent", "会话编号,角色,内容,意图")
        .replace(",user,", ",客户,")
        .replace("assistant", "客服"),
        CLEAN.replace(",user,", ",Customer,").replace("assistant", "AGENT").replace("place_order", "Place order"),
        CLEAN.replace("\nd1,a", "\n,a").replace(",,,(cleared)", ",n/a,M,(cleared)"),
        *(
            CLEAN.replace("2025-01-24", day)
            for day in ("1/24/2025", "24.01.25", "2025/1/24", "24 Jan 2025", "2025年1月24日")
        ),
        *(CLEAN.replace("1250.5", amount) for amount in ('"$1,250.50"', '"1.250,50"', "1.2505E+03", "１２５０.５元")),
        CLEAN.replace(",M,", ",Medium,"),
    ],
)
def test_a_sheet_as_people_save_it_gives_the_clean_result(read, text):
    assert messages(read(text)) == EXPECTED


def test_a_csv_from_chinese_excel_names_its_option(read):
    with pytest.raises(InputError, match="--encoding gb18030"):
        read(CLEAN, saved_as="gbk")
    assert messages(read(CLEAN, saved_as="gbk", encoding="gb18030")) == EXPECTED


def test_a_workbook_keeps_its_dates_and_long_numbers(tmp_path):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Read me"])
    turns = workbook.create_sheet("turns")
    turns.append(["一月标注"])
    turns.append(["会话", "轮次", "用户", "客服", "发送时间", "订单号", "送货日期", "发票"])
    turns.append([7, 2, "要发票", "好", None, None, None, True])
    turns.append([7, 1, "改到周五", "可以", datetime(2025, 1, 20, 9, 30), 3393663495, date(2025, 1, 24)])
    workbook.save(tmp_path / "turns.xlsx")
    imported = read_sheet(tmp_path / "turns.xlsx", domains=load_domains(SCHEMAS / "shop_zh.yaml"))
    first, _, second, _ = messages(imported)[0]
    assert first["timestamp"] == "2025-01-20T09:30:00"
    assert first["updates"] == {"shop_zh": {"订单号": ["3393663495"], "送货日期": ["2025-01-24"]}}
    assert second["updates"] == {"shop_zh": {"发票": ["true"]}}
    assert list(imported.left_out) == ["the sheet 'Sheet', which has no table of turns"]


@pytest.mark.parametrize(
    "cell",
    ["size=any; extras=gift wrapped, card", '"{""shop"": {""size"": ""any"", ""extras"": [""gift wrap"", ""card""]}}"'],
)
def test_one_column_may_hold_all_the_entities(read, cell):
    imported = read(f"id|role|text|entities|mood\n1|user|Wrap it|{cell}|calm")
    assert messages(imported)[0][0]["updates"] == {"shop": {"size": ["any"], "extras": ["card, gift wrap"]}}
    assert list(imported.left_out) == ["'mood', which is no entity"]


def test_without_a_schema_one_is_drafted(read, tmp_path):
    write(read(CLEAN.replace("max_price", "notes"), domains=()), tmp_path)
    (domain,) = load_domains(tmp_path / "schemas")
    assert {name: entity.type for name, entity in domain.entities.items()} == {"size": "text", "delivery_date": "date"}
    assert domain.intents["place_order"].examples[0].text == "Medium, 好吗, by the 24th"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("2025-01-24", "03/04/2025", ":2: delivery_date: .* day or the month"),
        ("2025-01-24", "2025-02-30", ":2: .* not a date"),
        ("2025-01-24", "2025-01-24 10:00 CST", ":2: .* not a date"),
        ("2025-01-24", "2025-01-24T10:00-99", ":2: .* not a date"),
        ("1250.5", "1.250", ":2: .* not a plain number"),
        ("1250.5", "3.39E+12", ":2: .* rounded"),
        (",M,", ",mediun,", ":2: size: .* Did you mean 'medium'"),
        ("place_order", "place_ordr", ":2: .* Did you mean 'place_order'"),
        ("assistant", "Kim", ":3: the role 'Kim'"),
        ("Sure,,,,", "Sure,,,,,x", ":3: .* more cells"),
        ("Sure", '"Sure', ":3: the row cannot be read"),
        ("dialogue,", "when,", ":1: no column tells the dialogues apart"),
        ("max_price", "size", ":1: two columns"),
        ("role", "kind", "no table"),
    ],
)
def test_a_fault_names_its_row_and_cause(read, old, new, words):
    with pytest.raises(InputError, match=words):
        read(CLEAN.replace(old, new))
