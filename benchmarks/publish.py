"""Writes the measured tables into the docs: `python -m benchmarks.publish`."""

from pathlib import Path

from opinion.output.evidence import measured_report, section_table

_PAGES = {"accuracy": ("accuracy",), "reproduction": ("wu_oard", "banea")}


def page_text(reports: tuple[str, ...]) -> str:
    lines = ["<!-- Written by `python -m benchmarks.publish`. -->"]
    for name in reports:
        report = measured_report(name)
        lines += [
            f"# {report['title']}",
            f"Measured by `python -m benchmarks.{name} DATA`. The app's Methods page shows the same tables.",
        ]
        for section in report["sections"]:
            table = section_table(section)
            rows = [table.columns, ["---"] * len(table.columns), *table.to_numpy()]
            lines += [f"## {section['title']}", section["note"], "\n".join(f"| {' | '.join(row)} |" for row in rows)]
    return "\n\n".join(lines) + "\n"


if __name__ == "__main__":
    for page, reports in _PAGES.items():
        Path(__file__).parents[1].joinpath("docs", f"{page}.md").write_text(page_text(reports), encoding="utf-8")
