"""Prints constraints.txt with each version lowered to the least that pyproject.toml allows, for `.ci/lowest`."""

import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
TOOLS = ("test", "lint", "bench")  # extras that are not for users
TIED = ("dask", "psycopg-binary", "pydantic-core", "scipy")  # left to pip, since each must suit a lowered package


def lowest():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = [line for extra, lines in project["optional-dependencies"].items() if extra not in TOOLS for line in lines]
    pinned = (line.split("==") for line in (ROOT / "constraints.txt").read_text().splitlines() if "==" in line)
    versions = {canonicalize_name(name): version for name, version in pinned}
    for wanted in map(Requirement, [*project["dependencies"], *extras]):
        bounds = [one.version for one in wanted.specifier if one.operator == ">="]
        assert bounds, f"{wanted.name} has no lower bound"
        versions[canonicalize_name(wanted.name)] = bounds[0]
    return [f"{name}=={version}" for name, version in versions.items() if name not in TIED]


if __name__ == "__main__":
    print(*lowest(), sep="\n")
