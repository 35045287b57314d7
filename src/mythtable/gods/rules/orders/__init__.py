"""Standing orders and answers ahead of time, so that nobody waits for a small decision.

All can see that a seat answered at once, or that it had to be asked. So whether it is asked must depend only on what
lies open and on its player's own choices, never on its cards. That is why no order says "pray if I have no Entity" or
"give up if I cannot get level": a player who knows that says "pray", or "give up", as one with any hand may.
"""
