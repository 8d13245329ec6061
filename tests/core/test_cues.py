import pytest

from statecard.extract.cues import asks_to_reset, preferences_in, refers_to_past

CASES = {
    asks_to_reset: (
        ["Forget that, start over", "忘了刚才说的，重新来", "Can we start again?", "forget everything I said",
         "从头开始吧"],
        ["forget the date", "I don't want to start over", "when does the sale start again", "我忘了刚才说的是什么",
         "不要重新开始", "重新来一份炒饭", "prices start over 50 dollars"],
    ),
    refers_to_past: (
        ["What happened with my complaint?", "same as last time", "I told you already", "上次那个问题解决了吗"],
        ["I'd like a coat", "deliver it before noon", "我要买衣服"],
    ),
    preferences_in: (
        ["Keep replies short", "Please always answer in French.", "Call me Sam.", "no emojis please", "回复简短点",
         "I prefer short answers", "From now on use metric units", "以后都用英文回答", "Be brief."],
        ["Never got my parcel.", "never mind", "call me tomorrow", "Call me Friday", "Do you always deliver on time?",
         "no short sleeves", "I want a short dress", "以后再说", "三点以后送货", "It always arrives late"],
    ),
}  # fmt: skip


@pytest.mark.parametrize("cue", CASES)
def test_cues_are_told_from_their_lookalikes(cue):
    yes, no = CASES[cue]
    assert [text for text in [*yes, *no] if cue(text)] == yes


def test_a_preference_is_kept_in_the_users_words():
    assert preferences_in("Where is A-1? Oh, and keep it short. Thanks!") == ["Oh, and keep it short."]
