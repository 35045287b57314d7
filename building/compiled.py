"""Which modules mypyc compiles, and how. The backend runs this as the `setup.py` of its scratch copy.

They are the rules and the bots' loops. `Game`, `View` and all that reads input or makes words stay plain, so a
caller's mistakes meet the same checks in both builds.
"""

import sys

from mypyc.build import mypycify
from setuptools import setup

MODULES = {
    "core": "luck move state",
    "delphi/bots": "evaluation sailing_cost search task_progress",
    "delphi/bots/master": "candidates features hex_features route_cache route_position stage_route task_stages "
    "tree win_chances",
    "delphi/rules": "board components flow gains moves opening player setup state turn",
    "delphi/rules/actions": "action_phase islands powers prices rewards sailing tasks",
    "delphi/rules/geography": "hexes layout",
    "gods/bots": "adept card_appraisal effort evaluation lookahead novice",
    "gods/bots/master": "belief card_profiles card_traits features hand_features inference lines odds planner "
    "pruning rollouts seat_features",
    "gods/bots/master/training": "selfplay",
    "gods/cards": "card verbs",
    "gods/rules": "battlefield faith flow followers hand moves phases piece piles plays queries setup state",
    "gods/rules/abilities": "costs effects targets verbs",
    "gods/rules/hidden_cards": "memory sampling",
}
# A first install builds before it has the package's dependencies, so no build may look at them.
MYPY = ["--config-file=", "--no-site-packages", "--follow-imports=silent", "--ignore-missing-imports"]
# Fused multiply-adds round differently, and the bots must choose alike in both builds.
FLAGS = [] if sys.platform == "win32" else ["-ffp-contract=off", "-fvisibility=hidden", "-Wno-error"]

if __name__ == "__main__":
    paths = [f"src/mythtable/{folder}/{name}.py" for folder, names in MODULES.items() for name in names.split()]
    extensions = mypycify([*MYPY, *paths], opt_level="2", debug_level="0", group_name="mythtable.engine")
    for extension in extensions:
        extension.extra_compile_args = [*extension.extra_compile_args, *FLAGS]
    setup(ext_modules=extensions)
