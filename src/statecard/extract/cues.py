"""What a user says about the conversation itself, whatever the domain, in English or Chinese."""

from __future__ import annotations

import re

_LONGEST = 2000
_LONGEST_PREFERENCE = 200
_CLAUSE_START = r"(?:^|[.,;!?]\s*|\b(?:please|just|and|let'?s|can we|could we|can you|i want to|i'd like to|ok|okay) )"
_RESET = re.compile(
    rf"{_CLAUSE_START}(?:start (?:all )?(?:over|again|afresh|from scratch|from the (?:beginning|top))"
    r"|forget (?:about )?(?:everything|all (?:of )?(?:that|this)|it all|(?:all |everything |what )(?:that )?(?:i|we)"
    r"(?:'ve| have)? (?:just )?(?:said|told you|discussed))"
    r"|(?:reset|restart|clear) (?:the|this|our) (?:chat|conversation))"
    r"(?=\s*(?:[.,;!?]|$|please|and\b|then\b|now\b|again\b|so far|before|earlier))"
    r"|(?<![不别要用])(?:重新来|重新开始|从头(?:再来|开始|来)|重来)(?:一遍|一次|过)?[吧好吗嘛]*(?![\u4e00-\u9fff])"
    r"|(?<![我别不要])忘(?:了|掉|记)我?(?:刚才|刚刚|之前|前面)我?(?:说的|的话|讲的|聊的)(?!是|什么)"
    r"|(?:清空|重置)(?:对话|聊天|会话)",
    re.IGNORECASE,
)
_PAST = re.compile(
    r"\b(?:last (?:time|week|month|year|night|visit|chat|call|order)|previous(?:ly)?|earlier(?! (?:than|flight|time))"
    r"|the other day|yesterday|ago|again|remember|remind me|back then|happened|follow(?:ing)? up|continue|resume"
    r"|(?:i|we|you)(?:'ve| have| had)? (?:already )?(?:told|said|mentioned|discussed|talked|spoke|promised|reported"
    r"|complained|asked|paid|changed|filed)|(?:what|when|where|did|have) (?:did )?(?:i|we) "
    r"(?:ever|already|say|pay|order)"
    r"|where were we|left off|as usual|same as before|any (?:news|updates?)|my (?:complaint|payment))\b|\bbefore\W*$"
    r"|上次|上回|上一次|之前|以前|先前|那天|那次|前几天|前天|昨天|上周|上个?月|去年|记得|记不记得|[说提讲问聊]过|"
    r"(?:投诉|反映|反馈|买|付|改)过|老样子|继续|接着|又[来是出坏]|有(?:结果|进展|消息)",
    re.IGNORECASE,
)
_REPLIES = r"(?:answers?|repl(?:y|ies)|responses?|messages?|explanations?)"
_SPEAK = r"(?:answer|reply|respond|write|speak|talk|explain|address me|call me|use)"
_STYLE = (
    r"(?:short(?:er)?|brief(?:ly)?|concise(?:ly)?|simpl[ey]|detailed|formal(?:ly)?|casual(?:ly)?|to the point"
    r"|plain \w+|bullet(?:s| points)|emojis?|jargon|markdown|metric|celsius|fahrenheit)"
)
_PREFERENCE = re.compile(
    r"\b(?:from now on|going forward|in (?:the )?future)\b"
    rf"|{_CLAUSE_START}(?:always|never(?! mind| (?:got|had|been|heard|[a-z]+ed)\b)) [a-z]"
    rf"|\bkeep (?:(?:your|the|all) )?(?:{_REPLIES}|it|things) {_STYLE}"
    rf"|\bi (?:prefer|like|want|need|hate) (?:\w+ )?(?:{_STYLE} {_REPLIES}|{_REPLIES} (?:to be |in )?{_STYLE})"
    rf"|{_CLAUSE_START}(?:(?:don'?t|do not|stop) )?(?:{_SPEAK}|using|be|no) "
    rf"(?:(?:to me|me|in|with|more|so|any) )*{_STYLE}\b(?! (?!please|and\b|with\b|when\b|{_REPLIES})\w)"
    rf"|{_CLAUSE_START}(?:answer|reply|respond|write|speak|talk) (?:to me |me |only )*in (?-i:[A-Z])\w+"
    rf"|{_CLAUSE_START}(?:you can )?(?:call me|address me as) (?-i:[A-Z])(?!\w*day\b|SAP)"
    r"|(?:^|[，,。！；]|请)(?:以后|今后|往后|从现在(?:起|开始)|每次都)(?!再说|再[买看来]|吧)"
    r"|(?:回复|回答|说话|答复)[得的请要尽量]*(?:简短|简洁|简单|短|详细|正式|直接)"
    r"|(?:简短|简洁|简单|详细)[一点些地]*(?:回复|回答)|用[中英日韩法德]文(?:回复|回答|[跟和]我)"
    r"|(?:别|不要|少)[用发](?:表情|术语)|(?:请|就|可以|^)(?:叫|称呼)我(?![们去来的])",
    re.IGNORECASE,
)
_SENTENCE = re.compile(r"[^.!?。！？\n]+(?:(?:[.!?](?!\s|$)|(?<=\b[DM][rs])\.)[^.!?。！？\n]*)*[.!?。！？]?")
_QUESTION = re.compile(r"^(?!(?:can|could|would|will) you|please|from now).*[?]$|(?<!好)(?<!可以)[吗么？][？?]?$", re.I)


def asks_to_reset(text: str) -> bool:
    """ "Forget that, start over" does, and "forget the date" does not."""
    return len(text) <= _LONGEST and bool(_RESET.search(_plain(text)))


def refers_to_past(text: str) -> bool:
    return bool(_PAST.search(_plain(text[:_LONGEST])))


def preferences_in(text: str) -> list[str]:
    """The sentences that state a standing wish, as they were written. A long pasted text is not the user's voice."""
    if len(text) > _LONGEST:
        return []
    sentences = (match.group().strip() for match in _SENTENCE.finditer(text))
    return [
        sentence
        for sentence in sentences
        if len(sentence) <= _LONGEST_PREFERENCE
        and _PREFERENCE.search(_plain(sentence))
        and not _QUESTION.search(sentence)
    ]


def _plain(text: str) -> str:
    return text.strip().replace("’", "'")
