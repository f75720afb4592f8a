import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import frontend
from frontend import FrontendError, Lexicon, Override

PLS = """<?xml version="1.0" encoding="UTF-8"?>
<lexicon version="1.0" xmlns="http://www.w3.org/2005/01/pronunciation-lexicon" alphabet="x-pinyin" xml:lang="zh">
  <lexeme><grapheme>乐乐</grapheme><phoneme>le4 le4</phoneme><phoneme prefer="true">yue4 yue4</phoneme></lexeme>
  <lexeme><grapheme>乐乐</grapheme><phoneme>lao4 lao4</phoneme></lexeme>
  <lexeme><grapheme>W3C</grapheme><grapheme>WWWC</grapheme><alias>联盟</alias></lexeme>
</lexicon>"""


@pytest.mark.parametrize(
    ("lexicon", "text", "words", "pinyin"),
    [
        ({"蓝瘦香菇": "lánshòuxiānggǔ"}, "我蓝瘦香菇了", "我 蓝瘦香菇 了", "wo3 lan2 shou4 xiang1 gu3 le5"),
        ({"和服": "he4fu2"}, "产品和服务", "产品 和 服务", "chan2 pin3 he2 fu2 wu4"),
        ({"和服": "he4fu2"}, "她穿和服", "她 穿 和服", "ta1 chuan1 he4 fu2"),
        ({"和服": {"reading": "he4fu2", "force": True}}, "茶和服务", "茶 和服 务", "cha2 he4 fu2 wu4"),
        ({"行": "heng2"}, "银行，行", "银行 ， 行", "yin2 hang2 ， heng2"),
        ({"髮": "fa3"}, "髮，發", "髮 ， 發", "fa3 ， fa1"),
        ({"樂樂": "yue4 yue4"}, "乐乐，樂樂", "乐乐 ， 樂樂", "yue4 yue4 ， yue4 yue4"),
        ({"西安": "xīān", "女儿": "nǚ'ér"}, "西安，女儿", "西安 ， 女儿", "xi1 an1 ， nv3 er2"),
        ({"哪里": "na3 li3"}, "哪里", "哪里", "na2 li3"),
        ({"花儿": "huar1"}, "花儿", "花儿", "huar1"),
        ({"Qwen": "千问"}, "Qwen2.5", "Qwen 2.5", "qian1 wen4 er4 dian2 wu3"),
        ({"Qwen": "千问"}, "Qwen-3", "Qwen- 3", "qian1 wen4 san1"),
        ({"cat": "mao1"}, "cats，cat，bobcat", "cats ， cat ， bobcat", "cats ， mao1 ， bobcat"),
        ({"New York": "niu3 yue1"}, "去New  York", "去 NewYork", "qu4 niu3 yue1"),
        ({"3M": {"say": "3家"}}, "３Ｍ", "３Ｍ", "san1 jia1"),
        ({"5": "si4"}, "5.5元", "5.5元", "wu2 dian2 wu3 yuan2"),
        ({"\U00030ede面": "biao2 mian4"}, "\U00030ede面", "\U00030ede面", "biao2 mian4"),
    ],
)
def test_entries(zh, lexicon, text, words, pinyin):
    assert zh.convert(text, lexicon=lexicon) == pinyin
    assert zh.convert(text, "words", lexicon=lexicon).replace("5 元", "5元") == words


def test_part_of_speech_and_arpabet(zh):
    utt = zh("学习nginx", lexicon={"学习": {"pos": "nz"}, "nginx": "EH1 N JH IH0 N EH1 K S"})
    assert utt.tokens[0].pos == "nz"
    assert [syllable.reading for syllable in utt.words[1].syllables] == ["EH1 N", "JH IH0", "N EH1 K S"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.tsv", "word\treading\tsay\n乐乐\tyue4 yue4\nW3C\t\t联盟\n"),
        ("a.tsv", "乐乐\tyuèyuè\nW3C\t\t\t联盟"),
        ("a.csv", "\ufeff我的词表;;\r\n;;\r\n替换;词语;拼音\r\n;乐乐;yue4yue4\r\n\r\n联盟;W3C;\r\n;;\r\n"),
        ("a.csv", 'sep=,\n"Word","Note"," PINYIN (tones)",Say\n"乐乐","a, b","Yue4 Yue4",\nW3C,,,联盟\n'),
        ("a.csv", "# names\n乐乐, yue4 yue4\nW3C,联盟\n"),
        ("a.pls", PLS),
    ],
)
def test_files_as_people_save_them(zh, write, name, content):
    assert zh.convert("乐乐，W3C", lexicon=write(name, content)) == "yue4 yue4 ， lian2 meng2"


def test_jieba_dictionary(zh, write):
    path = write("user.txt", "蓝瘦香菇 3 nrfg\n云上跑 vq\n\n卡拉OK 5\nnew york\n猫狗 0\n八级大 2 zzzzz\n乐乐 yue4 yue4")
    assert [entry.word for entry in Lexicon(path).entries] == [
        "蓝瘦香菇",
        "云上跑",
        "卡拉OK",
        "new york",
        "八级大",
        "乐乐",
    ]
    tokens = zh("蓝瘦香菇云上跑，唱卡拉OK", lexicon=path).tokens
    assert [(token.text, token.pos) for token in tokens[:2]] == [("蓝瘦香菇", "nr"), ("云上跑", "v")]
    assert tokens[-1].text == "卡拉OK"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("word,reading\n\n银行,yin2 hagn2\n", "line 3: .*not a syllable"),
        ("银行,yin2\n", "line 1: 银行 has 2 characters"),
        ("银行,yinhang\n", "line 1: .*no tones"),
        ("word,pos\n银行,noun\n", "line 2: unknown part of speech"),
        ("word,reading\n,yin2\n", "line 2: the word is missing"),
        ("word,readng,pos\n", "line 1: unknown column 'readng'"),
        ("word,force\n银行,maybe\n", "line 2: force is yes or no"),
        ("word,reading\n银行,yin2,hang2\n", "line 2: 3 cells"),
        ('word,reading\n"银行,yin2hang2\n行,hang2\n', "line 2: a quotation mark"),
        ("好,hao3\n银行,yin2hang2\n".encode("gbk"), "line 1: not UTF-8"),
        ('<!DOCTYPE lexicon [<!ENTITY a "b">]><lexicon/>', "line 1: entity definitions"),
        (PLS.replace("x-pinyin", "ipa"), "line 3: the alphabet 'ipa'"),
        (PLS[:-4], "line 6: not valid XML"),
    ],
)
def test_a_bad_row_is_named(zh, write, content, message):
    with pytest.raises(FrontendError, match=f"bad.csv, {message}"):
        zh.convert("好", lexicon=write("bad.csv", content))


def test_layers_and_overrides(write):
    write("base.tsv", "乐乐\tyue4 yue4\n行行\thang2 hang2\n")
    zh = frontend.load(write("mine.yaml", "extends: zh\ntext:\n  lexicons: [base.tsv]\n"))
    assert zh.convert("乐乐，行行") == "yue4 yue4 ， hang2 hang2"
    layers = [{"乐乐": "高兴"}, Lexicon({"乐乐": "lao4 lao4"})]
    assert zh.convert("乐乐，行行", lexicon=layers) == "lao4 lao4 ， hang2 hang2"
    assert zh.convert("乐乐", lexicon=layers[::-1]) == "gao1 xing4"
    for layer in layers:
        assert zh.convert("乐乐", lexicon=layer, overrides=[Override(0, 2, reading="le1 le2")]) == "le1 le2"


def test_changed_sources_are_read_again(zh, write):
    mapping = {"甲": None, "乙": None, "丙": None, "丁": None, "乐乐": {"reading": ""}}
    for reading in ("yue4 yue4", "lao4 lao4"):
        mapping["乐乐"]["reading"] = reading
        assert zh.convert("乐乐", lexicon=mapping) == reading
        assert zh.convert("乐乐", lexicon=write("a.tsv", f"乐乐\t{reading}")) == reading


def test_nothing_leaks_between_calls_or_threads(zh):
    def read(reading):
        return set(zh.convert_many(["乐乐"] * 300, lexicon=reading and {"乐乐": reading}))

    plain, readings = zh.convert("乐乐"), ["yue4 yue4", None, "lao4 lao4", "le1 le2"] * 20
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(read, readings)) == [{reading or plain} for reading in readings]


def test_the_fingerprint_follows_the_lexicon(zh):
    lexicons = [None, {"好": "hao4"}, {"好": "hao3"}, None]
    prints = [json.loads(zh.convert("好", "json", lexicon=lexicon))["fingerprint"] for lexicon in lexicons]
    assert len(set(prints)) == 3
    assert prints[0] == prints[3] == zh.fingerprint


def test_the_command_takes_several(run, write):
    first, second = write("a.csv", "乐乐,yue4yue4\n行行,hang2hang2"), write("b.csv", "乐乐,lao4lao4")
    assert run("analyze", "乐乐，行行", "--lexicon", first, "--lexicon", second)[1] == "lao4 lao4 ， hang2 hang2\n"
    status, _, error = run("analyze", "好", "--lexicon", first.with_name("none.csv"))
    assert status == 2
    assert "none.csv: No such file" in error


@pytest.mark.parametrize("text", ["王乐乐说好", "小乐乐来了", "我找李乐乐同学"])
def test_a_reading_holds_inside_a_name(zh, text):
    assert "yue4 yue4" in zh.convert(text, lexicon={"乐乐": "yue4 yue4"})
    assert "lao4 lao4" in zh.convert(text, lexicon=[{"乐乐": "yue4 yue4"}, {"乐乐": "lao4 lao4"}])


def test_a_reading_holds_only_in_the_known_words_that_are_built_on_it(zh):
    lexicon = {"乐乐": "yue4 yue4", "东西": "dong1 xi5", "人行": "ren2 hang2", "垃圾": "le4 se4", "企业": "qi4 ye4"}
    assert zh.convert("垃圾桶，企业家", lexicon=lexicon) == "le4 se4 tong3 ， qi4 ye4 jia1"
    assert zh.convert("快快乐乐，东西方，人行道", lexicon=lexicon) == zh.convert("快快乐乐，东西方，人行道")


@pytest.mark.parametrize(
    ("word", "reading", "text", "pinyin"),
    [
        ("人行", "ren2 hang2", "人行横道", "ren2 xing2 heng2 dao4"),
        ("人行", "ren2 hang2", "三人行必有我师", "san1 ren2 xing2 bi4 you2 wo3 shi1"),
        ("人行", "ren2 hang2", "人行今天降息", "ren2 hang2 jin1 tian1 jiang4 xi1"),
        ("同行", "tong2 xing2", "同行业", "tong2 hang2 ye4"),
        ("乐山", "yue4 shan1", "乐山市", "yue4 shan1 shi4"),
    ],
)
def test_an_entry_leaves_alone_a_word_that_holds_its_homograph(zh, word, reading, text, pinyin):
    assert zh.convert(text, lexicon={word: reading}) == pinyin


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("names.json", '{"乐乐": "yue4 yue4"}', "a lexicon is TSV, CSV"),
        ("names.yaml", "乐乐: yue4 yue4", "a lexicon is TSV, CSV"),
        ("names.csv", "词语,正确读音\n乐乐,yue4 yue4", "line 1: unknown column '正确读音'; did you mean '读音'"),
    ],
)
def test_a_lexicon_that_would_do_nothing_is_refused(write, name, content, message):
    with pytest.raises(FrontendError, match=message):
        Lexicon(write(name, content))


@pytest.mark.parametrize("sign", ["=", " = ", "＝", "=>", " -> ", "→", ":", ": ", "："])
def test_a_list_with_a_sign_between_word_and_reading(zh, write, sign):
    path = write("words.txt", f"# names\n乐乐{sign}yue4 yue4\n\n通义{sign}qiānwèn\n")
    assert zh.convert("乐乐用通义", lexicon=path) == "yue4 yue4 yong4 qian1 wen4"


@pytest.mark.parametrize("word, rest", [("E=mc2", " 10 n"), ("E=mc2", "\n云计算"), ("魔戒：王者归来", "")])
def test_a_sign_in_one_of_jiebas_words_is_part_of_it(zh, write, word, rest):
    assert zh.convert(word, "words", lexicon=write("words.txt", word + rest)) == word
