import pytest
from playwright.sync_api import expect


@pytest.fixture
def answers(tmp_path):
    path = tmp_path / "answers.csv"
    path.write_text("text\nThe toll is a disgrace.\nThe toll is cruel.\nBuses run daily.\n")
    return path


def test_a_study_survives_a_killed_server_and_moves_as_one_file(visit, start_server, answers):
    server = start_server()
    analyst = visit(server)
    analyst.upload(answers)
    analyst.type("Topic", "toll")
    analyst.click("Read")
    analyst.click("Correct it", "tab")
    analyst.click("Author's own, positive", "radio")
    analyst.click("Save the correction")
    expect(analyst.verdict).to_contain_text("50% positive")

    server.kill()
    server.start()
    analyst.page.reload()
    expect(analyst.verdict).to_contain_text("50% positive")

    later = visit(server)
    later.click("Continue with toll")
    expect(later.verdict).to_contain_text("50% positive")
    later.go_to("Studies")
    file = later.download("Download")
    later.click("Delete")
    later.click("Delete it for good")
    expect(later.page.get_by_text("Nothing is stored yet")).to_be_visible()
    assert list((server.home / "studies").iterdir()) == []
    later.page.locator("input[type=file]").set_input_files(file)
    expect(later.verdict).to_contain_text("50% positive")


def test_visitors_to_a_shared_app_see_only_their_own_studies(visit, start_server, answers):
    # Any address but the usual loopback one counts as shared.
    server = start_server(host="127.0.0.2")
    first = visit(server)
    first.upload(answers)
    expect(first.verdict).to_contain_text("3 in all")
    first.page.reload()
    expect(first.verdict).to_contain_text("3 in all")

    second = visit(server, first.page.url.removeprefix(f"{server.url}/"))
    expect(second.page.get_by_text("That study is not stored here")).to_be_visible()
    second.go_to("Studies")
    expect(second.page.get_by_text("Nothing is stored yet")).to_be_visible()


def test_a_sides_name_does_not_pass_to_other_documents(analyst, answers, tmp_path):
    analyst.upload(answers)
    analyst.click("Sides")
    analyst.type("Name for English", "residents'")
    analyst.page.keyboard.press("Escape")
    expect(analyst.verdict).to_contain_text("residents'")
    (tmp_path / "council.csv").write_text("text,start\n这项收费很公平。,1\n", encoding="utf-8")
    analyst.upload(tmp_path / "council.csv")
    expect(analyst.verdict).to_contain_text("residents'")
    analyst.click("Remove")
    analyst.click("Read")
    expect(analyst.page.locator(".document")).to_have_text("这项收费很公平。")
    analyst.page.keyboard.press("Escape")
    analyst.upload(answers)
    expect(analyst.verdict).to_contain_text("English")
