"""The app in a real browser: `python -m benchmarks.app DATA [PART...]`. Everything stays on this machine's loopback."""

import argparse
import asyncio
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import pandas as pd
from playwright.async_api import Browser, Page, async_playwright, expect

from benchmarks.lexicon_speed import distinct_sentences
from benchmarks.speed import megabytes, news_sentences, timed

_USERS, _ROUNDS = 10, 3
# Seconds from the next key or click until the page has changed and the app is idle again.
_STOPWATCH = """() => { window.lap = new Promise(done => {
    const app = document.querySelector('[data-testid=stApp]');
    let start, ran;
    for (const kind of ['mouseup', 'keydown'])
        addEventListener(kind, () => start = performance.now(), {capture: true, once: true});
    new MutationObserver((_, watching) => {
        ran ||= start && app.dataset.testScriptState !== 'notRunning';
        if (ran && app.dataset.testScriptState === 'notRunning') {
            watching.disconnect();
            requestAnimationFrame(() => done((performance.now() - start) / 1000));
        }
    }).observe(app, {attributes: true});
}) }"""


@dataclass(frozen=True)
class App:
    browser: Browser
    url: str
    pid: int
    work: Path

    async def visit(self) -> Page:
        page = await self.browser.new_page(viewport={"width": 1440, "height": 1000})
        page.set_default_timeout(600_000)
        await page.goto(self.url)
        await page.locator(".st-key-chart-polarity .point").first.wait_for()
        return page


@asynccontextmanager
async def running() -> AsyncIterator[App]:
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory() as work:
        command = [sys.executable, "-m", "opinion", "--no-browser", "--port", str(port)]
        server = subprocess.Popen(command, env=os.environ | {"OPINION_HOME": work}, stdout=subprocess.DEVNULL)
        try:
            async with async_playwright() as playwright:
                browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
                while server.poll() is None and not _listening(port):
                    await asyncio.sleep(0.05)
                yield App(browser, f"http://127.0.0.1:{port}", server.pid, Path(work))
        finally:
            server.kill()


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


async def _seconds(work: Awaitable[object]) -> float:
    started = time.perf_counter()
    await work
    return time.perf_counter() - started


async def _lap(page: Page, action: Awaitable[object]) -> float:
    await page.locator("[data-test-script-state=notRunning]").wait_for()
    await asyncio.sleep(0.7)
    await page.evaluate(_STOPWATCH)
    await action
    return float(await page.evaluate("window.lap"))


async def _upload(page: Page, *files: Path) -> None:
    await page.locator("input[type=file]").set_input_files(files)
    await page.get_by_text("rows read").wait_for()
    await expect(page.locator(".st-key-verdict")).not_to_contain_text("carbon levy", timeout=600_000)


async def opening(data: Path, app: App) -> None:
    print(f"sample on screen, the moment the server listens: {await _seconds(app.visit()):.1f} s (goal 3)")
    print(f"sample on screen, later visits: {median([await _seconds(app.visit()) for _ in range(3)]):.1f} s")
    page = await app.visit()
    await page.get_by_role("link", name="Live").click()
    laps = []
    for text in news_sentences(data, 16)["text"]:
        await page.get_by_role("textbox", name="Type a sentence").fill(text)
        laps.append(await _lap(page, page.keyboard.press("Enter")))
    print(f"Live, a news sentence, median: {median(laps):.2f} s (goal 0.3)")


async def small_upload(data: Path, app: App) -> None:
    file = app.work / "news.csv"
    news_sentences(data, 2000).to_csv(file, index=False)
    command, _ = timed("-m", "opinion", "compare", file)
    page = await app.visit()
    await asyncio.sleep(2)
    early, verdict = await asyncio.gather(
        _seconds(page.get_by_text("Provisional").wait_for()), _seconds(_upload(page, file))
    )
    print(f"2,000 sentences: an estimate in {early:.1f} s (goal 2), the verdict in {verdict:.1f} s")
    print(f"that is {verdict / command:.2f} times the command's {command:.1f} s (goal 1.3)")


async def real_job(data: Path, app: App) -> None:
    page = await app.visit()
    await page.get_by_role("textbox", name="Topic").fill("Ukraine")
    await _lap(page, page.keyboard.press("Enter"))
    await page.locator("input[type=file]").set_input_files(
        [data / "documents" / f"{name}.jsonl" for name in ("whitehouse_en", "mfa_china_zh")]
    )
    await page.get_by_text("Provisional").wait_for()
    await page.locator(".st-key-verdict").get_by_text("Chinese").wait_for()
    await page.get_by_role("button", name="Read").first.wait_for()
    print(f"two real files, peak memory of the server: {megabytes(app.pid, 'VmHWM'):.0f} MB (goal 1,000)")


async def large_study(data: Path, app: App) -> None:
    for code, joiner in (("en", "\n"), ("zh", "")):
        sentences = distinct_sentences(data, code, 26_000)
        texts = [joiner.join(sentences[start : start + 10]) for start in range(0, len(sentences), 10)]
        dates = [f"2025-{number % 12 + 1:02}-15" for number in range(len(texts))]
        pd.DataFrame({"text": texts, "date": dates}).to_csv(app.work / f"{code}.csv", index=False)
    page = await app.visit()
    await _upload(page, app.work / "en.csv", app.work / "zh.csv")
    print("a study of", await page.get_by_text("sentences in").first.inner_text())
    filters = [
        await _lap(page, page.get_by_role("radio", name=name, exact=True).click())
        for name in ("Positive", "Fact", "Negative", "All")
    ]
    clicks = []
    for number in range(6):
        bar = page.locator(".st-key-chart-polarity .bars .point").nth(number)
        await asyncio.sleep(1)
        await bar.evaluate("bar => bar.scrollIntoView({block: 'center'})")
        await bar.hover(force=True)
        clicks.append(await _lap(page, bar.click(force=True)))
    print(f"a filter: {median(filters):.2f} s; a chart click: {median(clicks):.2f} s (goal 0.5)")
    for name in ("Studies", "Methods", "Review", "Why"):
        print(f"the {name} page: {await _lap(page, page.get_by_role('link', name=name, exact=True).click()):.2f} s")
    for name in ("Make-up", "Actors", "Words", "Quotations", "Over time", "Holders"):
        print(f"{name}, first time: {await _lap(page, page.get_by_role('radio', name=name).click()):.2f} s")


async def under_load(data: Path, app: App) -> None:
    """Every sentence carries its owner's mark, so that another user's data would show."""
    sentences = distinct_sentences(data, "en", _USERS * _ROUNDS * 100)

    async def use(user: int, turn: int) -> None:
        file, first = app.work / f"user{user}.csv", 100 * (turn * _USERS + user)
        pd.DataFrame({"text": sentences[first : first + 100], "source": f"owner-{user}"}).to_csv(file, index=False)
        page = await app.visit()
        await _upload(page, file)
        await page.get_by_role("radio", name="All", exact=True).click()
        await expect(page.locator(".sentence").last).to_contain_text(f"owner-{user}", timeout=600_000)
        text = await page.locator("body").inner_text()
        if text.count("owner-") != text.count(f"owner-{user}") or await page.get_by_test_id("stException").count():
            raise RuntimeError(f"user {user} saw an error or another's data")
        await page.close()

    for turn in range(_ROUNDS):
        seconds = await _seconds(asyncio.gather(*(use(user, turn) for user in range(_USERS))))
        print(
            f"{_USERS} users at once, round {turn + 1}: {seconds:.0f} s, no error, {megabytes(app.pid, 'VmRSS'):.0f} MB"
        )


PARTS = {"open": opening, "upload": small_upload, "job": real_job, "large": large_study, "load": under_load}


async def main(data: Path, parts: list[str]) -> None:
    for part in parts:
        async with running() as app:
            await PARTS[part](data, app)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", default=list(PARTS), help=", ".join(PARTS))
    arguments = parser.parse_args()
    asyncio.run(main(arguments.data, arguments.parts))
