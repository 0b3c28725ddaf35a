"""What a pack may ask of the machine. The manual's page of limits is made from these comments."""

# At load. Passing one of these is an error.

#: Bytes in one file.
FILE_BYTES = 4_000_000
#: Bytes in one sound or font, in place of that.
MEDIA_BYTES = 30_000_000
#: Bytes in one pack, unzipped.
PACK_BYTES = 100_000_000
#: Files in one pack.
PACK_FILES = 10_000
#: Pixels along a side of a sprite sheet.
SHEET_SIDE = 4_096
#: Frames that one sprite cuts from a sheet.
SHEET_FRAMES = 64
#: Voices in a tune.
VOICES = 8
#: Notes in a chord.
CHORD_NOTES = 4
#: Levels of nesting in a file.
YAML_DEPTH = 40
#: Values that a file's aliases repeat.
YAML_ALIASED_VALUES = 100_000
#: Keys and values in all files together; and values in the rules, with all that is inherited.
VALUES = 300_000
#: Characters in all content files together; and in the rules, with all that is inherited.
CHARACTERS = 5_000_000
#: Steps of patching. A selector costs one for each entry that it looks at, and a patch one for each entry that it
#: changes, directly or by inheritance.
PATCH_STEPS = 200_000
#: Modes.
MODES = 30
#: Errors reported before the check stops.
ERRORS = 100
#: Links in a chain of `extends`.
INHERITANCE_DEPTH = 50
#: Characters in one script.
SCRIPT_LENGTH = 20_000
#: Levels of nesting in a script.
SCRIPT_DEPTH = 60
#: Loops and selectors inside each other.
LOOP_DEPTH = 12
#: Functions calling functions. None may call itself.
FUNCTION_DEPTH = 20
#: Combinations of a balance target's `each`, and of its `spread`.
TARGET_CASES = 200
#: Cells across or down a map.
MAP_SIDE = 500

# With a warning. Passing one of these cuts a check short, with a `limit` warning. The packs still load.

#: Conflicts between mods that are reported.
CONFLICTS = 100
#: Steps of the search for them. A write to a contested entry costs one, and comparing two mods' patches 20.
CONFLICT_STEPS = 1_000_000
#: Entries, times the modes after the first. Past it, `rondel validate` checks only the first mode, and the scenarios.
#: Another mode's errors show when it is loaded. The tries of settings' patches have the same limit.
MODE_ENTRIES = 100_000

# In the window. Passing this cuts a sound short.

#: Seconds of a sound that are played. A longer tune of notes is an error.
SOUND_SECONDS = 600

# In play. Passing one of these fails the action, and the game goes back to just before it.

#: Steps from one choice to the next. Events, values, calls and each item of a loop cost steps, and so does going
#: through a big collection.
STEPS_PER_ACTION = 2_000_000
#: Steps of the looks that name or colour one thing. Past it, the thing has its kind's name. The names in one action's
#: log lines and cues share a second `STEPS_PER_ACTION`.
STEPS_PER_NAME = 10_000
#: Events and values setting each other off.
EVENT_DEPTH = 40
#: Procedures calling procedures.
PROCEDURE_DEPTH = 40
#: Procedures queued in one step.
QUEUED = 1_000
#: Containers inside containers.
CONTAINER_DEPTH = 10
#: Things at one time.
THINGS = 300_000
#: Cells in use on one board.
CELLS = 1_000_000
#: Items in a list, and how far past its last point a curve is read.
LIST_LENGTH = 300_000
#: Characters in a text that a script builds. A longer translation is cut short.
TEXT_LENGTH = 2_000
#: The size of a number, which must stay below this at load too.
NUMBER = 10**18
