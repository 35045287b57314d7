"""Learning `master`'s weights by self-play.

The losers sail on to Zeus, since otherwise it would see only lucky games end. Some rewards are picked at random, since
it must own a card to learn its worth.
"""
