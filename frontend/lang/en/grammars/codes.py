"""Numbers that name something: phone numbers, postcodes, addresses, versions, models and identifiers."""

import string

import pynini

from frontend.lang.grammars.parts import (
    PAUSE,
    WORD,
    Grammars,
    add,
    alt,
    alternating,
    digit,
    disfavoured,
    drop,
    joined,
    letter,
    many,
    one_of,
    only,
    opt,
    seq,
    times,
    without,
)

from .numerals import cardinal, decimals, digit_name, digits, in_pairs, label, plural, said, spelled, to, two_digits


def _telephone() -> pynini.Fst:
    pause = add(PAUSE)

    def group(least: int, most: int = 0) -> pynini.Fst:
        return digits(least, most or least)

    mark = seq(drop(one_of("-. ")), pause)
    area = alt(only("800", cardinal(3)), disfavoured(group(3)))
    bracketed = seq(drop("("), area, drop(seq(")", opt(one_of(" -")))), pause)
    local = seq(group(3), mark, group(4))
    country = seq(opt(said("+", "plus")), said("1", "one"), opt(drop(one_of("-. "))), pause)
    extension = seq(pause, said(seq(opt(" "), "x"), "extension"), group(2, 5))
    american = seq(opt(country), alt(bracketed, seq(area, mark)), local, opt(extension))
    free = only(seq("8", digit(2)), area)
    word_number = seq(country, free, drop("-"), pause, many(alt(capital(), seq(drop("-"), add(WORD))), 2), capital())
    groups = many(seq(mark, group(2, 8)), 1, 5)
    abroad = seq(
        said("+", "plus"),
        alt(
            group(7, 15),
            seq(
                group(1, 3), opt(mark, alt(group(1), seq(drop("("), group(1, 4), drop(")"), opt(group(1, 4))))), groups
            ),
        ),
    )
    abroad = without(abroad, seq("+", digit(1, 3), ".", digit(2, 8)), seq("+", digit(1, 3), one_of(" -"), digit(2, 5)))
    trunk = alt(only(seq("0", digit(1, 4)), digits()), only(seq("1", one_of("38"), "00"), seq(group(1), cardinal(3))))
    spaced = seq(alt(trunk, seq(drop("("), trunk, drop(")"))), many(seq(drop(one_of(" -")), pause, group(3, 6)), 2, 3))
    return alt(
        american,
        word_number,
        disfavoured(abroad, 2),
        disfavoured(spaced, 2),
        seq(only(seq("0", digit(4)), digits()), drop(" "), pause, group(6)),
        seq(group(3), drop("-"), pause, group(4)),
        disfavoured(seq(group(3), pause, group(3), pause, group(4))),
    )


def capital() -> pynini.Fst:
    return one_of(string.ascii_uppercase)


def _version() -> pynini.Fst:
    part = alt(cardinal(3), only(digit(4), in_pairs()), disfavoured(digits(2)))
    dotted = seq(part, many(seq(said(".", "point"), alt(part, spelled("x"))), 1))
    named = alt(seq(said(one_of("vV"), "version"), opt(drop(".")), dotted), seq(said("v", "version"), cardinal(2)))
    minor = seq(cardinal(1), said(".", "point"), cardinal(2))
    span = only(
        seq(digit(), ".", digit(1, 2), one_of("-–"), digit(), ".1", digit()), seq(minor, to(), minor)
    )  # 3.9-3.12
    return alt(seq(alt(dotted, named), opt(said("+", "plus"))), span)


def _model() -> pynini.Fst:
    """Letters and numbers in turn: B12, x86, 1080p, Qwen2.5, and Llama-3.1-70B, which holds no range."""
    number = seq(label(), opt(said(".", "point"), alt(digit_name(), cardinal(2))))
    letters = alt(spelled(letter()), seq(add(WORD), many(letter(), 2)))
    several = seq(add(WORD), many(capital(), 1), plural(only(digit(1, 3), label())), drop("s"))  # MP3s
    named = seq(add(WORD), capital(), many(letter(), 2), opt(drop("-")))
    sized = seq(named, only(seq(digit(), opt(".", digit())), number), drop("-"), cardinal(3), spelled(one_of("Bb")))
    aperture = seq(spelled("f"), drop("/"), cardinal(2), opt(decimals()))
    oil = seq(cardinal(2), spelled("W"), drop("-"), cardinal(2))
    apart = seq(cardinal(3), drop(" "), spelled(one_of("AJKNVW")))  # where the letter is no unit
    mixed = disfavoured(without(alternating(letters, number), number, letters))
    return alt(mixed, several, sized, aperture, oil, apart, _dotted())


def _dotted() -> pynini.Fst:
    """Names in code, such as os.path."""
    part = seq(said(".", "dot"), add(WORD), one_of(string.ascii_lowercase), many(letter(), 1))
    return seq(add(WORD), many(letter(), 2), many(part, 1))


def _identifier() -> pynini.Fst:
    letters = alt(
        spelled(many(capital(), 1, 4)),
        disfavoured(seq(add(WORD), many(letter(), 1)), 2),
        disfavoured(spelled(many(one_of("abcdef"), 1))),
    )
    block = alternating(letters, digits())
    anything = many(alt(letter(), digit()))
    long = only(
        alt(seq(anything, digit(5), anything), seq(anything, times(seq(digit(), many(letter(), 1)), 2), anything)),
        block,
    )
    dash = seq(drop("-"), add(PAUSE))
    upper = many(alt(capital(), digit()), 1)
    grouped = only(seq(upper, "-", upper, many(seq("-", upper), 1)), joined(block, dash))
    hexadecimal = alt(digit(), *"abcdef")
    uuid = only(
        seq(times(hexadecimal, 8), times(seq("-", times(hexadecimal, 4)), 3), "-", many(hexadecimal, 1)),
        joined(block, dash),
    )
    numbers = seq(digits(2), dash, digits(2))
    space = seq(drop(" "), add(PAUSE))
    card = seq(joined(digits(4, 4), space, 4), opt(space, digits(2, 2)))
    masked = seq(drop(many(seq(alt(many("*", 4), many("•", 4)), opt(one_of(" -"))), 1)), digits(3, 4))
    coded = alt(without(long, many(digit())), without(grouped, many(alt(capital(), "-"))), uuid, numbers, card, masked)
    return alt(coded, seq(said("#", "number"), alt(only(seq(anything, digit(3), anything), block), numbers)))


def build() -> Grammars:
    paired = only(digit(3, 4), label())
    house = alt(cardinal(2), paired)
    bearing = alt(*(said(name[0], name) for name in ("North", "West")))  # which are units too
    return {
        "NTEL": _telephone(),
        "NZIP": seq(digits(5, 5), opt(drop("-"), add(PAUSE), digits(4, 4))),
        "NADDR": alt(
            paired,
            seq(said("#", "number"), paired),
            seq(two_digits(), only(digit(3), label())),
            seq(house, drop(" "), bearing, opt(drop("."))),
        ),
        "VERSION": _version(),
        "MODEL": _model(),
        "NIDE": _identifier(),
    }
