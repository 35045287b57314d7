"""Stock phrases that have many wordings and one meaning."""

from mythtable.gods.cards.language.grammar import synonyms, table

synonyms(
    FAITH="faith [value/score/total/point]",
    FOLLOWER="follower [meeple/token] | meeple",
    ISLAND="[the] island [board]",
    GRAVEYARD="[the] [shared] graveyard [board]",
    SUPPLY="[the] [general/common/follower] supply | the ([general/common/follower] pile/pool/stock | bank/box)",
    RESERVE="[own] [personal/follower] reserve",
    HAND="[own] hand",
    DECK="[own] (deck/library | draw pile/deck)",
    DISCARDS="[own] (discard pile | discard)",
    MARKER="the first player marker/token | first player",
    DIE="[the/a] follower die",
    BATTLE="battle/dispute/fight/combat/contest",
    FIGHT="[a/the/this/that] (BATTLE | round) [this round]",
    IN_BATTLE="[still/currently/remaining/left] in [the/this] BATTLE | still in [the round] | still standing/fighting",
    IN_PLAY="[currently/still] in play | on the table/battlefield/field/board",
    ENTERS=(
        "enter~ [play | [the] (battlefield/field | BATTLE)] | come~ into play | join~ the BATTLE "
        "| show~ up | arrive~/appear~"
    ),
    TO="to/into/onto/in/on/upon",
    FROM="[straight/directly] (from/in/on/off | out of | off of)",
    ON="on/upon | attached/equipped/placed to/on | equipping | worn/carried/held by",
    EXTRA="extra/additional/more/bonus/further",
    RANDOMLY="[chosen] at random | randomly",
    THEIR="their/its/his/her | his or her",
    OWN="your | THEIR",
    THAT="that/which",
    HAVE="have~",
    IS="is/be/become/get",
    CANNOT="can/may/must not | can/may (no longer | never) | [is] (forbidden/unable | not allowed/able/permitted) to",
    DISCARD="discard/trash/toss/dump/ditch | throw away/out",
    DESTROY="destroy/smash/break/shatter/scrap | get rid of",
    EACH="each/every/per/a",
    THIS_WAY="(this/that way | in this way | by this [card/spell/effect/ability])",
    AGAIN="again | a second time | one more time | once more | a additional/extra time",
    ABILITIES="[all/any] [of] [OWN] [other/special] (ability/effect/power | [card] text)",
    ORDER="in (any | a random | the same) order | in any/whatever/whichever order you choose/like/want/wish/please "
    "| in [a/the] order (of your choice | you choose/like/want/wish)",
    NOW="currently/still/now/already/also/then",
    YOU_LIKE="of your choice/choosing | [that] you choose/like/want/pick",
    END_OF_ROUND="[the] end of [the/this/each] (round | BATTLE) | [the] round 's end | the end phase",
    FINAL_PHASE="[START] the final phase | cleanup",
    START="[the] start/beginning of",
)

table("period", {"round | BATTLE": "round", "turn | of your turns": "turn", "game": "game"})
