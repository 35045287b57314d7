"""What a game may offer beyond its rules: a judge, a lesson, a reference, an encoding, a workshop."""
