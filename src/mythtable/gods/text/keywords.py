"""What players call the subject of an article of the reference, where its own name does not say it."""

from typing import Final

from mythtable.core.messages import tr

OTHER_WORDS: Final = {
    # Translators: this entry and those after it are the words by which a search finds an article of the rules.
    "The goal": tr("win, objective, aim, points, score, game end, round limit"),
    "Your first hand": tr("mulligan, redraw, keep, starting hand, opening hands, setup, set up"),
    "A round begins": tr("die, roll, turn order"),
    "Prayer": tr("pray, draw cards, hand limit, hand size, rest"),
    "Entering the battle": tr("face-down, place, bluff, blind, hidden"),
    "The battle": tr("fight, combat, attack, reveal, interrupt, respond, counter"),
    "Staying in": tr("give up, fold, concede, surrender, pass, end turn, lose, level"),
    "A tie": tr("stalemate, draw"),
    "The round ends": tr("cleanup, clean up, collect"),
    "The Island": tr("prize, pot"),
    "The Graveyard": tr("dead, cemetery"),
    "Deck": tr("reshuffle, shuffle, library, draw pile"),
    "No Spells": tr("forbid, barred"),
    "No Accessories": tr("forbid, barred"),
    "Entity": tr("creature, champion, character, unit"),
    "Accessory": tr("equip, item, wear, wearer, attach"),
    "Spell": tr("cast, magic"),
    "Faith": tr("strength, power"),
    "Constant": tr("passive, ongoing, ability"),
    "Active": tr("activate, use, ability"),
    "On Play": tr("ability"),
    "Rival": tr("enemy, foe"),
    "Lead": tr("ahead"),
    "Trail": tr("behind"),
    "Convert": tr("conversion"),
    "Revive": tr("resurrect"),
    "Fetch": tr("search, tutor"),
    "Destroy": tr("remove"),
    "Shield": tr("protect, protection, immune"),
    "Costs and targets": tr("pay, spend, accept, decline, optional"),
    "Counting": tr("swap, set, up to, for each"),
    "Whenever": tr("trigger, ability"),
    "Instead": tr("replacement, would"),
    "Cannot": tr("prevent, prevention"),
    "Lasting effect": tr("token, until, duration"),
    "Known cards of a deck": tr("top, bottom, scry, look"),
    "Tags": tr("tribe, keyword, subtype"),
}
