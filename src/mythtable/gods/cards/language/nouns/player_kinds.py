"""Wordings that describe players: "each Beast rival", "the opponent with the most Followers"."""

from dataclasses import replace

from mythtable.gods.cards.language.grammar import rule, same, synonyms, table
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.amounts import Amount, Determiner
from mythtable.gods.cards.language.nouns.antecedents import mention_had
from mythtable.gods.cards.language.nouns.players import BARE, Players, mention_place, not_the_last, tag_types
from mythtable.gods.cards.language.scope import Scope, is_one_of
from mythtable.gods.cards.language.tokens import forms, singulars
from mythtable.gods.cards.language.trees import merged, negated
from mythtable.gods.cards.statements import VICTORY
from mythtable.gods.cards.terms import ACCESSORY, ENTITY, THEM, WEARER, YOU, Condition, Count, Extreme, Who

table(
    "person_noun",
    {
        "player": Players(),
        "opponent": Players(foe=True),
        "rival": Players(foe=True, battling=True),
        "battler/combatant": Players(battling=True),
        "entity/creature/minion/unit/character": Players(entity=True),
    },
)

table(
    "person_adjective",
    {
        "other": Players(other=True),
        "enemy/opposing/opponent/hostile": Players(foe=True),
        "rival": Players(foe=True, battling=True),
        "praying": Players(praying=True),
        "battling/remaining/surviving/undefeated | face up": Players(battling=True),
        "face down": Players(entity=True, face_down=True),
        "defeated/losing/eliminated": Players(where=Condition("defeated", THEM)),
        "silenced": Players(where=Condition("silenced", THEM)),
        "shielded": Players(where=Condition("shielded", THEM)),
        "tied": Players(where=Condition("level", THEM)),
        "leading": Players(where=Condition("lead", THEM)),
        "trailing": Players(where=Condition("trail", THEM)),
        "equipped": Players(where=Condition("at-least", count=Count("accessories", THEM), bound=1)),
        "unequipped": Players(where=Condition("at-most", count=Count("accessories", THEM))),
        "strongest | highest [FAITH]": Players(extreme="highest"),
        "weakest | lowest [FAITH]": Players(extreme="lowest"),
    },
)

table("person_noun", {"loser": Players(where=Condition("defeated", THEM))})


@rule("person_noun", "ones", doubt=2)
def ones(s: Scope) -> Players:
    if not s.peek("entity") or not is_one_of(s.peek("entity")):
        raise Unfit
    return Players(entity=True)


@rule("person_noun", "enemy/foe")
def enemy(s: Scope) -> Players:
    return Players(foe=True, enemy_at=s.start)


@rule("person_adjective", "<tag>")
def tagged(s: Scope, tag: str) -> Players:
    return Players(tag=tag)


@rule("person_adjective", "<tag> or/and <second:tag>")
def either_tag(s: Scope, tag: str, second: str) -> Players:
    return Players(where=Condition("any", parts=(Condition("tag", THEM, tag), Condition("tag", THEM, second))))


@rule("person_adjective", "non <tag>")
def without_tag(s: Scope, tag: str) -> Players:
    return Players(where=negated(Condition("tag", THEM, tag)))


@rule("tag_noun", "<tag>")
@rule("person_noun", "<tag> [or/and <second:tag>]", "non <tag>", doubt=1)
def tag_as_noun(s: Scope, tag: str, second: str = "") -> Players:
    if ENTITY not in tag_types(s, tag):
        raise Unfit
    s.doubt += len(tag_types(s, tag)) > 1
    kind = either_tag(s, tag, second) if second else without_tag(s, tag) if s.said()[0] == "non" else tagged(s, tag)
    return replace(kind, entity=True)


@rule("person_head", "<person_noun>")
def head(s: Scope, person_noun: Players) -> Players:
    return replace(person_noun, plural=bool(singulars(s.key(s.end - 1))))


@rule("person_head", "<first:person_adjective> <second:person_head>")
@rule("person", "<first:person_head> [<second:person_details>]")
@rule("person_details", "<first:person_detail> [[and] <second:person_details>]")
def both(s: Scope, first: Players, second: Players | None = None) -> Players:
    return merged(first, second)


synonyms(
    CONTROLS="control/own/played | have IN_PLAY",
    BUT_YOU="(other than|except [for]|but|besides) you/yourself/yours",
)

table(
    "person_detail",
    {
        "IN_BATTLE | (who|THAT) is IN_BATTLE | IN_PLAY": Players(battling=True),
        "in prayer": Players(praying=True),
        "in the game | at the table": Players(),
        "[already] (defeated/eliminated | knocked out) [so far] [in] this (round | BATTLE) [so far]": Players(
            where=Condition("defeated", THEM), by_player=True
        ),
        r"BUT_YOU | [THAT] you do not control": Players(foe=True),
        r"[,] including (you/yourself/yours | your own) [,] | \( including you/yourself/yours \)": Players(),
        "YOU_LIKE": Players(determiner=Determiner("chosen")),
        (
            r"\( (your choice [,] if tied | you (choose | break ties) [if tied | in a tie] "
            r"| choose [one] if tied | ties [:] your choice) \)"
        ): Players(determiner=Determiner("chosen")),
        r"\( (all | each | all of them) if tied \) | \( (or | including) tie~ \)": Players(
            determiner=Determiner("each")
        ),
        "[chosen] at random": Players(determiner=Determiner("random")),
    },
)


@rule("person_detail", "of their choice/choosing")
def of_their_choice(s: Scope) -> Players:
    if s.actor == YOU:
        raise Unfit
    return Players(determiner=Determiner("chosen"))


@rule("person_detail", "[,] (other than|except [for]|but|besides) <who:named>")
def other_than(s: Scope, who: Players) -> Players:
    if who.named == WEARER and s.role != ACCESSORY:
        return Players(foe=True)
    if who.named == WEARER:
        return Players(where=Condition("wearing", THEM, negated=True))
    if who.named and who.named.kind == "winner":
        return Players(where=negated(Condition("won", THEM)))
    if who.named and who.named.kind == "first":
        return Players(where=negated(Condition("first", THEM)))
    if who.named and who.named.kind == "that":
        return Players(other=True)
    raise Unfit


@rule("person_detail", "[THAT] <who> CONTROLS", "(controlled/owned by | belonging to | of) <who>")
def controlled_by(s: Scope, who: Players) -> Players:
    if who.entity:
        raise Unfit
    who = replace(who, battling=not who.named)
    kept = who.determiner if who.determiner.kind in ("chosen", "random") or who.extreme else BARE
    return replace(who, determiner=kept, plural=False, entity=True, enemy_at=None)


table("superlative", {"most/highest/greatest/largest/biggest": "most", "fewest/least/lowest/smallest": "fewest"})

synonyms(AMONG_ALL="IN_PLAY | IN_BATTLE | in the game | of all [players]")


@rule("person_detail", "(with | (who | THAT | whose entity) [NOW] have) [the] <superlative> <measure> [AMONG_ALL]")
@rule("person_detail", "(who|THAT) [have] <measure:done_most>", superlative="")
def with_the_most(s: Scope, superlative: Extreme, measure: Count) -> Players:
    superlative = superlative or ("most" if "most" in s.said() else "fewest")
    mention_place(s, measure)
    mention_had(s, measure)
    if measure == Count("faith", THEM):
        return Players(extreme="highest" if superlative == "most" else "lowest")
    return Players(extreme=superlative, measure=None if measure == Count("reserve", THEM) else measure)


@rule("who", "[<determiner>] <person>")
@rule("who", "<determiner:portion> [the/your] <person>")
@rule("who", "your <person>")
def such_players(s: Scope, person: Players, determiner: Determiner = BARE) -> Players:
    if determiner.kind == "the" and person.where == Condition("lead", THEM) and (person.battling or person.entity):
        person = merged(replace(person, where=None), Players(extreme="highest"))  # "the leading rival" may trail you
    keys = s.said()
    if "your" in keys[:3] and keys.index("your") <= (keys[0] != "your") * 2 and not person.foe and person.entity:
        raise Unfit  # "your Entity" is one that is named
    if keys[0] == "your" and not (person.foe and person.plural):
        if person.foe and not person.extreme:
            if s.peek("player") and s.peek("player").kind == "that":
                return Players(s.recall("player"), entity=person.entity)
            if s.key(s.end) not in ("controls", "'s") and s.key(s.start - 1) not in (
                "when",
                "whenever",
                "after",
                "if",
                "from",
            ):
                raise s.two_meanings(f"a chosen {s.typed(s.start + 1)}", f"each {s.typed(s.start + 1)}")
        determiner = Determiner("the" if person.extreme else "a")
    if person.determiner != BARE and determiner.kind in ("a", "the", "chosen", "bare"):
        determiner = replace(determiner, kind=person.determiner.kind)
    elif person.determiner not in (BARE, determiner):
        raise Unfit
    if person.named:
        return replace(person, determiner=BARE)
    if determiner == BARE and not person.plural:
        raise Unfit
    return replace(person, determiner=determiner)


@rule("who", "<quantity> different <person>")
def different_players(s: Scope, quantity: Amount, person: Players) -> Players:
    return such_players(s, person, Determiner("a", quantity))


@rule("who", "another [target/chosen] <person>", "a different <person>")
def another(s: Scope, person: Players) -> Players:
    said = Determiner("chosen" if s.key(s.start + 1) in ("target", "chosen") else "a")
    return replace(person, other=True, determiner=said if person.determiner == BARE else person.determiner)


table("everybody", {"everyone/everybody": "each", "anyone/anybody/someone/somebody": "a", "nobody | no one": "no"})


@rule("who", "<everybody> [else] [<person_details>]")
def everybody(s: Scope, everybody: str, person_details: Players | None = None) -> Players:
    whole = Players(determiner=Determiner(everybody), foe="else" in s.said()[:3])  # type: ignore[arg-type]
    last: Who | None = s.peek("player")
    if whole.foe and everybody == "each" and last and last.kind == "that":
        raise s.two_meanings("each other opponent", "you and each other opponent")
    if whole.foe and everybody == "each" and last and is_one_of(last) and (last.tag or last.where):
        whole = replace(whole, foe=False, where=not_the_last(s))
    return merged(whole, person_details)


@rule("who", "whoever <person_detail:whoever_is>")
def whoever_is(s: Scope, person_detail: Players) -> Players:
    return replace(person_detail, determiner=Determiner("each"))


@rule("who", "(everyone/everybody) else 's", "all [the] others", "the others", doubt=2)
def all_the_others(s: Scope) -> Players:
    if s.peek("hidden") or (s.said()[-1] == "'s" and s.key(s.end) not in ("get", "gets", "lose", "loses", "by")):
        raise Unfit
    return Players(determiner=Determiner("each"), other=True, entity=True)


@rule("who", "another [one]", doubt=2)
def another_entity(s: Scope) -> Players:
    if "entity" not in [word.key for word in s.source.words[s.sentence_start : s.start]]:
        raise Unfit
    return Players(determiner=Determiner("a"), entity=True, other=True)


@rule("who", "yours", doubt=2)
def yours(s: Scope) -> Players:
    if not any("entity" in forms(word.key) for word in s.source.words[: s.start]):
        raise Unfit
    return Players(YOU, entity=True)


@rule("who", "whoever have [the] <superlative> <measure>")
def whoever(s: Scope, superlative: Extreme, measure: Count) -> Players:
    return replace(with_the_most(s, superlative, measure), determiner=Determiner("each"))


table("who", {"the [current] leader": Players(determiner=Determiner("each"), where=Condition("lead", THEM))})

same("who", "<named>")


@rule("who", "<who:owner_of_entity> 's <person_adjective:tag_noun>", doubt=1)
@rule("who", "<who:owner_of_entity> 's [own/current] [<person_adjective>] entity [<person_details>]")
def entity_of(
    s: Scope, who: Players, person_adjective: Players | None = None, person_details: Players | None = None
) -> Players:
    if who.entity and who.named != WEARER:
        raise Unfit
    return merged(replace(who, entity=True, by_player=True), person_adjective, person_details)


same("owner_of_entity", "<named>", "<just_chosen>")

same("who", "<just_chosen>")

rule("owner_of_entity", "<everybody> [else]")(everybody)

rule("owner_of_entity", "<determiner> <person>", doubt=1)(such_players)


@rule("just_chosen", "choose a <person_noun> . (that player/opponent/rival/battler | they) [<person_details>]")
def just_chosen(s: Scope, person_noun: Players, person_details: Players | None = None) -> Players:
    return merged(person_noun, person_details, Players(determiner=Determiner("chosen"), plural="they" in s.said()))


rule("owner_of_entity", "[<determiner>] <person:person_head>", "your <person:person_head>")(such_players)

rule("owner_of_entity", "<determiner:portion> [the/your] <person:person_head>")(such_players)

rule("owner_of_entity", "another <person:person_head>")(another)


@rule("person_detail", "[who/that] you (beat/defeated/outlasted | have beaten) [this round]")
def beaten(s: Scope) -> Players:
    """The winner has beaten all who were defeated."""
    if not (s.later or (s.open and s.open.when == VICTORY)):
        raise Unfit
    return Players(where=Condition("defeated", THEM), foe=True)


table(
    "person_detail", {"(other than | except [for] | but) the leader": Players(where=negated(Condition("lead", THEM)))}
)
