"""`python build.py` is `syllabridge build`."""

import sys

from syllabridge.cli import main

if __name__ == "__main__":
    main(["build", *sys.argv[1:]])
