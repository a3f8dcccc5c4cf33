"""A turtle's calls for its own shape, and for stamping it."""

import math
from typing import Any

from ._body import weight_of
from ._errors import TurtleGraphicsError
from ._navigator import turning_sense
from ._plotter import Plotter
from ._recording import recording
from ._shapes import Corners, corners_of
from ._sheet import sheet
from ._vector import Vec2D


class TLooks:
    _plotter: Plotter

    def shape(self, name: str | None = None) -> str | None:
        if name is None:
            return self._plotter.shape
        if name not in sheet.shapes:
            error = TurtleGraphicsError(f"There is no shape named {name}")
            error.add_note(f"The shapes are {', '.join(sorted(sheet.shapes))}.")
            raise error
        self._plotter.shape = name
        return self._plotter.appear()

    def resizemode(self, rmode: str | None = None) -> str | None:
        if rmode is None:
            return self._plotter.style.resizemode
        if rmode.lower() in {"auto", "user", "noresize"}:
            return self._plotter.restyle(resizemode=rmode.lower())
        return recording.warn(f'resizemode() takes "auto", "user" or "noresize", so {rmode!r} changes nothing.')

    def shapesize(self, stretch_wid: Any = None, stretch_len: Any = None, outline: Any = None) -> Any:
        style = self._plotter.style
        across, along = style.stretchfactor
        if stretch_wid is stretch_len is outline is None:
            return across, along, style.outline
        if 0 in (stretch_wid, stretch_len):
            raise TurtleGraphicsError("stretch_wid/stretch_len must not be zero")
        return self._plotter.restyle(
            resizemode="user",
            stretchfactor=(stretch_wid or across, stretch_len or stretch_wid or along),
            outline=style.outline if outline is None else outline,
        )

    def shearfactor(self, shear: float | None = None) -> float | None:
        if shear is None:
            return self._plotter.style.shearfactor
        return self._plotter.restyle(resizemode="user", shearfactor=shear)

    def tiltangle(self, angle: float | None = None) -> float | None:
        full = self._plotter.full_circle
        unit = -turning_sense() * math.tau / full
        if angle is None:
            return round(self._plotter.style.tilt / unit, 10) % full
        return self._plotter.restyle(resizemode="user", tilt=angle * unit % math.tau)

    def settiltangle(self, angle: float) -> None:
        TLooks.tiltangle(self, angle)

    def tilt(self, angle: float) -> None:
        TLooks.tiltangle(self, angle + (TLooks.tiltangle(self) or 0))

    def shapetransform(self, t11: Any = None, t12: Any = None, t21: Any = None, t22: Any = None) -> Any:
        given, old = (t11, t12, t21, t22), tuple(round(each, 12) for each in self._plotter.style.matrix())
        if all(each is None for each in given):
            return old
        a, b, c, d = (current if new is None else new for new, current in zip(given, old, strict=True))
        if a * d == b * c:
            raise TurtleGraphicsError("Bad shape transform matrix: must not be singular!")
        across, area = math.hypot(a, c), a * d - b * c
        return self._plotter.restyle(
            resizemode="user",
            stretchfactor=(across, area / across),
            shearfactor=(a * b + c * d) / area,
            tilt=math.atan2(-c, a) % math.tau,
        )

    def get_shapepoly(self) -> Corners | None:
        return corners_of(sheet.shapes[self._plotter.shape], self._plotter.style)

    def stamp(self) -> int:
        plotter, stampid = self._plotter, next(recording.layers)
        plotter.begin(stampid)
        recording.beat()
        x, y, heading = plotter.pose()
        polygons = plotter.polygons()
        for polygon in polygons:
            polygon["points"] = [Vec2D(*point).rotate(heading) + Vec2D(x, y) for point in polygon["points"]]
            plotter.paint(polygon, weight_of([polygon]))
        plotter.ink.stamps[stampid] = polygons
        return stampid

    def clearstamp(self, stampid: int) -> None:
        recording.begin_call()
        recording.beat()
        self._plotter.clear_stamp(stampid)

    def clearstamps(self, n: int | None = None) -> None:
        stamps = self._plotter.ink.stamps
        standing = [stampid for stampid, marks in stamps.items() if not any("until" in mark for mark in marks)]
        recording.begin_call()
        recording.beat()
        for stampid in standing[n:] if n and n < 0 else standing[:n]:
            self._plotter.clear_stamp(stampid)

    turtlesize = shapesize
