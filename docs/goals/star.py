from turtle import forward, right

for _ in range(5):
    forward(150)
    right(144)
