import sys

from rondel_tools.main import main

if __name__ == "__main__":
    sys.exit(main())
