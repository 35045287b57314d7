"""Playing an OpenSpiel state on."""

import mythtable.lab.openspiel  # noqa: F401 (importing it registers the games)


def play_on(state, steps, rng, to_a_decision=False):
    while not state.is_terminal() and (steps > 0 or (to_a_decision and state.is_chance_node())):
        state.apply_action(rng.choice(state.legal_actions()))
        steps -= 1
    return state
