import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import frontend
from frontend import FrontendError, Utterance
from frontend.core.files import read_table
from frontend.lang.ja import kana

PIECES = "漢字 東京 走 る は ｜ 《 》 （ ） かんじ とうきょう ｶ ﾞ ゝ 々 ー ャ キ 〜 3 本 a GPT 。 、 髙 ○ 〇"
PIECES += " 「 。」 ？ と って"
texts = st.lists(st.sampled_from([*PIECES.split(), " ", "\n"]), max_size=14).map("".join)


@pytest.fixture(scope="module")
def ja():
    return frontend.load("ja")


@pytest.mark.parametrize(("text", "expected"), read_table(Path(__file__).with_name("reading_cases.tsv")))
def test_readings(ja, text, expected):
    assert ja.convert(text, "kana") == expected


def test_decomposed_text_reads_as_composed(ja):
    text = "ペンギンがごはんを食べる"
    assert ja.convert(unicodedata.normalize("NFD", text)) == ja.convert(text)


def test_lines_without_punctuation_stay_apart(ja):
    assert ja.convert("# 果物\n- 桃。\n- 梨\n- 柿") == "クダモノ モモ。ナシ カキ"


def test_half_width_kana_are_spoken_in_one_width(ja):
    assert ja.convert("ｶﾞｲﾄﾞ", "spoken") == "ガイド"


def test_no_phrase_starts_inside_a_drawl(ja):
    assert "#" not in ja.convert("すごーーい", "prosody")


@pytest.mark.parametrize("frame", ["男性（{}歳）が", "約{}分かかる。", "同{}％増", "昭和{}年に"])
def test_two_kanji_digits_read_as_a_number(ja, frame):
    for value in (value for value in range(10, 100) if value % 10 != value // 10 + 1):
        figures = "".join("〇一二三四五六七八九"[int(digit)] for digit in str(value))
        assert ja.convert(frame.format(figures)) == ja.convert(frame.format(value))


def test_a_long_vowel_holds_the_phone_before_it(ja):
    assert [phone.symbol for phone in ja("東京").phones] == ["t", "o", "o", "ky", "o", "o"]


def test_katakana_words_stay_whole(ja):
    assert (
        ja.convert("アメリカを。ジャガイモやズビャグォンが", "words") == "アメリカ を 。 ジャガイモ や ズビャグォン が"
    )


def test_words_have_what_the_dictionary_says_of_their_reading(ja):
    chopsticks, _, eats = ja("箸で食べる").words
    assert (chopsticks.accent, chopsticks.pos) == (1, "名詞")
    assert (eats.accent, eats.conjugation, eats.inflection) == (2, "一段", "基本形")


def test_a_base_is_one_token_with_its_ruby(ja):
    utt = ja("｜本気《マジ》で走《はし》る")
    assert [(token.start, token.end) for token in utt.tokens] == [(0, 7), (7, 8), (8, 14)]
    assert (utt.spoken, utt.words[-1].accent) == ("本気で走る", 2)


def test_a_sign_with_ruby_is_read(ja):
    assert ja.convert("｜＋《プラス》です") == "プラスデス"


def test_a_repeat_mark_does_not_pair_with_one_in_the_next_text(ja):
    assert next(ja.convert_many(["を々", "々"])) == ja.convert("を々")


@pytest.mark.parametrize("text", ["ﾟ", "゛あ", "\u20e3，"])
def test_a_lone_mark_stays_out_of_the_words_after_a_trip_through_json(ja, text):
    assert Utterance.from_json(ja.convert(text, "json")).export("words") == ja.convert(text, "words")


def test_an_unlisted_latin_word_is_transliterated(ja):
    (word,) = ja("blorkament").words
    assert word.guessed == 1
    assert "".join(mora.reading for mora in word.syllables).endswith("メント")


def test_letters_are_spelled_where_the_caller_asks(ja):
    assert ja.convert('<speak><say-as interpret-as="characters">JAL</say-as></speak>') == "ジェーエーエル"


def test_what_cannot_be_read_is_listed(ja):
    assert [token.text for token in ja("犬と안녕").tokens if token.tag == "UNREAD"] == ["안녕"]


def test_a_doubtful_cut_has_less_confidence(ja):
    least = [min(token.confidence for token in ja(text).tokens) for text in ("学校へ行く", "龐煖聚慎扈鵬")]
    assert least[0] > 0.9 and least[1] < least[0]


@pytest.mark.parametrize(
    "content",
    [
        "単語,読み,アクセント\n東雲堂,しののめどう,3\n",
        "\ufeffword\treading\taccent\r\n東雲堂\tｼﾉﾉﾒﾄﾞｳ\t3\r\n",
        "東雲堂,シノノメドウ,3/6\n",
        "東雲堂　しののめどう 3\n",
        "東雲堂,,,1,名詞,固有名詞,一般,*,*,*,東雲堂,シノノメドウ,シノノメドウ,3/6,C1\n",
    ],
)
def test_a_lexicon_gives_kana_and_an_accent(ja, write, content):
    morae = ja("東雲堂", lexicon=write("words.csv", content)).syllables
    assert "".join(mora.reading for mora in morae) == "シノノメドウ"
    assert "".join(mora.pitch for mora in morae) == "LHHLLL"


def test_an_entry_does_not_garble_a_longer_unknown_word(ja):
    assert ja.convert("ズビグポ", lexicon={"ビグ": "バグ"}) in ("ズビグポ", "ズバグポ")


@pytest.mark.parametrize(
    ("entry", "cause"), [({"reading": "hashi"}, "in kana"), ({"reading": "はし", "accent": 3}, "has 2 morae")]
)
def test_a_wrong_entry_is_refused(ja, entry, cause):
    with pytest.raises(FrontendError, match=cause):
        ja.convert("橋", lexicon={"橋": entry})


@settings(max_examples=150)
@given(st.lists(texts, max_size=3))
def test_a_batch_reads_as_its_texts_do(ja, batch):
    assert list(ja.convert_many(batch, "kana", markup="plain")) == [ja.convert(text, markup="plain") for text in batch]


@settings(max_examples=150)
@given(texts)
def test_tokens_cover_the_text_and_a_stream_agrees(ja, text):
    utt = ja(text, markup="plain")
    covered = "".join(text[token.start : token.end] for token in utt.tokens)
    assert "".join(covered.split()) == "".join(text.split())
    pieces = list(ja.stream(text, markup="plain"))
    assert [mora.reading for piece in pieces for mora in piece.syllables] == [mora.reading for mora in utt.syllables]
    assert [it.end for piece in pieces for it in piece.sentences] == [it.end for it in utt.sentences]


@pytest.mark.parametrize(
    "sentences",
    [
        ["「はい。」と言った。", "「え？」って聞いた。"],
        ["「急げ！」の一声で走る。"],
        ["本当？", "とても嬉しい。"],
        ["「はい。」", "彼は言った。"],
    ],
)
def test_a_quotation_stays_with_the_words_that_report_it(ja, sentences):
    text = "".join(sentences)
    assert [text[it.start : it.end] for it in ja(text).sentences] == sentences
    assert [piece.spoken for piece in ja.stream(iter(text))] == sentences


def test_kana_are_cut_into_morae_and_folded():
    assert kana.morae("きょうｦｯチャー") == ["キョ", "ウ", "オ", "ッ", "チャ", "ー"]
    assert kana.pronounced("せいとう") == "セートー"
    assert kana.folded("とうきょうへは、") == kana.folded("トーキョーエワ") == "トオキョオエワ"


def test_explanations_name_the_other_reading_and_ruby(ja):
    reasons = {reason.what: reason for reason in ja.explain("辛い物を食《た》べる")}
    assert (reasons["reading 辛い"].value, reasons["reading 辛い"].runner_up) == ("カ ラ イ", "ツライ")
    assert reasons["reading 食べる"].cause == "ruby"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("営業は月・水・金です。", "ゲツ・スイ・キン"),
        ("毎週火・木に開催します。", "カ・モクニ"),
        ("毎週火・木曜日", "カ・モクヨービ"),
        ("定休日：水/木", "スイ/モク"),
        ("日・水は休み", "ニチ・スイ"),
        ("ゴミは火、木、土に出す。", "カ、モク、ド"),
        ("火・水・風の属性", "ミズ・カゼ"),
        ("その日、水を飲んだ。", "ソノヒ、ミズオ"),
        ("水・火に強い", "ミズ・ヒ"),
    ],
)
def test_days_of_the_week_are_known_by_their_order_in_a_list(ja, text, expected):
    assert expected in ja.convert(text, "kana")
