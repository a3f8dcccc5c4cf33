# Level and upright lines cover whole pixels, wherever they lie.
from turtle import *

setup(240, 160)
hideturtle()
speed(0)
for row, size in enumerate([0, 1, 1.4, 2]):
    pensize(size)
    teleport(-200, 50.3 - 9.6 * row)
    forward(400)
pensize(1)
for column in range(6):
    teleport(-90.5 + 31.25 * column, -10.4)
    color("black", "gold")
    begin_fill()
    for _ in range(4):
        forward(24.6)
        right(90)
    end_fill()
teleport(-200, -55)
for _ in range(400):
    forward(1)
