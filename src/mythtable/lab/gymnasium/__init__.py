"""Both games as Gymnasium environments, for one learner against bots. Importing this registers them."""

from mythtable.lab.extras import extra

with extra("gymnasium", "gymnasium", "numpy"):
    import gymnasium

    from mythtable.lab.encoder import Encoder
    from mythtable.lab.gymnasium.single import SingleEnvironment
    from mythtable.lab.gymnasium.vector import VectorEnvironment

__all__ = ["Encoder", "SingleEnvironment", "VectorEnvironment"]

for _game in ("delphi", "gods"):
    gymnasium.register(
        f"mythtable/{_game.title()}-v0",
        entry_point=f"{__name__}:SingleEnvironment",
        vector_entry_point=f"{__name__}:VectorEnvironment",
        max_episode_steps=2000,
        kwargs={"game": _game},
    )
