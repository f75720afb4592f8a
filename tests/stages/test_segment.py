import pytest

import frontend


def cut(pipeline, text):
    return pipeline.convert(text, "words").split()


@pytest.mark.parametrize(
    "words",
    [
        "结婚 的 和 尚未 结婚 的 都 来 了",
        "他 研究 生命 的 起源",
        "我们 的 产品 和 服务 很 好",
        "這家 銀行 的 行長 很 年輕",
    ],
)
def test_overlapping_words(zh, words):
    assert cut(zh, words.replace(" ", "")) == words.split()


@pytest.mark.parametrize(
    "text, word, pattern",
    [
        ("你来掂掂这个箱子", "掂掂", "verb AA"),
        ("你来掂一掂这个箱子", "掂一掂", "verb A一A"),
        ("这个菜你先闻闻看", "闻闻看", "verb AA看"),
        ("这件事我们再斟酌斟酌吧", "斟酌斟酌", "verb ABAB"),
        ("他把屋子收拾得清清雅雅的", "清清雅雅", "adjective AABB"),
        ("这么重的柜子他挪不动", "挪不动", "potential"),
        ("应用的容器化是大势所趋", "容器化", "verb suffix"),
        ("记者陈望舟报道", "陈望舟", "surname, two given"),
        ("欧阳晓岚是我的同学", "欧阳晓岚", "double surname, two given"),
        ("工程师布拉托维茨说", "布拉托维茨", "transliterated name"),
        ("他来自白鹭溪村", "白鹭溪村", "place by suffix"),
    ],
)
def test_unknown_words_are_paths_of_their_patterns(zh, text, word, pattern):
    utt, stage = zh(text), zh.stages["segment"]
    token = next((token for token in utt.tokens if token.text == word), None)
    assert token, cut(zh, text)
    first = token.origin.index
    assert (
        stage.builder.patterns.cost(utt, stage.model.settings["patterns"].index(pattern), first, first + len(word)) >= 0
    )


def names(utt):
    return [token.text for token in utt.tokens if token.pos == "nr"]


def test_the_name_prior_finds_more_or_fewer_names():
    text = "高明远、白云飞、江山、田野、金光亮、方向东、文静、钱进、石磊、温暖"
    few, usual, many = (len(names(frontend.load("zh", {"segment.name_prior": prior})(text))) for prior in (-20, 0, 8))
    assert few < usual < many


INTRODUCTION, MENTION = "记者王向前报道。", "昨天向前去了上海。"


def test_a_name_that_a_title_introduces_is_remembered(zh):
    assert names(zh(MENTION)) == []
    assert names(zh(INTRODUCTION + MENTION)) == ["王向前", "向前"]
    assert [names(utt) for utt in zh.stream([INTRODUCTION, MENTION])] == [["王向前"], ["向前"]]


def test_a_name_never_leaks_into_another_text(zh):
    alone = zh.convert(MENTION, "json")
    assert list(zh.convert_many([INTRODUCTION, MENTION], "json"))[1] == alone
    zh.convert(INTRODUCTION, "json")
    assert zh.convert(MENTION, "json") == alone


def test_an_ambiguous_token_is_less_confident(zh):
    assert (
        min(token.confidence for token in zh("乒乓球拍卖完了").tokens)
        < 0.9
        < min(token.confidence for token in zh("我们学习历史").tokens)
    )
