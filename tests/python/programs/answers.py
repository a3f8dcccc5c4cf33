# What the getters say, to the last digit, in each mode and unit.
import random
import turtle
from turtle import *

setup(200, 200)
tracer(0)
hideturtle()
print(sorted({*turtle.__all__, "settiltangle"}))
print(pen(), screensize(), window_width(), colormode(), mode(), delay(), tracer(), bgcolor(), bgpic())

for name in ("standard", "logo"):
    mode(name)
    penup()
    hideturtle()
    for full in (360, 400, 6.283185307179586):
        degrees(full)
        goto(3, 4)
        print(xcor(), distance(0, 0), distance((6, 8)), round(towards(0, 0), 9))
        setheading(full / 8)
        forward(distance=50)
        circle(radius=-20, extent=full / 3)
        right(angle=full * 2.1)
        tiltangle(full / 4)
        print(pos(), round(heading(), 9), round(tiltangle(), 9))
    degrees()

mode("standard")
hideturtle()
penup()
for _ in range(4):
    forward(100)
    left(90)
print(xcor(), ycor(), heading())

v = Vec2D(3, 4)
print(v + (1, 1), v - v, v * 2, 2 * v, v * v, -v, abs(v), v.rotate(90), isinstance(pos(), tuple))  # noqa: RUF005

color("Navy Blue", (1, 0.5, 0))
print(color())
colormode(255)
pencolor(10, 20, 30)
print(pencolor(), fillcolor())
for given in ("fastest", "slow", 0.4, 5.6, 11):
    speed(given)
    print(speed(), end=" ")
pen({"pensize": 4}, fillcolor="red")
shapesize(2)
print(width(), fillcolor(), shapesize(), resizemode(), get_shapepoly(), getshapes(), getturtle() is getpen())

setworldcoordinates(-1, -10, 1, 10)
goto(0.5, 5)
print(mode(), pos(), towards(0, 0))
clear()
hideturtle()

print(random.randint(0, 63), random.random(), random.choice("abcdefg"))

for slip in (
    lambda: color("no such"),
    lambda: pencolor(300, 0, 0),
    lambda: pencolor(1, 2),
    lambda: pencolor(0.5, 0.5, 0.5),
    lambda: fillcolor("ink"),
    lambda: fillcolor("rgb(1, 2, 3)"),
    lambda: shape("cat"),
    lambda: shapesize(0),
    lambda: mode("polar"),
    lambda: forward("100"),
    forward,
    lambda: penup(1),
    lambda: goto(5),
    lambda: circle(10, sides=3),
    lambda: Turtle(visible=False).left(),
):
    try:
        slip()
    except (TypeError, turtle.TurtleGraphicsError) as error:
        print(type(error).__name__, error)
