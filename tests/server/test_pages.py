"""The page and its files, and how long a browser may keep them."""

import re
import shutil

import pytest

from mythtable.server.http import client_files
from tests.server.harness import refused, running


@pytest.fixture
def web(tmp_path, monkeypatch):
    monkeypatch.setattr(client_files, "WEB", shutil.copytree(client_files.WEB, tmp_path / "web"))
    return client_files.WEB


def folder_named_by(page):
    [folder] = set(re.findall(r'"(/web/[^/]+)/', page.text))
    return folder


def test_every_page_is_the_same_and_its_files_are_served(site):
    pages = [site.call("GET", path) for path in ("/", "/new/gods", "/workshop", "/t/abc", "/t/abc/replay")]
    assert {(page.text, page.headers["content-type"]) for page in pages} == {
        (pages[0].text, "text/html; charset=utf-8")
    }
    script = site.call("GET", f"{folder_named_by(pages[0])}/kit/dom.js")
    assert script.content == (client_files.WEB / "kit/dom.js").read_bytes()
    assert script.headers["content-type"] == "text/javascript; charset=utf-8"
    assert script.headers["content-encoding"] == "gzip"
    refused(site.call("GET", f"{folder_named_by(pages[0])}/kit/none.js"), 404)


def test_no_kind_of_file_is_left_out():
    files = [path for path in client_files.WEB.rglob("[!.]*") if path.is_file() and not path.name.endswith(".d.ts")]
    assert {path.relative_to(client_files.WEB).as_posix() for path in files} == set(client_files.current_bundle().files)


def test_only_the_page_names_the_folder_so_that_all_else_is_of_its_bundle():
    assert [name for name, text in client_files.current_bundle().files.items() if b"/web/" in text] == ["index.html"]


def test_a_change_gives_new_addresses_and_an_open_page_goes_on(web, tmp_path):
    with running(tmp_path / "tables.db") as site:
        assert site.call("GET", "/web/0/kit/dom.js").is_success  # as after a restart, before any page is asked for
        old = folder_named_by(site.call("GET", "/"))
        (web / "kit/dom.js").write_text("// mended")
        new = folder_named_by(site.call("GET", "/"))
        answers = [site.call("GET", f"{folder}/kit/dom.js") for folder in (old, new)]
    assert [(answer.text, answer.headers["cache-control"]) for answer in answers] == [
        ("// mended", "no-store"),
        ("// mended", "max-age=31536000, immutable"),
    ]


def test_two_installs_of_one_release_agree(web):
    before = client_files.current_bundle().name
    (web / "kit/dom.js").touch()
    assert client_files.current_bundle().name == before
