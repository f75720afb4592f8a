import json
import random
from itertools import groupby

import pytest

import frontend
from frontend import FrontendError, Override, Utterance
from frontend.core.config import Config
from frontend.core.files import CONFIGS, ROOT
from frontend.training.train import train

TEXTS = ["今日は3本の橋を渡りますか。", "", "ー", "「はい」と言った。ン", "1985年に、iPhoneを😀買った？", "ッッ、を"]


def accents(ja, text, **options):
    return ja.convert(text, "prosody", **options).strip("^$")


def pitches(utt):
    return "".join(syllable.pitch for syllable in utt.syllables)


def heights(utt):
    """The highest pitch in each mora."""
    found, clock, hz = [], 0.0, utt.f0.hz
    for word in utt.words:
        for syllable in word.syllables:
            start, clock = clock, clock + sum(phone.duration for phone in syllable.phones)
            found.append(max(hz[round(100 * start) : round(100 * clock)]))
        clock += word.pause
    return found


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("箸が", "ハ]シガ"),
        ("橋が", "ハ[シ]ガ"),
        ("端が", "ハ[シガ"),
        ("食べた", "タ]ベタ"),
        ("食べない", "タ[ベ]ナイ"),
        ("食べられる", "タ[ベラレ]ル"),
        ("行かなかった", "イ[カナ]カッタ"),
        ("行きません", "イ[キマセ]ン"),
        ("読んでいる", "ヨ]ンデイル"),
        ("東京大学", "ト[ーキョーダ]イガク"),
        ("ありがとうございます", "ア[リ]ガトーゴザイマス"),
        ("音声合成", "オ[ンセーゴ]ーセー"),
        ("私は学生です。", "ワ[タシワ#ガ[クセーデ]ス"),
        ("1985年に生まれた。", "セ]ン#キュ]ーヒャク#ハ[チジューゴネンニ#ウ[マレタ"),
        ("10チームが", "ジュ[ッチ]ームガ"),
        ("箸で食べて、橋を渡りますか？", "ハ]シデ#タ]ベテ_ハ[シ]オ#ワ[タリマ]スカ?"),
        ("いい天気ですね。", "テ]ンキデスネ"),
        ("そうですか？", "ソ]ーデスカ?"),
        ("明日も行きますか。", "マ]スカ?"),
    ],
)
def test_accents(ja, text, marked):
    assert accents(ja, text).endswith(marked)


def test_json_has_each_moras_pitch(ja):
    words = json.loads(ja.convert("箸で橋を", "json"))["words"]
    assert [syllable["pitch"] for word in words for syllable in word["syllables"]] == list("HLLLHL")
    assert [word["break"] for word in words] == [0, 1, 0, 4]


def test_a_phrase_of_one_mora_has_the_dictionarys_pitch(ja):
    assert (pitches(ja("木")), pitches(ja("気"))) == ("H", "L")


def test_a_phrase_rises_once_and_falls_at_most_once(ja):
    pieces = [*"のをた3本、おンーっ的。第？", "東京", "食べ", "ない", "です", "さん", "ABC", "高い", "魑魅"]
    generator = random.Random(0)
    for _ in range(300):
        utt, phrase = ja("".join(generator.choices(pieces, k=8))), ""
        for word in utt.words:
            phrase += "".join(syllable.pitch for syllable in word.syllables)
            if word.break_:
                shape = "".join(pitch for pitch, _ in groupby(phrase))
                assert len(phrase) < 2 or (shape in ("LH", "LHL", "HL") and phrase[0] != phrase[1]), utt.text
                phrase = ""


@pytest.mark.parametrize(
    ("reading", "marked"),
    [("ハ'シ", "ハ]シガ"), ("^は!し", "ハ]シガ"), ("ハシ＼", "ハ[シ]ガ"), ("^はし", "ハ[シガ"), ("ハ'シ'", "ハ[シ]ガ")],
)
@pytest.mark.parametrize("word", ["橋", "端", "箸"])
def test_marks_in_a_reading_set_the_accent(ja, word, reading, marked):
    assert accents(ja, f"<{word}|{reading}>が") == marked
    assert accents(ja, f'<speak><phoneme ph="{reading}">{word}</phoneme>が</speak>') == marked
    assert accents(ja, f"{word}が", lexicon={word: reading}) == marked
    assert ja.convert(f"<{word}|{reading}>が", "kana") == "ハシガ"


def test_a_downstep_arrow_in_ipa_sets_the_accent(ja):
    assert accents(ja, '<speak><phoneme alphabet="ipa" ph="haꜜɕi">橋</phoneme>が</speak>') == "ハ]シガ"


def test_a_reading_without_marks_keeps_the_dictionarys_accent(ja):
    assert accents(ja, "<橋|ハシ>が") == "ハ[シ]ガ"


@pytest.mark.parametrize("accent", range(5))
@pytest.mark.parametrize("text", ["青い東京に行く", "東京の大学", "東京大学です", "新しい東京まで"])
def test_a_lexicons_accent_holds_in_any_company(ja, text, accent):
    lexicon = {"東京": {"reading": "トーキョー", "accent": accent, "force": True}}
    word = next(word for word in ja(text, lexicon=lexicon).words if word.text == "東京")
    assert "".join(mora.pitch for mora in word.syllables) == ["LHHH", "HLLL", "LHLL", "LHHL", "LHHH"][accent]


def test_an_override_beats_the_lexicons_accent(ja):
    utt = ja("橋が", lexicon={"橋": "ハ'シ"}, overrides=[Override(0, 1, reading="^ハシ")])
    assert pitches(utt) == "LHH"


@pytest.mark.parametrize(
    ("text", "phones"),
    [
        ("学生です。", "g a k U s e e d e s U"),
        ("学生です？", "g a k U s e e d e s u"),
        ("明日", "a sh I t a"),
        ("進む", "s u s u m u"),
        ("切手", "k i cl t e"),
        ("月が", "ts U k i g a"),
    ],
)
def test_devoicing(ja, text, phones):
    utt = ja(text)
    assert json.loads(utt.export("phones"))["phones"] == phones.split()
    assert [mora.devoiced for mora in utt.syllables] == [mora.phones[-1].symbol in "IU" for mora in utt.syllables]


def test_phones_have_ids_and_tones(ja):
    written = json.loads(ja.convert("今日です", "ids"))
    assert written["tones"] == [1, 1, 0, 0, 0, 0, 0]
    assert len(set(written["ids"])) == 6


def test_the_curve_rises_falls_and_steps_down(ja):
    utt = ja("青い屋根の家が見える。")
    assert utt.export("prosody") == "^ア[オ]イ#ヤ]ネノ#イ[エ]ガ#ミ[エ]ル$"
    a, o, _, ya, _, no, i, e, *_ = heights(utt)
    assert o > 1.1 * a and ya > 1.15 * no and e > i
    assert o > ya > e


def test_a_question_ends_higher_than_a_statement(ja):
    asked, stated = (ja(f"読む{mark}").f0.hz for mark in "？。")
    assert max(asked[-55:]) > 1.3 * max(stated[-55:])


def test_ssml_sets_pauses_rate_and_pitch(ja):
    plain = ja("東京大学に行く")
    paused = ja('<speak>東京<break time="700ms"/>大学に行く</speak>')
    assert (paused.words[0].pause, paused.export("prosody")[:9]) == (0.7, "^ト[ーキョー_ダ")
    changed = ja('<speak><prosody rate="50%" pitch="+20%">東京大学に行く</prosody></speak>')
    lengths = [sum(phone.duration for phone in utt.phones) for utt in (plain, changed)]
    assert lengths[1] == pytest.approx(2 * lengths[0], 0.02)
    assert max(changed.f0.hz) == pytest.approx(1.2 * max(plain.f0.hz), 0.08)


def test_a_batch_reads_as_its_texts_do(ja):
    assert list(ja.convert_many(TEXTS * 2, "json")) == [ja.convert(text, "json") for text in TEXTS * 2]


def test_json_keeps_the_prosody(ja):
    utt = ja(TEXTS[0])
    restored = Utterance.from_json(utt.export("json"))
    assert [restored.export(name) for name in ("prosody", "phones")] == [utt.export("prosody"), utt.export("phones")]


def test_a_rerun_follows_an_edit(ja):
    utt = ja("橋が")
    before = heights(utt)
    for mora, pitch in zip(utt.syllables, "HLL", strict=True):
        mora.pitch = pitch
    assert heights(ja.rerun(utt, "devoice"))[0] > 1.1 * before[0]
    utt = ja("音声合成")
    utt.words[0].break_ = 1
    assert ja.rerun(utt, "phrase").export("prosody") == "^オ]ンセー#ゴ[ーセー$"


def test_a_rule_that_is_none_is_refused(tmp_path):
    (tmp_path / "endings.tsv").write_text("words\trule\nた\tflat\n", "utf-8")
    (tmp_path / "ja.yaml").write_text("extends: ja\nstages: {chunk: {endings: endings.tsv}}")
    with pytest.raises(FrontendError, match="'flat' is not a rule"):
        frontend.load(tmp_path / "ja.yaml")


def test_mandarin_has_no_accent_to_write(zh):
    with pytest.raises(FrontendError, match="cannot say zh"):
        zh.convert("你好", "prosody")


def test_training_rebuilds_the_stated_models(tmp_path):
    for name, folder in train(Config(CONFIGS / "ja.yaml"), ["strength", "intonation"], tmp_path, tmp_path, quiet=True):
        assert (folder / "card.json").read_bytes() == (ROOT / f"models/ja/{name}/card.json").read_bytes()


@pytest.mark.parametrize("text", ["設定→一般", "寝坊した💦十分遅れる", "千円（税込）", "すごい(^^)また来る"])
def test_a_sign_between_words_is_a_pause(ja, text):
    assert accents(ja, text).count("_") == 1


def test_a_noun_without_its_particle_is_a_phrase(ja):
    assert accents(ja, "目疲れた") == accents(ja, "目") + "#" + accents(ja, "疲れた")
