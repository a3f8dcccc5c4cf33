"""Saves what Python's own turtle prints and shows for a program, as NAME.txt and NAME.png beside it.

    xvfb-run -a -s "-screen 0 1600x1200x24" python3.14 scripts/tk-results.py tests/python/programs/fills.py

It needs a Python with tkinter, and ImageMagick. The program must call setup().
"""

import contextlib
import random
import runpy
import subprocess
import sys
import turtle
from pathlib import Path

# The window's border and scroll bars lie over this many pixels of each side.
BORDER = 20

program = Path(sys.argv[1])
random.seed(7)
with program.with_suffix(".txt").open("w") as printed, contextlib.redirect_stdout(printed):
    runpy.run_path(str(program), run_name="__main__")

screen = turtle.Screen()
screen.update()
canvas = screen.getcanvas()._canvas
canvas.update()
width, height = screen.window_width() - 2 * BORDER, screen.window_height() - 2 * BORDER
left = canvas.winfo_rootx() - round(canvas.canvasx(0)) - width // 2
top = canvas.winfo_rooty() - round(canvas.canvasy(0)) - height // 2
crop = ["-crop", f"{width}x{height}+{left}+{top}", "+repage", "-strip"]
subprocess.run(["import", "-window", "root", *crop, program.with_suffix(".png")], check=True)
