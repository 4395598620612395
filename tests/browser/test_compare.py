import re
import socket
from pathlib import Path

import pandas as pd
import pytest
from playwright.sync_api import expect

MARKUP = "<b>x</b> *y* $z$ :red[w] ![i](a.png)"


@pytest.fixture
def two_files(tmp_path):
    english = [
        "The toll is a wonderful idea. It starts in May.",
        "We love the toll.",
        "The toll is very fair.",
        "Buses run daily.",
    ]
    chinese = ["这项通行费非常不公平。会议周三举行。", "我们坚决反对通行费。", "通行费糟糕透顶。"]
    for name, texts in (("english.csv", english), ("chinese.csv", chinese)):
        pd.DataFrame({"text": texts}).to_csv(tmp_path / name, index=False)
    return tmp_path / "english.csv", tmp_path / "chinese.csv"


def test_upload_click_read_and_download(analyst, two_files):
    page = analyst.page
    analyst.upload(*two_files)
    analyst.type("Topic", "toll, 通行费")
    expect(analyst.verdict).to_contain_text("100% of 3 against 0% of 3")

    analyst.click_mark("polarity", 5)
    expect(page.locator(".st-key-side-1 .sentence")).to_have_count(3)
    expect(page.locator(".st-key-side-0 .sentence")).to_have_count(0)
    expect(page.locator(".st-key-side-1")).to_be_in_viewport()
    analyst.type("Search", "不公平")
    expect(page.locator(".st-key-side-1 .sentence")).to_contain_text("not · fair")
    analyst.click("Read")
    expect(page.locator(".document")).to_have_text("这项通行费非常不公平。会议周三举行。")
    analyst.click("Why this label", "tab")
    expect(page.locator(".answer")).to_have_count(3)
    page.keyboard.press("Escape")

    analyst.click("Download")
    table = pd.read_csv(analyst.download("CSV"))
    assert table["polarity"].tolist() == ["positive"] * 3 + ["negative"] * 3


def test_a_point_opens_its_document_and_a_page_switch_loses_nothing(analyst):
    analyst.click("Sides")
    analyst.type("Name for Chinese", "exporters'")
    analyst.page.keyboard.press("Escape")
    analyst.click_mark("documents", 53)
    chosen = analyst.page.get_by_role("button", name=re.compile("Document .."))
    title = chosen.inner_text()
    analyst.go_to("Methods")
    analyst.go_to("Compare")
    expect(analyst.verdict).to_contain_text("exporters'")
    expect(chosen).to_have_text(title, use_inner_text=True)


def test_terms_can_be_switched_off_and_added(analyst):
    analyst.page.get_by_text("Terms:").click()
    analyst.page.locator(".st-key-terms-zh").get_by_text("碳税").first.click()
    expect(analyst.verdict).to_contain_text("no sentences that mention carbon levy in the Chinese documents")
    analyst.type("Add a term in Chinese", "碳税")
    expect(analyst.verdict).to_contain_text("negative in the Chinese documents")


def test_the_papers_engines_are_charted_without_a_verdict(analyst):
    analyst.click("Engines")
    analyst.click("Use the papers' engines")
    expect(analyst.verdict).to_contain_text("may be the engines' own")
    expect(analyst.page.locator(".st-key-chart-polarity .bars .point")).to_have_count(9)


def test_markup_in_a_topic_and_a_side_stays_text(analyst, tmp_path):
    table = pd.DataFrame(
        {"text": [f"The {MARKUP} plan is a disgrace.", f"The {MARKUP} plan is wonderful."], "party": [MARKUP, "B"]}
    )
    table.to_csv(tmp_path / "markup.csv", index=False)
    analyst.upload(tmp_path / "markup.csv")
    analyst.type("Topic", MARKUP)
    analyst.click("Sides")
    analyst.page.get_by_role("combobox", name="Compare by").click()
    analyst.click("party", "option")
    analyst.page.keyboard.press("Escape")
    assert analyst.verdict.inner_text().count(MARKUP) == 2
    expect(analyst.page.locator(".st-key-chart-polarity .xtick").first).to_contain_text("<b>x</b> *y* $z$")
    analyst.page.locator(".st-key-chart-subjectivity .bars .point").first.hover(force=True)
    expect(analyst.page.locator(".hovertext")).to_contain_text(MARKUP)
    expect(analyst.page.locator(".sentence").first).to_contain_text(MARKUP)
    expect(analyst.page.get_by_role("main").locator("img, .katex")).to_have_count(0)


def test_long_work_answers_early_survives_a_page_switch_and_stops(visit, start_server, tmp_path):
    texts = [f"Plan {number} is {word} for the town." for number in range(100_000) for word in ("good", "bad")]
    pd.DataFrame({"text": texts, "language": "en"}).to_csv(tmp_path / "large.csv", index=False)
    analyst = visit(start_server())
    analyst.page.locator("input[type=file]").set_input_files(tmp_path / "large.csv")
    expect(analyst.page.get_by_text("Provisional")).to_be_visible()
    analyst.page.get_by_role("link", name="Review").click()
    expect(analyst.page.get_by_text("Check the machine")).to_be_visible()
    expect(analyst.page.get_by_text(re.compile(r"Classified [1-9][\d,]* of 200,000 sentences, about"))).to_be_visible()
    analyst.page.get_by_role("main").get_by_role("button", name="Stop").click()
    expect(analyst.page.get_by_role("button", name="Carry on")).to_be_visible()


def test_streamlit_run_from_elsewhere_is_loopback_only_and_a_first_deep_link_works(visit, start_server):
    script = str(Path(__file__).parents[2] / "app.py")
    server = start_server(("-m", "streamlit", "run", script, "--server.headless", "true", "--server.port"))
    with socket.socket() as other_address:
        assert other_address.connect_ex(("127.0.0.2", server.port)) != 0
    analyst = visit(server, "review")
    expect(analyst.page.get_by_text("Check the machine")).to_be_visible()
    expect(analyst.page.get_by_test_id("stSidebarNav")).to_have_count(0)
