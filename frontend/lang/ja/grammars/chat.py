"""What chat adds to text: faces drawn with signs, which like emoji are only a pause, and the w of a laugh."""

import pynini

from frontend.lang.grammars.parts import PAUSE, Grammars, add, alt, drop, many, one_of, opt, say, seq, without

_SIGNS = "^_´`'・･·•;:><≧≦=@*°˘ˊˋ¯‾￣⌒◕◔●〃~〜-−+#,.˙˃˂ᵕ꒳◡‿▽∇△□◇⊂⊃☆★♡♪/\\"
_MOUTHS = "ωεoO0〇vwー∀Ддз艸ロヮ人"
_TELLING = "^_´`・･•;≧≦°˘ˊˋ¯‾￣⌒◕◔˙˃˂ᵕ꒳◡‿∀Дд"  # a bracket with none of these holds a sign or a formula
_LEFT_ARMS = "\\ヽヾΣ∑٩⊂"
_RIGHT_ARMS = ("/", "ノ", "ノシ", "ゞ", "۶", "⊃", "v", "b")
_PAIRED_ARMS = (("m", "m"), ("o", "o"), ("p", "q"), ("d", "b"), ("ヾ", "ノ"))


def _face() -> pynini.Fst:
    sign, mouth = one_of(_SIGNS + " "), one_of(_MOUTHS)
    signs = many(sign, 1)
    features = alt(
        seq(opt("o"), signs, many(seq(mouth, signs), 1), opt("o")),
        seq(opt("o"), sign, signs, opt("o")),
        seq(many(sign), one_of("∀Дд"), many(sign)),
    )
    plain = many(one_of(set(_SIGNS + _MOUTHS + " ") - set(_TELLING)))
    closed = seq(many(sign), alt(seq("T", alt(sign, mouth), "T"), seq(">", opt(mouth), "<"), "-ω-"), many(sign))
    head = seq("(", alt(without(features, plain), closed), ")")
    armed = seq(opt(one_of(_LEFT_ARMS)), head, opt(one_of(_RIGHT_ARMS)))
    return drop(
        alt(armed, *(seq(left, head, right) for left, right in _PAIRED_ARMS), "^_^", "^^;", "orz", many("z", 3))
    )


def extend(grammars: Grammars) -> Grammars:
    face, laugh = _face(), many("w", 2)
    return grammars | {
        **{tag: seq(alt(grammars[tag], face), add(PAUSE)) for tag in ("EMOJI", "EMOJI:named")},
        "EXPN": alt(grammars["EXPN"], say(alt("w", laugh), "ワラ")),
    }
