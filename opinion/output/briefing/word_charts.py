"""A Plotly figure as a native, editable Office chart, which XlsxWriter writes along with its workbook.

It knows nothing of any one chart: only that one axis is a `named_axis`, and that the traces are bars or points.
"""

import io
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import plotly.graph_objects as go
from xlsxwriter import Workbook

from opinion.output.briefing.blocks import INK, RULE, chart_text
from opinion.output.figure import GREY

Options = dict[str, Any]
# A sheet's name, then the first and last row and column.
Cells = list[str | int]

_FONT = {"size": 8.5, "color": INK, "bold": False, "name": "Arial"}
_NONE = {"none": True}


def office_chart(figure: go.Figure) -> tuple[bytes, bytes]:
    """The chart's XML, and the workbook that holds its numbers."""
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}) as book:
        _Drawing(figure, book).draw()
    with zipfile.ZipFile(file) as parts:
        return parts.read("xl/charts/chart1.xml"), file.getvalue()


def _each(value: Any, size: int) -> Sequence[Any]:
    """Plotly takes one value for a whole trace, or one for each point."""
    return value if isinstance(value, tuple) else [value] * size


def _fill(colour: str, opacity: float | None) -> Options:
    return {"color": colour, "transparency": round(100 * (1 - (opacity or 1)))}


class _Drawing:
    def __init__(self, figure: go.Figure, book: Workbook) -> None:
        self._book, self._sheet, self._columns = book, book.add_worksheet("Data"), 0
        self._traces, self._layout = figure.data, figure.layout
        # The names stand along one axis, and the other measures.
        self._along, self._across = ("y", "x") if figure.layout.yaxis.ticktext else ("x", "y")
        self._names = self._layout[f"{self._along}axis"].ticktext
        self._measure = self._layout[f"{self._across}axis"]

    def draw(self) -> None:
        bars = [trace for trace in self._traces if trace.type == "bar"]
        chart = self._bars(bars) if bars else self._lines() if self._along == "x" else self._points()
        title_font = _FONT | {"size": 9.5, "bold": True}
        chart.set_title({"name": self._text(self._layout.title.text), "name_font": title_font})
        chart.set_chartarea({"border": _NONE})
        chart.show_blanks_as("span")
        self._sheet.insert_chart(0, self._columns + 1, chart)

    def _cells(self, heading: str, values: Sequence[Any]) -> Cells:
        self._sheet.write_column(0, self._columns, [heading, *values])
        self._columns += 1
        return ["Data", 1, self._columns - 1, len(values), self._columns - 1]

    def _texts(self, labels: Sequence[str | None]) -> Cells:
        # The space stops XlsxWriter from taking "007" for a number, or "<r>…</r>" for its own markup.
        return self._cells("Label", [f"{chart_text(label)} " for label in labels])

    def _text(self, label: str | None) -> Cells:
        """In a cell, since a name such as "a!B1" given directly is taken for a formula."""
        return self._texts([label])[:3]

    def _by_name(self, trace: Any, values: Sequence[Any]) -> list[Any]:
        """A value for each name: that of the trace's mark beside it, if it has one."""
        placed = dict(zip(map(round, trace[self._along]), values, strict=True))
        return [placed.get(place) for place in range(len(self._names))]

    def _whiskers(self, trace: Any) -> Options:
        error = trace[f"error_{self._across}"]
        if not any(error.array or ()):
            return {}
        options = {"type": "custom", "end_style": int(bool(error.width))}
        for end, reaches in (("plus", error.array), ("minus", error.arrayminus)):
            options[f"{end}_values"] = [reach or 0 for reach in self._by_name(trace, reaches)]
        line = {"color": error.color, "width": 0.75 * error.thickness}
        return {f"{self._across}_error_bars": options | {"line": line}}

    def _series(self, trace: Any, categories: Cells) -> Options:
        values = self._cells("Share", self._by_name(trace, trace[self._across]))
        return {"name": self._text(trace.name), "categories": categories, "values": values} | self._whiskers(trace)

    def _highest(self) -> float:
        """Office would scale the axis to the values alone, and cut their whiskers off."""
        tops = (
            value + (reach or 0)
            for trace in self._traces
            for value, reach in zip(trace.y, _each(trace.error_y.array, len(trace.y)), strict=True)
        )
        return 0.05 + max(tops, default=0)

    def _finish(self, chart: Any, names_axis: Options, *, unlisted: Sequence[int] = (), legend: bool = True) -> Any:
        low, high = self._measure.range or (0, self._highest())
        shares = "%" in (self._measure.tickformat or "".join(self._measure.ticktext or ()))
        measure = {"min": low, "max": high, "num_format": "0%;0%" if shares else "0", "line": _NONE}
        measure |= {"num_font": _FONT, "major_gridlines": {"visible": True, "line": {"color": RULE}}}
        if ticks := self._measure.tickvals:
            measure |= {"min": ticks[0], "max": ticks[-1], "major_unit": ticks[1] - ticks[0]}
        elif low < 0:
            # Office counts its ticks from the end of the axis, and one of them must be zero.
            step = 5 * -(-high // 20)
            reach = step * -(-high // step)
            measure |= {"min": -reach, "max": reach, "major_unit": step}
        if self._measure.title.text:
            measure |= {"name": self._text(self._measure.title.text), "name_font": _FONT}
        names = {"num_font": _FONT, "line": {"color": GREY}, "major_gridlines": {"visible": False}}
        names |= {"label_position": "low", "major_tick_mark": "none", "minor_tick_mark": "none"}
        getattr(chart, f"set_{self._across}_axis")(measure)
        getattr(chart, f"set_{self._along}_axis")(names | names_axis)
        chart.set_legend({"position": "top", "font": _FONT, "delete_series": list(unlisted)} if legend else _NONE)
        return chart

    def _bars(self, bars: Sequence[Any]) -> Any:
        stacked, sideways = self._layout.barmode == "stack", self._along == "y"
        chart = self._book.add_chart(
            {"type": "bar" if sideways else "column", "subtype": "stacked" if stacked else None}
        )
        categories = self._texts(self._names)
        for bar in bars:
            series = self._series(bar, categories) | {"fill": _fill(bar.marker.color, bar.marker.opacity), "gap": 55}
            if stacked and bar is bars[-1]:
                # The whiskers of a whole stack are those of the last trace, an unseen point at its top.
                series |= self._whiskers(self._traces[-1])
            if sideways:
                series["overlap"] = 100 * (self._layout.barmode == "overlay")
            else:
                series["data_labels"] = self._figures(bar)
            chart.add_series(series)
        return self._finish(chart, {"reverse": True, "crossing": "max"} if sideways else {})

    def _figures(self, bar: Any) -> Options:
        """Above a bare bar. Otherwise at its foot, where there is room under the whisker."""
        labels = {"value": True, "num_format": "0%", "font": _FONT}
        if bar.textposition == "outside":
            return labels
        room = [
            (value or 0) - (reach or 0)
            for value, reach in zip(bar.y, _each(bar.error_y.arrayminus, len(bar.y)), strict=True)
        ]
        cramped = [
            {"delete": True} if height < 0.09 * self._measure.range[1] or len(bar.y) > 8 else None for height in room
        ]
        red, green, blue = bytes.fromhex(bar.marker.color[1:])
        ink = INK if 0.3 * red + 0.59 * green + 0.11 * blue > 140 else "#FFFFFF"
        return labels | {"position": "inside_base", "custom": cramped, "font": _FONT | {"color": ink, "bold": True}}

    def _lines(self) -> Any:
        chart, categories = self._book.add_chart({"type": "line"}), self._texts(self._names)
        for trace in self._traces:
            colour = {"color": trace.line.color}
            hollow = {"fill": {"color": "#FFFFFF"}, "border": colour}
            symbols = self._by_name(trace, _each(trace.marker.symbol, len(trace.x)))
            chart.add_series(
                self._series(trace, categories)
                | {
                    "line": colour | {"width": 1.5},
                    "marker": {"type": "circle", "size": 6, "fill": colour, "border": colour},
                }
                | {"points": [hollow if symbol == "circle-open" else None for symbol in symbols]}
            )
        return self._finish(chart, {})

    def _alike(self, trace: Any) -> Iterator[Options]:
        """A series for each colour and size among a trace's points, since a series has one marker."""
        looks = zip(_each(trace.marker.color, len(trace.x)), _each(trace.marker.size, len(trace.x)), strict=True)
        points = defaultdict(list)
        for (colour, size), x, y in zip(looks, trace.x, trace.y, strict=True):
            points[colour, round(0.6 * size)].append((x, -y))
        for (colour, size), places in points.items():
            xs, ys = zip(*places, strict=True)
            yield {
                "name": self._text(trace.name),
                "categories": self._cells("Points", xs),
                "values": self._cells("Place", ys),
                "marker": {
                    "type": "circle",
                    "size": size,
                    "fill": _fill(colour, trace.marker.opacity),
                    "border": _NONE,
                },
            }

    def _spans(self, trace: Any) -> Iterator[Options]:
        """Sideways whiskers as lines, since LibreOffice drops them from a scatter chart."""
        error = trace.error_x
        for x, y, below, above in zip(trace.x, trace.y, error.arrayminus or (), error.array or (), strict=False):
            if below is not None:
                ends = self._cells("Interval", [x - below, x + above])
                line = {"color": error.color, "width": 0.75 * error.thickness}
                yield {
                    "categories": ends,
                    "values": self._cells("Place", [-y, -y]),
                    "line": line,
                    "marker": {"type": "none"},
                }

    def _points(self) -> Any:
        """Office's scatter chart has no named axis, so each name labels an unseen point on the left edge."""
        chart = self._book.add_chart({"type": "scatter"})
        marks = [series for trace in self._traces for series in self._alike(trace)]
        spans = [series for trace in self._traces for series in self._spans(trace)]
        # The longest first, or LibreOffice loses the points of those before it.
        drawn = sorted(spans + marks, key=lambda series: -series["values"][3])
        unlisted = [number for number, series in enumerate(drawn) if "name" not in series]
        unlisted += range(len(drawn), len(drawn) + len(self._names))
        legend = bool(self._layout.showlegend)
        ends = {"min": 0.4 - len(self._names), "max": 0.6, "crossing": "min", "label_position": "none"}
        self._finish(chart, ends, unlisted=unlisted, legend=legend)
        edge = self._cells("Edge", [chart.x_axis["min"]])
        names = [
            {"name": self._text(name), "categories": edge, "values": self._cells("Place", [-place])}
            | {"marker": {"type": "none"}, "data_labels": {"series_name": True, "position": "left", "font": _FONT}}
            for place, name in enumerate(self._names)
        ]
        for series in drawn + names:
            chart.add_series(series)
        top, foot = (min(pixels / self._layout.height, 0.3) for pixels in (55 + 35 * legend, 85))
        chart.set_plotarea({"layout": {"x": 0.24, "y": top, "width": 0.73, "height": 1 - top - foot}})
        return chart
