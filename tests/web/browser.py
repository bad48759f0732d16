"""Real Chromium, driven by Playwright."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


# Playwright runs an event loop in this thread for as long as it is open, so it must not outlive the module.
@pytest.fixture(scope="module")
def chromium():
    program = shutil.which("chromium")
    assert program, "These tests need Chromium on the PATH: run scripts/install-chromium.sh."
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture
def page(chromium):
    """Fails the test if a script throws, or if the page breaks its own content security policy."""
    errors = []
    with chromium.new_context(locale="en-GB", timezone_id="Europe/London") as context:
        page = context.new_page()
        page.on("pageerror", errors.append)
        page.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))
        yield page
    assert errors == []
