import io
import math
import struct
import subprocess
import sys
import unicodedata
import zipfile
from array import array
from importlib.metadata import distribution

import pytest
from PIL import Image
from tiny_game import only, pointed_at

from rondel import limits
from rondel.packs.audio import CHANNELS, SAMPLE_RATE, decoded
from support import command

BUNDLED = distribution("arcade").locate_file("arcade/resources/assets/sounds")
COMPOSED, DECOMPOSED = (unicodedata.normalize(form, "épée.wav") for form in ("NFC", "NFD"))


def wav(bits=16, *, floating=False, extensible=False, rate=SAMPLE_RATE, seconds=0.2):
    """A tone at half the full volume."""
    levels = [math.sin(index / 10) / 2 for index in range(int(rate * seconds))]
    if floating:
        samples = struct.pack(f"<{len(levels)}f", *levels)
    elif bits == 8:
        samples = bytes(round(level * 128) + 128 for level in levels)
    else:
        samples = b"".join(round(each * 2 ** (bits - 1)).to_bytes(bits // 8, "little", signed=True) for each in levels)
    code = 3 if floating else 1
    form = struct.pack("<HHIIHH", 0xFFFE if extensible else code, 1, rate, rate * bits // 8, bits // 8, bits)
    if extensible:
        form += struct.pack("<HHIH", 22, bits, 4, code) + bytes.fromhex("000000001000800000aa00389b71")
    body = b"WAVEfmt " + struct.pack("<I", len(form)) + form + b"data" + struct.pack("<I", len(samples)) + samples
    return b"RIFF" + struct.pack("<I", len(body)) + body


def png():
    Image.linear_gradient("L").save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def with_sound(tiny, data, written="ring.wav", stored=None):
    mod = tiny.mod(f"cues: {{ring: {{event: dusk, sound: {written}}}}}")
    (mod / (stored or written)).write_bytes(data)
    return mod


def with_picture(tiny, data):
    mod = tiny.mod("sprites: {blot: {image: blot.png}}")
    (mod / "blot.png").write_bytes(data)
    return mod


@pytest.mark.parametrize(
    "form",
    [
        {"bits": 8},
        {"bits": 16, "rate": 22_050},
        {"bits": 24},
        {"bits": 24, "extensible": True, "rate": 96_000},
        {"bits": 32},
        {"bits": 32, "floating": True},
    ],
    ids=str,
)
def test_a_wav_of_any_depth_keeps_its_length_and_volume(tiny, form):
    samples = array("h", b"".join(decoded(wav(**form))))
    assert len(samples) / CHANNELS / SAMPLE_RATE == pytest.approx(0.2, abs=0.001)
    assert max(samples) / 2**15 == pytest.approx(0.5, abs=0.02)
    assert tiny.check(with_sound(tiny, wav(**form))) == []


@pytest.mark.parametrize("name", ["laser1.ogg", "laser1.mp3"])
def test_a_compressed_sound_is_decoded(tiny, name):
    data = (BUNDLED / name).read_bytes()
    assert max(array("h", b"".join(decoded(data)))) > 1000
    assert tiny.check(with_sound(tiny, data, name)) == []


PLAYING = """
import sys, pathlib, pyglet
pyglet.options.audio, pyglet.options.shadow_window = ("silent",), False
from rondel.storage.preferences import Preferences
from rondel.window.sounds import Sounds
play = pyglet.media.Source.play
pyglet.media.Source.play = lambda source: (play(source), print(round(source.duration, 2)))[0]
sounds, clock = Sounds(Preferences()), iter(range(1, 10**9))
sys.modules[Sounds.__module__].time = type("Clock", (), {"monotonic": clock.__next__})
for path in sys.argv[1:]:
    sounds.play("mod/ring.wav", {"mod/ring.wav": pathlib.Path(path).read_bytes()})
"""


def test_the_window_plays_a_24_bit_wav_and_follows_its_edits(tmp_path):
    versions = {"first": wav(24, extensible=True), "faulty": b"words", "mended": wav(24, seconds=0.3)}
    for name, data in versions.items():
        (tmp_path / name).write_bytes(data)
    program = [sys.executable, "-c", PLAYING, *(tmp_path / name for name in versions)]
    assert subprocess.run(program, capture_output=True, text=True, check=True).stdout.split() == ["0.2", "0.3"]


def test_every_bundled_sound_is_decoded():
    sounds = list(BUNDLED.glob("*.wav"))
    assert sounds and [path.name for path in sounds if not any(decoded(path.read_bytes()))] == []


def test_a_small_file_of_hours_of_sound_ends_at_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "SOUND_SECONDS", 2)
    assert len(b"".join(decoded(wav(rate=8000, seconds=5)))) == 2 * SAMPLE_RATE * CHANNELS * 2


@pytest.mark.parametrize(
    ("data", "words"),
    [
        pytest.param(b"Just some words.\n" * 99, "silent", id="text"),
        pytest.param(b"", "silent", id="empty"),
        pytest.param(png(), "silent", id="a picture"),
        pytest.param(wav()[:30], "silent", id="half a header"),
        pytest.param(wav(seconds=0), "silent", id="no samples"),
        pytest.param(wav()[:9000], "cut short", id="half"),
    ],
)
def test_a_faulty_sound_is_a_warning_and_the_pack_loads(tiny, data, words):
    fault = only(tiny.check(mod := with_sound(tiny, data)))
    assert (fault.severity, fault.code) == ("warning", "bad-sound") and words in fault.message
    assert pointed_at(fault).startswith("ring.wav")
    assert tiny.load(mod).ruleset().sounds == {"mod/ring.wav": data}


def test_a_wav_that_was_written_to_a_pipe_is_not_cut_short(tiny):
    assert tiny.check(with_sound(tiny, b"RIFF\xff\xff\xff\xff" + wav()[8:])) == []


@pytest.mark.parametrize("name", ["hit9", "Hit1"])
def test_a_bundled_sound_that_does_not_exist_is_a_warning(tiny, name):
    fault = tiny.fault(f"cues: {{ring: {{event: dusk, sound: ':resources:sounds/{name}.wav'}}}}")
    assert (fault.severity, fault.code) == ("warning", "missing-asset") and "Did you mean 'hit" in fault.hint


def test_a_sound_that_only_a_later_mode_names_is_checked(tiny):
    content = """
    cues: {ring: {event: dusk}}
    modes: {plain: {}, loud: {patch: {cues.ring.sound: ':resources:sounds/nosuch.wav'}}}
    """
    assert "nosuch.wav" in tiny.fault(content).message


@pytest.mark.parametrize(
    "data", [png()[: len(png()) // 2], png()[:30], png()[:60] + bytes(40) + png()[100:]], ids=["half", "head", "hole"]
)
def test_a_damaged_picture_is_a_warning_and_the_pack_loads(tiny, data):
    fault = only(tiny.check(mod := with_picture(tiny, data)))
    assert (fault.severity, fault.code) == ("warning", "bad-sprite") and pointed_at(fault).startswith("blot.png")
    assert "blot" in tiny.load(mod).ruleset().sprites


def test_a_whole_picture_is_no_fault(tiny):
    assert tiny.check(with_picture(tiny, png())) == []


def test_validating_a_game_with_bundled_sounds_imports_no_decoder_nor_anything_else_unneeded():
    program = "import sys; from rondel_tools.main import main; main(['validate', 'loop']); print(*sys.modules)"
    words = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert words[:3] == ["loop:", "no", "faults"]
    assert {"arcade", "pyglet", "miniaudio", "PIL", "jsonschema", "rondel_tools.commands.sim"}.isdisjoint(words)


def zipped(mod, encoding=None):
    """With an encoding, the names lack the flag for UTF-8, which zipfile cannot be told to leave out."""
    path, names = mod.with_suffix(".zip"), {}
    with zipfile.ZipFile(path, "w") as archive:
        for file in mod.iterdir():
            name = file.name
            if encoding and not name.isascii():
                name = "Q" * len(file.name.encode(encoding))
                names[name.encode()] = file.name.encode(encoding)
            archive.writestr(name, file.read_bytes())
    for stand_in, name in names.items():
        path.write_bytes(path.read_bytes().replace(stand_in, name))
    return path


PACKINGS = {"folder": lambda mod: mod, "zip": zipped, "zip -r": lambda mod: zipped(mod, "utf-8")}


@pytest.mark.parametrize("packing", PACKINGS)
@pytest.mark.parametrize("stored", [COMPOSED, DECOMPOSED], ids=ascii)
@pytest.mark.parametrize("written", [COMPOSED, DECOMPOSED], ids=ascii)
def test_a_name_with_accents_is_found(tiny, packing, stored, written):
    mod = PACKINGS[packing](with_sound(tiny, wav(), written, stored))
    assert tiny.check(mod) == []
    assert list(tiny.load(mod).ruleset().sounds.values()) == [wav()]


def test_a_zip_from_windows_explorer_keeps_its_accents(tiny):
    assert tiny.check(zipped(with_sound(tiny, wav(), COMPOSED), "cp437")) == []


def test_a_zip_of_a_folder_with_decomposed_names_validates(tiny):
    mod, out = with_sound(tiny, wav(), COMPOSED, DECOMPOSED), tiny.folder / "shared.zip"
    assert command("zip", mod, "--with", tiny.game, "--out", out).status == 0
    assert tiny.check(out) == []
