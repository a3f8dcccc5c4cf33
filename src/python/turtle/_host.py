"""What Python asks of the JavaScript around it. `run.ts` gives the real ones at the start of a run."""

from typing import Any

FOLDER = "/program/"


class Host:
    """`ask` has print, readLine, finish, colorNamed and widthOf."""

    ask: Any = None


host = Host()
