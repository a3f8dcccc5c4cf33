"""What Python asks of the JavaScript around it. `run.ts` gives the real ones at the start of a run."""

from typing import Any

FOLDER = "/program/"


class Host:
    """`ask` has print, readLine, finish, colorNamed, widthOf and segmentsIn."""

    ask: Any = None


host = Host()
