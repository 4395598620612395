import pandas as pd
from playwright.sync_api import expect


def test_each_view_of_why_draws_and_opens_into_sentences(analyst):
    analyst.go_to("Why")
    expect(analyst.page.get_by_text("on this topic than on others")).to_be_visible()
    for view in ("Make-up", "Actors", "Quotations", "Over time", "By column", "Holders", "Words"):
        analyst.click(view, "radio")
    analyst.click_mark("words-en", 0)
    word = analyst.page.get_by_role("button", name="Holding").inner_text().split()[-1]
    expect(analyst.page.locator(".st-key-side-0 .sentence").first).to_contain_text(word[:4], ignore_case=True)


def test_paired_documents_are_read_side_by_side(analyst, tmp_path):
    pairs = {
        "English": ["The meeting is on Wednesday.", "The plan is wonderful."],
        "Chinese": ["会议将于周三举行。", "这个计划糟糕透顶。"],
    }
    pd.DataFrame(pairs).to_csv(tmp_path / "pairs.csv", index=False)
    analyst.upload(tmp_path / "pairs.csv")
    analyst.go_to("Why")
    analyst.click("Pairs", "radio")
    expect(analyst.page.locator(".document")).to_have_text(["The plan is wonderful.", "这个计划糟糕透顶。"])


def test_one_key_labels_a_sentence_blind_and_undo_takes_it_back(analyst):
    analyst.go_to("Review")
    question = analyst.page.locator(".st-key-question")
    first = question.inner_text()
    assert "sure" not in first.split()
    analyst.page.keyboard.press("7")
    expect(analyst.page.get_by_text("1 labelled")).to_be_visible()
    expect(question).not_to_have_text(first, use_inner_text=True)
    analyst.settle()
    analyst.page.keyboard.press("u")
    expect(question).to_have_text(first, use_inner_text=True)


def test_a_colleagues_labels_correct_the_shares(analyst):
    analyst.go_to("Review")
    analyst.click("Ask a colleague", "tab")
    path = analyst.download("Download the sheet")
    pd.read_excel(path, engine="calamine").assign(voice="fact").to_csv(path.with_suffix(".csv"), index=False)
    analyst.page.locator("input[type=file]").set_input_files(path.with_suffix(".csv"))
    analyst.settle()
    analyst.click("Import the labels")
    expect(analyst.page.get_by_role("columnheader", name="Corrected")).to_have_count(3)
    expect(analyst.verdict).to_contain_text("0% of")


def test_live_shows_each_engines_reason(analyst):
    analyst.go_to("Live")
    analyst.type("Type a sentence", "The plan is not good.")
    answers = analyst.page.locator(".answer")
    expect(answers).to_have_count(4)
    expect(answers.nth(0)).to_contain_text("Negative")
    expect(answers.nth(1)).to_contain_text("Negative")
    analyst.page.get_by_role("combobox", name="Variant").click()
    analyst.click("B0", "option")
    expect(answers.nth(1)).to_contain_text("baseline")


def test_methods_shows_the_measurements(analyst):
    analyst.go_to("Methods")
    analyst.click("Accuracy", "tab")
    expect(analyst.page.get_by_text("Parity with English")).to_be_visible()


def test_the_drill_down_translates_once_there_is_a_package(visit, start_server, argos_folder):
    analyst = visit(start_server(ARGOS_PACKAGES_DIR=str(argos_folder)))
    expect(analyst.page.locator(".st-key-side-2 .sentence").first).to_contain_text("Machine translation:")
    expect(analyst.page.locator(".st-key-side-1 .sentence").first).to_contain_text("Word by word:")
