# undo, clear and reset take away one turtle's work, but not what its clone drew.
import turtle


class Walker(turtle.Turtle):
    def __init__(self, color):
        super().__init__(shape="turtle")
        self.color(color)
        self.width(5)
        # Subclasses often hide the turtle's methods with their own data.
        self.width = self.position = self.heading = 40

    def zigzag(self, count):
        for i in range(count):
            self.forward(self.width)
            self.left(90 if i % 2 else -90)


turtle.setup(400, 300)
turtle.delay(0)
turtle.dot(500, "red")
turtle.clearscreen()
turtle.delay(0)
turtle.bgcolor("ivory")

a = Walker("purple")
a.teleport(-170, 120)
a.zigzag(6)
twin = a.clone()
twin.color("teal")
twin.zigzag(3)
a.circle(40)
a.dot(30)
a.stamp()
for _ in range(6):
    a.undo()
print(type(twin).__name__, twin.position, twin.undobufferentries() > 12, len(turtle.turtles()))

b = Walker("tomato")
b.circle(60)
b.clear()
b.begin_fill()
for corner in [(100, 0), (100, 100), (170, 120)]:
    b.goto(corner)
b.undo()
b.end_fill()

c = Walker("black")
c.zigzag(4)
c.reset()
c.setundobuffer(2)
c.goto(-150, -100)
c.goto(-100, -100)
c.goto(-100, -50)
while c.undobufferentries():
    c.undo()
print(c.pos(), c.pensize(), c.shape())

# A clone can clear what was drawn before it was made.
d = Walker("gray")
d.goto(150, -120)
d.clone().clear()
