"""The stages that hand text of other languages to their pipelines, and copy the answers in. See docs/languages.md."""

from array import array
from bisect import bisect_right
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, chain
from pathlib import Path
from typing import Any, ClassVar

from frontend.api.mixed import clauses
from frontend.api.mixed.clauses import Clause
from frontend.api.mixed.guest import Guest, Need, Token, Word
from frontend.core.config import presets
from frontend.core.errors import FrontendError, unknown
from frontend.core.files import read_table
from frontend.core.format import OWN_SOUNDS
from frontend.core.overrides import store
from frontend.core.schema import Column
from frontend.core.stage import Context, KernelStage, Stage, Step
from frontend.core.utterance import Utterance
from frontend.kernels import codes
from frontend.kernels.guests import ClauseFinder, GuestKernel, StretchFinder, Utterer, WordFinder, cue_table, written

Given = Mapping[int, tuple[int, str]]  # the caller's tags: by a span's first character, its end and its tag


def _given_tags(utt: Utterance) -> Given:
    return {it.first: (it.end, it.override.tag) for it in utt.overrides if it.override.tag and it.first < it.end}


class _FindingStage(Stage):
    """A compiled finder goes first, and only what it lists is dealt with here."""

    finder: ClassVar[type[GuestKernel]]

    @cached_property
    def _host(self) -> "Guests":
        return self.context.stage(Guests)

    def _take(self, utt: Utterance, given: Given) -> None:
        raise NotImplementedError

    def _found(self, utt: Utterance) -> None:
        self._take(utt, _given_tags(utt))

    def step(self, wanted: Collection[str]) -> Step:
        return self.finder(self._host.bits, self._found).step

    def __call__(self, utt: Utterance) -> None:
        self.step(())(utt)


class Guests(_FindingStage):
    """Has each clause of another language cut into tokens by its guest, and proposes those in place of the host's."""

    reads = ("char",)
    writes = ("char.proposal",)
    # On each character of such a clause: the row where it ends, and its language.
    columns = (Column("char.until", exported=False), Column("char.group", exported=False))

    @dataclass(frozen=True)
    class Options:
        configs: dict[str, Path] = field(default_factory=dict)  # by language, a preset or file in place of its own
        cues: dict[str, Path] = field(default_factory=dict)  # by language, the small words that show a clause

    def __init__(self, options: Any, context: Context) -> None:
        super().__init__(options, context)
        names = [language.name for language in context.languages]
        for name in {*options.configs} - {*names[1:]}:
            raise FrontendError(unknown("other language", name, names[1:]))
        self.guests: dict[int, Guest] = {}
        for number, language in enumerate(context.languages[1:], 1):
            config = Path(options.configs.get(language.name) or language.config or language.name)
            if config.suffix or config.name in presets():
                found = config if config.suffix else config.name
                self.guests[number] = Guest(language.name, found, context.schema.syllables)
            if language.name in options.configs and not (config.is_file() or config.name in presets()):
                raise FrontendError(f"there is no preset or file {config}")
        self._cues: dict[int, set[str]] = {}
        self.bits = 0  # of the languages that are looked for
        context.parts += self.guests.values()

    def load(self) -> None:
        """Until then, as in training, it finds nothing. So no model of the host's depends on a guest's."""
        self.bits = sum(1 << number for number in self.guests)
        for number in self.guests:
            if path := self.options.cues.get(self.context.languages[number].name):
                self._cues[number] = {word for row in read_table(path) for word in row[-1].split()}

    def step(self, wanted: Collection[str]) -> Step:
        return StretchFinder(self.bits, self._found, cue_table(chain(*self._cues.values()))).step

    def _take(self, utt: Utterance, given: Given) -> None:
        for clause in self._clauses(utt):
            self._propose(utt, clause, given)

    def _clauses(self, utt: Utterance) -> list[Clause]:
        judged = (clauses.judge(utt, it, self._cues.get(it.language, ())) for it in clauses.spans(utt))
        found = [clause for clause in judged if clause]
        if declared := clauses.declared(utt):
            languages = {row: language for language, first, end in found for row in range(first, end)} | declared
            found = [clause for clause in clauses.runs(utt, languages) if clause.language in self.guests]
        return found

    def read(self, utt: Utterance, clause: Clause, given: Given, need: Need) -> Iterator[tuple[int, int, Token]]:
        """The guest's tokens, but for punctuation, each with its rows of characters."""
        text, rows = written(utt, clause.first, clause.end)
        tags = tuple(
            (bisect_right(rows, first) - 1, bisect_right(rows, given[first][0] - 1), given[first][1])
            for first in range(clause.first, clause.end if given else 0)
            if first in given and given[first][0] <= clause.end
        )
        for token in self.guests[clause.language].read(text, tags, need):
            if token.words or token.tag not in ("PUNCT", "UNREAD"):
                yield rows[token.start], rows[token.end], token

    def _propose(self, utt: Utterance, clause: Clause, given: Given) -> None:
        for name, value in (("proposal", codes.UNSET), ("until", clause.end), ("group", clause.language)):
            utt.char.column(name)[clause.first : clause.end] = array("i", [value]) * (clause.end - clause.first)
        for first, end, _ in self.read(utt, clause, given, Need.TEXT):
            # A word of the user's lexicon must still win, and an uncut run of hanzi lose.
            utt.propose(first, end, -(1 if utt.char.kind[first] in clauses.UNSPACED else codes.SPAN_COST) / codes.NAT)

    def tokens(self, utt: Utterance, clause: Clause, given: Given, need: Need) -> Iterator[tuple[int, Token]]:
        """The guest's tokens that the host has too, with their rows there."""
        for first, end, token in self.read(utt, clause, given, need):
            row = utt.char.token[first]
            if utt.token.origin[row] == first and utt.token.length[row] == end - first:
                yield row, token


class GuestTokens(_FindingStage):
    """Gives the tokens of those clauses their language, their tags and what is said for them."""

    finder = ClauseFinder
    reads = ("token", "char.until")
    writes = ("token.tag", "token.lang", "token.until")  # the last as char.until, where the guest speaks for it

    def _take(self, utt: Utterance, given: Given) -> None:
        for clause in clauses.spans(utt):
            for row, token in self._host.tokens(utt, clause, given, Need.TEXT):
                if max(utt.token.saying[row], utt.token.reading[row]) < 0 and utt.token.tag[row] != codes.TAG_VERBATIM:
                    utt.token.until[row], utt.token.lang[row] = clause.end, clause.language
                    self._say(utt, row, token)

    def _say(self, utt: Utterance, row: int, token: Token) -> None:
        first = utt.token.origin[row]
        text = utt.decode("char", first, first + utt.token.length[row])
        tag = self.context.schema.vocabularies["tag"].ids.get(token.tag, codes.TAG_WORD)
        utt.token.tag[row], utt.token.choices[row] = tag, codes.UNSET
        if text != "".join(word.text for word in token.words) or tag > codes.TAG_UNREAD:
            said = "".join(word.text + _mark(word) for word in token.words[:-1])
            utt.token.saying[row] = store(utt, map(ord, said + "".join(word.text for word in token.words[-1:])))


def _mark(word: Word) -> str:
    """What follows a word inside an expansion. A script without spaces is not given any."""
    return chr(codes.PHRASE_MARK) if word.floor > 1 else chr(codes.WORD_MARK) * (word.text[-1] < "\u3000")


def _is_set_off(utt: Utterance, clause: Clause) -> bool:
    """Whether there are pauses on both sides, so that its breaks cannot move the host's, nor so change its sandhi."""
    first, last = (utt.char.token[row] for row in (clause.first, clause.end - 1))
    edges = utt.token.word[first], utt.token.word[last + 1] if last + 1 < utt.token.rows else utt.word.rows
    return all(edge == 0 or utt.word.floor[edge - 1] >= codes.CLAUSE_BREAK for edge in edges)


class GuestReadings(_FindingStage):
    """Has every word of another language read by its guest, unless the format only spells such words."""

    finder = WordFinder
    reads = ("word", "letter", "token.until", "char.until")
    writes = ("word.reading", "word.size", "word.guess")

    def step(self, wanted: Collection[str]) -> Step:
        finder = self.finder(self._host.bits, self._found)
        return finder.run if OWN_SOUNDS in wanted else finder.step

    def _take(self, utt: Utterance, given: Given) -> None:
        for language, first, end in clauses.spans(utt):
            if utt.token.until[utt.word.token[first]] < 0:
                self._read_words(utt, self._host.guests[language], range(first, end), given)
            else:
                self._read_clause(utt, clauses.around(utt, utt.token.origin[utt.word.token[first]]), given)

    def _read_clause(self, utt: Utterance, clause: Clause, given: Given) -> None:
        apart = _is_set_off(utt, clause)
        for row, token in self._host.tokens(utt, clause, given, Need.SOUND):
            if utt.token.until[row] >= 0:
                self._share(utt, row, token.words, apart)

    def _read_words(self, utt: Utterance, guest: Guest, words: range, given: Given) -> None:
        text, starts, tags = "", [], []
        for word in words:
            letter, token = utt.word.letter[word], utt.word.token[word]
            starts.append(len(text))
            text += utt.decode("letter", letter, letter + utt.word.length[word])
            if utt.token.origin[token] in given and utt.letter.origin[letter] >= 0:
                tags.append((starts[-1], len(text), given[utt.token.origin[token]][1]))
            text += ", " if utt.word.floor[word] > 1 and word + 1 < words.stop else " "
        found: list[list[Token]] = [[] for _ in words]
        for read in guest.read(text, tuple(tags), Need.WORDS):
            found[bisect_right(starts, read.start) - 1] += [read] * bool(read.words)
        for word, tokens in zip(words, found, strict=True):
            self._tell(utt, word, [each for read in tokens for each in read.words])
            self._retag(utt, utt.word.token[word], word, tokens)

    def _retag(self, utt: Utterance, token: int, word: int, tokens: Sequence[Token]) -> None:
        """Only the guest knows whether a run of letters is spelled."""
        tags = self.context.schema.vocabularies["tag"]
        if (
            len(tokens) == 1
            and utt.token.length[token] == utt.word.length[word]
            and utt.token.tag[token] > codes.TAG_VERBATIM
        ):
            utt.token.tag[token] = tags.ids.get(tokens[0].tag, utt.token.tag[token])

    def _share(self, utt: Utterance, token: int, told: Sequence[Word], phrased: bool) -> None:
        """The host may have cut the same letters into other words."""
        first = end = utt.token.word[token]
        while end < utt.word.rows and utt.word.token[end] == token:
            end += 1
        starts = list(accumulate(utt.word.column("length")[first:end], initial=0))[:-1]
        shares: list[list[Word]] = [[] for _ in starts]
        for start, word in zip(accumulate((len(word.text) for word in told), initial=0), told, strict=False):
            if shares:
                shares[bisect_right(starts, start) - 1].append(word)
        for row, share in enumerate(shares, first):
            self._tell(utt, row, share)
            if phrased and share:
                utt.word.best[row] = min(share[-1].break_, codes.CLAUSE_BREAK)

    def _tell(self, utt: Utterance, word: int, told: Sequence[Word]) -> None:
        utt.word.reading[word] = store(utt, (syllable for each in told for syllable in each.readings))
        utt.word.saying[word] = store(utt, (syllable for each in told for syllable in each.surfaces))
        if not all(each.readings for each in told):
            utt.token.tag[utt.word.token[word]] = codes.TAG_UNREAD


class GuestSurfaces(KernelStage):
    """Gives those words the surfaces that their own phonology gave them."""

    reads = ("syllable", "syllable.reading", "word.guess")
    writes = ("syllable.surface",)

    def build(self) -> Utterer:
        return Utterer()
