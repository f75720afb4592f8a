import io
import tarfile

import pytest

from frontend.core.files import ROOT
from frontend.training.ja import english, everyday, sources
from frontend.training.ja.readers import labelled


@pytest.fixture
def listed(monkeypatch):
    words = {
        "誘う": sources.Listed(["さそう"], sources.RIM, ("さそう",), "godan"),
        "気付く": sources.Listed(["きづく"], sources.RIM, ("きづく",), "godan"),
        "通う": sources.Listed(["かよう"], sources.RIM, ("かよう",), "godan"),
        "通る": sources.Listed(["とおる"], sources.RIM, ("とおる",), "godan"),
    }
    monkeypatch.setattr(sources, "jmdict", lambda: words)
    monkeypatch.setattr(sources, "jmnedict", dict)


def test_only_sentences_with_ruby_throughout_are_read(tmp_path):
    story = "青《あお》い空《そら》を｜見上《みあ》げた。\r\n煙草《たばこ》と酒《さけ》と鮨《すし》を買う。".encode(
        "cp932"
    )
    with tarfile.open(tmp_path / "stories.tar", "w") as archive:
        member = tarfile.TarInfo("story.txt")
        member.size = len(story)
        archive.addfile(member, io.BytesIO(story))
    (example,) = everyday.stories(tmp_path / "stories.tar", tmp_path)
    assert labelled(example) == "|青(アオ)い|空(ソラ)を|見上(ミア)げた。"


def test_a_form_of_two_verbs_is_not_labelled(listed, tmp_path):
    texts = " ".join(map(labelled, everyday.words(tmp_path, tmp_path)))
    assert "|誘(サソ)った" in texts
    assert "|通(カヨ)います" in texts
    assert not any(f"|通({stem})った" in texts for stem in ("カヨ", "トオ"))


def test_a_particle_is_dropped_unless_that_makes_another_word(listed, tmp_path):
    (tmp_path / "talk.txt").write_text("でも、|頭(アタマ)が|痛い(イタイ)。\n|気(キ)が|付く(ツク)。\n", "utf-8")
    assert list(map(labelled, everyday.clipped_readings(tmp_path, tmp_path))) == ["|頭(アタマ)|痛い(イタイ)。"]


@pytest.mark.parametrize(
    ("word", "phones", "expected"),
    [
        ("find", "F AY1 N D", "ファインド"),
        ("started", "S T AA1 R T IH0 D", "スターテッド"),
        ("cats", "K AE1 T S", "キャッツ"),
        ("functions", "F AH1 NG K SH AH0 N Z", "ファンクションズ"),
        ("useful", "Y UW1 S F AH0 L", "ユースフル"),
        ("compare", "K AH0 M P EH1 R", "コンペア"),
    ],
)
def test_english_sounds_become_katakana(word, phones, expected):
    assert english.katakana(word, phones.split(), english.read_sounds(ROOT / "lexicons/ja")) == expected
