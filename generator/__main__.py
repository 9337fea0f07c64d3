"""`python -m syllabridge` is the `syllabridge` command."""

from syllabridge.cli import main

if __name__ == "__main__":
    main()
