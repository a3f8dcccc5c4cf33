"""What one turtle has painted, stacked as Tk stacks it."""

from ._recording import Mark, recording

type Point = tuple[float, float]
type Bookmark = tuple[int, Mark | None, int]

LONGEST_LINE = 42
"""In points. A line stays in the layer where it began, under later stamps and other turtles' lines, for so long."""


class Ink:
    def __init__(self) -> None:
        self.marks: list[Mark] = []
        self.stamps: dict[int, list[Mark]] = {}
        self._updates = 0
        self._line: Mark | None = None
        self._layer = next(recording.layers)

    def add(self, mark: Mark, segments: int, layer: int | None = None) -> Mark:
        self.marks.append(recording.add(mark, segments, layer))
        return mark

    def break_line(self) -> None:
        self._line, self._layer = None, next(recording.layers)

    def extend_line(self, start: Point, end: Point, color: str, size: int, time: float, speed: int) -> None:
        if not self._line:
            mark = {"kind": "line", "color": color, "size": size, "points": [start], "steps": []}
            self._line = self.add(mark, 0, self._layer)
            self._line["at"] = time
        self._line["points"].append(end)
        self._line["steps"].append((time, speed, recording.line))
        recording.spare_ink -= 2
        self._updates = recording.updates
        if len(self._line["points"]) > LONGEST_LINE:
            self.break_line()

    def needs_update(self) -> bool:
        """With no tracer, Tk shows a line only when it breaks, or at an update."""
        return self._line is not None and self._updates == recording.updates

    def bookmark(self) -> Bookmark:
        return len(self.marks), self._line, len(self._line["steps"]) if self._line else 0

    def erase_since(self, bookmark: Bookmark) -> None:
        count, line, steps = bookmark
        if line and len(line["steps"]) > steps:
            tail = line | {"points": line["points"][steps:], "steps": line["steps"][steps:]}
            self.add(tail, 0, line["layer"])["at"] = tail["steps"][0][0]
            del line["points"][steps + 1 :], line["steps"][steps:]
        recording.remove(self.marks[count:])
        del self.marks[count:]
        self._line = None
