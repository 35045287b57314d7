"""Which modules mypyc compiles, and how. The backend runs this as the `setup.py` of its scratch copy.

They are the rules, the bots' loops, and what a server writes out at every move. `Game`, `View` and all else that a
caller reaches stay plain, so their mistakes meet the same checks in both builds.
"""

import re
import sys
from pathlib import Path

from mypyc.build import mypycify
from setuptools import setup

MODULES = {
    "core": "luck move piles state",
    "core/in_play": "course",
    "core/learning": "batch episode observer row",
    "delphi/bots": "evaluation sailing_cost search task_progress",
    "delphi/bots/master": "candidates claims colour_fit features hex_features itinerary lasting_features route_cache "
    "route_position stage_route task_stages tree win_chances",
    "delphi/display": "page_aids task_targets",
    "delphi/encoding": "numbering observation places",
    "delphi/rules": "board components flow gains moves opening player position setup state turn",
    "delphi/rules/actions": "action_phase islands powers prices rewards sailing tasks",
    "delphi/rules/geography": "hexes layout",
    "delphi/text": "explanations obstacles",
    "gods/bots": "adept answers effort evaluation lookahead novice",
    "gods/bots/appraisal": "cards guesses likely simple_effects table",
    "gods/bots/master": "belief card_marks card_profiles card_traits features hand_features inference lines odds "
    "planner pruning rollouts seat_features",
    "gods/cards": "card statements terms verbs",
    "gods/encoding": "catalogue effects numbering observation",
    "gods/rules": "battlefield faith flow followers hand moves phases piece piles plays position queries setup state",
    "gods/rules/abilities": "acts attempts costs effects giving looking moving questions restrictions sending "
    "sparing steering targets trial_piles verbs",
    "gods/rules/events": "allowances replacements tokens triggers",
    "gods/rules/reading": "conditions counts frames matching occasions",
    "gods/rules/running": "acts occasion references run",
    "gods/rules/hidden_cards": "clues deck_ends memory sampling secrets those",
}
# A first install builds before it has the package's dependencies, so no build may look at them.
MYPY = ["--config-file=", "--no-site-packages", "--follow-imports=silent", "--ignore-missing-imports"]
# Fused multiply-adds round differently, and the bots must choose alike in both builds.
FLAGS = [] if sys.platform == "win32" else ["-ffp-contract=off", "-fvisibility=hidden", "-fno-plt", "-Wno-error"]
_UNTRACKED_TRASHCAN = re.compile(r"(?m)^\{\n *CPy_TRASHCAN_BEGIN.*\n((?:.*\n)*?) *CPy_TRASHCAN_END.*\n")


def mend_acyclic_classes(source: Path) -> None:
    """mypyc 2.5 frees their objects through Python's trashcan, which writes to a header that they do not have.

    That corrupts memory whenever one is freed from within 50 nested containers, as under a deep search tree.
    """
    source.write_bytes(_UNTRACKED_TRASHCAN.sub(r"{\n\1", source.read_text(encoding="utf-8")).encode())


if __name__ == "__main__":
    paths = [f"src/mythtable/{folder}/{name}.py" for folder, names in MODULES.items() for name in names.split()]
    extensions = mypycify([*MYPY, *paths], opt_level="2", debug_level="0", group_name="mythtable.engine")
    for extension in extensions:
        extension.extra_compile_args = [*extension.extra_compile_args, *FLAGS]
        for source in extension.sources:
            mend_acyclic_classes(Path(source))
    setup(ext_modules=extensions)
