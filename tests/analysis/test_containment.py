"""A mod can do nothing but play, and cannot make the load take any time or memory."""

import zipfile

import pytest
from tiny_game import only

from rondel import ContentError, limits


def lines(form, count):
    return "".join(form.replace("N", str(number)) + "\n" for number in range(count))


@pytest.mark.parametrize(
    "script",
    [
        '__import__("os")',
        'open("pack.yaml")',
        'eval("1")',
        "import socket",
        "let a = __builtins__",
        "let a = locate",
        "let a = player.__class__",
        "let a = player.slots",
        "let a = player.kind.__dict__",
        "let a = note.__globals__",
        'say "{player.__class__}"',
        'say "{0!r}"',
    ],
)
def test_no_script_names_anything_of_pythons(tiny, script):
    with pytest.raises(ContentError) as refusal:
        tiny.play().do(script)
    assert refusal.value.diagnostics[0].code.startswith(("unknown-", "script-syntax"))


def test_a_yaml_tag_builds_no_python_object(tiny):
    assert "tags are not used" in tiny.fault("tuning: {a: !!python/name:os.getcwd }").message


@pytest.mark.parametrize(
    "path",
    [
        "../outside.wav",
        "{folder}/outside.wav",
        ":resources:../outside.wav",
        ":resources:sounds/../../outside.wav",
        ":resources:{folder}/outside.wav",
    ],
)
def test_a_sound_cannot_lie_outside_the_pack(tiny, path):
    (tiny.folder / "outside.wav").write_bytes(b"RIFF")
    sound = path.format(folder=tiny.folder.as_posix())
    assert tiny.fault(f"cues: {{ring: {{event: dusk, sound: '{sound}'}}}}").code == "missing-asset"


def test_a_bundled_sound_is_accepted(tiny):
    assert tiny.faults("cues: {ring: {event: dusk, sound: ':resources:sounds/hit1.wav'}}") == []


@pytest.mark.parametrize(
    ("name", "method", "words"),
    [
        ("../rules.yaml", zipfile.ZIP_STORED, "outside"),
        ("a\\..\\..\\rules.yaml", zipfile.ZIP_STORED, "outside"),
        ("/rules.yaml", zipfile.ZIP_STORED, "outside"),
        ("rules.yaml", zipfile.ZIP_BZIP2, "deflate"),
    ],
)
def test_a_zip_entry_that_could_escape_or_unpack_without_end_is_refused(tiny, name, method, words):
    with zipfile.ZipFile(tiny.folder / "mod.zip", "w") as archive:
        archive.writestr("pack.yaml", "id: mod\nversion: 1.0.0")
        archive.writestr(name, "", method)
    assert words in only(tiny.check(tiny.folder / "mod.zip")).message


HEIRS = lines("  eN: {extends: p}", 100)
TOO_MUCH = {
    "values in files": ("VALUES", 1000, "tuning:\n  a: [" + "1," * 1000 + "]", "files hold"),
    "text in files": ("CHARACTERS", 5000, "#" * 5000, "files hold"),
    "inherited values": ("VALUES", 2000, "items:\n  p: {tags: [" + "t," * 100 + "]}\n" + HEIRS, "rules hold"),
    "inherited text": ("CHARACTERS", 9000, "items:\n  p: {name: " + "x" * 500 + "}\n" + HEIRS, "rules hold"),
    "selectors": (
        "PATCH_STEPS",
        2000,
        f"items:\n  p: {{}}\n{HEIRS}patch:\n" + lines("  items.*.stats.sN: 1", 30),
        "steps",
    ),
    "modes": ("MODES", 3, "modes:\n" + lines("  mN: {}", 4), "modes"),
    "things on a map": ("THINGS", 10, "maps:\n  den: {legend: {P: pawn, r: rat}, rows: P" + "r" * 10 + "}", "at most"),
    "a long path": ("YAML_DEPTH", 40, "patch:\n  enemies.rat" + ".a" * 50 + ": 1", "levels"),
}


@pytest.mark.parametrize(("limit", "most", "content", "words"), TOO_MUCH.values(), ids=TOO_MUCH)
def test_a_pack_that_blows_up_gets_one_refusal(tiny, monkeypatch, limit, most, content, words):
    monkeypatch.setattr(limits, limit, most)
    fault = tiny.fault(content)
    assert fault.code == "limit" and words in fault.message


@pytest.mark.parametrize(
    "content",
    [
        "items:\n  a:\n" + lines("    kN: 1", 300),
        "items:\n  a:\n    tags:\n" + lines("      - [N]", 300),
        "items:\n" + lines("  aN: {extends: bN}", 300),
    ],
    ids=["keys", "types", "ids"],
)
def test_the_check_stops_at_the_limit_on_errors(tiny, content):
    faults = tiny.faults(content)
    assert len(faults) == limits.ERRORS + 1 and "stops here" in faults[-1].message


def test_ten_times_a_games_enemies_load_and_take_a_selector(tiny):
    content = "enemies:\n" + lines("  eN: {extends: rat, stats: {might: N}}", 500)
    assert tiny.value("enemies.e499.stats.might", content, "patch: {enemies.*.stats.might: {add: 1}}") == 500


def test_every_fault_in_a_large_mapping_is_found(tiny):
    places = lines("      N,0: rat", 300) + "      0,1: {}\n      1,1: {}\n"
    faults = tiny.faults(f"maps:\n  wide:\n    width: 300\n    height: 2\n    place:\n{places}")
    assert [fault.line for fault in faults] == [306, 307]
