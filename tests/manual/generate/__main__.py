from tests.manual.generate import WRITERS, generated
from tests.manual.pages import ROOT

for name in WRITERS:
    (ROOT / "docs" / name).write_text(generated(name), encoding="utf-8")
