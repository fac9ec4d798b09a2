import pytest

from pyengine.errors import InputError
from pyengine.text.decode import SIZE_LIMIT, decode_file

CURLY = "A departed player’s “last turn” isn’t kept."


@pytest.mark.parametrize(
    ("language", "encoding"),
    [
        *(
            ("ja", name)
            for name in ("utf-8", "utf-8-sig", "shift_jis", "euc_jp", "iso2022_jp", "utf-16-le", "utf-16-be")
        ),
        *((language, name) for language in ("es", "fr") for name in ("cp1252", "mac_roman", "cp437")),
    ],
)
def test_the_encoding_is_detected(retold, save, language, encoding):
    data = retold[language].encode(encoding)
    decoded = decode_file(save(data))
    assert decoded.text == data.decode(decoded.encoding) == retold[language]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((CURLY, name) for name in ("cp1252", "mac_roman")),
        ("플레이어가 게임을 떠나면 그 턴은 계속된다.", "cp949"),
        ("牌手离开游戏时，该回合继续进行。", "gb18030"),
        ("Когда игрок покидает партию, ход продолжается.", "cp1251"),
    ],
)
def test_a_few_characters_are_enough_to_tell(save, text, encoding):
    assert decode_file(save(text.encode(encoding))).text == text


def test_utf16_is_read_after_its_mark_was_destroyed(save):
    assert decode_file(save("\ufffd\ufffd".encode() + CURLY.encode("utf-16-le"))).text.endswith(CURLY)


def test_a_given_encoding_overrides_detection(save):
    assert decode_file(save("Dandân".encode("cp437")), "cp1252").text == "Dandƒn"


@pytest.mark.parametrize(
    ("content", "encoding", "cause"),
    [
        (b"caf\xe9", "utf-8", "byte 3 is not utf-8"),
        (b"text", "klingon", "no text encoding is called 'klingon'"),
        (b"text", "rot13", "no text encoding is called 'rot13'"),
        (b"\x89PNG\r\n\x1a\n" + bytes(40), None, "png; save it as plain text"),
        (b"{\\rtf1 text}", None, "RTF file; save it as plain text"),
        pytest.param(b" " * (SIZE_LIMIT + 1), None, "at most 8 MB", id="large"),
    ],
)
def test_what_cannot_be_decoded_is_refused_with_the_cause(save, content, encoding, cause):
    with pytest.raises(InputError, match=cause):
        decode_file(save(content), encoding)


def test_a_folder_or_a_missing_file_is_refused(tmp_path):
    for path in (tmp_path, tmp_path / "missing.txt"):
        with pytest.raises(InputError, match="cannot be read"):
            decode_file(path)
