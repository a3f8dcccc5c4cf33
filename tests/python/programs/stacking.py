# A line stays under what was painted after it began, until the pen changes.
from turtle import Screen, Turtle

screen = Screen()
screen.setup(400, 300)
screen.delay(0)
early, late = Turtle(visible=False), Turtle("square", visible=False)
early.pensize(16)
late.color("orange")
late.shapesize(4)
late.penup()
for x in (-110, 110):
    late.goto(x, 0)
    late.stamp()
early.goto(-170, 0)
early.pencolor("blue")
early.teleport(0, 25)
early.goto(170, 25)

late.goto(-160, 90)
late.pendown()
late.pensize(10)
late.color("green", "pink")
late.shapesize(2)
for _ in range(5):
    late.forward(60)
    late.stamp()

late.teleport(-160, -90)
for _ in range(5):
    late.forward(60)
    late.dot(40, "plum")
