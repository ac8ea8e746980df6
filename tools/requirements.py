"""Print what the game and its tests require. With --oldest, the game's lowest versions."""

import sys
import tomllib
from pathlib import Path


def oldest(requirement: str) -> str:
    """The requirement, held to the lowest version that it admits."""
    if ">=" not in requirement.partition(";")[0]:
        sys.exit(f"{requirement} has no lower bound in pyproject.toml")
    return requirement.replace(">=", "==", 1)


if __name__ == "__main__":
    text = (Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8")
    project = tomllib.loads(text)["project"]
    game = project["dependencies"]
    if "--oldest" in sys.argv:
        game = map(oldest, game)
    print(*game, *project["optional-dependencies"]["test"], sep="\n")
