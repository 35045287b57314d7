"""Copying a position into the editor by taps, as somebody at a real table would."""

import json

from mythtable.delphi.editor.tile_map import PRINTED, SHAPES
from mythtable.delphi.rules.geography.layout import laid
from tests.web.expecting import expect


class Copier:
    """It counts its taps. A menu takes two, and a typed number two more than it has characters.

    With a `pace`, it rests for so many seconds before each.
    """

    def __init__(self, visitor, game, pace=0):
        self._pace = pace
        self.visitor, self.page, self.game, self.taps = visitor, visitor.page, game, 0
        self._form = None
        self.page.on("response", self._hear)
        self.page.goto(f"/editor/{game}")
        self.settled()

    def _hear(self, response):
        if response.url.endswith("/sketches/form"):
            self._form = response

    @property
    def form(self):
        self.settled()
        return self._form.json()

    @property
    def sketch(self):
        return json.loads(self.page.evaluate(f"localStorage['mythtable:sketch:{self.game}']"))[-1]

    def settled(self):
        self.page.wait_for_selector(".position-editor > main:not([aria-busy])")

    def _count(self, taps):
        self.taps += taps
        if self._pace:
            self.page.wait_for_timeout(1000 * self._pace * taps)

    def tap(self, control):
        self._count(1)
        control.click()

    def press(self, name, within=None):
        self.tap((within or self.page).get_by_role("button", name=name, exact=True).first)

    def open(self, title):
        self.press(title, self.page.locator(".editor-tabs"))

    def tap_spot(self, spot):
        self.settled()
        self.tap(self.page.locator(f".d-hit[data-spot='{spot}']"))

    def copy(self, wanted, seen=lambda name: None):
        """`seen` is told each section's name when it is filled in."""
        number = 0
        while number < len(sections := self.form["sections"]):
            section = sections[number]
            if number:
                self.open(section["title"])
            if section["name"] == "map":
                self._lay_compact_map(wanted["tiles"])
            while entry := self._first_difference(number, wanted):
                self._fill(entry, _at(self.sketch, entry["path"]), _at(wanted, entry["path"]))
            seen(section["name"])
            number += 1

    def _first_difference(self, number, wanted):
        sketch, entries = self.sketch, self.form["sections"][number]["entries"]
        return next((one for one in entries if not _same(_at(sketch, one["path"]), _at(wanted, one["path"]))), None)

    def _fill(self, entry, held, value):
        field = self.page.locator(f".entry[name='{'/'.join(map(str, entry['path']))}']")
        labels = {item["value"]: item["label"] for item in self.form["lists"].get(entry["items"], [])}
        if not field.count() and entry["spot"]:
            self.tap_spot(entry["spot"])
        elif not field.count():
            self.press("More")
        if entry["path"][-1] == "spot":
            self.tap_spot(value)
        elif entry["kind"] == "number":
            self._number(field, value)
        elif field.locator("select").count():
            self._count(2)
            field.locator("select").select_option(label=labels.get(value, entry["unset"]))
        elif entry["by_name"]:
            self.tap(field.locator(".opener"))
            for one in [value] if entry["kind"] == "one" else value:
                self.press(labels[one], self.page.get_by_role("dialog"))
            if entry["kind"] != "one":
                self.press("Done")
        elif entry["kind"] == "one":
            self.press(labels[value], field)
        elif not value:
            self.press("None", field)
        else:
            assert not held
            for one in value:
                self.press(f"Add {labels[one]}" if entry["kind"] == "pile" else labels[one], field)

    def _number(self, field, value):
        if field.get_by_role("button", name=str(value), exact=True).count():
            self.press(str(value), field)
        else:
            self._count(2 + len(str(value)))
            field.locator("input").fill(str(value))
            field.locator("input").press("Enter")

    def _lay_compact_map(self, wanted):
        """Each tile is swapped into its place, and each ring turned."""
        hexes = [laid(PRINTED[n], one["turns"], one["flipped"], one["at"]) for n, one in enumerate(wanted)]

        def lying():
            return [
                laid(PRINTED[n], one["turns"], one["flipped"], one["at"]) for n, one in enumerate(self.sketch["tiles"])
            ]

        def corner(tiles):
            return min(place for tile in tiles for place in tile)

        (q, r), (own_q, own_r) = corner(hexes), corner(lying())
        hexes = [{(a - q + own_q, b - r + own_r): face for (a, b), face in tile.items()} for tile in hexes]
        for number, tile in enumerate(hexes):
            if lying()[number] == tile:
                continue
            there = next(n for n, one in enumerate(lying()) if one.keys() == tile.keys())
            self.tap_spot(f"{there}.0")
            if there != number:
                self.tap(self.page.locator(f"[data-tile='{number}']"))
            if SHAPES[number] == "ring":
                now = self.sketch["tiles"][number]
                turns = next(t for t in range(6) if laid(PRINTED[number], t, False, now["at"]) == tile)
                right = (turns - now["turns"]) % 6
                for _ in range(min(right, 6 - right)):
                    self.press("Turn right" if right <= 3 else "Turn left")
        assert lying() == hexes

    def is_told(self, words):
        expect(self.page.locator(".editor-verdict")).to_contain_text(words)


def _at(sketch, path):
    for key in path:
        sketch = sketch[key]
    return sketch


def _same(one, other):
    return sorted(one) == sorted(other) if isinstance(one, list) and isinstance(other, list) else one == other
