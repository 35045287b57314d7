"""Clients that each have cookies of their own, and speak to the profile's routes as the page does."""

import json
from contextlib import contextmanager

from mythtable.server.routes.people import answers
from tests.server.harness import Feed, Site, ok


class Browser(Site):
    def tie(self, table, *tokens, **more):
        return self.call("POST", "/api/profile/games", body={"tables": [{"id": table.id, "tokens": tokens}]}, **more)

    def sit(self, table, *tokens):
        ok(self.tie(table, *tokens))
        return self

    def keys(self, table):
        """The substitutes for the profile's tokens there: its seats' in order, and then the host's."""
        return ok(self.tie(table)).get(table.id, [])

    def profile(self):
        profile = ok(self.call("GET", "/api/profile"))
        assert profile is None or answers.Profile.model_validate(profile)
        return profile

    def games(self, **query):
        games = ok(self.call("GET", "/api/profile/games", params=query))
        assert all(map(answers.YourGame.model_validate, games))
        return games

    def ids(self):
        return [game["id"] for game in self.games()]

    def secret(self, kind):
        return ok(self.call("POST", f"/api/profile/{kind}"))["secret"]

    def sign_in(self, **way_in):
        return self.call("POST", "/api/profile/devices", body=way_in)

    def link(self, other):
        """Make the other a device of this one's profile."""
        ok(other.sign_in(link=self.secret("link")))
        return other

    def sign_out(self, other):
        return self.call("DELETE", f"/api/profile/devices/{other.profile()['device']}")

    @contextmanager
    def watch(self, table, token):
        with self.connect(
            table.id, additional_headers={"cookie": f"mythtable={self.http.cookies['mythtable']}"}
        ) as socket:
            socket.send(json.dumps({"token": token}))
            yield Feed(socket)
