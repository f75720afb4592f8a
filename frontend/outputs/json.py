"""The whole utterance as one JSON object."""

import json
from array import array
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from typing import Any

from frontend.core.restore import FORMAT
from frontend.core.utterance import Utterance
from frontend.kernels.codes import UNSET
from frontend.kernels.json_writer import FRAME, NESTED, JsonWriter, PitchWriter
from frontend.outputs import phonetic
from frontend.outputs.written import WrittenFormat

_dump = json.JSONEncoder(ensure_ascii=False).encode
_PITCH = PitchWriter()
# What opens each part of the object that grows with the text. No string holds one, as its quotes would be escaped.
_SPOKEN, _HZ = ', "spoken": "', ', "hz": ['
_SECTIONS = (_SPOKEN, '", "sentences": [', '], "tokens": [', '], "words": [', '], "unread": [')


class Json(WrittenFormat):
    is_json = True
    gathers = True

    def build(self) -> JsonWriter:
        schema = self.schema
        strings = list(FRAME)
        bases = {}
        for name, vocabulary in schema.vocabularies.items():
            bases[name] = len(strings)
            if vocabulary is schema.syllables:
                strings += phonetic.pieces(schema.syllables, lambda syllable: _dump(syllable)[1:-1])
            else:
                strings += map(_dump, vocabulary.symbols)
        starts, fields = array("i", [0]), array("i")
        for tier in NESTED:
            for index, name in enumerate(schema.layout[tier]):
                column = schema.columns[f"{tier}.{name}"]
                if column.exported:
                    fields.extend((len(strings), index, column.decimals, bases.get(column.symbols or "", UNSET)))
                    strings.append(f"{_dump(name)}: ")
            starts.append(len(fields) // 4)
        return JsonWriter(strings, starts, fields, bases["syllable"])

    def write(self, utt: Utterance) -> list[str]:
        head = self._head(utt)
        texts = [f"{head}{body}{f0}" for body, f0 in zip(super().write(utt), _PITCH.write(utt), strict=True)]
        for passage, extras in utt.extras.items():
            texts[passage] = texts[passage][:-1] + _ending(extras) if extras else texts[passage]
        return texts

    def gather(self, text: str, pieces: Iterable[Utterance]) -> Iterator[str]:
        from frontend.outputs.spool import BLOCK, Spool

        extras: dict[str, Any] = {}
        with ExitStack() as stack:
            *spools, hz = (stack.enter_context(closing(Spool(", " * (at != _SPOKEN)))) for at in (*_SECTIONS, _HZ))
            tokens = 0
            for piece in pieces:
                piece.passage.token[0], tokens = tokens, tokens + piece.token.rows
                rest = super().write(piece)[0][:-1]
                for opening, spool in zip(reversed(_SECTIONS), reversed(spools), strict=True):
                    rest, _, section = rest.rpartition(opening)
                    spool.add(section)
                step, _, frames = _PITCH.write(piece)[0].rpartition(_HZ)
                hz.add(frames[:-3])
                for key, value in piece.extras.get(0, {}).items():
                    if isinstance(value, list):
                        extras.setdefault(key, []).extend(value)
                    else:
                        extras[key] = value
            yield f'{self._head(piece)}"text": "'
            yield from map(self._escape, (text[at : at + BLOCK] for at in range(0, len(text), BLOCK)))
            for opening, spool in zip(_SECTIONS, spools, strict=True):
                yield '"' * (opening == _SPOKEN) + opening
                yield from spool
            yield "]"
            if step:
                yield step + _HZ
                yield from hz
                yield "]}"
            yield _ending(extras)

    def _head(self, utt: Utterance) -> str:
        lang = self.schema.vocabularies["lang"].symbols[0]
        return f'{{"format": {FORMAT}, "fingerprint": {_dump(utt.fingerprint)}, "lang": {_dump(lang)}, '

    def _escape(self, text: str) -> str:
        unread = Utterance(self.schema)
        unread.fill([text])
        return super().write(unread)[0].rpartition(_SPOKEN)[0][len('"text": "') : -1]


def _ending(extras: dict[str, Any]) -> str:
    return f", {_dump(extras)[1:]}" if extras else "}"
