"""Two servers under two paths of one host, behind a real nginx with the configuration that the manual shows."""

import json
import os
import re
import socket
import subprocess
from contextlib import ExitStack, closing, suppress
from types import SimpleNamespace
from urllib.parse import urljoin

import pytest

from tests.manual.pages import ROOT, examples
from tests.server.harness import eventually
from tests.web.expecting import expect
from tests.web.harness import PHONE
from tests.web.site import Site
from tests.web.stories import button, finished_table, join, link_in_dialog, play

NGINX = os.environ.get("MYTHTABLE_NGINX")
HOST = "club.localhost"  # Chromium takes it for loopback, and the page does not

if not NGINX:
    pytest.skip("nginx is left out: .ci/nginx plays through one", allow_module_level=True)


def swapped(text, old, new):
    assert old in text
    return text.replace(old, new)


def configuration(folder, port, games, other):
    """The manual's, with this machine's ports and files. A second location strips its path."""
    [server] = [code for language, code, _ in examples(ROOT / "docs/hosting.md") if language == "nginx"]
    [location] = re.findall(r"location [^}]*}", server)
    second = swapped(swapped(location, "/games/", "/other/"), "http://127.0.0.1:8642", f"{other.url}/")
    server = swapped(server, location, swapped(location, "http://127.0.0.1:8642", games.url) + second)
    for old, new in [("listen 443", f"listen 127.0.0.1:{port}"), ("example.org", HOST), ("/etc/ssl", str(folder))]:
        server = swapped(server, old, new)
    scratch = "".join(f"{use}_temp_path {folder};" for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    return (
        f"daemon off; master_process off; pid {folder}/pid; events {{}} http {{ access_log off; {scratch} {server} }}"
    )


def answers(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    folder = tmp_path_factory.mktemp("nginx")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    certify = f"openssl req -x509 -newkey rsa:2048 -nodes -subj /CN={HOST} -keyout games.key -out games.crt"
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    url = f"https://{HOST}:{port}"
    with ExitStack() as stack:
        sites = {
            name: stack.enter_context(closing(Site(tmp_path_factory.mktemp(name), "--public-url", f"{url}/{name}/")))
            for name in ("games", "other")
        }
        (folder / "nginx.conf").write_text(configuration(folder, port, **sites))
        nginx = stack.enter_context(subprocess.Popen([NGINX, "-c", folder / "nginx.conf", "-e", "stderr"]))
        stack.callback(nginx.terminate)
        eventually(lambda: nginx.poll() is not None or answers(port))
        assert nginx.poll() is None
        yield SimpleNamespace(url=url, sites=sites)


@pytest.fixture
def arrive(visit, host):
    """Makes visitors of one server. The test fails if any asks for something that is under neither path."""
    asked = []

    def arrive(name, **settings):
        visitor = visit(site=host.sites[name], ignore_https_errors=True, **settings)
        visitor.context.on("request", lambda request: asked.append(request.url))
        return visitor

    yield arrive
    assert [url for url in asked if not re.match(rf"blob:|{host.url}/(games|other)(/|$)", url)] == []


def check_links(visitor, root):
    links = visitor.page.locator("a[href]").evaluate_all("links => links.map(link => link.href)")
    assert links
    assert [link for link in links if not link.startswith(f"{root}/")] == []


@pytest.mark.parametrize("name", ["games", "other"])
def test_friends_play_and_link_a_device(arrive, host, name):
    root = f"{host.url}/{name}"
    ann, bob, phone = arrive(name), arrive(name), arrive(name, size=PHONE)
    ann.page.goto(root)
    ann.page.get_by_role("link", name="Set up a table").last.wait_for()
    check_links(ann, root)
    ann.page.locator("a[href$='/new/gods']").click()
    ann.page.get_by_label("Seat 2: player").select_option("friend")
    ann.page.get_by_role("radio", name="Instant").check()
    button(ann.page, "Invite friends").click()
    ann.page.get_by_role("radio", name="By the host").click()
    with ann.page.expect_request("**/api/qr") as drawn:
        button(ann.page, "Invitation").click()
    link = link_in_dialog(ann.page)
    assert link.startswith(f"{root}/t/")
    assert drawn.value.post_data_json["text"] == link
    join(bob, link, "Bob")
    button(ann.page, "Start the game").click()
    site, path = host.sites[name], f"tables/{ann.table_id}"
    keep = {"game": "gods", "moves": [move for move in moves_of(ann, site, name) if move["kind"] == "keep"]}
    play(ann, keep)
    bob.page.wait_for_selector("main[data-shown='1']", state="attached")  # which only its socket can have told it
    check_links(bob, root)

    bob.page.goto(f"{root}/profile")
    button(bob.page, "Link a device").click()
    phone.page.goto(link_in_dialog(bob.page))
    button(phone.page, "This is my profile").click()
    phone.page.get_by_role("region", name="Your games").get_by_role("link").click()
    phone.page.wait_for_selector("main[data-shown='1'][data-seat='1']:not([data-staging])", state="attached")
    play(phone, keep)
    eventually(lambda: site.call("GET", path)["version"] > 1)
    assert [(cookie["path"], cookie["secure"]) for cookie in phone.context.cookies()] == [(f"/{name}/", True)]


def moves_of(visitor, site, name):
    visitor.page.wait_for_selector("main[data-shown='0']:not([data-staging])", state="attached")
    tokens = visitor.page.evaluate("key => JSON.parse(localStorage[key])", f"mythtable/{name}:table:{visitor.table_id}")
    return [move for token in tokens for move in site.call("GET", f"tables/{visitor.table_id}", token)["moves"]]


def test_two_servers_keep_their_storage_and_profiles_apart(arrive, host):
    visitor = arrive("games")
    page, games = visitor.page, visitor.page.get_by_role("region", name="Your games").get_by_role("link")
    for name in host.sites:
        page.goto(f"{host.url}/{name}/")
        expect(page.get_by_role("link", name="Sign in")).to_be_visible()
        expect(games).to_have_count(0)
        page.goto(f"{host.url}/{name}/new/delphi")
        with page.expect_response("**/api/profile/games"):
            button(page, "Start the game").click()
        expect(page.locator("main[data-shown]")).to_be_visible()
    for name in host.sites:
        page.goto(f"{host.url}/{name}/")
        expect(games).to_have_count(1)
    stored = {key.partition(":")[0] for key in page.evaluate("Object.keys(localStorage)") if key != "mythtable:tempo"}
    assert stored == {"mythtable/games", "mythtable/other"}


def test_a_club_invites_and_the_page_can_be_installed(arrive, host):
    ada, bo, root = arrive("games"), arrive("games"), f"{host.url}/games"
    ada.page.goto(f"{root}/")
    manifest = json.loads(ada.context.new_cdp_session(ada.page).send("Page.getAppManifest")["data"])
    address = ada.page.locator("link[rel=manifest]").evaluate("link => link.href")
    assert {urljoin(address, manifest[name]) for name in ("scope", "start_url")} == {f"{root}/"}
    assert ada.page.evaluate("async () => (await fetch('service-worker.js')).ok")
    ada.page.get_by_role("link", name="Clubs").click()
    ada.page.get_by_label("The club's name").fill("Owls")
    ada.page.get_by_label("Your name").fill("Ada")
    button(ada.page, "Start the club").click()
    button(ada.page, "Invite").click()
    bo.page.goto(link_in_dialog(ada.page))
    bo.page.get_by_label("Your name").fill("Bo")
    button(bo.page, "Join the club").click()
    expect(button(bo.page, "Open a table")).to_be_visible()
    check_links(bo, root)


def test_the_workshop_and_a_review_that_outlasts_its_server(arrive, host):
    site, visitor, root = host.sites["games"], arrive("games"), f"{host.url}/games"
    page = visitor.page
    page.goto(f"{root}/workshop")
    button(page, "Greek").click()
    expect(page).to_have_url(re.compile(rf"{root}/workshop/.+"))
    page.reload()
    expect(page.get_by_role("link", name="Workshop")).to_have_attribute("href", "/games/workshop")

    made, _ = finished_table(site, "gods", ["human"] * 3)
    with page.expect_response("**/review"):
        page.goto(f"{root}/t/{made['id']}/replay?review=1")
    site.kill()
    expect(page.get_by_text("The server is away")).to_be_visible()
    site.start()
    expect(page.get_by_role("group", name="Review").get_by_role("heading").first).to_be_visible()
    check_links(visitor, root)
    visitor.forgive("502")
