import re
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import frontend


@pytest.fixture(scope="module")
def pipelines():
    return {preset: frontend.load(preset) for preset in ("zh", "ja", "en")}


@pytest.mark.parametrize("markup", ["auto", "markdown"])
@pytest.mark.parametrize(
    ("text", "spoken"),
    [
        ("# 标题 #\n正文", "标题\n正文"),
        ("**你好，**世界", "你好，世界"),
        ("他说**“好”**就走了", "他说“好”就走了"),
        ("**价格：**100元", "价格：一百元"),
        ("涨了**50**%", "涨了百分之五十"),
        ("这是*重点*内容，***很***重要", "这是重点内容，很重要"),
        ("用**`命令`**就行", "用命令就行"),
        ("~~旧的~~新的", "旧的新的"),
        ("- 苹果\n  * 香蕉\n- [x] 梨", "苹果\n香蕉\n梨"),
        ("1. 开门\n2. 5个人进来", "一.\n开门\n二.\n五个人进来"),
        ("> 引用\n\n---\n正文", "引用\n正文"),
        ('见[文档](https://example.org/a_b "题")和![一只猫](cat.png)', "见文档和一只猫"),
        ("见[文档][doc]。[^1]\n\n[doc]: https://example.org", "见文档。"),
        ("| 名称 | 数量 |\r\n|---|--:|\r\n| 梨 | 3 |\r\n| 桃 | 5 |\r\n完了", "名称\n数量\n梨\n三\n桃\n五\n完了"),
        ("甲|乙\n-|-\n12|34", "甲\n乙\n十二\n三十四"),
        ("先看\n```python\n打印\n```\n再说", "先看\n打印\n再说"),
        ("<think>想想</think>答案</result>好", "想想\n答案\n好"),
        ("上<br>下<b>粗</b><!-- 注 -->", "上\n下粗"),
        ("1&lt;3&nbsp;", "一小于三"),
        (
            "**这一行很长很长很长很长很长很长很长很长所以\n折行了**。",
            "这一行很长很长很长很长很长很长很长很长所以折行了。",
        ),
    ],
)
def test_markdown_is_silent(zh, markup, text, spoken):
    assert zh.convert(text, "spoken", markup=markup) == spoken


@pytest.mark.parametrize(
    "text",
    [
        "2*3*4",
        "a*b*c",
        "2**3**4",
        "长*宽*高",
        "3米*4米*5米",
        "$5 and $6",
        "a<b",
        "a<b>c",
        "x<b and y>c",
        "List<String>",
        "    缩进的一段\n\n\t又一段",
        "3~5个和6~8个",
        "-7℃",
        "> 5",
        "#话题#",
        "~~~好开心",
        "|x|+|y|=3",
        "[注意](很重要)",
        "[小明]: 你好",
        "f[i](x)",
        "138****1234和139****5678",
        "我叫___，今年___岁",
        "my_file_name",
        "$a_1*b_2*c$",
        r"\(x*y*z\)",
        "<speak>是根元素",
    ],
)
def test_auto_reads_what_may_be_meant_as_written(zh, text):
    assert zh.convert(text, "json") == zh.convert(text, "json", markup="plain")


def test_emphasis_marks_words_and_offsets_point_into_the_source(zh):
    text = "## 天气\n*今天*会**下雨**。"
    utt = zh(text)
    assert {word.text: word.emphasis for word in utt.words} == {"天气": None, "今天": 1, "会": None, "下雨": 2}
    assert [text[token.start : token.end] for token in utt.tokens] == ["天气", "今天", "会", "下雨", "。"]
    assert [(sentence.paragraph, sentence.heading) for sentence in utt.sentences] == [(0, 1), (1, 0)]


CITATIONS = ["【4:0†source】", "【12†my_notes_v2. Final.pdf】", "[cite: 1, 2]", "\ue200cite\ue202turn0search1\ue201"]


@pytest.mark.parametrize("markup", ["auto", "markdown"])
@pytest.mark.parametrize("citation", CITATIONS)
def test_a_chatbots_citation_is_silent(zh, markup, citation):
    for text in (f"见官网{citation}。好", f"见**官网**。{citation}{citation}好"):
        assert zh.convert(text, "spoken", markup=markup) == "见官网。好"
        assert "".join(zh.convert_chunks(text, "spoken", markup=markup)) == "见官网。好"


def test_brackets_that_may_be_text_are_read(zh):
    assert zh.convert("【注意】见[1]和【张三†】【A】", "spoken") == "【注意】见[一]和【张三†】【A】"
    assert "source" in zh.convert(CITATIONS[0], "spoken", markup="plain")


@pytest.mark.parametrize(
    ("preset", "formula"), [("en", "a equals b plus one"), ("zh", "a等于b加一"), ("ja", "aイコールbたす一")]
)
@pytest.mark.parametrize(
    "block",
    [
        "$$\na = b + 1\n$$",
        "  \\[\r\n  a = b\r\n  + 1.\r\n  \\]",
        "$$\n\\begin{aligned}\na &= b + 1\n\\end{aligned}\n$$",
    ],
)
def test_a_formula_on_lines_of_its_own(pipelines, preset, formula, block):
    pipeline, text = pipelines[preset], f"Then:\n\n{block}\n- Done"
    assert pipeline.convert(text, "spoken") == f"Then:\n{formula}\nDone"
    assert "".join(pipeline.convert_chunks(text, "spoken")) == f"Then:\n{formula}\nDone"


def test_a_formula_that_is_never_closed_ends_at_a_blank_line(zh):
    assert zh.convert("$$\n甲\n\n# 乙", "spoken").endswith("甲\n乙")


ANSWER = [*CITATIONS, *"【】†.。\n\n *|猫✅→", "$$\n", "\\[\n", "\\]", "\r\n", "\\$5", "x = 1", "5 min. ", " The", "**"]


@given(st.sampled_from(["zh", "en"]), st.lists(st.sampled_from(ANSWER), max_size=20).map("".join))
def test_an_answer_streams_as_it_reads_whole(pipelines, preset, text):
    assert "".join(pipelines[preset].convert_chunks(text, "spoken")) == pipelines[preset].convert(text, "spoken")


def test_code_blocks_can_be_dropped():
    zh = frontend.load("zh", {"text.code": "drop"})
    text = "先看\n````md\n```\n\n# 里面\n````\n再说`这个`"
    assert zh.convert(text, "spoken") == "".join(zh.convert_chunks(text, "spoken")) == "先看\n再说这个"


@given(st.lists(st.sampled_from([*"*_`~[]()#>|-!\\\n 猫狗。", "**", "```", "<b>", "- ", "](x)", "|-|\n"]), max_size=30))
def test_no_speakable_text_is_lost(zh, parts):
    text = "".join(parts)
    if "```" not in text and "](" not in text.replace("](x)", ""):  # a fence's language and a link's target are silent
        assert re.findall("[猫狗]", zh.convert(text, "spoken")) == re.findall("[猫狗]", text)


@pytest.mark.parametrize(
    "unit", [">", "> ", "- ", "*a ", "**好", "[", "[a](", "`", "<a ", "|", "_", "$a", "\\(", "*。"]
)
def test_text_after_deep_and_unbalanced_markdown_is_read(zh, unit):
    assert zh.convert("\n" + unit * 5000 + "结束", "spoken", markup="markdown").endswith("结束")


def test_plain_text_does_not_load_the_parser():
    code = "import sys, frontend; frontend.load().convert('你好\\n3~5个'); assert 'pyromark' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_number_in_brackets_is_no_link_target(zh):
    assert "2023" in zh.convert("见[年鉴](2023)", "words")
    assert zh.convert("见[年鉴](2023.html)", "spoken") == "见年鉴"


@pytest.mark.parametrize("text", ["它的结构是 [Na][Cl]。", "编号（83**）和（61**）", "算法“A*”与“B*”"])
def test_formulas_and_starred_names_are_not_markup(zh, text):
    assert zh.convert(text, "words") == zh.convert(text, "words", markup="plain")


def test_two_quotations_as_tex_writes_them_are_not_code(zh):
    assert zh.convert("他说``好''和``不''，`对`。", "spoken") == "他说``好''和``不''，对。"
