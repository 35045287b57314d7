"""The winner's own ability gives up Followers that they would collect from the Island."""

from dataclasses import replace

from mythtable.gods.cards.language.grammar import rule, synonyms
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.amounts import THAT_MANY, Amount
from mythtable.gods.cards.language.scope import Scope
from mythtable.gods.cards.language.sentences.statements import sentence_of
from mythtable.gods.cards.statements import INSTEAD, VICTORY, Effect, Lasting, May, Paragraph, Statements
from mythtable.gods.cards.terms import WEARER, YOU, Count, Event

synonyms(SPOILS="[the/any] FOLLOWER [[THAT] you would collect/take/win] [from/on ISLAND] | ISLAND ['s FOLLOWER]")

_COLLECTING = Event("collect", YOU)


def _check_victory(s: Scope) -> None:
    if not s.open or s.open.when != VICTORY or s.actor != YOU:
        raise Unfit


@rule("action", "leave <number> [of] ([the] FOLLOWER [[THAT] you would collect/take/win] | them) on ISLAND")
@rule("action", "take/collect/claim <number> fewer/less FOLLOWER [from ISLAND]")
def leaves_some(s: Scope, number: int) -> Statements:
    if s.actor != WEARER or not s.open or s.open.when != VICTORY:
        _check_victory(s)
    fewer = Effect("proceed", amount=1, per=Count("difference", parts=(THAT_MANY, Amount(number).count)))
    events = (replace(_COLLECTING, who=s.actor, together=True),)
    return (Lasting("round", (Paragraph(INSTEAD, (sentence_of(s, (fewer,)),), events=events),)),)


@rule("opening", "instead of taking/collecting/claiming <spoils> , <body>", doubt=-1)
@rule("body", "<body:step> instead of taking/collecting/claiming SPOILS", doubt=1)
def instead_of_collecting(s: Scope, body: Statements, spoils: None = None) -> Statements:
    _check_victory(s)
    forgone = Effect("prevent", event=_COLLECTING)
    offer = body[0] if len(body) == 1 else None
    return (replace(offer, then=(forgone, *offer.then)),) if isinstance(offer, May) else (forgone, *body)


@rule("spoils", "SPOILS")
def spoils(s: Scope) -> None:
    s.mention("number", Count("island"))
