"""The parts and axes of each game's actions and observations."""

from mythtable.gods.encoding import effects
from mythtable.lab.encoder import Encoder
from mythtable.registry import GAMES
from tests.manual.generate.markdown import table

LABELS_SHOWN = 24  # enough for every name that a move can hold


def page():
    yield "# Encodings reference"
    yield "These are the parts of the actions and observations, in order. [Encodings](encodings.md) explains them."
    encoders = {name: [Encoder(name, players) for players in game.player_counts] for name, game in GAMES.items()}
    yield table(["Game", "Players", "Actions", "Observation"], [_sizes(name, each) for name, each in encoders.items()])
    for name, (encoder, *_) in encoders.items():
        layouts = encoder._encoding
        yield f"## {GAMES[name].title}"
        yield f"The sizes are for {encoder.players} players and the default options."
        actions = [_part(part, encoder.action_slices) for part in layouts.actions.parts]
        yield table(["Actions", "Axes", "Size"], actions)
        values = [(*_part(part, encoder.slices), f"{part.low} to {part.high}") for part in layouts.observation.parts]
        yield table(["Observation", "Axes", "Size", "Values"], values)
        yield table(["Axis", "Size", "Labels"], [_axis(axis, labels) for axis, labels in encoder.labels.items()])
    yield "### Further parts"
    yield effects.__doc__.partition("\n\n")[2].strip()


def _sizes(name, encoders):
    counts, actions = [one.players for one in encoders], dict.fromkeys(one.action_count for one in encoders)
    columns = counts, actions, [one.low.size for one in encoders]
    return GAMES[name].title, *(", ".join(f"{size:,}" for size in column) for column in columns)


def _part(part, slices):
    return f"`{part.name}`", " × ".join(part.axes) or "none", slices[part.name].stop - slices[part.name].start


def _axis(axis, labels):
    return f"`{axis}`", len(labels), "; ".join(labels[:LABELS_SHOWN]) + "; …" * (len(labels) > LABELS_SHOWN)
