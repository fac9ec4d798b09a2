"""Plain text with one kind of line end, from a text with markup or encoding damage."""

import html
import re
import unicodedata
from collections.abc import Iterable

CJK = "\u3001-\u30ff\u3400-\u9fff"

_MISREAD = re.compile("[ÃÂ][\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]|â[€\x80]|ã[‚ƒ\x81-\x83]|ï¿½|ï»¿|‚Ä[ôúùò]|√[©≥°†]")
_LOST = re.compile(r"\ufffd|(?<=[^\W\d])\?+(?=[^\W\d])|(?<=\s)\?+(?=[^\W\d])")
_INVISIBLE = re.compile("\x1b\\[[0-9;]{0,20}m|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
_BLOCK_TAGS = "p|br|div|li|ul|ol|dl|dd|dt|tr|table|h[1-6]|blockquote|section|article|title|pre|hr"
_INLINE_TAGS = "a|b|i|u|em|strong|span|font|small|sup|sub|code|c|td|th|tbody|nowiki|img|html|head|body|meta|link|ins"
_HIDDEN = re.compile(r"<(script|style|del|s|strike|ref)\b[^<>/]{0,200}>|<!--|~~(?=\w)", re.I)
_SEE_ALSO = re.compile(r"^( {0,40})\.\. seealso::.*(?:\n{1,3}\1 +:ref:`[^`\n]*` *$)*", re.M)
_MARKUP = [
    (re.compile(pattern, re.I | re.M), plain)
    for pattern, plain in (
        (r"<BOOKMARK:[^<>]{0,100}>|\\\\(?=\s|$)", ""),
        (r"^ {0,40}\.\. admonition:: *(\w{1,20}) *$", r"\1:"),
        (r"^ {0,40}\.\. (?:_[^\n]{0,200}|[\w-]{1,40}::)|^ {0,40}([-~^#+])\1{3,200} *$", ""),
        (r":\w{1,20}:`([^`<]{0,200})(?:<[^`<>]{0,200}>)?`", r"\1"),
        (r"\{\{(?:CR )?Example\|", " Example: "),
        (rf"^[ \t]{{0,40}}(?:</?(?:{_BLOCK_TAGS})\b[^<>]{{0,300}}>)+|</?(?:{_BLOCK_TAGS})\b[^<>]{{0,300}}>$", ""),
        (rf"</?(?:{_BLOCK_TAGS})\b[^<>]{{0,300}}>", "\n"),
        (rf"</?(?:{_INLINE_TAGS}|!doctype)\b[^<>]{{0,300}}>", ""),
        (r"\[\[(?:category|カテゴリ):[^\[\]]{0,200}\]\]|\[(?:edit|editar|modifier|編集)\]", ""),
        (r"\[\[(?:[^\[\]|]{0,200}[|>])?([^\[\]]{0,200})\]\]", r"\1"),
        (r"\{\{(?:[^{}]{0,200}\|)?([^{}|]{0,200})\}\}", r"\1"),
        (r"\{\{CR\|[^{}|\n]{0,200}\||\}\}", ""),
        (r"\[([^\[\]]{0,200})\]\([^()\s]{0,300}\)", r"\1"),
        (r"\[https?://[^\s\[\]]{0,300}\s([^\[\]]{0,200})\]", r"\1"),
        (r"'{2,}|={2,}|[*_]+|^(?:> ?)+", ""),
    )
]
_SPLIT_NUMBER = re.compile(
    rf"([{CJK}][ (]?(?:[a-z]{{1,4}} ?)?[0-9.]{{0,6}})(?<=[0-9a-z.])\n(?!\d{{3}})([0-9a-z]+(?:\.\d+[a-z]?)?|\.\d+[a-z]?)"
)


def lost(text: str) -> int:
    """How many characters became a replacement mark or a question mark on the way to this file."""
    return len(_LOST.findall(text))


def misread(text: str) -> bool:
    """Whether UTF-8 was once read as a legacy encoding."""
    return bool(_MISREAD.search(text))


def plain(text: str) -> str:
    text = re.sub(r"\r\n?", "\n", text)
    if misread(text):
        text = "\n".join(_repaired(text.split("\n")))
    ends_lines = len(re.findall("[\u2028\x85]", text)) > text.count("\n")  # otherwise they stand inside rules
    text = re.sub("[\u2028\x85]", "\n" if ends_lines else " ", re.sub("[\x0b\x0c\u2029]", "\n", text))
    text = _SEE_ALSO.sub(lambda links: "\n" * links[0].count("\n"), _without_hidden(text))
    for pattern, replacement in _MARKUP:
        text = pattern.sub(replacement, text)
    text = re.sub(r"&#?\w{2,8};", lambda entity: html.unescape(entity[0]), text)
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text).replace("´", "'").replace("ʼ", "'"))
    text = re.sub(r"[^\S\n]+", " ", text).replace(" \n", "\n").replace("\n ", "\n")
    return _SPLIT_NUMBER.sub("\\1\\2\n", text)  # Japanese is wrapped anywhere, even inside a rule number


def _repaired(lines: list[str]) -> Iterable[str]:
    """The last byte of a closing quote seldom survives a misreading, so it is put back first."""
    from ftfy import fix_encoding

    budget = 3_000_000  # characters: more than a whole release, and repair is slow
    for line in lines:
        if misread(line) and (budget := budget - len(line) - 100) > 0:
            line = fix_encoding(re.sub(r"â€(?:[?\ufffd]|(?=\s|$))", "â€\x9d", line))
        yield line


def _without_hidden(text: str) -> str:
    """Comments, scripts, footnotes and struck-out words are not part of what a page says."""
    kept, position, unclosed = [], 0, set()
    for opening in _HIDDEN.finditer(text):
        closing = f"</{opening[1]}>" if opening[1] else {"<!--": "-->", "~~": "~~"}[opening[0]]
        if opening.start() < position or closing in unclosed:
            continue
        if (end := text.find(closing, opening.end())) < 0:
            unclosed.add(closing)
            continue
        kept += [text[position : opening.start()], "\n" * text.count("\n", opening.start(), end)]
        position = end + len(closing)
    return "".join([*kept, text[position:]])


def unwrapped(text: str) -> str:
    """One line. A break after a hyphen, or beside a Japanese character, stood for no space."""
    return " ".join(re.sub(rf"(?<=\w-)\n+|(?<=[{CJK}])\n+|\n+(?=[{CJK}])", "", text).split())
