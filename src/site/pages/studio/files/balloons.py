# Balloons. Click a shape to find its line, or try a new seed.
from math import cos, sin
from random import randint
from turtle import *


def balloon(x, y, size, paints):
    def at(across, up):
        return x + across * size, y + up * size

    for side in [-1, 1]:
        rope(at(0.23 * side, -1), at(0.15 * side, -1.4))
    rim = [at(-0.2, -1.4), at(0.2, -1.4)]
    patch([*rim, at(0.15, -1.68), at(-0.15, -1.68)], "sienna")
    # Each stripe is the whole balloon again, but narrower.
    for narrow, paint in zip([1, 0.68, 0.26], paints):
        edge = []
        for step in range(-28, 29):
            across, up = sin(step / 10), cos(step / 10)
            across *= narrow * (1 + 0.28 * up)
            edge.append(at(across, 1.15 * up))
        patch(edge, paint)


def cloud(x, y):
    puffs = [(-36, 0, 32), (-12, 9, 52), (18, 6, 44), (42, 0, 28)]
    for lift, paint in [(0, "#d9eefa"), (5, "white")]:
        for across, up, size in puffs:
            spot(x + across, y + up + lift, size, paint)


def hill(level, shift, paint):
    edge = [(300, -240), (-300, -240)]
    for x in range(-300, 301, 15):
        y = level + 22 * sin(x / 90 + shift)
        edge.append((x, y))
    patch(edge, paint)


def patch(corners, paint):
    goto(corners[-1])
    fillcolor(paint)
    begin_fill()
    for corner in corners:
        goto(corner)
    end_fill()


def rope(start, end):
    goto(start)
    pendown()
    goto(end)
    penup()


def spot(x, y, size, paint):
    goto(x, y)
    dot(size, paint)


setup(600, 480)
bgcolor("#a5dcf5")
pencolor("saddle brown")
pensize(2)
speed("fastest")
hideturtle()
penup()

for size, paint in [(190, "#bde5f2"), (140, "#e3f1dc"), (96, "gold")]:
    spot(-175, -115, size, paint)
for x, y in [(-205, 175), (215, 170), (135, -65)]:
    cloud(x + randint(-25, 25), y + randint(-15, 15))
hill(-130, 0.5, "#9bd48b")
hill(-170, 3, "#5fb56b")
for place in range(-285, 285, 38):
    x, y = place + randint(0, 20), randint(-230, -200)
    spot(x, y, 12, "white")
    spot(x, y, 5, "orange")

balloon(-190, 70, 38, ["#7b5cc4", "#f6c3e4", "#7b5cc4"])
balloon(210, 50, 46, ["#148f96", "#fff4d6", "#ff9f43"])
balloon(0, 90, 100, ["#e5484d", "#fff4d6", "#ffb627"])
done()
