"""Music, fonts and sprite sheets, in a window without a display or a sound device."""

import io
from itertools import islice

import pytest
from media_files import font, sheet, with_files
from PIL import Image, ImageDraw, ImageFont

from rondel.packs.glyphs import own_font
from rondel.packs.samples import samples_of
from rondel.storage.preferences import load_preferences
from rondel.window import theme

TUNES = """
music:
  road: {voices: {tune: {notes: C4 E4}}}
  fight: {when: in_battle(), volume: 80%, voices: {tune: {notes: A3}}}
"""


def play(bench, rules, files):
    (bench.folder / "mod").mkdir(exist_ok=True)
    with_files(bench.folder / "mod", files)
    return bench.play(rules)


def volumes(bench, seconds):
    """Of the tunes that are playing after that time, by id."""
    music = bench.director.music
    bench.director.update(0)
    music.worker.submit(int).result()  # waits for the first samples
    bench.director.update(seconds)
    players = {
        tune.id: track.player for tune in bench.session.interface.music if (track := music.tracks.get(tune.sound))
    }
    return {id_: round(player.volume, 2) for id_, player in players.items() if player and player.playing}


@pytest.fixture
def listening(bench):
    bench.play(TUNES).paused = True
    yield bench
    bench.director.music.stop()


def test_one_tune_fades_into_the_next(listening):
    assert volumes(listening, 0.75) == {"road": 0.25}
    assert volumes(listening, 5) == {"road": 0.5}
    while not listening.session.holds(listening.session.interface.music[1].when):
        assert listening.session.act("tick")
    assert volumes(listening, 0.75) == {"road": 0.25, "fight": 0.2}
    assert volumes(listening, 0.75) == {"fight": 0.4}


def test_music_has_its_own_volume_and_is_muted_with_the_rest(listening):
    from rondel.window.scenes.settings import SettingsScene

    listening.director.open(SettingsScene(listening.director, listening.director.stage))
    listening.click("setting", "music_volume")
    assert volumes(listening, 5) == {"road": 0.75}
    assert (load_preferences()[0].music_volume, load_preferences()[0].volume) == (75, 50)
    listening.director.key("M")
    assert volumes(listening, 5) == {}


def test_a_reload_that_leaves_a_tune_alone_does_not_start_it_again(listening):
    volumes(listening, 5)
    listening.play(TUNES + "items: {cup: {}}").paused = True
    assert volumes(listening, 0) == {"road": 0.5}


def test_a_loop_goes_round_without_a_gap_and_a_bad_file_ends(listening):
    from rondel.window.music import looped

    score = listening.session.interface.music[0].sound
    once = list(samples_of(score))
    assert list(islice(looped(score), 3 * len(once))) == once * 3
    assert list(looped(b"La la.")) == []


@pytest.mark.parametrize(
    ("cut", "layout", "cells"),
    [
        ("size: 16", {}, [1, 2, 3, 4, 5, 6]),
        ("size: 16, row: 2", {}, [4, 5, 6]),
        ("size: 16, row: 2, cells: [3, 1, 3]", {}, [6, 4, 6]),
        ("size: [8, 24], cells: 5, gap: 1, margin: 2", {"size": (8, 24), "gap": 1, "margin": 2}, [5]),
    ],
)
def test_frames_are_cut_from_a_sheet(bench, cut, layout, cells):
    play(bench, f"sprites: {{moth: {{image: cave.png, cut: {{{cut}}}}}}}", {"cave.png": sheet(**layout)})
    pictures, area = bench.director.stage.pictures, 8 * 24 if layout else 16 * 16
    frames = [pictures.image("moth", index).getcolors() for index in range(len(cells) + 1)]
    opaque = [[(count, colour[0]) for count, colour in frame if colour[3]] for frame in frames]
    assert opaque == [[(area, cell)] for cell in (*cells, cells[0])]


def test_a_font_draws_only_what_the_windows_own_lack(bench):
    canvas = bench.window.ui.canvas
    bench.play()
    usual = canvas.width_of("a", theme.BODY)
    play(bench, "fonts: {kana: {file: kana.ttf}}", {"kana.ttf": font("aね", 2000)})
    assert canvas.width_of("aね", theme.BODY) == usual + 32
    canvas.text("aね", canvas.screen, theme.BODY)
    ink = canvas.quads[-1][0].image.getchannel("A")
    assert ink.crop((round(usual), 0, *ink.size)).histogram()[255] >= 32 * 10


def test_a_font_replaces_what_it_asks_to_and_only_in_its_language(bench):
    rules = "fonts: {wide: {file: wide.ttf, replaces: [headings], language: ja}, plain: {file: plain.ttf}}"
    session = play(bench, rules, {"wide.ttf": font("aね", 2000), "plain.ttf": font("ね")})
    canvas, widths = bench.window.ui.canvas, {}
    for language in (None, "ja"):
        bench.director.use_media(session.interface, language)
        widths[language] = [
            canvas.width_of(*each) for each in (("a", theme.HEADING), ("a", theme.BODY), ("ね", theme.BODY))
        ]
    assert widths["ja"] == [48, widths[None][1], 32]
    assert widths[None][0] < 24 and widths[None][2] == 16


def test_japanese_wraps_between_characters_but_not_before_a_full_stop(bench):
    play(bench, "fonts: {kana: {file: kana.ttf}}", {"kana.ttf": font("ね。")})
    assert bench.window.ui.canvas.wrap("1 ねねねねねね。ね", theme.BODY, 64) == ("1 ねねね", "ねねね。", "ね")
    assert bench.window.ui.canvas.wrap("ねねねね。", theme.BODY, 64) == ("ねねね", "ね。")


def test_a_damaged_font_is_passed_over(bench):
    bench.play()
    usual = bench.window.picture().tobytes()
    play(bench, "fonts: {kana: {file: kana.ttf, replaces: [text]}}", {"kana.ttf": b"Letters."})
    assert bench.window.picture().tobytes() == usual


def test_a_line_that_is_put_together_from_letters_is_what_the_font_would_draw(bench):
    bench.play()
    text, canvas = "AVATAR: To Wa fj éñ 12%", bench.window.ui.canvas
    canvas.text(text, canvas.screen, theme.BODY)
    ink = canvas.quads[-1][0].image.getchannel("A")
    file = io.BytesIO(own_font(theme.BODY.font))
    face, whole = (
        ImageFont.truetype(file, theme.BODY.size, layout_engine=ImageFont.Layout.BASIC),
        Image.new("L", ink.size),
    )
    ImageDraw.Draw(whole).text((0, face.getmetrics()[0]), text, fill=255, font=face, anchor="ls")
    assert ink.tobytes() == whole.tobytes() and canvas.width_of(text, theme.BODY) == face.getlength(text)
