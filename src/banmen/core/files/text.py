"""Turning bytes into the text that their author meant."""

import codecs
import re
import unicodedata
from collections.abc import Iterator

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE_BYTES = 1 << 16
_DECLARED = re.compile(rb"\bCA\[([\w-]{2,20})\]")
# Names that programs give to what is really a wider character set.
_WIDER = {"gb2312": "gb18030", "gbk": "gb18030", "shift_jis": "cp932", "big5": "cp950", "euc_kr": "cp949"}
_DECLARABLE = {*_WIDER.values(), "euc_jp", "cp1250", "cp1251", "koi8-r", "iso8859-2"}
_COLOR = r"\x1b\[[0-9;]*+m"
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_DEBRIS = re.compile(f"{_COLOR}|{_CONTROL.pattern}")
# Random bytes have one control character in ten.
_CHARACTERS_A_CONTROL = 50
_LINE_END = re.compile("(?<!\r)\r++\n|[\r\x0b\x0c\x85\u2028\u2029]")
_LINE = re.compile(r"^.*$", re.MULTILINE)
# Each only where Western text has it: the bytes of Ž, Œ and the quotation marks also begin common kanji.
_WESTERN_LETTER = re.compile(
    r"(?<=[a-z])[ß-ÿ]{2}|(?<=[A-Za-z])[À-ÿ]|[À-ÿ](?=[A-Za-z])|[ŠŽŒšžœ“‘](?=[A-Za-z][a-z])|(?<=[a-z]{2})[šžœ”’]"
    r"|(?<= )[–—](?= )|(?<![^ -~\n])[\xa0×©]"
)
# NFKC would make digits of these move numbers, and join them to the move before.
_CIRCLED_NUMBER = re.compile("[①-⑳㉑-㉟㊱-㊿❶-❿⓫-⓴]")
_LOOKALIKES = {
    **dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad")),
    **dict.fromkeys(map(ord, "‐‑‒–—―−"), "-"),
    **dict.fromkeys(map(ord, "“”„"), '"'),
    ord("×"): "x",
}


def decode(data: bytes) -> str:
    """Text with `\\n` line ends, from UTF-8, UTF-16, UTF-32, Shift-JIS, GBK, Windows-1252 or what SGF's CA names.

    >>> decode("黒の勝ち\\r\\n".encode("shift_jis")), decode("黑方胜".encode("gbk")), decode("Hervé".encode("cp1252"))
    ('黒の勝ち\\n', '黑方胜', 'Hervé')
    """
    return with_plain_lines(data.decode(_encoding(data), errors="replace"))


def with_plain_lines(text: str) -> str:
    """Also without control characters, and the colours of text that was copied from a terminal."""
    return _DEBRIS.sub("", _LINE_END.sub("\n", text)).removeprefix("\ufeff")


def plain(text: str) -> str:
    """Without full-width forms, invisible characters, and the dashes and quotes of word processors."""
    return (
        text if text.isascii() else unicodedata.normalize("NFKC", _CIRCLED_NUMBER.sub(" ", text)).translate(_LOOKALIKES)
    )


def is_text(data: bytes) -> bool:
    sample = data[:1024]
    text = re.sub(_COLOR, "", sample.decode(_wide_encoding(sample) or "latin-1", errors="replace")).rstrip("\0\x1a")
    return len(_CONTROL.findall(text)) * _CHARACTERS_A_CONTROL <= len(text)


def lines(text: str) -> Iterator[str]:
    """One at a time, so that a long file is not held twice."""
    return (line[0] for line in _LINE.finditer(text))


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero half of every ASCII character.
    sample = data[:1024].rstrip(b"\0")
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) * 8 >= len(sample) > 0 and min(even, odd) * 4 < max(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _encoding(data: bytes) -> str:
    if wide := _wide_encoding(data):
        return wide
    if data.isascii() or data.startswith(codecs.BOM_UTF8) or _fits(data, "utf-8"):
        return "utf-8"
    declared = _declared(data)
    if declared and _fits(data, declared):
        return declared
    first = next(re.finditer(rb"[\x80-\xff]", data)).start()
    sample = data[max(first - 2, 0) :][:_SAMPLE_BYTES]
    return max(("utf-8", "cp1252", "gb18030", "cp932"), key=lambda encoding: _likelihood(sample, encoding))


def _fits(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True


def _declared(data: bytes) -> str | None:
    found = _DECLARED.search(data, 0, _SAMPLE_BYTES)
    try:
        name = codecs.lookup(found[1].decode()).name if found else ""
    except LookupError:
        return None
    name = _WIDER.get(name, name)
    return name if name in _DECLARABLE else None


def _likelihood(sample: bytes, encoding: str) -> float:
    """The share of the characters beyond ASCII that are common ones where this encoding is used."""
    text = sample.decode(encoding, errors="replace")
    others = [character for character in text if not character.isascii()]
    if encoding == "cp1252":
        common = sum(map(len, _WESTERN_LETTER.findall(text)))
    else:
        common = sum(character != "\ufffd" and _is_common(character, encoding) for character in others)
    return common / len(others)


def _is_common(character: str, encoding: str) -> bool:
    if encoding == "gb18030":
        return bool(character.encode("gb2312", errors="ignore"))
    if encoding == "cp932":  # signs, kana and the first level of kanji
        code = character.encode("cp932", errors="ignore")
        return len(code) == 2 and code[0] <= 0x98
    return True
