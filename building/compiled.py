"""Which modules mypyc compiles, and how. The backend runs this as the `setup.py` of its scratch copy.

They are the rules and the bots' loops. `Game`, `View` and all that reads input or makes words stay plain, so a
caller's mistakes meet the same checks in both builds.
"""

import sys

from mypyc.build import mypycify
from setuptools import setup

MODULES = {
    "core": "luck move state",
    "delphi": "actions board components flow gains hexes islands layout moves opening player powers prices rewards "
    "sailing setup state tasks turn",
    "delphi/bots": "chores search tour worth",
    "delphi/bots/master": "bearings candidates chart course features ladders race spot tree",
    "gods": "battlefield cards costs effects faith flow followers hand memory moves phases piece piles plays "
    "sampling setup state table targets verbs",
    "gods/bots": "adept appraisal effort foresight novice outlook",
    "gods/bots/master": "almanac belief holding lines observer odds planner rehearsal selfplay side tells "
    "thrift traits",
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
