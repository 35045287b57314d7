"""Three browsers behind one small interface. Each has one page, and a finger if it is a phone, or else a mouse.

Playwright drives only its own builds of Firefox and WebKit, so Selenium drives the system's. Only the phones ask for
motion, which is slow to draw on a large screen without a graphics card.
"""

import base64
import io
import json
import os
import re
import shutil
import subprocess
import warnings
from pathlib import Path
from types import SimpleNamespace

from PIL import ImageGrab
from selenium import webdriver
from selenium.webdriver.common.bidi.common import command_builder
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.websocket_connection import WebSocketConnection

from tests.server.harness import eventually
from tests.web import chromium
from tests.web.harness import PHONE

PATIENCE = 120  # seconds; only a hang takes this long, even beside a compiler
DOWN, UP = {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}
KEYS = {"Control": Keys.CONTROL, "End": Keys.END, "Enter": Keys.ENTER, "Escape": Keys.ESCAPE, "ArrowLeft": Keys.LEFT}
# A browser refuses to capture a pointer that it does not know.
PRETENDED_TOUCH = """
const [kind, points] = arguments;
Element.prototype.setPointerCapture = () => {};
for (const [pointerId, [clientX, clientY]] of points.entries()) {
  const about = { bubbles: true, pointerType: "touch", pointerId, clientX, clientY };
  document.elementFromPoint(clientX, clientY).dispatchEvent(new PointerEvent(kind, about));
}
"""


def _to(point):
    return {"type": "pointerMove", "x": point[0], "y": point[1], "duration": 0}


def _own_home(folder):
    """An environment in which a browser finds no settings of the user's, and leaves none."""
    kept = {name: value for name, value in os.environ.items() if not re.search("^XDG_|^WAYLAND|_PROXY$", name.upper())}
    return kept | {"HOME": str(folder), "LANGUAGE": "en", "LC_ALL": "C.UTF-8"}


class _Actions:
    """Input as WebDriver's actions."""

    def tap(self, point, times=1):
        self._point([_to(point), *[DOWN, UP] * times])

    def press(self, chord):
        keys = [KEYS.get(key, key) for key in chord.split("+")]
        self._key([("keyDown", key) for key in keys] + [("keyUp", key) for key in reversed(keys)])

    def type(self, text):
        self._key([(way, letter) for letter in text for way in ("keyDown", "keyUp")])

    def _key(self, strokes):
        self._perform([{"type": "key", "id": "keys", "actions": [{"type": way, "value": key} for way, key in strokes]}])

    def _point(self, *fingers):
        kind = {"type": "pointer", "parameters": {"pointerType": "touch" if self.touch else "mouse"}}
        self._perform([kind | {"id": f"pointer{n}", "actions": actions} for n, actions in enumerate(fingers)])


class Firefox(_Actions):
    """It speaks WebDriver BiDi by itself, so it needs no geckodriver, which Debian lacks."""

    def __init__(self, stack, folder, size, proxy):
        self.touch, self._errors = size == PHONE, []
        settings = {
            "network.proxy.type": 1,
            "network.proxy.socks": "127.0.0.1",
            "network.proxy.socks_port": proxy,
            "network.proxy.socks5_remote_dns": True,
            "network.proxy.failover_direct": False,
            "network.proxy.allow_bypass": False,
            "network.dns.disabled": True,
            "network.trr.mode": 5,
            "network.captive-portal-service.enabled": False,
            "network.connectivity-service.enabled": False,
            "datareporting.policy.dataSubmissionEnabled": False,
            "datareporting.healthreport.uploadEnabled": False,
            "datareporting.usage.uploadEnabled": False,
            "services.settings.server": "data:,#remote-settings-dummy/v1",  # Firefox's own word for none
            "app.normandy.enabled": False,
            "app.shield.optoutstudies.enabled": False,
            "devtools.jsonview.enabled": False,
            "dom.ipc.processPrelaunch.enabled": False,
            "browser.newtab.preload": False,
            "browser.newtabpage.enabled": False,
            "layout.frame_rate": 30,
            "apz.max_tap_time": PATIENCE * 1000,  # on a busy machine, the driver's finger lingers
            "ui.prefersReducedMotion": int(size != PHONE),
            "dom.w3c_touch_events.enabled": int(self.touch),
            "ui.primaryPointerCapabilities": 1 if self.touch else 6,  # coarse, or fine and able to hover
            "ui.allPointerCapabilities": 1 if self.touch else 6,
            "ui.useOverlayScrollbars": int(self.touch),
        }
        lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in settings.items())
        (folder / "user.js").write_text("".join(lines))
        program, log = shutil.which("firefox-esr") or "firefox", folder / "firefox.log"
        command = [program, "--headless", "--remote-debugging-port=0", "--profile", folder, "about:blank"]
        environment = _own_home(folder) | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1", "MOZ_CRASHREPORTER_DISABLE": "1"}
        with log.open("w") as output:
            process = subprocess.Popen(command, stdout=output, stderr=output, env=environment)
        stack.enter_context(process)
        stack.callback(process.kill)
        self.pid = process.pid
        address = eventually(lambda: re.search(r"BiDi listening on (\S+)\n", log.read_text()))[1]
        self._line = WebSocketConnection(f"{address}/session", PATIENCE, 0.005)
        stack.callback(self._line.close)
        self._ask("session.new", capabilities={})
        self._line.add_callback(SimpleNamespace(event_class="log.entryAdded", from_json=dict), self._hear)
        self._context = self._ask("browsingContext.getTree")["contexts"][0]["context"]
        self._ask("session.subscribe", events=["log.entryAdded"], contexts=[self._context])
        self._ask("browsingContext.setViewport", context=self._context, viewport=size)

    def _ask(self, method, **parameters):
        return self._line.execute(command_builder(method, parameters))

    def _hear(self, entry):
        if entry["level"] == "error":
            self._errors.append(entry["text"])

    def _perform(self, actions):
        self._ask("input.performActions", context=self._context, actions=actions)

    def down(self, *points):
        self._fingers = len(points)
        self._point(*([_to(point), DOWN] for point in points))

    def move(self, *points):
        self._point(*([_to(point)] for point in points))

    def up(self):
        self._point(*[[UP]] * self._fingers)

    def open(self, url):
        self._ask("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def run(self, expression):
        answer = self._ask(
            "script.evaluate", expression=expression, target={"context": self._context}, awaitPromise=True
        )
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return answer["result"]["value"]

    def screenshot(self):
        return base64.b64decode(self._ask("browsingContext.captureScreenshot", context=self._context)["data"])

    def forget_cookies(self):
        self._ask("storage.deleteCookies")

    def take_errors(self):
        errors, self._errors = self._errors, []
        return errors


class WebKit(_Actions):
    """WebKitGTK on a virtual screen. Its driver turns touch into a mouse, so even its phone has a mouse."""

    touch = False

    def __init__(self, stack, folder, size, proxy):
        command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1100x24"]
        screen = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        stack.callback(screen.terminate)
        self._display = f":{int(screen.stdout.readline())}"
        environment = _own_home(folder) | {
            "DISPLAY": self._display,
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # there is no graphics card, and imitating one is slow
        }
        (theme := folder / ".config/gtk-3.0").mkdir(parents=True)
        (theme / "gtk.css").write_text("button, entry { min-width: 0; padding: 0 }")  # or the window is too wide
        (theme / "settings.ini").write_text(f"[Settings]\ngtk-enable-animations={int(size == PHONE)}\n")
        options = webdriver.WebKitGTKOptions()
        options.add_argument("--automation")
        options.add_argument(f"--proxy=socks5://127.0.0.1:{proxy}")
        options.add_argument("--enable-write-console-messages-to-stdout=true")
        [options.binary_location] = map(str, Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"))
        log = folder / "webkit.log"
        service = webdriver.WebKitGTKService(log_output=stack.enter_context(log.open("w")), env=environment)
        self._log = stack.enter_context(log.open())
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # Selenium warns of its own call
            self._driver = stack.enter_context(webdriver.WebKitGTK(options, service))
        self._driver.command_executor.client_config.timeout = 2 * PATIENCE
        self._driver.set_script_timeout(PATIENCE)
        self.pid = service.process.pid
        bars = self._driver.get_window_size()["height"] - self._driver.execute_script("return innerHeight")
        self._driver.set_window_size(size["width"], size["height"] + bars)
        self._page_box = (0, bars, size["width"], size["height"] + bars)

    def _perform(self, actions):
        self._driver.execute("actions", {"actions": actions})

    def down(self, *points):
        self._pretend("pointerdown", points)

    def move(self, *points):
        self._pretend("pointermove", points)

    def up(self):
        self._pretend("pointerup", self._fingers)

    def _pretend(self, kind, points):
        self._fingers = points
        self._driver.execute_script(PRETENDED_TOUCH, kind, points)

    def open(self, url):
        self._driver.get(url)

    def run(self, expression):
        return self._driver.execute_script(f"return {expression}")

    def screenshot(self):
        """Of the screen, since the driver's own can hang."""
        self._driver.execute_script("return new Promise((done) => requestAnimationFrame(() => setTimeout(done, 300)))")
        ImageGrab.grab(self._page_box, xdisplay=self._display).save(picture := io.BytesIO(), "PNG")
        return picture.getvalue()

    def forget_cookies(self):
        self._driver.delete_all_cookies()

    def take_errors(self):
        return re.findall(r".*CONSOLE.* ERROR.*", self._log.read())


class Chromium:
    def __init__(self, stack, playwright, size, proxy):
        self.touch, self._errors = size == PHONE, []
        browser = stack.enter_context(chromium.launch(playwright))
        processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        [self.pid] = [process["id"] for process in processes if process["type"] == "browser"]
        through = {"server": f"socks5://127.0.0.1:{proxy}"}
        self._page = browser.new_page(viewport=size, has_touch=self.touch, is_mobile=self.touch, proxy=through)
        self._page.emulate_media(reduced_motion="no-preference" if size == PHONE else "reduce")
        self._page.set_default_timeout(PATIENCE * 1000)
        self._page.on("pageerror", lambda error: self._errors.append(str(error)))
        self._page.on("console", lambda line: line.type == "error" and self._errors.append(line.text))
        self._devtools = self._page.context.new_cdp_session(self._page)
        self.open, self.run, self.screenshot = self._page.goto, self._page.evaluate, self._page.screenshot
        self.press, self.type = self._page.keyboard.press, self._page.keyboard.type
        self.forget_cookies = self._page.context.clear_cookies

    def tap(self, point, times=1):
        for _ in range(times):
            (self._page.touchscreen.tap if self.touch else self._page.mouse.click)(*point)

    def down(self, *points):
        self._touch("touchStart", points)

    def move(self, *points):
        self._touch("touchMove", points)

    def up(self):
        self._touch("touchEnd", [])

    def _touch(self, kind, points):
        fingers = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def take_errors(self):
        errors, self._errors = self._errors, []
        return errors
