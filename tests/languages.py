"""Some of the hardest messages in German and Portuguese, and catalogues of them. A context ends in "|"."""

from building import catalogues

HARD = {
    "grammar|none": (
        "an dem=am, in dem=im, von dem=vom, zu dem=zum",
        "de o=do, de a=da, em o=no, em a=na, a o=ao, a a=à",
    ),
    "red": ("rot @e=rote @er=roter @en=roten", "vermelho @f=vermelha"),
    "black": ("schwarz @e=schwarze @er=schwarzer @en=schwarzen", "preto @f=preta"),
    "hero": ("Held @m", "herói @m"),
    "creature": ("Kreatur @f", "criatura @f"),
    "{colour} {role}": ("{role?f:{colour.e}|{colour.er}} {role}", "{role} {role?f:{colour.f}|{colour}}"),
    "{colour} statue": ("{colour.e} Statue @f", "estátua {colour.f} @f"),
    "{colour} die": ("{colour.er} Würfel @m @acc,dat={colour.en} Würfel", "dado {colour} @m"),
    "{colour} card": ("{colour.e} Karte @f", "carta {colour.f} @f"),
    "Used {die}": ("{^die} benutzt", "{^die} {die?f:usada|usado}"),
    "the red Cyclops": ("der rote Zyklop @acc=den roten Zyklopen @dat=dem roten Zyklopen", "o Ciclope vermelho"),
    "the pink Hydra": ("die rosa Hydra @dat=der rosa Hydra", "a Hidra rosa"),
    "Fight {monster}": ("Mit {monster.dat} kämpfen", "Dar combate a {monster}"),
    "Ares slays {monster}": ("Ares erschlägt {monster.acc}", "Ares mata {monster}"),
    "{count} Follower": (
        ("{count} Anhänger", "{count} Anhänger @dat={count} Anhängern"),
        ("{count} Seguidor", "{count} Seguidores"),
    ),
    "{count} copy": (("ein Exemplar", "{count} Exemplare"), ("uma cópia", "{count} cópias")),
    "{phrase} ({notes})": ("{phrase.*} ({notes})", "{phrase.*} ({notes})"),
    "a rival": ("ein Rivale @acc=einen Rivalen @dat=einem Rivalen @gen=eines Rivalen", "um rival"),
    "an Accessory": ("eine Ausrüstung @f", "um Acessório @m"),
    "each Accessory": ("jede Ausrüstung", "cada Acessório"),
    "an Entity": ("ein Wesen @n", "uma Entidade @f"),
    "{something} of your choice": ("{something.*} deiner Wahl", "{something.*} à sua escolha"),
    "{something} picked by chance": ("{something.*} (zufällig)", "{something.*} {something?f:sorteada|sorteado}"),
    "the round's winner": ("der Sieger @gen=des Siegers", "o vencedor"),
    "the wearer": ("der Träger @acc=den Träger @dat=dem Träger", "o portador"),
    "the reserve of {who}": ("die Reserve {who.gen} @dat=der Reserve {who.gen}", "a reserva de {who}"),
    "your discard pile": ("dein Ablagestapel @dat=deinem Ablagestapel", "o seu descarte"),
    "tagged {tag}": ("{tag}", "{tag}"),
    "tag|Monster": ("Ungeheuer", "Monstro"),
    "silence {entity}.": ("banne {entity.acc}.", "silencie {entity}."),
    "destroy {card}.": ("zerstöre {card.acc}.", "destrua {card}."),
    "kill {followers} in {reserve}.": ("töte {followers} in {reserve.dat}.", "mate {followers} em {reserve}."),
    "fetch {card} from {pile}.": ("hole {card.acc} aus {pile.dat}.", "busque {card} em {pile}."),
    "{change} Faith for {things}": ("{change} Glaube für {things.acc}", "{change} de Fé para {things}"),
    "{each_card} on {entity}": ("{each_card.*} an {entity.dat}", "{each_card.*} em {entity}"),
    "{change}, up to {cap}": ("{change}, höchstens {cap}", "{change}, até {cap}"),
    "Defeat": ("Niederlage", "Derrota"),
    "{who} wins with {followers}.": (
        ("{who} gewinnt mit {followers.dat}.", "{who} gewinnen mit {followers.dat}."),
        ("{who} vence com {followers}.", "{who} vencem com {followers}."),
    ),
    "deck|Greek": ("Hellas", "Grego"),
    "deck|Norse": ("Norden", "Nórdico"),
    "card|Athena": ("Athene", "Atena"),
    "flavor|Born ready.": ("Fertig geboren.", "Já nasceu pronta."),
    "of a card|Copy": ("Kopie", "Cópia"),
    "to the clipboard|Copy": ("Kopieren", "Copiar"),
    "Language": ("Sprache", "Idioma"),
    "Play now": ("Jetzt spielen", "Jogar agora"),
    "Pray": ("Beten", "Rezar"),
}


def write_hard(folder):
    template = catalogues.extract()
    for place, tag in enumerate(("de", "pt_BR")):
        language = catalogues.empty(tag)
        language.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n != 1);")]
        for key, texts in HARD.items():
            context, _, english = key.rpartition("|")
            source = template.get(english, context or None)
            language.add(source.id, texts[place], locations=source.locations, context=source.context)
        (folder / f"{tag}.po").write_bytes(catalogues.as_bytes(language))
