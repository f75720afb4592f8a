"""Finds a whole word by its hash, whatever its case."""

from collections.abc import Mapping

from frontend.kernels import codes, keys
from frontend.kernels.buffers import Ints
from frontend.kernels.tier import Tier, unset_ints


class WordTable:
    """A slot is (the high half of a word's key, its value). The low half says where to start looking.

    Spellings are not kept: about one word in a billion that the table lacks is taken for one that it has.
    """

    def __init__(self, slots: Ints) -> None:
        self.slots = slots
        self.mask = len(slots) // 2 - 1

    def locate(self, key: int) -> int:
        slot = key & self.mask
        while self.slots[2 * slot + 1] >= 0 and self.slots[2 * slot] != key >> 31:
            slot = (slot + 1) & self.mask
        return 2 * slot

    def get(self, key: int) -> int:
        return self.slots[self.locate(key) + 1]

    def find(self, tier: Tier, first: int, end: int) -> int:
        return self.get(keys.of(tier, first, end))

    def put(self, word: str, value: int) -> None:
        """The slots start unset, are a power of two in number, and must never all be used."""
        key = 0
        for character in word:
            key = keys.extend(key, ord(character))
        at = self.locate(key)
        self.slots[at] = (key >> 31) & codes.HASH_MASK
        self.slots[at + 1] = value


def word_table(values: Mapping[str, int]) -> WordTable:
    """Words that come first are found soonest. At least a quarter of the slots stay empty."""
    table = WordTable(unset_ints(2 << (len(values) * 4 // 3).bit_length()))
    for word, value in values.items():
        table.put(word, value)
    return table
