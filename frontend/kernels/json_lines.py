"""Takes a few values from each of many JSON objects, without building the objects."""

from json import JSONDecoder

_decode = JSONDecoder(strict=False).raw_decode


def pick(lines: list[str], names: tuple[str, ...], unwanted: str | None) -> list[list[object]]:
    """A column for each name, with None where a line lacks it.

    Raises ValueError unless each line is one object with no margin, no escape in a key, and no key `unwanted`.
    """
    columns: list[list[object]] = [[None] * len(lines) for _ in names]
    for row, line in enumerate(lines):
        at = expect(line, 0, ord("{"))
        while True:
            first = expect(line, skip_spaces(line, at), ord('"'))
            end = plain_end(line, first)
            at = skip_spaces(line, expect(line, skip_spaces(line, expect(line, end, ord('"'))), ord(":")))
            if unwanted is not None and has(line, first, end, unwanted):
                raise ValueError
            stop = plain_end(line, at + 1) if code_at(line, at) == ord('"') else len(line)
            if code_at(line, stop) == ord('"'):
                value, at = line[at + 1 : stop], stop + 1
            else:
                value, at = _decode(line, at)
            for place in range(len(names)):
                if has(line, first, end, names[place]):
                    columns[place][row] = value
            at = skip_spaces(line, at)
            if code_at(line, at) != ord(","):
                break
            at += 1
        if expect(line, at, ord("}")) < len(line):
            raise ValueError
    return columns


def code_at(line: str, at: int) -> int:
    return ord(line[at]) if at < len(line) else 0


def expect(line: str, at: int, code: int) -> int:
    if code_at(line, at) != code:
        raise ValueError
    return at + 1


def skip_spaces(line: str, at: int) -> int:
    while code_at(line, at) == ord(" "):
        at += 1
    return at


def plain_end(line: str, at: int) -> int:
    """The place of the next quotation mark or backslash."""
    size = len(line)
    while at < size and ord(line[at]) != ord('"') and ord(line[at]) != ord("\\"):
        at += 1
    return at


def has(line: str, first: int, end: int, name: str) -> bool:
    if end - first != len(name):
        return False
    at = first
    while at < end and ord(line[at]) == ord(name[at - first]):
        at += 1
    return at == end
