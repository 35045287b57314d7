"""The work of reading texts, counted in the parser's steps, so that it is the same on every machine."""

from dataclasses import dataclass
from typing import Final

# A real card needs about 1,000, and the longest texts that 0.1.0 took about 30,000.
MOST_FOR_A_TEXT: Final = 50_000
# About twice what 500 real cards need.
MOST_FOR_A_DECK: Final = 1_200_000
FOR_PARAPHRASES: Final = 30_000  # of one text that is refused as it stands
FOR_A_MISTAKE: Final = 600  # finding the words that would fit takes about as long as so many steps


@dataclass
class Effort:
    steps: int = 0
