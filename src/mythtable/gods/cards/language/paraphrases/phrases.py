"""Clipped, casual and roundabout wordings, each with the words of the grammar that say the same.

A pattern is a regular expression over whole words as tokens.py folds them. `^` and `$` are the ends of a clause, and
`...` is a few words within one. A pair belongs here only if it means the same on every card that it could match.
"""

from typing import Final

_NUMBER: Final = r"\d+|one|two|three|four|five|six"
# All of them, with no words that leave some out.
_ALL: Final = (
    "(?:every(?:one|body)|(?:each|every|all) (?:players?|battlers?|entity|entities|accessor(?:y|ies)))"
    "(?: in (?:the battle|play|the game))?"
    "(?: (?:gets?|gains?|loses?|draws?|discards?|sacrifices?) ...)?"
)
_WEARER: Final = "(?:wearer|bearer|(?:equipped|attached) entity)"
_NOUNS: Final = "card|follower|accessory|spell|entity"
_OUR_VERBS: Final = "kill|steal|convert|summon|revive|sacrifice|destroy|discard|draw|silence|shield|return|fetch"
_SUBMIT: Final = "bow|kneel|submit|yield|grovel|repent|atone|comply|pay"
_EACH_MAY_DISCARD: Final = r"each (?:rival|opponent|player|battler) may discard (?:a|1|one) card \."
# A word of one plain clause that brings in no other player.
_PLAIN: Final = "(?!(?:and|or|then|if|rival|opponent|battler|chosen|target|another|each|winner|wearer) )[^.,:;() ]+"

PHRASES: Final = (
    # Words that add nothing to a rule.
    ("(?:right (?:now|away)|straight away|at all)", ""),
    ("(?:, )?(?:of course|like it or not)", ""),
    (r"\( (?:it|this|they|these) (?:stacks?|adds? up) \)", ""),
    ("go (?:and )?(get|grab|find|fetch)", r"\1"),
    (rf"\w+ \( ({_OUR_VERBS}) \)", r"\1"),
    ("(?:withdraw|retreat)(?: from the battle)? (?:and|:|,) (return your entity)", r"\1"),
    ("(this turn) only", r"\1"),
    ("(?:at any (?:time|point)|any time) ((?:during|on|in) your turn)", r"\1"),
    (r"(hand (?:limit|size) is \d+) instead of (?:10|ten)", r"\1"),
    (
        "((?:swap|replace|exchange) ...) , keeping (?:all |its |your |any |the )*accessories(?: and modifiers)?",
        r"\1",
    ),
    ("(accessory with the (?:highest|lowest|most|least) faith) bonus", r"\1"),
    ("(of winning|from winning) the game", r"\1"),
    ("(cards?) (?:left|remaining) (in|on)", r"\1 \2"),
    ("^ alternatively , (... as a accessory)", r"\1"),
    ("(equipped with|wear|have) any more", r"\1 any other"),
    ("(win|lose) it ,", r"\1 ,"),
    (r"(as a accessory(?: instead)? \. if you do , ...) instead $", r"\1"),
    (rf"({_ALL}) (?:,|\() (?:yes , )?(?:yours?|you) (?:too|included|as well)(?: \))? $", r"\1"),
    (
        rf"({_ALL}) (?:,|\() (?:yes , )?(?:including|even) (?:you|yours|yourself|your own|(?:him|her|it)self)"
        r"(?: \))? $",
        r"\1",
    ),
    (
        r"(players?|opponents?) (?:,|\() including (?:those|anyone)(?: who (?:is|are))? (?:in prayer|praying) "
        r"(?:,|\))",
        r"\1",
    ),
    # Words that are left out.
    ("^ (?<!, )(goes|returns|comes|is|counts|stays|moves|breaks)", r"this \1"),
    (rf"(gives?) ({_NUMBER}) (more|less|extra) $", r"\1 \2 \3 faith"),
    ("((?:on|from your entity to) a (?:rival|opponent|enemy) 's) $", r"\1 entity"),
    ("(the (?:strongest|weakest)) (gets|gains|loses|is|takes)", r"\1 entity \2"),
    ("(give ...) and another ([+-])", r"\1 . give another entity \2"),
    ("^ each (gets|gains|loses|draws|discards)", r"each of them \1"),
    ("^ (tie) :", r"on a \1 ,"),
    (f"summon ({_NUMBER}) more $", r"summon \1 followers"),
    ("(its|their|his|her) (printed|base|original) value", r"\1 \2 faith"),
    ("(except|but|other than) your own", r"\1 yours"),
    (f"subtract ({_NUMBER}) from (... entity|each rival|a rival) $", r"subtract \1 faith from \2"),
    (f"(gives?) (?:it|them|its wearer|the wearer) ({_NUMBER}) (less|more|extra)", r"\1 \2 \3"),
    ("(followers? from whoever has the (?:most|fewest|least)) $", r"\1 followers"),
    # Other words for the same.
    ("counting (this|itself|yours?)", r"including \1"),
    ("comes? back (to|into)", r"goes back \1"),
    ("(?:you )?gets? (this|this card|him|her) back", r"return \1 to your hand"),
    ("brings? (... followers?) back", r"revive \1"),
    ("(?:brings?|blows?|sweeps?|throws?|kicks?|knocks?|pulls?|calls?) (...) back (to|into)", r"return \1 \2"),
    ("(?:may|can) (play|cast|use) no (?:more|further)", r"can not \1 any more"),
    ("^ no (?:more )?(spells|accessories|cards) for (them|you|rivals|opponents|that player)", r"\2 can not play \1"),
    ("whose (faith|printed faith) is (?:the )?(lowest|highest)", r"with the \2 \1"),
    ("you (?:have )?(?:put|played|placed|attached|equipped) (?:on|to|onto)", "you control on"),
    ("have (... faith) become(?: equal to)?", r"set \1 to"),
    ("(that much faith|that many (?:cards|followers)) (?:x2|x 2|times 2|doubled)", r"twice \1"),
    ("if (...) (?:when|once) revealed ,", r"when revealed , if \1 ,"),
    ("destroyed(?: ,)? so (?:does|is)", "destroyed , destroy"),
    ("(?:also )?(?:works|doubles|playable|usable) as(?: a)? accessory", "can be played as a accessory"),
    (r"as(?: a)? accessory \( (...) \)", r"as a accessory : \1"),
    ("as a accessory(?: ,)? (?:giving|granting)", "as a accessory : give"),
    ("(?:flip|turn)(?: over)? cards (?:off|from)(?: the top of)?", "reveal cards from"),
    ("treat (...) text(?: box)? as(?: if it were| though it were)? blank", r"\1 text is blank"),
    (f"(spells|accessories) that (?:give|grant|add) faith (give (?:{_NUMBER}) (?:more|extra))", r"\1 \2"),
    (
        "your (first|second|third) (spell|accessory|card) each (turn|round)(?: also)? (draws|summons|converts)",
        r"the \1 time you play a \2 each \3 , you \4",
    ),
    ("^ target (gets|gains|loses|is|can)", r"target entity \1"),
    ("is now", "is"),
    (
        "if (?:nobody|no one) (?:discards(?: a card| any cards| anything)?(?: this way)?"
        "|discarded(?: a card| any cards| anything)? this way) ,",
        "if no cards are discarded this way ,",
    ),
    (r"((?:to|on|by|is|destroy|silence|shield|choose) a \w+ or) a (\w+) $", r"\1 \2"),
    ("(in addition to) (?:its|his|her|their) (?:other )?(?:kinds?|types?|tags?)", r"\1 its other tags"),
    (
        "(cards?) (you (?:have )?(?:played|play)(?: this (?:round|turn))?)(?: ,)? "
        "(?:other than|besides|except(?: for)?|apart from|not counting) your entity",
        r"non entity \1 \2",
    ),
    ("(?:that|which) (you|they|is|are|was|were)", r"\1"),
    (
        "you (?:may|can) (cast|play) (spells|accessories|cards) (from your discard(?: pile)?)"
        "(?: ,)? (?:one|1|once) (?:per|a|each) (round|turn)",
        r"once per \4 , you may \1 a \2 \3",
    ),
    ("whoever 's", "whoever is"),
    ("(?:-|—) :", ":"),
    ("(?:= :|→|⇒)", ":"),
    ("(gets? ...) back from (your discard|the graveyard)", r"\1 from \2"),
    ("when this flips(?: over)?", "when this is revealed"),
    ("(?:every|each) turn they take", "each of their turns"),
    ("(?:every|each) turn you take", "each of your turns"),
    ("play (?:this )?as (?:either )?a entity or(?: as)? a accessory", "can be played as a accessory"),
    ("as a accessory (?:it|he|she|this) (?:is|gives)", "as a accessory :"),
    ("((?:put|play|attach|equip|place|stick) (?:it|this|this card) (?:on|to) ...) :", r"\1 ."),
    ("(not (?:play|cast|use) ...) any (?:more|longer)", r"\1"),
    ("(use|activate) actives", r"\1 active abilities"),
    (rf"\( ({_NUMBER}) times max(?:imum)? \)", r"( at most \1 times )"),
    (r"\( (?:add|summon|gain|draw) no more than", "( up to"),
    ("(lower|reduce|raise|increase) (... faith) until it (?:is equal to|equals|matches)", r"\1 \2 to"),
    ("((?:in|during) the (?:initial|battle) phase) only", r"only \1"),
    ("it replaces (yours|your entity)", "replace your entity with it"),
    ("replace (it|them) (in (?:any|either) order)", r"put \1 back in any order"),
    ("won (?:a|the) battle last round", "won last round"),
    (rf"any (?:1|one) ({_NOUNS})", r"any \1"),
    ("^ (?:starting|beginning) with you ,", ""),
    ("^ (wearer|bearer) 's", r"the \1 's"),
    ("^ winner", "the winner"),
    ("(?:the )?(?:equipped|attached) entity 's (controller|player)", r"the wearer 's \1"),
    ("(?:the )?(highest|lowest) faith (rival|battler)", r"the \2 with the \1 faith"),
    ("(choose among) the tied (?:entities|players|rivals)", r"\1 them"),
    ("look through (your deck or)", r"search \1"),
    ("(discard|destroy) (this|this card) from play", r"destroy \2"),
    ("((?:goes|comes) back to your hand) afterwards?", r"\1 at the end of the round"),
    (
        "if (you (?:did not|have not|played no|cast no) ...) (?:on|during|in) your turn ,",
        r"at the end of your turn , if \1 this turn ,",
    ),
    ("outside(?: of)? prayer|other than (?:by|in|through|from) (?:prayer|praying)", "due to a effect"),
    (
        "(when|whenever|if) (...) (?:is|gets) (destroy|return)ed , (?:the player who|whoever) "
        r"(?:\3ed (?:it|him|her)|did it)",
        r"when a player \3ed \2 , that player",
    ),
    ("than (?:his|hers|its)(?: own)? $", "than it"),
    ("counts? (?:double|twice)", "give double faith"),
    (
        "^ (...) ignores the first (?:faith loss|loss of faith|faith reduction) (each round|each turn)",
        r"the first time \1 would lose faith \2 , prevent it",
    ),
    (r"(not be (?:played|cast)) (?:in|during|on) (the first round|round \d+)", r"\1 if it is \2"),
    (
        "(?:when|whenever|each time|if) a (rival|opponent) ends their turn with (...) ,",
        r"at the end of each \1 's turn , if that player has \2 ,",
    ),
    ("rather than", "instead of"),
    ("^ should (...) ,", r"if \1 ,"),
    ("is at least (your|the) (second|third|fourth|fifth)", r"is \1 \2 or later"),
    (
        "(all (?:faith loss(?:es)?|loss(?:es)? of faith)) (?:that )?(your entity|the wearer|this entity) (?:has )?"
        "suffered(?: this round)? $",
        r"\1 from \2",
    ),
    ("((?:cast|played|play) (?:a|any|no) (?:spells?|accessory|accessories|cards?)) yet", r"\1 this round"),
    ("(draws|gains|gets|earns) you", r"you \1"),
    (f"({_WEARER} ...) and immunity to", r"\1 . the wearer is immune to"),
    (f'({_WEARER} ...) and (has|gains) "', r'\1 . the wearer \2 "'),
    (
        r"(?:choose|pick) (two|2) (...) (?:\.|and|, then|,) (?:swap|switch|exchange|they swap) their faith(?: "
        "values| totals)?",
        r"swap the faith of \1 \2",
    ),
    (
        "the (highest|lowest) faith(?: in the battle| in play| on the table)? (by|to)",
        r"the faith of the entity with the \1 faith \2",
    ),
    ("the (?:number of cards in|size of) the (?:largest|biggest) hand", "the most cards in hand"),
    ("the (?:largest|biggest) hand", "the most cards in hand"),
    ("the smallest hand", "the fewest cards in hand"),
    ("the (?:largest|biggest) reserve", "the most followers"),
    ("the smallest reserve", "the fewest followers"),
    ("(faith equal to the difference between) you and (...) $", r"\1 your faith and \2 's faith"),
    (
        "catch up (?:to|with) the (?:leader|leader 's faith|highest faith) $",
        "raise your faith to the highest faith",
    ),
    (
        r"(roll (?:... twice|(?:two|2) (?:follower )?dice)) ((?:and|,|\.) ...) the (?:total|sum|combined result)",
        r"\1 and add them \2 the result",
    ),
    (
        r"(roll (?:... twice|(?:two|2) (?:follower )?dice)) ((?:and|,|\.) ...) the (higher|lower) "
        "(?:result|roll|number)",
        r"\1 and keep the \3 \2 the result",
    ),
    (
        "(gains?|gets?|loses?) (the result|the number rolled|that number|that much) (?:as|in) faith",
        r"\1 faith equal to \2",
    ),
    (
        r"(?:predict|guess|name) (?:the winner|who will win)(?: of (?:the|this) (?:round|battle))? \. if you "
        "(?:are|were|guessed) (?:right|correct)",
        "choose a battler . if that player wins",
    ),
    (
        "(?:put|play) (a entity from your (?:discard pile|deck|hand))(?: into play)? in place of "
        "(?:yours|your (?:current )?(?:one|entity))",
        r"replace your entity with \1",
    ),
    ("deals? -", "give -"),
    ("suffers? -", "gets -"),
    (f"gives? ({_NUMBER}) of your faith to", r"move \1 faith from your entity to"),
    ("(play|cast) anything(?: else)?", r"\1 cards"),
    (
        "(?:whatever|whichever|the) (spell|accessory) (?:that )?was (?:played|cast) (?:last|most recently)",
        r"the last \1 played",
    ),
    ("hand size limit", "hand limit"),
    ("(hand (?:limit|size)) is (?:reduced|increased|lowered|raised|set) to", r"\1 is"),
    ("each round that has (?:been played|passed|gone by)(?: this game)?", "each round that has passed"),
    ("against (?:a |any )?(entities|entity|rivals?) (wearing|with|that|who)", r"while there is a rival \2"),
    (r"(?:while |when |if )?(?:facing|against) (\S+ or (?:more|fewer) rivals)", r"while you have \1"),
    ("in a (?:one on one|1 on 1|two player|1v1)(?: battle| fight)?", "while you have exactly one rival"),
    ("passes(?: their turn)?(?: without playing (?:anything|a card))? ,", "ends their turn without playing a card ,"),
    (r"(?:if|when|whenever) (?:you|\S+) ends? your turn with (...) ,", r"at the end of your turn , if you have \1 ,"),
    ("(victory : ... followers?) (?:that )?you (?:won|win|collect)", r"\1 on the island"),
    (
        "choose who (?:goes first|is the first player|starts|takes the first player marker)",
        "a chosen player goes first",
    ),
    ("this one", "this card"),
    (
        "(?:reduce|lower) (?:all|any|each) (?:faith loss(?:es)?|loss(?:es)? of faith) (?:to|on|for|suffered "
        "by) (...) by",
        r"if \1 would lose faith , reduce that loss by",
    ),
    ("if (?:this is |it is )?(?:cast|played) (before the reveal|after the reveal)", r"if it is \1"),
    ("if (?:this is |it is )?(?:cast|played) (?:in|during) the initial phase", "if it is before the reveal"),
    ("if (?:this is |it is )?(?:cast|played) (?:in|during) the battle phase", "if it is after the reveal"),
    (f"keeps? ({_NUMBER}) cards? in hand and (discards?) the rest", r"\2 down to \1 cards"),
    (
        "(?:chooses|keeps) (?:one|1|a) accessory on their entity and destroys the rest",
        "destroys all but 1 accessory on their entity",
    ),
    ("the bonus (?:that )?it (?:gave|gives|granted|provided)", "the faith that that accessory gives"),
    ("(?:turn|flip) (... entity|all ... entities) (?:face up|over)", r"reveal \1"),
    ("the island (?:gains|gets|receives) (...) followers?", r"summon \1 followers"),
    ("(?:all |any )?faith gains? (?:is|are) doubled", "if a entity would gain faith , double it"),
    ("(?:all |any )?faith loss(?:es)? (?:is|are) doubled", "if a entity would lose faith , double it"),
    (
        "if the wearer wins(?: the battle| the round)? , (?:its|the wearer 's) (?:owner|controller|player) "
        f"(?:collects|takes|gets) ({_NUMBER}) (?:fewer|less) followers?",
        r"if the wearer would collect followers , reduce that number by \1",
    ),
    ("(?:choose|pick) (a rival|a opponent|a player|one of them) to (discard|draw|lose|gain|sacrifice)", r"make \1 \2"),
    ("(can not ...) or be (equipped|silenced|destroyed|chosen|targeted|returned)", r"\1 and can not be \2"),
    (
        r"put the top (\S+ cards|card) of each (opponent|rival|player) 's deck (?:into|in) their discard pile",
        r"each \2 discards the top \1 of their deck",
    ),
    ("the (highest|lowest) (rival|opposing|enemy) faith", r"the \1 faith among rivals"),
    (
        "(?:exactly )?(?:as many|the same number of) (followers|cards) as (?:another|any other|a) (?:player|opponent)",
        r"as many \1 as a opponent",
    ),
    ("if you have as many (followers|cards) as a opponent", r"if a opponent has as many \1 as you"),
    (
        "can only be (affected|targeted|chosen) by your(?: own)? (?:cards|effects)",
        r"can not be \1 by your opponents 's cards",
    ),
    ("only you (?:may|can) ((?:play|attach|equip|put) accessories|target|choose)", r"opponents can not \1"),
    ("(use|activate) (?:their|its|his|her) active abilities", r"\1 active abilities"),
    (
        "^ (...) can not have (?:their|its|his|her) faith (increased|reduced|raised|lowered|changed)",
        r"\1 's faith can not be \2",
    ),
    ("you can not be (?:forced|made) to (discard|sacrifice)", r"opponents can not make you \1"),
    (r"(active(?: ...)?) (?::|—) cost : (...) \. effect :", r"\1 ( \2 ) :"),
    ("if there (?:was|were) (...) (?:players|entities|battlers) in the battle", r"if \1 players entered the battle"),
    (f'({_WEARER} ...) and (" (?:active|victory|defeat) :)', r"\1 . the wearer has \2"),
    (
        "(as a accessory) on (a rival|a opponent)(?: 's entity)? : that (?:rival|opponent|player|entity)",
        r"\1 : play this only on \2 . the wearer",
    ),
    ("the only accessory on (?:it|them|him|her)", "the only accessory on the wearer"),
    ("(?:is |are )?immune to faith (?:reductions?|loss(?:es)?|penalties)", "can not lose faith"),
    (
        "(?:this(?: card| accessory)? )?can not be (?:played|attached|equipped) (?:on|to) your(?: own)? entity",
        "play this only on a rival",
    ),
    ("you (?:may )?keep (this|this card|this accessory|it) for (?:the )?next round", "attach this to your next entity"),
    ("(owner 's hand) , then that player", r"\1 , then its owner"),
    ("(?:cast|play)(?: this)? only (during the (?:battle|initial) phase) and only if", r"cast only \1 . cast only if"),
    (
        "the next accessory played this round is destroyed",
        "the next time a accessory is played this round , destroy it",
    ),
    (
        r"\. (?:max(?:imum)?(?: bonus)?(?: of| is| :)?|up to(?: a max(?:imum)? of)?|no more than|at most|capped at"
        r"|(?:this|the|that) bonus (?:is (?:at most|capped at|limited to)|can (?:not|never) (?:exceed|be more than|go "
        rf"above))) ((?:[+-] )?(?:{_NUMBER})(?: faith)?) $",
        r", up to \1",
    ),
    (
        rf"\. (?:it|he|she|they|you|the wearer|this entity) can (?:not|never) (?:get|gain) more than ((?:\+ )?"
        rf"(?:{_NUMBER})(?: faith)?) (?:in )?this way $",
        r", up to \1",
    ),
    (
        "(?:prevent|ignore) the first (?:faith loss|loss of faith|faith reduction) (?:to|on|for) (...) "
        "(each round|each turn)",
        r"the first time \1 would lose faith \2 , prevent it",
    ),
    ("^ ((?:twice )?that many(?: plus \\w+)?)(?: followers)? are summoned", r"summon \1 followers"),
    ("^ (you may (?:discard|sacrifice) ...) as you (?:cast|play) this(?: spell| card)? $", r"\1"),
    ("(?:go|goes) on to (win|lose)", r"\1"),
    ("(?:in|among|from)(?: any of| among)? your discarded cards", "from your discard pile"),
    ("(once|twice|times) (?:during|in) (?:the|each|a|every) round", r"\1 per round"),
    ("(as a accessory) (?:instead of|rather than)(?: as)? a entity", r"\1"),
    ("(play|use|equip) (?:him|her) (as a accessory)", r"\1 this \2"),
    ("(cop(?:y|ies) ...) (?:, )?(?:and you make|making) (?:all (?:of )?the|new|your own) choices(?: for it)?", r"\1"),
    ("(copy ...) as (?:if|though) (?:it were (?:yours|your own)|you had cast it)", r"\1"),
    ("for (?:each|every) one that (?:died|dies|was killed)", "for each one killed this way"),
    (r"(would ...(?: , ...)? instead) \. (?:when|if) (?:that|this) happens ,", r"\1 , and"),
    (r"(would ...) , prevent (?:it|that|that loss) (?:\.|and|, and) (... instead) $", r"\1 , \2"),
    ("(?:for )?as long as this(?: card| accessory)? (?:remains|is|stays) (?:on|attached to) (?:it|them)", ""),
    ("(can not ...)(?: ,)? either $", r"\1"),
    (r"^ ((?:put|play|attach|equip|place) (?:it|this|this card) (?:on|to) ...) (?:, and|and)(?= it | that )", r"\1 ."),
    ("if you (?:both )?roll the same(?: number| result)? ,", "on a tie ,"),
    (rf"({_ALL}) , (?:even|including) (?:those|players) (?:who are praying|in prayer) $", r"\1"),
    (
        rf"({_ALL}|(?:nobody|no one|no player) (?:may|can) ...) \. (?:that|this) includes (?:you|yours|your own) $",
        r"\1",
    ),
    ("^ find (the (?:rival|opponent|player|battler|entity) (?:with|who|whose))", r"choose \1"),
    ("(faith (?:with|for|and|to|than)) theirs", r"\1 their faith"),
    (r"any of them (?:that|who|which) is a (\w+)", r"each \1 entity"),
    (r"(owner 's hand) \. (?:they|that player)", r"\1 . its owner"),
    ("(steals? a follower from you ,(?: you may)?) steal (?:one|1) back $", r"\1 steal a follower from them"),
    (rf"for every ({_NUMBER}) (killed|sacrificed) $", r"for every \1 followers \2 this way"),
    ("if the wearer is your(?:s| own entity| entity) ,", "if this is on your entity ,"),
    ("(?:if|when) (?:that|this) makes (their|its) faith (0|zero) ,", r"if \1 faith is \2 ,"),
    (
        "the faith of the (?:highest and(?: the)? lowest|strongest and(?: the)? weakest) entities",
        "the faith of the entity with the highest faith with the entity with the lowest faith",
    ),
    ("the (highest|lowest) (?:printed )?faith (?:revealed|discarded)(?: this way)? $", r"the \1 faith among them"),
    ("^ if (...) (at the (?:start|beginning|end) of (?:your|their|the wearer 's) turn) ,", r"\2 , if \1 ,"),
    (
        "((?:return|send|bounce) (?:a|target|that) (?:chosen )?(?:rival|opponent) 's entity (?:back )?to) their hand",
        r"\1 its owner 's hand",
    ),
    ("^ ((?:choose|pick) a (?:rival|opponent|player|battler)) , who", r"\1 . that player"),
    ("when (?:the|its) (?:counters|charges) run out", "when the last counter is removed"),
    ("the only accessory (?:it|the wearer) (?:wears|has|is wearing)", "the only accessory on the wearer"),
    (
        "^ (each (?:opponent|rival|player|battler))( ...) , (except (?:for )?(?:you|the (?:winner|wearer|leader))) $",
        r"\1 \3\2",
    ),
    (f"may (?:{_SUBMIT}) by discarding", "may discard"),
    (f"may (?:{_SUBMIT}) by sacrificing", "may sacrifice"),
    (f"may ((?:{_OUR_VERBS}|gain|get|give) ...) by discarding (...) $", r"may discard \2 to \1"),
    (f"may ((?:{_OUR_VERBS}|gain|get|give) ...) by sacrificing (...) $", r"may sacrifice \2 to \1"),
    (
        f"({_EACH_MAY_DISCARD} ... for each) (?:rival|opponent|player|battler|one) who "
        f"(?:does|did|discards|(?:{_SUBMIT})s) $",
        r"\1 card discarded this way",
    ),
    (rf"({_EACH_MAY_DISCARD}(?: ... \.)? if (?:nobody|no one)) (?:{_SUBMIT})s ,", r"\1 discards ,"),
    ("(defeated) ((?:this|each) round) (for (?:having too little faith|trailing))", r"\1 \3 \2"),
    (
        "(accessory|accessories) (?:that |which )?(a opponent|a rival|opponents|rivals|that player) (?:has |have )?"
        "(?:put|played|placed|attached|equipped) (?:on|to|onto)",
        r"\1 that \2 control on",
    ),
    (r"either ([+-] \d+(?: faith)? or [+-])", r"\1"),
    (
        r"(each (rival|opponent|player|battler|entity) ... \.) (?:a|any) (\2 (?:wearing|with|who|that) ... instead)",
        r"\1 each \3",
    ),
    (
        "^ (unless (?:they|that player|you) (?:discard|sacrifice|pay)s? ...) , "
        rf"({_PLAIN}(?: {_PLAIN})*(?: , round(?:ing|ed) (?:up|down))?)(?= \. | \Z)",
        r"\2 , \1",
    ),
    (
        r"(only (?:before the (?:reveal|entities are revealed)|(?:in|during) the initial phase) \..* your(?: own)?) "
        "face down entity",
        r"\1 entity",
    ),
    ("(?:when|if) defeated $", "when this entity is defeated"),
    ("the (?:leading player|player (?:who is )?in the lead|player who (?:leads|is leading))", "the leader"),
    ("(in their hand ...(?: , ...)? for each card in) yours", r"\1 your hand"),
    ("(wins?) without (?:any |a )?accessor(?:y|ies) ,", r"\1 , if it has no accessories ,"),
    ("if the wearer is (?:a rival|a opponent)(?: 's entity| 's)? ,", "if this is on a rival ,"),
    ("((draws|discards) a card ,) so do you $", r"\1 you \2 a card"),
    ("(accessories) (to their owners 's hands) (except (?:yours|your own)) $", r"\1 \3 \2"),
    (r"(each reserve) , including (?:yours|your own)(?: ,)?", r"\1"),
    (
        r"(steal|take|move) (a (?:accessory|\w+)) (?:from|on) (a (?:rival|opponent))( to (?:your|this) entity)? "
        r"(\. (?:if you do , )?(?:they|that (?:rival|opponent|player)))",
        r"choose \3 and \1 \2 on that player\4 \5",
    ),
    ("^ (?<!, )(...) unless (...) , in which case (...) $", r"if \2 , \3 . otherwise , \1"),
    (
        rf"({_NUMBER}) (followers?|cards?(?: in(?: your| their)? hand)?|accessories) or (fewer|less|more)",
        r"\1 or \3 \2",
    ),
)
# A clause that is said last, and the grammar wants first. After two effects it could be about either or both.
CLAUSE_ORDER: Final = (
    (
        "^ ((?:(?!and |or |then )[^.,:;() ]+ ){1,15}?)"
        "((?:when|whenever|after|if|while|at the (?:start|beginning|end) of|each time|every time) ...) $",
        r"\2 , \1",
    ),
    (r"\( ((?:if|unless|while|but|or|and|for each|up to|including|except) ...) \)", r", \1"),
)
