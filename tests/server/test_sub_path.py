"""A server under a path of its host. tests/web/test_nginx.py plays through a real proxy."""

import re

import pytest

from mythtable import Error
from mythtable.server.app import _with_routes
from mythtable.server.http.client_files import current_bundle
from mythtable.server.http.network import public_address
from mythtable.server.notices.channels import channels_from
from tests.server.harness import Site, ok, refused, running
from tests.server.notices.receivers import MailServer, links_in

PUBLIC = "https://club.test/our/Games"
SECTIONS = "|".join({re.escape(route.path.split("/")[1]) for route in _with_routes().routes} - {""})
ABSOLUTE = re.compile(
    rf"""(?:["'`]|origin[^}}]*\}})/(?:{SECTIONS})(?![\w-])"""  # one of the server's paths
    r"""|(?<!split\()(?<!join\()(?<!With\()(?<!content: )["'`]/["'`?#]"""  # its first page
    r"""|url\(["']?/|href="/|location\.pathname\.split"""
)


@pytest.fixture(scope="module")
def below(tmp_path_factory):
    with running(tmp_path_factory.mktemp("below") / "tables.db", public=PUBLIC) as site:
        yield site


@pytest.fixture(params=["/our/Games", ""], ids=["passed on", "stripped"])
def proxied(request, below):
    site = Site(below.url.removesuffix("/our/Games") + request.param)
    with site.http:
        site.http.headers.update({"host": "club.test", "origin": "https://club.test"})
        yield site


def test_the_page_its_files_and_the_description_name_the_path(proxied, below):
    named = re.findall(r'(?:href|src)="([^"]*)"', proxied.call("GET", "/t/abc").text)
    assert len(named) > 4
    for path in named:
        assert path.startswith("/our/Games/")
        assert proxied.call("GET", path.removeprefix("/our/Games")).is_success
    assert below.http.get(below.url).text == proxied.call("GET", "/").text  # with no slash at its end
    assert ok(proxied.call("GET", "/api/openapi.json"))["servers"] == [{"url": "/our/Games"}]
    assert ok(proxied.call("GET", "/api/server"))["sharing"]["addresses"] == [PUBLIC]
    refused(below.http.get(f"{below.url}api/server"), 404)


def test_a_game_is_played_and_the_guards_hold(proxied):
    table = proxied.table()
    with table.watch() as feed:
        ok(table.move(table.turn()))
        feed.until(lambda seen: seen["version"] == 1)
    refused(proxied.call("GET", "/api/server", headers={"origin": "https://other.test"}), 403, "another site")


def test_the_cookie_is_for_the_path_alone(proxied):
    cookie, *rest = proxied.call("POST", "/api/profile").headers["set-cookie"].split("; ")
    assert cookie.startswith("__Secure-mythtable!our!Games=")
    assert {"Path=/our/Games/", "Secure", "HttpOnly"} <= set(rest)


def test_links_in_mail_have_the_path(tmp_path):
    with (
        MailServer() as mail,
        running(
            tmp_path / "tables.db", public="http://club.test/games", channels=channels_from(mail.url, [], [])
        ) as site,
    ):
        ok(site.call("POST", "/api/profile"))
        ok(site.call("PUT", "/api/profile/email", body={"address": "ada@example.org"}))
        assert links_in(mail.wait_for("ada@example.org"))[-1].startswith("http://club.test/games/profile#")


def test_a_public_url_keeps_the_case_of_its_path():
    assert public_address("HTTPS://Club.test:443/our/Games/") == PUBLIC
    assert public_address("http://club.test:8080/") == "http://club.test:8080"


@pytest.mark.parametrize("path", ["//", "/a//b", "/..", "/a/./b", "/a b", "/a?b", "/a#b", '/a"', "/$a", "/é", "/a\n"])
def test_a_path_that_a_browser_would_change_is_refused(path):
    with pytest.raises(Error, match="Its path may have only"):
        public_address(f"https://club.test{path}")


def test_the_client_has_no_absolute_path():
    """Use `pathTo` of shell/paths.js, or a relative address. The server puts its path before those in index.html."""
    found = [
        f"{name}: {line.strip()}"
        for name, text in current_bundle().files.items()
        for line in text.decode(errors="replace").splitlines()
        if name not in ("index.html", "shell/paths.js")
        and ABSOLUTE.search(line)
        and line.strip()[:2] not in ("//", "* ")
    ]
    assert not found


@pytest.mark.parametrize(
    "line",
    ["leaveFor(`/t/${id}`)", '{ href: "/" }', 'fetch("/api/x")', "url(/a.svg)", "`${location.origin}/api/x`", '"/?a"'],
)
def test_an_absolute_path_is_noticed(line):
    assert ABSOLUTE.search(line)


def test_only_one_file_names_what_the_browser_stores():
    files = current_bundle().files
    assert [name for name in files if re.search(rb"localStorage|indexedDB", files[name])] == ["shell/storage.js"]
