#!/usr/bin/env python
"""Django's command line for a checkout. An installed Letterloft calls it `letterloft`."""

from puzzles.cli import main

if __name__ == "__main__":
    main()
