import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlparse

import pytest
from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).parents[2]
PATIENCE = 120_000
expect.set_options(timeout=PATIENCE)


class Server:
    """The real app in its own process, storing under `home`."""

    def __init__(self, home, command=("-m", "opinion", "--no-browser", "--port"), host="127.0.0.1", **environment):
        with socket.socket() as free:
            free.bind(("127.0.0.1", 0))
            self.port = free.getsockname()[1]
        self.url = f"http://{host}:{self.port}"
        self.host = host
        if host != "127.0.0.1":
            command = (
                "-m",
                "streamlit",
                "run",
                str(ROOT / "app.py"),
                "--server.headless=true",
                f"--server.address={host}",
            )
            command += (f"--server.allowedHosts={host}", "--server.port")
        self.home = home
        self._command = [sys.executable, *command, str(self.port)]
        self._environment = os.environ | {"OPINION_HOME": str(home), "XDG_DATA_HOME": str(home / "data")} | environment
        self.start()

    def start(self):
        self.process = subprocess.Popen(self._command, env=self._environment, cwd=self.home, stdin=subprocess.DEVNULL)
        for _ in range(1200):
            with socket.socket() as probe:
                if probe.connect_ex((self.host, self.port)) == 0:
                    return
            assert self.process.poll() is None, "the app did not start"
            time.sleep(0.1)
        raise TimeoutError

    def kill(self):
        self.process.kill()
        self.process.wait()


class Analyst:
    """One browser profile, and the things that a person does in it."""

    def __init__(self, browser, server):
        self.server = server
        self.context = browser.new_context(viewport={"width": 1440, "height": 1000})
        self.context.set_default_timeout(PATIENCE)
        self.outside_requests = []
        self.context.route(lambda url: urlparse(url).hostname != server.host, self._refuse)
        self.page = self.context.new_page()

    def _refuse(self, route):
        self.outside_requests.append(route.request.url)
        route.abort()

    def open(self, path=""):
        self.page.goto(f"{self.server.url}/{path}")
        self.page.get_by_role("link", name="Methods").wait_for()
        self.settle()
        return self

    def settle(self):
        """Waits until the app has been idle for a moment."""
        self.page.evaluate("window.idleSince = performance.now()")
        self.page.wait_for_function(
            """() => {
                const idle = document.querySelector('[data-testid=stApp]')?.dataset.testScriptState === 'notRunning'
                    && !document.querySelector('[data-testid=stSkeleton]');
                if (!idle) window.idleSince = performance.now();
                return performance.now() - window.idleSince > 500;
            }"""
        )
        expect(self.page.get_by_test_id("stException")).to_have_count(0, timeout=1000)

    @property
    def verdict(self):
        return self.page.locator(".st-key-verdict")

    def go_to(self, name):
        self.page.get_by_role("link", name=name, exact=True).click()
        self.settle()

    def click(self, name, role="button"):
        self.page.get_by_role(role, name=name).filter(visible=True).first.click()
        self.settle()

    def type(self, label, text):
        box = self.page.get_by_role("textbox", name=label).first
        box.fill(text)
        box.press("Enter")
        self.settle()

    def upload(self, *paths):
        self.page.locator("input[type=file]").first.set_input_files(paths)
        expect(
            self.page.get_by_test_id("stExpander").get_by_text(Path(paths[-1]).name).filter(visible=True).first
        ).to_be_visible()
        self.settle()

    def click_mark(self, chart, number):
        """Clicks a chart's bar or point, counted trace by trace."""
        mark = self.page.locator(f"[class*=st-key-chart-{chart}] .point").nth(number)
        mark.evaluate("mark => mark.scrollIntoView({block: 'center'})")
        box = mark.bounding_box()
        self.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=3)
        self.page.locator(".hovertext").first.wait_for()
        self.page.mouse.down()
        self.page.mouse.up()
        self.settle()

    def download(self, name):
        with self.page.expect_download() as started:
            self.page.get_by_role("button", name=name).filter(visible=True).first.click()
        path = self.server.home / started.value.suggested_filename
        started.value.save_as(path)
        return path


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("app"))
    yield running
    running.kill()


@pytest.fixture
def start_server(tmp_path):
    """For a test that needs an app of its own."""
    started = []

    def start(*args, **environment):
        started.append(Server(tmp_path, *args, **environment))
        return started[-1]

    yield start
    for running in started:
        running.kill()


@pytest.fixture
def visit(browser):
    visitors = []

    def arrive(server, path=""):
        visitors.append(Analyst(browser, server))
        return visitors[-1].open(path)

    yield arrive
    for visitor in visitors:
        visitor.context.close()
        assert visitor.outside_requests == []


@pytest.fixture
def analyst(visit, server):
    """On the Compare page, looking at the sample."""
    arrived = visit(server)
    expect(arrived.verdict).to_contain_text("levy")
    return arrived
