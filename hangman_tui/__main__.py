import sys

from hangman_tui.cli import main

sys.exit(main())
