from dataclasses import replace

from playwright.sync_api import expect

from opinion.output.briefing import write_briefing
from opinion.study.sample import sample_study

NAME = "<img src=x.png> $a$"


def test_the_page_draws_its_charts_and_requests_nothing(browser, tmp_path):
    study, path = sample_study(), tmp_path / "briefing.html"
    study.settings = replace(study.settings, names={"en": NAME})
    write_briefing(study.finding(), path)
    with browser.new_context(offline=True) as context:
        page, requests, faults = context.new_page(), [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: faults.append(message.text))
        page.goto(path.as_uri(), timeout=120_000)
        charts = page.locator("[data-figure]").all()
        assert len(charts) >= 4
        for chart in charts:
            expect(chart.locator(".point").first).to_be_attached()
        expect(charts[0].locator(".xtick").first).to_have_text(NAME)
        expect(page.locator("td").first).to_have_text(NAME)
    assert requests == [path.as_uri()]
    assert faults == []
