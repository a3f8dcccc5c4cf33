"""One turtle's state, and what each of its moves leaves behind."""

import copy
import math
from collections import deque
from typing import Any, NamedTuple

from ._body import Body, Pose
from ._colors import hex_of
from ._ink import Bookmark, Ink, Point
from ._recording import Mark, recording
from ._shapes import Style, pixels_wide, polygons_of
from ._sheet import sheet
from ._vector import Vec2D

LONGEST_GLIDE = 20_000


class Fill(NamedTuple):
    layer: int
    points: list[Point]


class Moment(NamedTuple):
    """What `undo` goes back to."""

    stamp: int | None
    position: Vec2D
    direction: Vec2D
    style: Style
    fill: Fill | None
    corners: int
    bookmark: Bookmark


class Plotter:
    """It is kept apart from the `Turtle`, whose subclasses often use names such as `speed` for data of their own."""

    def __init__(self, history: int | None) -> None:
        self.position = Vec2D(0.0, 0.0)
        self.direction = Vec2D(0.0, 1.0) if sheet.mode == "logo" else Vec2D(1.0, 0.0)
        self.full_circle = 360.0
        self.style = Style()
        self.shape = "classic"
        self.fill: Fill | None = None
        self.poly: list[Vec2D] | None = None
        self.is_keeping_poly = False
        self.is_on_screen = True
        self.history: deque[Moment] = deque(maxlen=history or 0)
        self.ink = Ink()
        self.body = Body()

    def __deepcopy__(self, memo: Any) -> Plotter:
        """As in Python, a clone can clear or undo what was drawn before it was made."""
        self.ink.break_line()
        twin = copy.copy(self)
        twin.history, twin.ink, twin.body = self.history.copy(), Ink(), Body()
        twin.ink.marks, twin.ink.stamps = self.ink.marks.copy(), self.ink.stamps.copy()
        twin.fill, twin.poly = copy.deepcopy((self.fill, self.poly))
        return twin

    def begin(self, stamp: int | None = None) -> None:
        """Starts one call, which one `undo` takes back."""
        recording.begin_call()
        self.remember(stamp)

    def remember(self, stamp: int | None = None) -> None:
        if self.history.maxlen:
            fill, corners = self.fill, len(self.fill.points) if self.fill else 0
            moment = Moment(stamp, self.position, self.direction, self.style, fill, corners, self.ink.bookmark())
            self.history.append(moment)

    def clear_stamp(self, stamp: int) -> None:
        """There is then nothing of it left to undo."""
        if stamp not in self.ink.stamps:
            return
        recording.remove(self.ink.stamps.pop(stamp))
        age = next((age for age, past in enumerate(reversed(self.history), 1) if past.stamp == stamp), None)
        if age:
            del self.history[-age]

    def pixel(self) -> Point:
        return sheet.pixel_at(*self.position)

    def pose(self) -> Pose:
        """In pixels and degrees, whatever the world's coordinates are. A picture's stand-in never turns."""
        (east, north), (across, up) = self.direction, sheet.scale
        is_upright = sheet.shapes[self.shape]._type == "image"
        return *self.pixel(), 0 if is_upright else math.degrees(math.atan2(north * up, east * across))

    def polygons(self) -> list[Mark]:
        return polygons_of(sheet.shapes[self.shape], self.style)

    def appear(self) -> None:
        self.body.show(self.polygons() if self.style.shown and self.is_on_screen else [], self.pose())

    def restyle(self, **changes: Any) -> None:
        self.remember()
        old, new = self.style, self.style._replace(**changes)
        pixels_wide(new.pensize)
        self.style = new
        if (new.pendown, new.pencolor, new.pensize) != (old.pendown, old.pencolor, old.pensize):
            self.ink.break_line()
        if changes.keys() - {"pendown", "speed"}:
            self.appear()

    def paint(self, mark: Mark, segments: int, layer: int | None = None) -> Mark:
        self.body.has_drawn = True
        return self.ink.add(mark, segments, layer)

    def walk(self, distance: float, *, is_timed: bool = True) -> None:
        self.go(self.position + self.direction * distance, is_timed=is_timed)

    def go(self, position: Vec2D, *, is_timed: bool = True) -> None:
        """A move that is not timed takes time only if the turtle is seen walking."""
        style, start, end = self.style, self.pixel(), sheet.pixel_at(*position)
        time, length = recording.clock, math.dist(start, end)
        speed = style.speed if recording.is_seen_walking(style.speed) and 0 < length < LONGEST_GLIDE else 0
        if speed:
            # Snapping its ends to pixels may lengthen the line, which must not end after its turtle.
            recording.glide((length + 1.5) / (3 * 1.1**speed * speed))
        elif is_timed:
            recording.beat()
            time = recording.clock
        if style.pendown and style.pencolor:
            self.body.has_drawn = True
            self.ink.extend_line(start, end, hex_of(style.pencolor), pixels_wide(style.pensize), time, speed)
        if self.fill:
            self.fill.points.append(end)
            recording.spare_ink -= 1
        if self.is_keeping_poly and self.poly:
            self.poly.append(position)
        self.stand(position, time)

    def stand(self, position: Vec2D, since: float, turn: float = 0) -> None:
        self.position = position
        if self.body.figure:
            self.body.move(since, self.pose(), turn)

    def turn(self, angle: float, *, is_timed: bool = True) -> None:
        """Counterclockwise, in the turtle's own units."""
        degrees = angle * (360 / self.full_circle)
        time, speed = recording.clock, self.style.speed
        if is_timed and degrees and recording.is_seen_walking(speed):
            recording.glide(min(abs(degrees), 360) / (3 * speed))
        elif is_timed:
            recording.beat()
            time = recording.clock
        self.direction = self.direction.rotate(degrees)
        self.stand(self.position, time, degrees)

    def begin_fill(self) -> None:
        self.fill = Fill(self.fill.layer if self.fill else next(recording.layers), [self.pixel()])
        self.ink.break_line()

    def end_fill(self) -> None:
        fill = self.fill
        if fill and len(fill.points) > 2:
            self.begin()
            recording.beat()
            polygon = {"kind": "polygon", "points": fill.points, "fill": hex_of(self.style.fillcolor)}
            self.paint(polygon, 0, fill.layer)
        self.fill = None

    def undo(self) -> None:
        recording.begin_call()
        recording.beat()
        past = self.history.pop()
        self.ink.erase_since(past.bookmark)
        self.direction, self.style = past.direction, past.style
        if self.fill and self.fill is past.fill:
            del self.fill.points[past.corners :]
        else:
            self.fill = None
        self.stand(past.position, recording.clock)
        self.appear()

    def clear(self) -> None:
        recording.begin_call()
        if self.ink.marks:
            recording.beat()
        self.erase()

    def erase(self) -> None:
        recording.remove(self.ink.marks)
        self.ink, self.fill = Ink(), None
        self.history.clear()

    def reset(self) -> None:
        self.clear()
        self.direction = Vec2D(0.0, 1.0) if sheet.mode == "logo" else Vec2D(1.0, 0.0)
        self.style = Style(resizemode=self.style.resizemode)
        self.stand(Vec2D(0.0, 0.0), recording.clock)
        self.appear()
