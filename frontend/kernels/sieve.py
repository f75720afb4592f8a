"""Tells at a glance the usual text, in which no markup can start."""

from array import array

BEYOND = 0xFFFF  # stands for every later character too
FIRST = 1
ANYWHERE = 2
PAIRED = 4


class Sieve:
    """`firsts` are signs only at the start of a text, as an item's number is; `signs` are so anywhere.

    `paired` are signs too, but for a single run of one or two, which has nothing to pair with, and for the
    backticks that open a ``quotation''.
    """

    def __init__(self, firsts: str, signs: str, paired: str, longest: int) -> None:
        self.longest = longest
        self.table = array("b", bytes(BEYOND + 1))
        for characters, places in ((firsts, FIRST), (signs, FIRST | ANYWHERE), (paired, PAIRED)):
            for character in characters:
                self.table[min(ord(character), BEYOND)] |= places

    def passes(self, text: object) -> bool:
        """Whether this is a string of at most `longest` characters, none of which is a sign."""
        if type(text) is not str:
            return False
        string: str = text
        if len(string) > self.longest:
            return False
        found = paired = before = 0
        is_quoted = numbered = False
        place = FIRST
        for character in string:
            code = ord(character)
            places = self.table[min(code, BEYOND)]
            found |= places & place
            if places & PAIRED:
                paired += 1 if self.table[min(before, BEYOND)] & PAIRED else 2
                is_quoted = paired == 3 and code == before == ord("`")
            elif is_quoted and code == before == ord("'"):
                paired, is_quoted = 0, False
            before = code
            if numbered and (code == ord(".") or code == ord(")")):
                return False
            numbered = (numbered or place == FIRST) and character.isdecimal()
            place = ANYWHERE
        return found == 0 and paired <= 3
