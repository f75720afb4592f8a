import pytest

from frontend import FrontendError
from frontend.core.files import read_columns

NAMES = ("phrase", "reading", "surface", "pos")


@pytest.mark.parametrize(
    "content",
    [
        "phrase\treading\tsurface\tpos\n垃圾\tle4 se4\n和\than4\t\tc\n",
        "垃圾\tle4 se4\n和\than4\t\tc",
        "词语\t读音\n垃圾\tle4 se4\n和\than4\t\tc",
        '\ufeffMy table;;\r\n;;\r\nPOS;Note;Reading; Phrase\r\n;"a;b";le4 se4 ;垃圾\r\n;;\r\nc;;han4;和\r\n',
        '# Taiwan\n"phrase", "reading", "pos"\n垃圾, le4 se4\n\n和, han4, c\n',
    ],
)
def test_a_table_reads_alike_however_it_was_saved(write, content):
    assert read_columns(write("a.tsv", content), NAMES) == [["垃圾", "le4 se4", "", ""], ["和", "han4", "", "c"]]


@pytest.mark.parametrize("header", ["phrase\treadng", "word\treading\tpos"])
def test_a_misnamed_column_is_refused(write, header):
    with pytest.raises(FrontendError, match=r"a\.tsv: unknown column"):
        read_columns(write("a.tsv", f"{header}\n和\than4\n"), NAMES)
