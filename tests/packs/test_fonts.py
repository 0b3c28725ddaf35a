import pytest
from media_files import font, with_files
from tiny_game import only, pointed_at

from rondel.packs.glyphs import OWN_FONTS, glyphs_of, own_font

FONT = "fonts: {kana: {file: kana.ttf}}\n"
JAPANESE = "translations: {ja: {language: ja, name: 日本語, texts: {Rat: ねずみ}}}\n"


def test_a_translation_without_its_font_is_one_warning(tiny):
    fault = tiny.fault(JAPANESE)
    assert (fault.severity, fault.code) == ("warning", "missing-glyph") and pointed_at(fault).startswith("日")
    assert all(letter in fault.message for letter in "日本語ねずみ")


def test_only_what_the_font_lacks_is_named(tiny):
    fault = only(tiny.check(with_files(tiny.mod(FONT + JAPANESE), {"kana.ttf": font("日本語ねみ")})))
    assert fault.message.startswith("No font has ず (U+305A), so") and pointed_at(fault).startswith("ずみ")


def test_a_translation_with_its_font_is_faultless_and_cannot_affect_play(tiny):
    mod = with_files(tiny.mod(FONT + JAPANESE), {"kana.ttf": font("日本語ねずみ")})
    assert tiny.check(mod) == []
    assert tiny.load(mod).packs[-1].only_translates


@pytest.mark.parametrize(
    "content",
    [
        "items: {cup: {name: ★}}",
        r'items: {cup: {name: "\u2605"}}',
        'actions:\n  wish:\n    during: turn\n    do: say "A ★ falls."',
        "modes: {plain: {}, odd: {patch: {enemies.rat.name: ★}}}",
    ],
)
def test_any_text_for_players_is_checked(tiny, content):
    assert "U+2605" in tiny.fault(content).message


def test_the_name_of_a_pack_is_checked(tiny):
    assert "U+2605" in only(tiny.check(tiny.mod(manifest="id: mod\nversion: 1.0.0\nname: ★"))).message


def test_comments_and_what_the_window_can_draw_are_no_fault(tiny):
    assert tiny.faults("# 日本語\nitems: {cup: {name: Чаша → Κύπελλο…}}") == []


def test_the_windows_fonts_have_all_of_latin_1():
    latin = {letter for letter in map(chr, range(256)) if letter.isprintable()}
    assert all(latin <= glyphs_of(own_font(name)) for name in OWN_FONTS.values())


@pytest.mark.parametrize("data", [b"", b"Letters.", font("a")[:-20]], ids=["empty", "text", "cut short"])
def test_a_damaged_font_is_one_warning(tiny, data):
    fault = only(tiny.check(with_files(tiny.mod(FONT + JAPANESE), {"kana.ttf": data})))
    assert (fault.severity, fault.code) == ("warning", "bad-font") and pointed_at(fault).startswith("kana.ttf")
