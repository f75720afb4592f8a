"""Turns a fuzzer's bytes into awkward texts. Coverage does not see into kernels, so the pieces must lead there."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def pieces(listed: str) -> list[str]:
    """They are parted by white space, and ␣ stands for a space inside one."""
    return [piece.replace("␣", " ") for piece in listed.split()]


WORDS = {
    "zh": pieces(
        "银行 行长 一 不 儿 花儿 了 的 还 好 张三丰 先生 長樂 二○○八 看看 𠮷 两 年 月 日 个 元 第 点 万 分之 啊 嗯 "
        "第三章 一、 欧阳 一会儿 不对 他说 〇 ㄅ 鿕 ⼈ 得 地 · 号"
    ),
    "en": pieces(
        "the␣ The␣ a␣ A I␣ read␣ record is␣ of␣ to Dr.␣ St. U.S. etc. No. It's 's ’ n't May␣ st th s am p.m. NASA FBI "
        "iPhone McDonald btwn co- naïve Æ ß İ ﬁ xqzt mmm III Henry␣ ft kg GPU x e é AT&T www. .com http:// a@b"
    ),
    "ja": pieces(
        "今日 は を へ の です ます か 行っ た 東京 本 人 日 月 分 つ 円 一 十 百 万 何 々 ヶ 〆 ゝ ゞ ヽ ー ッ っ "
        "ャ ょ ン ヴ コーヒー ｶﾞ ﾟ ｰ \u3099 ゛ ・ 〜 《かん》 ｜ （きょう） お さん 令和 ㍻ ㌔ ゐ ゟ ヷ ㇰ 髙 鬱 (土)"
    ),
}
FIGURES = pieces(
    "0 1 2 3 8 00 10 15 100 2024 1,200 3.5 13800138000 99999999999999999999 １２ ① ² ½ Ⅻ ٣ 𝟗 % - – : / $ ¥ € ℃ ° + = "
    "× ~ # @ & ^ _ \\ \\frac{ } { √ 12:30 2024-03-05 5'10\" ™ → ★ ○ α"
)
PUNCTUATION = [*"。，、！？?!.,;…—“”\"'‘《》「」()（）[]  ", ". ", ", ", "\n", "\r\n", "\r", "\n\n", "\t", "\u3000"]
ODD = [
    *"\0\x1b\x1c\x7f\x85\xa0\xad\u200b\u200d\u2028\u202e\ufeff\ufe0f\u0301\u20e3\udfff\ud800\ufffd\uffff\ue000",
    *pieces("\U0010ffff \U000e0100 😀 👍🏽 👨‍👩‍👧 🇯🇵 1️⃣ я Привет 한 ع ก ǅ ﷺ \x1b[1;32m \x1b[0m"),
]
MARKDOWN = pieces(
    "** * _ __ ` ``` ~~ #␣ -␣ 1.␣ >␣ | |-| |:-:|-| --- === [x] [ ]( ![ ][ [^1] [a]:␣ &lt; &#x597D; &#0; &#10; "
    "\\* \\( \\) $$ < > <b> </b> <br> <!-- --> "
    "<think> </think> <好|hao4> <read|R␣EH1␣D> <今日|キョ'ー> <a| |ma1> <speak> </speak>"
)
READINGS = pieces("hao3 yin2␣hang2 huar1 r5 lǜ ㄏㄠˇ キョー きょ'う ー ッ ^ ! ' R␣EH1␣D AH0 K təˈmeɪ ˈ /a/ xaŋ˧˥ 5 . -")
_SIZES = pieces("0 1 80% -20% -100% +2st 9999st 200Hz 0Hz +6dB 2.5s 1ms 0s 60s 1e9 nan x-slow high silent none strong")
_KINDS = pieces("cardinal ordinal digits characters telephone date time duration fraction currency unit address bleep")
ELEMENTS: dict[str, dict[str, Sequence[str]]] = {
    **{name: {} for name in ("s", "p", "desc", "x:y")},
    "w": {"role": ["n", "VB", "名詞"]},
    "sub": {"alias": [*FIGURES[:14], "", " ", "。", "a. B", "好。好", "キョー", "я", "&#10;"]},
    "say-as": {"interpret-as": _KINDS, "format": ["dmy", "md", "y", "hms"]},
    "phoneme": {"ph": READINGS, "alphabet": ["pinyin", "kana", "ipa", "cmu", "sapi", "zhuyin"]},
    "break": {"time": _SIZES[10:14], "strength": ["none", "weak", "x-strong"]},
    "prosody": dict.fromkeys(("rate", "pitch", "range", "volume"), _SIZES),
    "prosody ": {"duration": _SIZES[10:14], "contour": ["(0%,+0%) (100%,+4st)", "(50%,high)", "(0%,-99%)"]},
    "emphasis": {"level": ["strong", "reduced", "none"]},
    "lang": {"xml:lang": ["en-US", "zh", "ja", "fr"]},
    "mark": {"name": ["m", "&lt;"]},
    "voice": {"name": ["v"]},
}
_ESCAPES = str.maketrans({"<": "&lt;", "&": "&amp;"} | dict.fromkeys("\0\x1b\x1c\udfff\ud800\uffff"))


class Dice:
    """Each choice takes one byte, so that a small change to the bytes is a small change to the case."""

    def __init__(self, data: bytes) -> None:
        self._bytes = iter(data)

    def below(self, limit: int) -> int:
        return next(self._bytes, 0) % limit

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def character(self) -> str:
        return chr(self.pick((0, 0, 0, 0x10000, 0x20000)) + 256 * self.below(256) + self.below(256))

    def join(self, pools: Sequence[Sequence[str]], most: int) -> str:
        """Now and then a piece is any character at all, or is repeated past the length of a sentence."""
        parts = []
        for _ in range(self.below(most + 1)):
            luck = self.below(128)
            piece = self.character() if luck > 120 else self.pick(self.pick(pools))
            parts.append(piece * {1: 2, 2: 3, 3: 9, 4: 300 // len(piece)}.get(luck, 1))
        return "".join(parts)

    def text(self, language: str, *more: Sequence[str], most: int = 16) -> str:
        own, other = WORDS[language], self.pick(list(WORDS.values()))
        return self.join([own, own, own, other, FIGURES, FIGURES, PUNCTUATION, PUNCTUATION, ODD, *more], most)

    def ssml(self, language: str, depth: int = 0) -> str:
        """Well formed, and mostly with sound values."""
        parts = []
        for _ in range(self.below(6 - depth)):
            if depth > 2 or not self.below(2):
                parts.append(self.text(language, most=4).translate(_ESCAPES))
                continue
            name, attributes = self.pick(list(ELEMENTS.items()))
            given = [key for place, key in enumerate(attributes) if not (place and self.below(3))]
            listed = "".join(f' {key}="{self.pick(attributes[key])}"' for key in given)
            content = "" if name in ("break", "mark") else self.ssml(language, depth + 1)
            parts.append(f"<{name}{listed}>{content}</{name}>")
        return "".join(parts) if depth else f"<speak>{''.join(parts)}</speak>"

    def damage(self, text: str, pool: Sequence[str]) -> str:
        """Replaces a few short stretches."""
        for _ in range(self.below(4)):
            at = (256 * self.below(256) + self.below(256)) % (len(text) + 1)
            text = text[:at] + self.join([pool], 1) + text[at + self.pick((0, 0, 1, 1, 2, 5)) :]
        return text
