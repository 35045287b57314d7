"""A bot that `serve --bot` offers, and a table that outlives it."""

import pytest

from tests.tournaments.bots import MINE
from tests.web.expecting import expect
from tests.web.site import Site


@pytest.mark.slow
def test_the_host_seats_another_bot_when_one_is_no_longer_offered(visit, tmp_path):
    (tmp_path / "mine.py").write_text(MINE)
    site = Site(tmp_path, "--bot", f"{tmp_path}/mine.py:Seeded")
    try:
        made = site.new_table("delphi", ["human", "Seeded"])
        site.kill()
        site.flags = ()
        site.start()
        host = visit(site=site).sit(made)
        notice = host.page.get_by_text("This server no longer offers the Seeded bot.")
        expect(notice).to_be_visible()
        host.check_fit()
        host.page.get_by_label("Seat another bot").select_option("level2")
        expect(notice).to_be_hidden()
        assert host.table()["seats"][1]["player"] == "level2"
        host.page.close()
    finally:
        site.close()
