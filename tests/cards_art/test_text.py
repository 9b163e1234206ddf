import fontpkg
import pytest
from PIL import Image, ImageDraw, ImageStat

from cards_art import check_font, drawable, fonts
from cards_art.right_to_left import visual_order
from cards_art.scene import ListScene
from cards_art.text import label
from cards_art.typeset import draw_line, line_length
from tests.cards_art.pixels import drawn


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("João Ștefan Zoë", "João Ștefan Zoë"),
        ("Joa\u0303o", "João"),
        ("Дмитрий", "Дмитрий"),
        ("محمد שרה", "محمد שרה"),
        ("𝓐𝓷𝓪 Ｂｏ", "Ana Bo"),
        ("ᴀɴᴀ 🅱🅾", "ANA BO"),
        ("Nguyễn", "Nguyên"),
        ("🔥 Ana 👩\u200d👩\u200d👧\ufe0f Bo 🇧🇷", "Ana Bo"),
        ("\u202eAna\n\tBo\x00\ud800", "Ana Bo"),
        ("Z" + "\u0308\u0300" * 20 + "ed", "Z\u0308ed"),
        ("Γιώργος 2", "Giorgos 2"),
        ("李明 🔥", "LiMing"),
        ("민수", "MinSu"),
        ("अर्जुन", "arjun"),
        ("Zoë ツ", "Zoë"),
        ("ᗩᑎᗩ 🔥", ""),
        ("\u3164\u200b\u0301", ""),
        ("", ""),
    ],
)
def test_names_are_reduced_to_what_the_font_has(name, expected):
    assert drawable(name) == expected


def test_a_missing_glyph_is_never_drawn_even_if_the_caller_lets_it_through():
    def titled(title: str) -> bytes:
        return drawn(ListScene(title, "", (), ()))

    assert titled("Ana 山🔥\n") == titled("Ana") != titled("Ann")


@pytest.mark.parametrize("line", ["AVATAR-Toyota", "João/Ștefan(2)", "Дмитрий,1ª"])
def test_a_line_of_single_letters_matches_freetypes_own(line):
    ours, theirs = Image.new("L", (400, 35)), Image.new("L", (400, 60))
    draw_line(ours, line, 30, fonts.BOLD, 2, range(35))
    face = fonts.font(30, fonts.BOLD, fonts.SHAPES_TEXT)
    ImageDraw.Draw(theirs).text((2, 10), line, 255, face)
    assert line_length(line, 30, fonts.BOLD) == pytest.approx(face.getlength(line), abs=3)
    assert ours.getbbox()[2] == pytest.approx(theirs.getbbox()[2], abs=3)
    # As much ink, so no letter, accent or tail is missing.
    assert ImageStat.Stat(ours).sum == pytest.approx(ImageStat.Stat(theirs).sum, rel=0.003)


def test_text_shrinks_then_wraps_then_shortens():
    words = "Contraflor al resto"
    roomy, shrunk = (label(words, 30, width, "white", "panel") for width in (400, 220))
    assert shrunk.text == words
    assert shrunk.height < roomy.height
    wrapped = label(words, 30, 120, "white", "panel", 60)
    assert wrapped.text == words
    assert wrapped.height > roomy.height
    assert label(words, 30, 120, "white", "panel").text.endswith("…")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ana", "Ana"),
        ("1st: שרה (2)", "1st: הרש (2)"),
        ("דן 12 לוי", "יול 12 ןד"),
        ("محمد", "\ufeaa\ufee4\ufea4\ufee3"),
        ("سلام", "\u0645\ufefc\ufeb3"),
    ],
)
def test_right_to_left_names_are_joined_and_ordered_without_a_shaper(text, expected):
    assert visual_order(text) == expected


def test_arabic_is_drawn_joined_without_a_shaper(monkeypatch):
    monkeypatch.setattr(fonts, "SHAPES_TEXT", False)
    apart = fonts.font(31, fonts.BOLD, False).getlength("سميح")
    assert 30 < label("سميح", 31, 400, "white", "panel").width < 0.85 * apart


def test_a_font_that_cannot_be_loaded_is_an_os_error(monkeypatch, tmp_path):
    check_font()
    monkeypatch.setattr(fontpkg, "path", lambda _: tmp_path / "Rubik[wght].ttf")
    with pytest.raises(OSError, match="cannot open"):
        check_font()
