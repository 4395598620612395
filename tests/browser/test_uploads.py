import json
import re
from pathlib import Path

from playwright.sync_api import expect

from opinion.reading import read_table

FILES = Path(__file__).parents[1] / "reading" / "cases" / "files"
CASES = json.loads(FILES.with_suffix(".json").read_text(encoding="utf-8"))
MARKUP = "*a* :red[b] $c$ ![d](e.png) <b>f"


def written(folder, name, content):
    (folder / name).write_text(content, encoding="utf-8")
    return folder / name


def shown(analyst):
    return analyst.page.locator("body").inner_text()


def upload(analyst, *paths):
    analyst.page.locator("input[type=file]").first.set_input_files(paths)
    expect(analyst.page.get_by_text(re.compile("rows? read = "))).to_be_visible()
    analyst.settle()


def sentences(analyst):
    analyst.click(re.compile("Download"))
    table = read_table(analyst.download(re.compile("^CSV$")))
    analyst.page.keyboard.press("Escape")
    return table


def choose(analyst, label, option):
    analyst.page.get_by_role("combobox", name=re.compile(f"{label}$")).first.click()
    analyst.page.get_by_role("option", name=option, exact=True).click()
    analyst.settle()


def test_every_case_file_gives_its_texts(analyst):
    upload(analyst, *(FILES / name for name in CASES))
    analysed, skipped = (
        sum(len(case["texts"]) for case in CASES.values()),
        sum(case.get("skipped", 0) for case in CASES.values()),
    )
    assert f"{analysed + skipped} rows read = {analysed} analysed + {skipped} set aside" in shown(analyst)
    table = sentences(analyst)
    for name, case in CASES.items():
        documents = table[table["file"] == name].groupby(["document", "language"], sort=False)
        texts = ["".join("".join(rows["text"]).split()) for _, rows in documents]
        assert texts == ["".join(text.split()) for text in case["texts"]], name
        for key, column in (("ids", "document"), ("dates", "date")):
            if key in case:
                assert [rows[column].iloc[0] for _, rows in documents] == case[key]


def test_markup_in_a_document_a_file_name_and_a_column_name_stays_text(analyst, tmp_path):
    text = f"The plan is a terrible mistake for {MARKUP} and for all of us."
    good = written(tmp_path, f"{MARKUP}.csv", f"Title\nid,{MARKUP},text\n1,Council,{text}")
    upload(analyst, good, written(tmp_path, f"{MARKUP}.docx", "broken"))
    analyst.page.get_by_text("· 1 English").click()
    analyst.page.get_by_text("row read =").click()
    choose(analyst, "Source", MARKUP)
    for expected in (
        text,
        f"{MARKUP}.csv · 1 English",
        f"{MARKUP}.docx could not be opened",
        f"{MARKUP}.csv: the header",
    ):
        assert expected in shown(analyst)
    expect(analyst.page.locator("img[src*='e.png'], .katex")).to_have_count(0)


def test_questions_are_asked_and_their_answers_survive_a_page_switch(analyst, tmp_path):
    english = written(tmp_path, "en.csv", "id,date,text\n1,03/04/2025,The tariff is a serious mistake.")
    upload(analyst, english, written(tmp_path, "zh.csv", "id,text\n1,这项关税是一个严重的错误。"))
    for answer in (re.compile("^Month first$"), "pair them by id"):
        analyst.page.get_by_text(answer).click()
        analyst.settle()
    analyst.go_to("Methods")
    analyst.go_to("Compare")
    expect(analyst.page.get_by_role("checkbox", name="pair them by id")).to_be_checked()
    table = sentences(analyst)
    assert (set(table["file"]), table["date"].iloc[0]) == ({"en.csv + zh.csv"}, "2025-03-04")


def test_pasted_text_can_be_removed_again(analyst):
    analyst.click("Paste text", role="tab")
    box = analyst.page.get_by_role("textbox", name="First text")
    box.fill("Taxa este prea mare.")
    box.blur()
    expect(analyst.page.get_by_text("· 1 Romanian")).to_be_visible()
    analyst.settle()
    analyst.click("Remove")
    expect(box).to_have_value("")
    expect(analyst.verdict).to_contain_text("levy")
