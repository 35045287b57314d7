"""Runs schemathesis, whose command is the argument, against a server of its own on loopback. See .ci/routes."""

import subprocess
import sys
import tempfile
from pathlib import Path

from mythtable.registry import WORKSHOP
from tests.core.games import started
from tests.server.harness import command, ok

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


def settings(site):
    """Real ids and tokens, or it would get no further than a 404."""
    playing, waiting = site.table(hints=True), site.table("gods", ["human", "friend", "human", "novice"])
    record = site.upload(started("gods").record())
    deck = ok(site.call("POST", "/api/decks", body={"deck": WORKSHOP.starter()}))
    places = [
        ("^/api/tables/.id.(/moves|/undo|/chat|/legend|/hint|/rematch)$", playing.id, playing.tokens[0]),
        ("^/api/tables/.id.(/seats.*|/join|/start)?$", waiting.id, waiting.host),
        ("^/api/tables/.id./(record|replay|review)", record.id, record.host),
        ("^/api/decks/", deck["id"], deck["token"]),
    ]
    return "".join(
        f'[[operations]]\ninclude-path-regex = "{paths}"\n'
        f'parameters = {{ "path.id" = "{name}" }}\nheaders = {{ Authorization = "Bearer {token}" }}\n'
        for paths, name, token in places
    )


def main(schemathesis):
    with tempfile.TemporaryDirectory() as folder, command(Path(folder), "--no-browser") as site:
        Path(folder, "schemathesis.toml").write_text(settings(site))
        words = [schemathesis, "run", f"{site.url}/api/openapi.json", "--checks", CHECKS, "--seed", "1"]
        words += ["--phases", "examples,coverage,fuzzing", "--max-examples", "15", "--request-timeout", "60"]
        done = subprocess.run([*words, "--suppress-health-check", "all"], cwd=folder, timeout=900)
        site.process.terminate()
        _, log = site.process.communicate()
    sys.exit(log if " ERROR " in log else done.returncode)


if __name__ == "__main__":
    main(sys.argv[1])
