import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from frontend.kernels.json_lines import pick

NAMES = ("text", "id")
PIECES = [*'{}[]":, \\1', '"text"', '"id"', '"好"', '"a\\"b"', '"text": "x"', "null", "\t", "\0"]
VALUES = st.text(max_size=5) | st.integers() | st.none() | st.fixed_dictionaries({"text": st.lists(st.text("}"))})


@given(st.dictionaries(st.sampled_from([*NAMES, "tex", "好"]), VALUES, min_size=1), st.booleans(), st.booleans())
def test_values_are_those_of_the_object(record, escaped, tight):
    line = json.dumps(record, ensure_ascii=escaped and "好" not in record, separators=(",", ":") if tight else None)
    assert pick([line] * 2, NAMES, "pinyin") == [[record.get(name)] * 2 for name in NAMES]


@given(st.lists(st.sampled_from(PIECES), max_size=6).map("".join))
def test_only_json_is_taken(inside):
    for line in (f"{{{inside}}}", f'{{"id": {inside}}}', f'{{"id": 1{inside}'):
        try:
            columns = pick([line], NAMES, None)
        except ValueError:
            continue
        assert columns == [[json.loads(line, strict=False).get(name)] for name in NAMES]


@pytest.mark.parametrize("line", ['{"text": "a", "pinyin": 1}', '{"te\\u0078t": "a"}', '{"text": "a",}', '{"text": "a'])
def test_other_lines_are_left_to_the_decoder(line):
    with pytest.raises(ValueError):
        pick([line], NAMES, "pinyin")
