# Even-odd, corners made with the pen up, the color read at the end, and a fill that is never ended.
from turtle import *

setup(400, 300)
speed(0)
teleport(-170, 90)
color("red", "yellow")
with fill():
    for _ in range(5):
        forward(110)
        right(144)

teleport(-30, 40)
begin_fill()
penup()
goto(50, 40)
pendown()
pensize(6)
goto(50, 120)
fillcolor("Light Sea Green")
end_fill()

teleport(120, 30)
begin_fill()
circle(40, steps=5)
begin_fill()
circle(-30, 200)
end_fill()

teleport(-150, -110)
setheading(0)
color((0.1, 0.2, 0.9), "#f80")
begin_fill()
circle(40)
teleport(-60, -110)
circle(25)
teleport(0, -60, fill_gap=True)
goto(-60, -20)
end_fill()

teleport(110, -120)
begin_fill()
circle(45)
print(filling())
