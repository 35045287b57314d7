"""The parts of the compiler, which flattens a paragraph into a program and refuses what the rules cannot run."""
