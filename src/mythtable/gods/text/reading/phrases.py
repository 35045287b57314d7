"""Numbers and conditions in a reading. A condition is always a subordinate clause, as an event is."""

from typing import assert_never

from mythtable.core.messages import alternatives, joined, series, tr
from mythtable.gods.cards.own_words import tag_name
from mythtable.gods.cards.terms import (
    ANY_CARD,
    EVERYONE,
    Condition,
    Count,
    Event,
)
from mythtable.gods.text.reading.events import event_read
from mythtable.gods.text.reading.nouns import (
    Nouns,
    a_card,
    cards_of,
    counters,
    group_words,
    noted,
    sort_notes,
    type_words,
)


class Phrases(Nouns):
    # Numbers

    def count(self, count: Count) -> str:
        different = {
            "": "",
            "name": tr("counting different names"),
            "type": tr("counting different types"),
            "tag": tr("counting different tags"),
        }
        fold = {"sum": tr("added up"), "most": tr("the highest of them"), "least": tr("the lowest of them")}
        by_seat = count.kind in ("reserve", "hand", "deck", "discards", "faith", "printed-faith") or count.fold != "sum"
        several = by_seat and count.who.kind in ("each", "those")
        return noted(self._count(count), different[count.different], fold[count.fold] if several else "")

    def _count(self, count: Count) -> str:
        who, cards, parts = count.who, cards_of(count.sort), [self.count(part) for part in count.parts]
        which = self.which(count.which) if count.which else ""
        match count.kind:
            case "reserve":
                return tr("the number of Followers in {reserve}", reserve=self.reserve(who))
            case "graveyard":
                return tr("the number of Followers in the Graveyard")
            case "island":
                return tr("the number of Followers on the Island")
            case "hand" | "deck" | "discards":
                pile = {"hand": self.hand, "deck": self.deck, "discards": self.discards}[count.kind](who)
                return tr("the number of {cards} in {pile}", cards=cards, pile=pile)
            case "accessories":
                cards = noted(type_words("Accessory")[2], *sort_notes(count.sort))
                if who == EVERYONE:
                    return tr("the number of {cards} in play", cards=cards)
                return tr("the number of {cards} on {entity}", cards=cards, entity=self.entity(who))
            case "spells":
                cards = noted(type_words("Spell")[2], *sort_notes(count.sort))
                return tr("the number of {cards} cast this round by {who}", cards=cards, who=self.who(who, True))
            case "players":
                players = (
                    noted(group_words(who.group)[2], *self.who_notes(who)) if who.kind == "each" else self.who(who)
                )
                return tr("the number of {players}", players=players)
            case "faith":
                return tr("the Faith of {card}", card=self.entity(who))
            case "printed-faith":
                return tr("the printed Faith of {card}", card=self.entity(who))
            case "round":
                return tr("the round's number")
            case "goal":
                return tr("the number of Followers that wins the game")
            case "cards":
                assert count.which
                cards = noted(type_words(count.which.role)[2], *self.which_notes(count.which))
                return tr("the number of {cards} in play", cards=cards if count.which.kind == "each" else which)
            case "gift":
                return tr("the Faith given by {card}", card=which)
            case "counters":
                return tr("the number of {counters} on {card}", counters=counters(count.name), card=which)
            case "happened":
                assert count.event
                if count.period == "turn":
                    return tr("the number of times this turn that {event}", event=self.event(count.event))
                return tr("the number of times this round that {event}", event=self.event(count.event))
            case "that-many":
                return tr("that many")
            case "roll":
                return tr("the number rolled")
            case "result":
                return self.either(who, tr("your result"), tr("the result of {who}", who=self.who(who)))
            case "those-cards":
                return tr("the number of {cards} among those cards", cards=cards)
            case "their-faith":
                return noted(tr("the printed Faith of those cards"), cards if count.sort != ANY_CARD else "")
            case "number":
                return joined([count.value])
            case "sum":
                return joined(map(_bracketed, count.parts, parts), " + ")
            case "difference":
                return noted(joined(map(_bracketed, count.parts, parts), " - "), tr("never below 0"))
            case "product":
                return tr("the product of {numbers}", numbers=series(map(_bracketed, count.parts, parts)))
            case "least":
                return tr("the least of {numbers}", numbers=series(parts))
            case "most":
                return tr("the greatest of {numbers}", numbers=series(parts))
            case "divided-down":
                number = _bracketed(count.parts[0], parts[0])
                return tr("{number} divided by {divisor}, rounded down", number=number, divisor=count.value)
            case "divided-up":
                number = _bracketed(count.parts[0], parts[0])
                return tr("{number} divided by {divisor}, rounded up", number=number, divisor=count.value)
            case _:
                assert_never(count.kind)

    # Conditions

    def condition(self, condition: Condition) -> str:
        clause = self._condition(condition)
        if condition.negated:
            clause = _bracketed(condition, clause)
        # Translators: a condition is a subordinate clause, which follows "if" or "that".
        return tr("it is not so that {condition}", condition=clause) if condition.negated else clause

    def _condition(self, condition: Condition) -> str:
        who, entity = self.who(condition.who, any_one=True), self.entity(condition.who, any_one=True)
        number = self.count(condition.count) if condition.count else ""
        other = self.count(condition.than) if condition.than else condition.bound
        match condition.kind:
            case "lead":
                return tr("{entity} has more Faith than every other in the battle", entity=entity)
            case "trail":
                return tr("{entity} has less Faith than another in the battle", entity=entity)
            case "level":
                return tr("{entity} shares the highest Faith", entity=entity)
            case "tag":
                return tr("{entity} is tagged {tag}", entity=entity, tag=tag_name(condition.tag.title()))
            case "battling":
                return tr("{entity} is in the battle", entity=entity)
            case "defeated":
                return tr("{entity} has been defeated this round", entity=entity)
            case "wearing":
                return tr("{entity} wears this card", entity=entity)
            case "silenced":
                return tr("{entity} is silenced", entity=entity)
            case "shielded":
                return tr("{entity} is shielded", entity=entity)
            case "first":
                forms = tr("you are First Player"), tr("{who} is First Player", who=who)
            case "has-result":
                forms = tr("you have a result"), tr("{who} has a result", who=who)
            case "turn":
                forms = tr("it is your turn"), tr("it is the turn of {who}", who=who)
            case "praying":
                forms = tr("you are praying"), tr("{who} is praying", who=who)
            case "won":
                forms = tr("you have won this round"), tr("{who} has won this round", who=who)
            case "prayed":
                forms = tr("you prayed last round"), tr("{who} prayed last round", who=who)
            case "won-last":
                forms = tr("you won last round"), tr("{who} won last round", who=who)
            case "lost-last":
                forms = tr("you were defeated last round"), tr("{who} was defeated last round", who=who)
            case "tied":
                return tr("this round has ended in a tie")
            case "tied-last":
                return tr("last round ended in a tie")
            case "before-reveal":
                return tr("the Entities have not been revealed yet")
            case "at-least":
                return tr("{number} is at least {other}", number=number, other=other)
            case "at-most":
                return tr("{number} is at most {other}", number=number, other=other)
            case "more":
                return tr("{number} is more than {other}", number=number, other=other)
            case "equal":
                return tr("{number} equals {other}", number=number, other=other)
            case "odd":
                return tr("{number} is odd", number=number)
            case "did":
                return tr("that was done in full")
            case "heads":
                return tr("the coin shows heads")
            case "card":
                return tr("that card is {card}", card=a_card(condition.sort))
            case "all" | "any":
                parts = [self.condition(part) for part in condition.parts]
                parts = [
                    tr("[{words}]", words=words) if part.parts or part.negated else words
                    for part, words in zip(condition.parts, parts, strict=True)
                ]
                return series(parts) if condition.kind == "all" else alternatives(parts)
            case _:
                assert_never(condition.kind)
        return self.either(condition.who, *forms)

    def event(self, event: Event) -> str:
        return event_read(self, event)


def _bracketed(part: Count | Condition, words: str) -> str:
    return tr("[{words}]", words=words) if part.parts else words
