"""The turtle itself, as it is seen."""

from ._recording import MARK_WEIGHT, Mark, recording

type Pose = tuple[float, float, float]


class Body:
    """Records a figure for each look that a turtle has, with the moves that it makes in that look."""

    def __init__(self) -> None:
        self.figure: Mark | None = None
        self.has_drawn = False
        self._weight = self._updates = 0

    def show(self, polygons: list[Mark], pose: Pose) -> None:
        if self.figure and self.figure["polygons"] == polygons:
            return
        self._updates = recording.updates
        self._hide()
        # Room is kept for it in the last picture.
        recording.spare_ink += self._weight
        self._weight = weight_of(polygons)
        recording.spare_ink -= self._weight
        if polygons and recording.spare_motion > 0:
            self.figure = figure_of(polygons, pose) | {"body": self}
            recording.figures.append(self.figure)
            recording.spare_motion -= self._weight

    def needs_update(self) -> bool:
        """With no tracer, Tk shows a turtle only at an update. That matters if it is a sprite."""
        return self.figure is not None and not self.has_drawn and self._updates == recording.updates

    def _hide(self) -> None:
        if not self.figure:
            return
        self.figure["until"] = recording.clock
        if self.figure["at"] == recording.clock and self.figure is recording.figures[-1]:
            recording.spare_motion += weight_of(recording.figures.pop()["polygons"])
        self.figure = None

    def move(self, start: float, pose: Pose, turn: float = 0) -> None:
        """From `start` until now. Once there is no more room for motion, lines go on with no turtle at their tip."""
        if not self.figure or recording.spare_motion <= 0:
            self._hide()
            return
        self._updates = recording.updates
        moves = self.figure["moves"]
        x, y, heading = pose
        # Of the headings that face this way, the one that the turn leads to.
        heading += 360 * round((moves[-1][4] + max(-360, min(turn, 360)) - heading) / 360)
        if moves[-1][0] == recording.clock:
            moves.pop()
        else:
            recording.spare_motion -= 3
        moves.append((start, recording.clock, x, y, heading))


def figure_of(polygons: list[Mark], pose: Pose) -> Mark:
    return {"at": recording.clock, "polygons": polygons, "moves": [(recording.clock, recording.clock, *pose)]}


def weight_of(polygons: list[Mark]) -> int:
    return sum(MARK_WEIGHT + 2 * len(polygon["points"]) for polygon in polygons)
