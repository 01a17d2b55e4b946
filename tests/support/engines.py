"""Debian's Firefox and WebKitGTK, through Selenium, since Playwright drives only its own builds."""

import os
import shutil
import socketserver
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.remote.webdriver import WebDriver

from tests.support.services import NotInstalled

FIREFOX_PREFERENCES: dict[str, str | int | bool] = {
    # Refuses third-party cookies, as WebKit does by default.
    "network.cookie.cookieBehavior": 1,
    # The rest keep Firefox from calling home.
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}


class DeadEnd(socketserver.ThreadingTCPServer):
    """A proxy that notes each request and passes none on. Only loopback goes around it."""

    daemon_threads = True

    def __init__(self) -> None:
        self.requests: list[bytes] = []
        requests = self.requests

        class Note(socketserver.StreamRequestHandler):
            def handle(self) -> None:
                requests.append(self.rfile.readline(200))

        super().__init__(("127.0.0.1", 0), Note)

    @property
    def proxy(self) -> Proxy:
        address = f"127.0.0.1:{self.server_address[1]}"
        manual = {"proxyType": "manual", "httpProxy": address, "sslProxy": address}
        return Proxy(manual | {"noProxy": ["127.0.0.1", "localhost"]})


@contextmanager
def dead_end() -> Iterator[DeadEnd]:
    with DeadEnd() as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def program(*names: str) -> str:
    # .ci/run puts geckodriver beside the environment's Python.
    path = os.pathsep.join([os.environ["PATH"], str(Path(sys.executable).parent)])
    for name in names:
        if found := shutil.which(name, path=path):
            return found
    raise NotInstalled(f"{names[0]} is not installed")


@contextmanager
def own_environment(**own: str) -> Iterator[dict[str, str]]:
    """With a home folder that is thrown away."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        yield {"PATH": os.environ["PATH"], "HOME": home, "TZ": "UTC", "LANG": "C.UTF-8"} | own


def firefox_options(proxy: Proxy) -> webdriver.FirefoxOptions:
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.proxy = proxy
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    return options


def firefox_service(environment: dict[str, str]) -> webdriver.FirefoxService:
    # Without this, a release build ignores `services.settings.server`.
    offline = {"MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1"}
    return webdriver.FirefoxService(program("geckodriver"), env=environment | offline)


@contextmanager
def firefox(proxy: Proxy) -> Iterator[WebDriver]:
    """A phone's width, with a touch screen."""
    options = firefox_options(proxy)
    options.add_argument("-headless")
    options.enable_bidi = True
    options.set_preference("dom.w3c_touch_events.enabled", 1)
    with (
        own_environment() as environment,
        webdriver.Firefox(options, firefox_service(environment)) as driver,
    ):
        driver.browsing_context.set_viewport(
            context=driver.current_window_handle, viewport={"width": 360, "height": 640}
        )
        yield driver


@contextmanager
def webkit(proxy: Proxy) -> Iterator[WebDriver]:
    """As narrow as its window goes, with a mouse. The driver finds its own MiniBrowser."""
    server = program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.proxy = proxy
    # There is no desktop to talk to, and no graphics card.
    alone = {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "NO_AT_BRIDGE": "1"}
    alone["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
    with screen() as display, own_environment(DISPLAY=display, **alone) as environment:
        service = webdriver.WebKitGTKService(server, env=environment)
        with webdriver.WebKitGTK(options, service) as driver:
            driver.set_window_size(450, 800)
            yield driver


@contextmanager
def screen() -> Iterator[str]:
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()
