# Every shape, each way of resizing one, and turtles that stay in the last picture.
import turtle

turtle.setup(440, 340)
turtle.tracer(0)
maker = turtle.Turtle(visible=False)
maker.penup()
with maker.poly():
    maker.goto(-8, 30)
    maker.goto(14, 18)
turtle.register_shape("flag", maker.get_poly())
house = turtle.Shape("compound")
house.addcomponent(((-10, -10), (10, -10), (10, 6), (-10, 6)), "wheat", "brown")
house.addcomponent([(-14, 6), (14, 6), (0, 20)], "red")
turtle.addshape("house", house)

for column, name in enumerate(turtle.getshapes()):
    t = turtle.Turtle(name)
    t.penup()
    t.color("navy", "sky blue")
    t.goto(-180 + 45 * column, 125)
    t.setheading(60)
    t.stamp()
    t.sety(70)
    t.resizemode("auto")
    t.pensize(7)
    t.stamp()
    t.sety(5)
    t.shapesize(1.2, 2, 3)
    t.tilt(30)
    first = t.stamp()
    t.sety(-55)
    t.shearfactor(0.6)
    t.stamp()
    if column % 3 == 0:
        t.clearstamp(first)
    if column == 4:
        t.clearstamps(-2)
    t.sety(-120)
    t.shapetransform(1, 0.5, -1, 1.5)
    t.fillcolor("")
turtle.update()
