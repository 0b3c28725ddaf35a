"""The first code that the standalone program runs."""

import multiprocessing
import os
import sys


def restore_environment() -> None:
    """PyInstaller's library path would break other programs, such as the file manager that shows the mods."""
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so a worker sets that path again for itself


if __name__ == "__main__":
    multiprocessing.freeze_support()  # a worker is this same program, and never returns from here
    restore_environment()

    from rondel_tools.main import main

    status = main()
    # Windows closes the console of a double click at once, and with it the message.
    if status and sys.platform == "win32" and len(sys.argv) == 1 and sys.stdin and sys.stdin.isatty():
        input("\nPress Enter to close.")
    sys.exit(status)
