import pytest

import frontend
from frontend.core.errors import FrontendError


@pytest.fixture
def amended(write):
    def load(*rows):
        write("table.tsv", "\n".join(["phrase\treading\tsurface\tpos", *rows]))
        return frontend.load(write("config.yaml", "extends: zh\nstages: {amend: {tables: [./table.tsv]}}"))

    return load


def test_the_longest_phrase_wins(amended):
    assert amended("山水\tshan4 -", "山\tshan2").convert("山水，高山", "pinyin") == "shan4 shui3 ， gao1 shan2"


def test_a_rule_can_ask_for_a_reading_or_a_part_of_speech(amended):
    pipeline = amended("行\thang2>hang4", "和\than4\t\tc")
    assert pipeline.convert("银行和行人都和平", "pinyin") == "yin2 hang4 han4 xing2 ren2 dou1 he2 ping2"


def test_a_surface_leaves_the_reading(amended):
    syllable = amended("天空\t\t- kong5")("天空").words[0].syllables[1]
    assert (syllable.reading, syllable.surface) == ("kong1", "kong5")


def test_a_phrase_does_not_straddle_words(amended):
    assert amended("法国\tfa4 -").convert("办法国家有", "pinyin").startswith("ban4 fa3")


@pytest.mark.parametrize(
    ("row", "cause"),
    [("山水\tshan1", "for each character"), ("山\tshx1", "unknown syllable"), ("山,shan4", "for each character")],
)
def test_a_bad_row_is_named(amended, row, cause):
    with pytest.raises(FrontendError, match=f"table.tsv: 山.*{cause}"):
        amended(row)
