"""Every word of the reports goes through the catalogue, as pages and in the terminal."""

import io
import pickle
from html.parser import HTMLParser

import pytest
from rich.console import Console, Group

import mythtable
from mythtable.balance.report import balance_page
from mythtable.balance.terminal_tables import tables
from mythtable.balance.tuning.terminal_tables import tables as tuning_tables
from mythtable.core.language import reader_language
from mythtable.delphi.rules.components import SHIPS
from mythtable.registry import WORKSHOP
from tests.balance.test_balance import GREEK, measure, with_spells
from tests.pseudo import with_plain_words

DECKS = [*WORKSHOP.built_in, *(name.title() for name in WORKSHOP.built_in)]


class Words(HTMLParser):
    """What a page shows or says, apart from its commands and tracebacks."""

    def __init__(self, page):
        super().__init__()
        self.texts = []
        self.feed(page)

    def handle_starttag(self, _tag, attributes):
        self.texts += [value for name, value in attributes if name in ("title", "aria-label")]

    def handle_data(self, data):
        if self.lasttag not in ("style", "pre"):
            self.texts.append(data)


@pytest.mark.parametrize(
    ("decks", "other"),
    [([GREEK], None), ([GREEK], with_spells("greek", X="Draw 1 card.")), ([GREEK, WORKSHOP.open("norse")], None)],
    ids=["one", "compared", "two"],
)
@pytest.mark.slow
def test_a_balance_result_is_worded_only_when_it_is_drawn(pseudo, decks, other):
    before = reader_language.set("en")  # as in a worker
    result = pickle.loads(pickle.dumps(measure(decks, other, games=36)))
    reader_language.reset(before)
    for card, verdict in zip(result["decks"][0]["cards"], ("dominant", "strong", "weak", "dead"), strict=False):
        card["verdict"] = verdict
    page, screen = balance_page(result, "mythtable deck balance"), Console(file=io.StringIO(), width=200)
    screen.print(Group(*tables(result)))
    assert f'lang="{pseudo}"' in page
    assert with_plain_words([*Words(page).texts, *screen.file.getvalue().splitlines()], "novice", *DECKS) == []


@pytest.mark.parametrize("fair", [True, False])
def test_a_tuning_result(pseudo, fair):
    wins = [{"players": 3, "win_rate": 0.5, "interval": [0.45, 0.55]}]
    standing = {"games": 900, "edge": 0.17, "edge_interval": [0.12, 0.22], "wins": wins}
    change = {"card": "Zeus", "old": 2, "new": 1, "effect": -0.1, "effect_interval": [-0.15, -0.05]}
    kinds = zip(("faith", "copies", "text"), ("stale", None, "follows"), strict=True)
    changes = [change | {"column": column, "printed": printed} for column, printed in kinds]
    result = {"name": "greek", "seed": 1, "bot": "novice", "games": 9000, "locked": ["Aegis"], "fair": fair}
    screen = Console(file=io.StringIO(), width=400)
    screen.print(Group(*tuning_tables(result | {"before": standing, "after": standing, "changes": changes})))
    assert with_plain_words(screen.file.getvalue().splitlines(), "novice", "Zeus", *DECKS) == []


class Quitter:
    def choose(self, view):
        return None


@pytest.mark.parametrize(("game", "bots"), [("gods", ["novice", "random", Quitter]), ("delphi", ["novice", "random"])])
def test_the_arenas_report(pseudo, recwarn, tmp_path, game, bots):
    result = mythtable.arena(game, bots, 6, seed=1, jobs=1, max_rounds=4, out=tmp_path)
    faults = [forfeit[key] for forfeit in result.to_dict()["forfeits"] for key in ("reason", "record")]
    texts = [*Words((tmp_path / "report.html").read_text("utf-8")).texts, *str(result).splitlines()]
    names = "novice", "random", "Quitter", "ms", "games.csv", "result.json"
    assert with_plain_words(texts, *names, *faults, *DECKS, *SHIPS) == []
