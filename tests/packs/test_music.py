import json
import subprocess
import sys

import numpy as np
import pytest
from media_files import with_files
from tiny_game import only, pointed_at

from rondel import limits
from rondel.packs.audio import CHANNELS, SAMPLE_RATE, as_wav, decoded
from rondel.packs.samples import samples_of
from rondel.packs.scores import INSTRUMENTS
from rondel.rules.presentation.music import tune_to_play
from rondel_tools.loudness import measure
from support import ROOT, command


def air(notes, more="", tempo=120):
    return f"music: {{air: {{tempo: {tempo}, voices: {{tune: {{notes: '{notes}', {more}}}}}}}}}"


def rendered(tiny, content):
    return b"".join(samples_of(only(tiny.load(tiny.mod(content)).ruleset().interface.music).sound))


def left(samples):
    return np.frombuffer(samples, np.int16)[::CHANNELS].astype(float)


def hertz(samples):
    return np.abs(np.fft.rfft(samples)).argmax() * SAMPLE_RATE / len(samples)


def test_notes_have_their_pitch_and_their_time(tiny):
    samples = left(rendered(tiny, air("A4 - | C#5 . | Bb3 -", "instrument: chip")))
    beats = samples.reshape(6, SAMPLE_RATE // 2)[:, SAMPLE_RATE // 10 :]
    assert [hertz(beats[index]) for index in (0, 1, 2, 4, 5)] == pytest.approx([440, 440, 554, 233, 233], abs=2)
    assert not beats[3].any()


def test_a_shorter_voice_repeats(tiny):
    content = "music: {air: {voices: {long: {step: 4, notes: .}, short: {step: 0.5, notes: %s}}}}"
    once, written_out = (left(rendered(tiny, content % notes)) for notes in ("C4 E4", "C4 E4 " * 4))
    assert once.any() and np.abs(once - written_out).max() <= 1


@pytest.mark.parametrize("instrument", INSTRUMENTS)
def test_the_seam_sounds_like_the_middle_of_the_tune_written_twice(tiny, instrument):
    once, twice = (left(rendered(tiny, air("C3 G3+E4 " * times, f"instrument: {instrument}"))) for times in (1, 2))
    assert np.abs(np.tile(once, 2) - twice).max() <= 1
    assert abs(once[0] - once[-1]) <= np.abs(np.diff(once)).max() > 0


def test_the_schema_lists_the_instruments():
    voices = json.loads((ROOT / "schemas/tune.schema.json").read_text(encoding="utf-8"))["properties"]["voices"]
    assert voices["additionalProperties"]["properties"]["instrument"]["enum"] == list(INSTRUMENTS)


def test_the_loudest_tune_does_not_clip(tiny):
    voices = {f"v{index}": {"notes": "A2+A2+A2+A2 -", "instrument": "chip"} for index in range(limits.VOICES)}
    found = measure(rendered(tiny, json.dumps({"music": {"din": {"voices": voices}}})))
    assert found.clipped == 0 and -15 < found.peak < 0
    assert found.largest_step < 0.1  # an overflow would wrap round


@pytest.mark.parametrize(
    ("notes", "code", "at", "words"),
    [
        ("C4 H4 D4", "bad-notes", "H4", "not a note"),
        ("C4 c4", "bad-notes", "c4", "not a note"),
        ("C4 . - D4", "bad-notes", "- D4", "to hold"),
        ("C4 D4 | E4 | F4 G4", "bad-notes", "| F4", "the first has 2"),
        ("| C4 D4 | E4 F4 G4", "bad-notes", "4'", "last bar has 3"),
        ("C4+D4+E4+F4+G4", "limit", "C4+", "chord"),
        ("|", "bad-notes", "'|", "no notes"),
    ],
)
def test_a_slip_in_the_notes_is_pointed_at(tiny, notes, code, at, words):
    fault = tiny.fault(air(notes))
    assert fault.code == code and pointed_at(fault).startswith(at) and words in fault.message


@pytest.mark.parametrize(
    ("tune", "code"),
    [
        ("{voices: {a: {notes: C4 D4 E4}, b: {notes: C4 D4}}}", "bad-notes"),
        ("{tempo: 20, voices: {a: {step: 64, notes: C4 - - -}}}", "limit"),
        ("{voices: {}}", "limit"),
        ("{voices: {a: {instrument: harp}}}", "missing-key"),
        ("{tempo: 90}", "missing-key"),
        ("{file: gone.ogg}", "missing-asset"),
    ],
)
def test_a_faulty_tune_is_one_error(tiny, tune, code):
    assert tiny.fault(f"music: {{air: {tune}}}").code == code


def test_a_file_without_sound_is_a_warning(tiny):
    fault = only(tiny.check(with_files(tiny.mod("music: {air: {file: air.ogg}}"), {"air.ogg": b"La la."})))
    assert (fault.severity, fault.code) == ("warning", "bad-sound") and "this tune is silent" in fault.message


def test_a_recording_may_be_larger_than_other_files(tiny):
    data = as_wav(bytes(limits.FILE_BYTES + 4))
    mod, out = with_files(tiny.mod("music: {air: {file: air.wav}}"), {"air.wav": data}), tiny.folder / "mod.zip"
    assert command("zip", mod, "--with", tiny.game, "--out", out).status == 0
    assert only(tiny.load(out).ruleset().interface.music).sound == data


def test_the_last_tune_whose_condition_holds_comes_before_one_without(tiny):
    table = tiny.play("""
    music:
      rich: {when: player.coins > 100, volume: 0%}
      richer: {when: player.coins > 200, volume: 0%}
      usual: {volume: 0%}
    """)
    tunes, heard = table.game.runtime.ruleset.interface.music, []
    for coins in (0, 150, 250):
        table.do(f"player.coins = {coins}")
        heard.append(tune_to_play(tunes, table.game.ask).id)
    assert heard == ["usual", "rich", "richer"]


def test_a_pack_keeps_its_own_use_of_the_new_words(tiny):
    content = """
    stats: {music: {}, tempo: {}}
    items: {harp: {}, font: {}, tune: {stats: {music: 2}}}
    music: {harp: {volume: 0%}}
    functions: {cut: {value: player.music + player.tempo + 1}}
    """
    assert tiny.play(content).ask("cut()") == 1


def test_the_command_writes_what_the_window_plays(tiny):
    samples, out = rendered(tiny, air("C4 E4")), tiny.folder / "air.wav"
    options = ("--game", tiny.game, "--mod", tiny.folder / "mod")
    result = command("music", "air", *options, "--out", out, "--twice")
    assert "1.0 seconds" in result.out and "Clipped samples: 0" in result.out and "Seam: smooth" in result.out
    assert b"".join(decoded(out.read_bytes())) == samples * 2
    assert "Did you mean 'air'" in command("music", "aire", *options).err


def test_the_command_finds_a_click_and_clipping_in_a_file(tiny):
    ramp = np.linspace(0, 2**15 - 1, 1000).astype(np.int16).repeat(CHANNELS).tobytes()
    mod = with_files(tiny.mod("music: {air: {file: air.wav}}"), {"air.wav": as_wav(ramp)})
    out = command("music", "air", "--game", tiny.game, "--mod", mod).out
    assert "Clipped samples: 2" in out and "may click" in out


def test_validating_notes_renders_nothing(tiny):
    program = "import sys; from rondel_tools.main import main; main(['validate', *sys.argv[1:]]); print(*sys.modules)"
    arguments = [sys.executable, "-c", program, tiny.game, tiny.mod(air("C4"))]
    out = subprocess.run(arguments, capture_output=True, text=True, check=True).stdout
    assert "no faults" in out and {"numpy", "miniaudio", "fontTools"}.isdisjoint(out.split())
