"""Tells at a glance the usual text, in which no markup can start."""

from array import array

BEYOND = 0xFFFF  # stands for every later character too
FIRST = 1
ANYWHERE = 2
PAIRED = 4


class Sieve:
    """`firsts` are signs only at the start of a text, as an item's number is; `signs` are so anywhere.

    `paired` are signs too, but for a single run of one or two, which has nothing to pair with.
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
        found = paired = 0
        latest = numbered = False
        place = FIRST
        for character in string:
            code = ord(character)
            places = self.table[min(code, BEYOND)]
            found |= places & place
            if places & PAIRED:
                paired += 1 if latest else 2
            latest = places & PAIRED != 0
            if numbered and (code == ord(".") or code == ord(")")):
                return False
            numbered = (numbered or place == FIRST) and character.isdecimal()
            place = ANYWHERE
        return found == 0 and paired <= 3
