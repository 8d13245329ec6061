"""Tells a message that only agrees, declines, greets or thanks from one that says something."""

import re

_ENGLISH = """
a all alright am and any anything appreciate appreciated assistance awesome be been bye can cheers confirm confirmed
cool correct d day do don else everything exactly excellent fine for go ahead good goodbye got great have hello help
helpful hey hi i is it k just ll lot lovely m many me moment more much need needed nice no nope not nothing now ok
okay perfect please re right s so sound sounds suits sure t thank thanks that the this thx time to today ty ve very
want was will with wonderful work works would yeah yep yes you your yup
"""
_CHINESE = (
    "好的吧嗯恩哦噢行对是没错问题可以收到知道了明白确认谢多感非常太你"
    "您再见拜不用客气有其他就这样麻烦辛苦啦啊呀哈呢滴哒嘞我记下"
)
_WORDS = frozenset([*_ENGLISH.split(), *_CHINESE])
_WORD = re.compile(r"[a-z]+|[^\W_]|[?？]")


def is_only_assent(text: str) -> bool:
    return all(word in _WORDS for word in _WORD.findall(text.lower()))
