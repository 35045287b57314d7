"""What players call the subject of an article of the reference, where its own name does not say it."""

from typing import Final

from mythtable.core.messages import tr

# Translators: words by which a player might search the rules for one subject. Give those of your own language.
OTHER_WORDS: Final = {
    "The goal": tr("win, victory, objective, aim, quests, race"),
    "Setting up": tr("setup, start, begin, first player, number of players, turn order"),
    "Your turn": tr("dice, roll, reroll, consult the Oracle, end turn, pass, phase"),
    "Favor and recolouring": tr("money, coins, tokens, currency, pay, cost, change colour, wheel"),
    "The end, and ties": tr("tiebreak, tie-breaker, game end, last round, final round, round limit, home, finish"),
    "Statues": tr("sculpture, erect"),
    "Offerings": tr("cubes, goods, delivery, gift"),
    "Monsters": tr("slay, kill, beast, lair, enemy"),
    "White tiles": tr("wild, joker, any colour, gray"),
    "The hold": tr("cargo, capacity, storage, stow, carry, full"),
    "Sail": tr("move, travel, voyage"),
    "Explore": tr("flip, reveal, discover, uncover"),
    "Load": tr("pick up, stow"),
    "Offer": tr("deliver, unload, sacrifice"),
    "Fight": tr("combat, attack, battle, retreat, give up, fight on, persist, strength, odds"),
    "Heal": tr("cure"),
    "Advance": tr("climb, step"),
    "Look": tr("peek, scout"),
    "Injuries and recovery": tr("wounds, damage, hurt, health, uninjured, lose a turn, skip"),
    "Shield": tr("defence, protection, armour"),
    "Sea spaces": tr("hexes, water, map, board, compact, open"),
    "Range": tr("speed, distance, how far to sail"),
    "Reach": tr("adjacent, next to, beside, neighbouring, two hexes away"),
    "Shallows": tr("blocked, reef"),
    "Clouds": tr("face-down islands, hidden, unseen, fog, secret"),
    "God steps": tr("god track, advance, exalt, level"),
    "Free steps": tr("omen, rival's roll, opponent"),
    "Calling on a god": tr("trade, power, top row, use"),
    "Companions": tr("ally, recruit, helper"),
    "Equipment cards": tr("items, gear, upgrade, display, take"),
    "Ship tiles": tr("draft, dealt, pick, boat, special ability"),
    "Pardoned ship": tr("return"),
    **dict.fromkeys(("Skiff", "Crane", "Gangway"), tr("reach")),
    # The names' other usual forms.
    "Aias": tr("Ajax"),
    "Cheiron": tr("Chiron, centaur"),
    "Gryphos": tr("griffin"),
    "Herakles": tr("Hercules"),
    "Odysseus": tr("Ulysses"),
}
