"""Scenes that, at every step, also go through a position and back, and put the question and the log into words."""

import json

from mythtable.core.io.json_fields import Field
from mythtable.gods.rules import position
from mythtable.gods.text import explanations, narration, questions
from tests.gods import scene
from tests.gods.scene import Scene, entity, spell


class Checked(Scene):
    def __init__(self, game):
        super().__init__(game)
        self.state.notes = []

    def _options(self):
        s = self.state
        written = position.write_state(s)
        twin = position.read_state(s.setup, Field(json.loads(json.dumps(written)), "state"))
        assert (position.write_state(twin), twin.to_move, twin.faiths()) == (written, s.to_move, s.faiths())
        assert list(map(str, twin.moves())) == self.moves
        if s.moves():
            assert questions.question(s)
            assert all(explanations.explain(s, move).aim for move in s.moves())
        return super()._options()

    @property
    def log(self):
        return [str(narration.narrate(self.setup, note).text) for note in self.notes]

    def acted(self):
        """The cards whose abilities have started by themselves, in order."""
        return [self.setup.cards[facts[0]].name for kind, _, facts in self.notes if kind == "trigger"]

    def next_battle(self, *entities):
        """Finish this round. In the next, each player in turn places this Entity, or prays for None."""
        self.finish()
        for name in entities:
            self.play(*([f"place {name}", "end"] if name else ["pray"]))
        return self


def table(*seats, **arrangement):
    return Checked(scene.table(*seats, **arrangement).game)


def battle(*seats, **arrangement):
    arranged = table(*seats, **arrangement)
    hands = [seat.hand if isinstance(seat, scene.Seat) else seat for seat in [*seats, [], []]]
    for _ in arranged.hands:
        first = next(iter(hands[arranged.to_move]), None)
        name = f"Plain {first}" if isinstance(first, int) else first and first["type"] == "Entity" and first["name"]
        arranged.play(*([f"place {name}", "end"] if name else ["pray"]))
    return arranged


def hero(text, faith=5, tags=""):
    return entity("Hero", faith, text, tags)


def trick(text):
    return spell("Trick", text)


def cast(text, *answers, hand=(), bob=(4,), cat=(5,), reserve=0, **arrangement):
    """Ann, with an Entity of Faith 3, casts a Spell named Trick that takes no target, and the answers follow."""
    ann = scene.Seat([3, trick(text), *hand], reserve=reserve)
    seats = [seat if isinstance(seat, scene.Seat) else list(seat) for seat in (bob, cat)]
    return battle(ann, *seats, **arrangement).play("cast Trick", *answers)
