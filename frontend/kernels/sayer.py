"""What every script needs in order to turn tokens into the spoken text and its words."""

from frontend.kernels import codes
from frontend.kernels.buffers import Ints
from frontend.kernels.tables import Kernel, Tables
from frontend.kernels.tokenizer import Characters
from frontend.kernels.transducer import Transducer


class Sayer(Kernel):
    """`starts` has the transducer's start state for each tag, and `fallback` is the tag that reads any digits."""

    def __init__(self, characters: Characters, transducer: Transducer, starts: Ints, fallback: int) -> None:
        self.characters = characters
        self.transducer = transducer
        self.starts = starts
        self.tags = len(starts)
        self.fallback = fallback

    def expand(self, utt: Tables, token: int, first: int, end: int) -> bool:
        """Whether the token is said otherwise than it is written. If so, that is left in the output tier."""
        at = utt.token.saying[token]
        if at >= 0:
            utt.output.resize(0)
            while utt.saying.code[at] >= 0:
                row = utt.output.add()
                utt.output.code[row] = utt.saying.code[at]
                at += 1
            return True
        tag = utt.token.tag[token]
        kind = utt.char.kind[first]
        spelled = kind == codes.HAN or (kind == codes.NUMERAL and utt.token.group[token] != codes.GROUP_PROPOSED)
        if spelled or tag == codes.TAG_PUNCT or tag == codes.TAG_VERBATIM:
            return False
        if (
            0 <= tag < self.tags
            and self.starts[tag] >= 0
            and self.transducer.rewrite(utt, self.starts[tag], first, end)
        ):
            return True
        return kind == codes.DIGIT and self.transducer.rewrite(utt, self.starts[self.fallback], first, end)

    def add_letter(self, utt: Tables, token: int, code: int, origin: int) -> int:
        letter = utt.letter.add()
        utt.letter.sentence[letter] = utt.token.sentence[token]
        utt.letter.token[letter] = token
        utt.letter.code[letter] = code
        utt.letter.origin[letter] = origin
        utt.letter.char[letter] = utt.char.char[origin] if origin >= 0 else self.characters.fold(code)
        return letter

    def add_punctuation(self, utt: Tables, token: int, first: int, end: int) -> None:
        kind = utt.char.kind[first]
        for row in range(first, end):
            if utt.char.kind[row] != codes.IGNORED:
                self.add_letter(utt, token, utt.char.code[row], row)
        word = utt.word.rows - 1
        if word >= 0 and utt.word.sentence[word] == utt.token.sentence[token] and kind != codes.IGNORED:
            earlier = utt.word.punct[word]
            if earlier == 0 or kind > self.characters.kind(earlier) or utt.char.char[first] == ord("?"):
                utt.word.punct[word] = utt.char.char[first]
            if kind == codes.CLAUSE or kind == codes.STOP:
                self.raise_floor(utt, token, codes.CLAUSE_BREAK)
            elif kind == codes.LIST or (kind == codes.PERIOD and utt.char.kind[first - 1] != codes.UPPER):
                self.raise_floor(utt, token, codes.PHRASE_BREAK)

    def start_word(self, utt: Tables, token: int, first: int, end: int, form: int) -> int:
        """Makes a word of these letters."""
        word = utt.word.add()
        for letter in range(first, end):
            utt.letter.word[letter] = word
        verbatim = utt.token.tag[token] == codes.TAG_VERBATIM
        kind = codes.LETTER if verbatim else self.characters.kind(utt.letter.code[first])
        if kind == codes.LETTER and not verbatim:  # я好 has a syllable, and so needs a language
            for letter in range(first + 1, end):
                if self.characters.kind(utt.letter.code[letter]) <= codes.NUMERAL:
                    kind = codes.HAN
        utt.word.sentence[word] = utt.token.sentence[token]
        utt.word.token[word] = token
        utt.word.letter[word] = first
        utt.word.length[word] = utt.word.size[word] = end - first
        utt.word.lang[word] = self.characters.languages[kind]
        utt.word.form[word] = form
        utt.word.first[word] = utt.letter.char[first]
        utt.word.last[word] = utt.letter.char[end - 1]
        utt.word.punct[word] = utt.word.floor[word] = 0
        return word

    def raise_floor(self, utt: Tables, token: int, level: int) -> None:
        """Asks for at least this break after the latest word, if it is in this token's sentence."""
        word = utt.word.rows - 1
        if word >= 0 and utt.word.sentence[word] == utt.token.sentence[token]:
            utt.word.floor[word] = max(utt.word.floor[word], level)
