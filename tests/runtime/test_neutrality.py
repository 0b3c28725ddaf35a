import re

from support import ROOT

WORDS_OF_ONE_GAME = """
    slug zombie vampire doggie elan soldier hero stun stunned trance tranced bite battle shop potion gold sword armour
    campfire tower barracks lap health portal wall boulder bomb treasure mercenary spider dungeon jedi droid lightsabre
"""
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+")  # parts of snake_case and CamelCase count


def test_no_word_of_one_game_appears_in_the_engine():
    banned = {word + ending for word in WORDS_OF_ONE_GAME.split() for ending in ("", "s", "es")}
    files = [path for ending in ("py", "lark") for path in sorted((ROOT / "engine").rglob(f"*.{ending}"))]
    found = [
        f"{path.relative_to(ROOT)}:{number}: {word}"
        for path in files
        for number, line in enumerate(path.read_text(encoding="utf-8").split("\n"), 1)
        for word in _WORD.findall(line)
        if word.lower() in banned
    ]
    assert files and found == []
