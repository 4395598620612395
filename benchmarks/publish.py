"""Writes the measured tables of the Methods page into the docs: `python -m benchmarks.publish`."""

from pathlib import Path

from opinion.output.evidence import measured_report, section_table

_PAGES = {
    "accuracy": (("accuracy",), "`python -m benchmarks.accuracy DATA --variants build/neural/variants`"),
    "reproduction": (
        ("wu_oard", "banea"),
        "`python -m benchmarks.reproduce DATA`, with the `parser` extra and [T5 packages](translation.md)",
    ),
}


def page_text(reports: tuple[str, ...], command: str) -> str:
    blocks = ["<!-- Written by `python -m benchmarks.publish`. -->"]
    for report in map(measured_report, reports):
        blocks += [f"# {report['title']}", f"Measured by {command}. The app's Methods page shows the same tables."]
        for section in report["sections"]:
            table = section_table(section)
            rows = [table.columns, ["---"] * len(table.columns), *table.to_numpy()]
            blocks += [f"## {section['title']}", section["note"], "\n".join(f"| {' | '.join(row)} |" for row in rows)]
    return "\n\n".join(blocks) + "\n"


def main() -> None:
    for page, (reports, command) in _PAGES.items():
        Path(__file__).parents[1].joinpath("docs", f"{page}.md").write_text(page_text(reports, command), "utf-8")


if __name__ == "__main__":
    main()
