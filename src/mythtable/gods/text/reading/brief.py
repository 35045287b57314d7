"""The commonest effects in the game's own keywords, since a card's face has no room for their plain words."""

from mythtable.core.messages import capitalised, tr, trc
from mythtable.gods.cards.statements import Effect
from mythtable.gods.cards.terms import EVERYONE, WEARER, YOU, Condition, Count, Who
from mythtable.gods.text import nouns
from mythtable.gods.text.reading.effects import effect_read, followers_in, signed, with_x
from mythtable.gods.text.reading.nouns import group_words, noted, sort_notes, type_words
from mythtable.gods.text.reading.phrases import Phrases


class BriefPhrases(Phrases):
    def condition(self, condition: Condition) -> str:
        count, plain = condition.count, not condition.negated and condition.than is None
        if plain and condition.kind in ("lead", "trail") and self.is_you(condition.who):
            # Translators: these are subordinate clauses, which follow "if".
            return tr("you lead") if condition.kind == "lead" else tr("you trail")
        if plain and condition.kind in ("at-least", "at-most") and count and count == Count("reserve", count.who):
            followers = nouns.followers(condition.bound)
            if self.is_you(count.who) and condition.kind == "at-least":
                return tr("you have at least {followers}", followers=followers)
            if self.is_you(count.who):
                return tr("you have at most {followers}", followers=followers)
        return super().condition(condition)


def _subject(p: Phrases, who: Who) -> str:
    """As on the English cards, a player stands for their Entity."""
    return p.entity(who) if who in (YOU, WEARER) else p.who(who)


def effect_in_brief(p: Phrases, effect: Effect) -> str:
    if effect.verb == "change" and effect.per and (thing := _each(p, effect.per)):
        return capitalised(_change_for_each(p, effect, thing))
    sentence = _sentence(p, effect)
    return with_x(p, effect, sentence) if sentence else effect_read(p, effect)


def _is_own(p: Phrases, effect: Effect) -> bool:
    return effect.who == WEARER or (effect.who == YOU and p.role != "Accessory")


def _change_for_each(p: Phrases, effect: Effect, thing: str) -> str:
    # Translators: {things} is "each Follower on the Island", or the like.
    change = tr("{change} Faith for {things}", change=f"{effect.amount:+}", things=thing)
    if effect.cap is not None:
        change = tr("{change}, up to {cap}", change=change, cap=effect.cap)
    if _is_own(p, effect):
        return trc("a card's text", "{change}.", change=change)
    # Translators: {change} is "-1 Faith for each rival, up to 2", or the like.
    return trc("a card's text", "{entity} gets {change}.", entity=_subject(p, effect.who), change=change)


def _each(p: Phrases, count: Count) -> str:
    """What is counted, if it can follow "for"."""
    who, notes = count.who, sort_notes(count.sort)
    if count.different or count.fold != "sum":
        return ""
    match count.kind:
        case "graveyard":
            return tr("each Follower in the Graveyard")
        case "island":
            return tr("each Follower on the Island")
        case "reserve":
            return tr("each Follower in {reserve}", reserve=p.reserve(who))
        case "hand" | "deck" | "discards":
            pile = {"hand": p.hand, "deck": p.deck, "discards": p.discards}[count.kind](who)
            return tr("{each_card} in {pile}", each_card=noted(type_words(count.sort.type)[0], *notes), pile=pile)
        case "accessories":
            each = noted(type_words("Accessory")[0], *notes)
            if who == EVERYONE:
                return tr("{each_card} in play", each_card=each)
            return tr("{each_card} on {entity}", each_card=each, entity=p.entity(who))
        case "spells":
            each = noted(type_words("Spell")[0], *notes)
            if p.is_you(who):
                return tr("{each_spell} that you cast this round", each_spell=each)
            return tr("{each_spell} cast this round", each_spell=each) if who == EVERYONE else ""
        case "players" if who.kind == "each":
            return noted(group_words(who.group)[0], *p.who_notes(who))
    return ""


def _sentence(p: Phrases, effect: Effect) -> str:
    followers, mine, entity = followers_in(effect), p.is_you(effect.who), _subject(p, effect.who)
    match effect.verb:
        case "change" if _is_own(p, effect):
            return tr("{change} Faith.", change=signed(effect))
        case "change":
            return tr("{entity} gets {change} Faith.", entity=entity, change=signed(effect))
        case "swap" if effect.to in (None, YOU):
            return tr("swap Faith with {entity}.", entity=entity)
        case "silence":
            return tr("silence {entity}.", entity=entity)
        case "shield":
            return tr("shield {entity}.", entity=entity)
        case "summon":
            return tr("summon {followers}.", followers=followers)
        case "revive":
            return tr("revive {followers}.", followers=followers)
        case "revive-to-reserve":
            return tr("revive {followers} to {reserve}.", followers=followers, reserve=p.reserve(effect.who))
        case "convert" if mine:
            return tr("convert {followers}.", followers=followers)
        case "replace":
            return tr("replace your Entity.")
        case "fetch-from-deck" | "fetch-from-discards":
            pile = p.deck(effect.who) if effect.verb == "fetch-from-deck" else p.discards(effect.who)
            card = noted(type_words(effect.sort.type)[1], *sort_notes(effect.sort))
            return tr("fetch {card} from {pile}.", card=card, pile=pile)
    return ""
