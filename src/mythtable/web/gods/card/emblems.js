// Which emblem a card wears. The built-in cards have their own; any other gets one by the words in it.

/** @typedef {import("../types.js").Card} Card */

/**
 * Each emblem of art/emblems.svg, with the built-in cards that wear it, and then the words that call for it.
 * @type {Record<string, [cards: string, words: string]>}
 */
const EMBLEMS = {
  palm: ["Saint Stephen", "palm martyr oasis fern"],
  letter: ["Saint Paul", "letter message messenger scribe oath pact"],
  keys: ["Saint Peter", "key gate lock door warden keeper"],
  paw: ["Saint Francis", "paw beast hound dog fox"],
  tomb: ["Lazarus", "tomb cave grave barrow crypt"],
  lantern: ["Desert Hermit", "lantern lamp hermit monk pilgrim candle guide"],
  sword: ["Archangel Michael", "sword blade knight paladin weapon"],
  lily: ["Archangel Gabriel", "lily flower blossom bloom maiden spring"],
  wings: ["Guardian Angel", "angel wing spirit fairy sprite flight"],
  shield: ["Shield of Faith", "crusader templar"],
  crook: ["Shepherd's Crook", "crook shepherd"],
  rosary: ["Rosary", "rosary"],
  mount: ["Sermon on the Mount", "mount mountain hill peak dawn giant"],
  fish: ["Loaves and Fishes", "fish salmon bread feast"],
  dove: ["Pentecost", "dove peace swan"],
  "open-hand": ["Turn the Other Cheek", "hand bless blessing heal healer mercy touch glove saint"],
  road: ["Road to Damascus", "road path journey quest land"],
  boat: ["Calming the Storm", "boat sail sailor ferry"],
  tree: ["Mustard Seed", "tree oak forest wood grove druid seed root"],
  wheat: ["Ploughshares", "wheat harvest grain corn maize rice farmer field"],
  cross: ["", "church christian"],
  sun: ["Ra", "sun solar day sky"],
  flail: ["Osiris", "flail pharaoh"],
  throne: ["Isis", "throne goddess"],
  jackal: ["Anubis", "jackal coyote"],
  sceptre: ["Set", "sceptre scepter"],
  lioness: ["Sekhmet", "lioness jaguar panther leopard tiger"],
  sphinx: ["Sphinx", "sphinx riddle statue"],
  mummy: ["Mummy", "mummy undead coffin"],
  scarab: ["Scarab", "scarab beetle insect spider swarm plague"],
  pyramid: ["Curse of the Tomb", "pyramid"],
  heart: ["Heavy Heart", "heart love jar urn potion elixir"],
  cartouche: ["Erased Name", "name seal hush silence"],
  ankh: ["Ankh", "ankh life"],
  eye: ["Eye of Horus", "eye seer sight vision oracle prophet watcher"],
  sandstorm: ["Sandstorm", "sand desert dust mist fog breath"],
  lotus: ["Flood of the Nile", "lotus river lake pond"],
  scroll: ["Book of the Dead", "book scroll tome lore law sage"],
  scales: ["Weighing of the Heart", "scales justice judge judgement balance trade"],
  crocodile: ["Jaws of Ammit", "crocodile jaws monster devourer"],
  feather: ["Opening of the Mouth", "feather quill truth"],
  eagle: ["Zeus", "eagle hawk falcon phoenix griffin"],
  owl: ["Athena", "owl wisdom wise"],
  anvil: ["Hephaestus", "anvil smith forge iron craft"],
  club: ["Herakles", "club mace troll ogre"],
  helmet: ["Achilles", "helmet hero warrior soldier champion armour armor"],
  mirror: ["Perseus", "mirror glass"],
  galley: ["Odysseus", "galley ship fleet voyage"],
  apple: ["Atalanta", "apple fruit peach orchard"],
  pegasus: ["Pegasus", "horse steed mare rider unicorn"],
  aegis: ["Aegis", "ward amulet talisman charm"],
  lion: ["Nemean Pelt", "lion pelt"],
  spear: ["Ash Spear|Gungnir", "spear lance javelin"],
  bow: ["Bow of Herakles", "bow arrow archer hunt hunter huntress"],
  sandal: ["Winged Sandals", "sandal boot shoe haste swift"],
  ram: ["Golden Fleece", "ram goat sheep fleece"],
  laurel: ["Laurel Wreath", "laurel wreath victory glory triumph"],
  bolt: ["Thunderbolt", "bolt lightning smite wrath"],
  volcano: ["Forge of Lemnos", "volcano lava earthquake eruption"],
  gorgon: ["Gaze of Medusa", "gorgon witch hag demon mask"],
  caduceus: ["Theft of Hermes", "herald thief theft medicine"],
  temple: ["", "temple shrine altar priest priestess roman"],
  "winged-helm": ["Valkyrie", "helm"],
  wanderer: ["Odin", "wizard wanderer mage elder sorcerer"],
  storm: ["Thor", "storm thunder cloud rain tempest"],
  cat: ["Freyja", "cat lynx"],
  skull: ["Hel", "skull death dead bone doom curse hex ghost underworld"],
  serpent: ["Loki", "serpent snake dragon wyrm venom poison"],
  wolf: ["Fenrir", "wolf howl"],
  bear: ["Berserker", "bear rage fury"],
  "round-shield": ["Einherjar", "shield guard army war battle"],
  hammer: ["Mjolnir", "hammer"],
  axe: ["Bearded Axe", "axe"],
  runestone: ["Runestone", "rune stone rock pebble"],
  knot: ["Gleipnir", "knot rope bond fate chain net"],
  longship: ["Raid", "raid raider viking pirate"],
  snowflake: ["Fimbulwinter", "snow winter ice frost cold"],
  ravens: ["Huginn and Muninn", "raven crow"],
  hall: ["Call to Valhalla", "hall house home hearth village"],
  mistletoe: ["Mistletoe Dart", "mistletoe herb berry leaf"],
  flame: ["Ragnarok", "fire flame blaze ember inferno"],
  triquetra: ["", "celtic celt irish"],
  crown: ["Ṣàngó", "crown king queen emperor lord chief"],
  cap: ["Èṣù", "cap hat"],
  tray: ["Ọ̀rúnmìlà", "divination"],
  wave: ["Yemọja", "wave sea ocean tide water flood"],
  fan: ["Ọ̀ṣun", "fan"],
  machetes: ["Ògún", "machete knife dagger duel"],
  buffalo: ["Ọya", "buffalo bull ox cow horn minotaur"],
  staff: ["Ọbàtálá", "staff wand rod"],
  twins: ["Ìbejì", "twin ancestor"],
  "double-axe": ["Double Axe", "labrys"],
  drum: ["Bàtá Drums", "drum dance"],
  chain: ["Divining Chain", "necklace bead"],
  radiance: ["Àṣẹ", "star light radiance power god"],
  songbird: ["Oríkì", "bird song praise"],
  "palm-nuts": ["Ifá Divination", "nut"],
  thunderstone: ["Thunderstone", "meteor"],
  crossroads: ["Crossroads", "crossroads compass"],
  whirlwind: ["Whirlwind", "wind whirlwind gale chaos"],
  masquerade: ["Egúngún Masquerade", "masquerade"],
  bowl: ["Ẹbọ", "bowl offering sacrifice incense gift"],
  cowries: ["", "cowrie shell wealth"],
  moon: ["", "moon night dream sleep shadow dark"],
  chalice: ["", "chalice cup grail wine mead relic"],
  ring: ["", "ring gem jewel gold treasure"],
  harp: ["", "harp lyre bard music poet"],
  cauldron: ["", "cauldron pot brew"],
  tower: ["", "tower castle wall fortress city"],
};

/** For a card whose words call for nothing. None of these belongs to one faith. */
const BY_TYPE = {
  Entity: "eagle lion wolf owl helmet wanderer bear serpent ram pegasus cat buffalo wings".split(" "),
  Accessory: "ring chalice sword round-shield harp lantern keys spear bow cauldron laurel axe".split(" "),
  Spell: "radiance moon flame whirlwind bolt wave snowflake storm scroll knot tree open-hand".split(" "),
};

/** @param {0 | 1} column @param {string} separator */
function index(column, separator) {
  const rows = Object.entries(EMBLEMS).filter(([, row]) => row[column]);
  return new Map(rows.flatMap(([id, row]) => row[column].split(separator).map((key) => [key.normalize(), id])));
}

const BY_NAME = index(0, "|");
const BY_WORD = index(1, " ");

/** The same number for the same text, on every device. @param {string} text */
export function hash(text) {
  let sum = 2166136261;
  for (const letter of text) sum = Math.imul(sum ^ (letter.codePointAt(0) ?? 0), 16777619);
  return (sum ^ (sum >>> 15)) >>> 0;
}

/** The emblems that these words call for, in their order. @param {string} text */
export function calledFor(text) {
  const words =
    text
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  return words.flatMap((word) => BY_WORD.get(word) ?? BY_WORD.get(word.replace(/s$/, "")) ?? []);
}

/**
 * An emblem for each card's name. Within a deck none repeats, while there are others that fit.
 * @param {Card[]} cards
 */
export function emblemsOf(cards) {
  /** @type {Map<string, string>} */
  const chosen = new Map();
  const taken = new Set();
  /** @param {Card} card */
  const spares = ({ name, type }) => BY_TYPE[type].map((_, n, all) => all[(hash(name) + n) % all.length]);
  /** @type {((card: Card) => (string | undefined)[])[]} */
  const wishes = [
    (card) => [BY_NAME.get(card.name.normalize())],
    (card) => calledFor(card.name),
    (card) => [...calledFor(card.tags.join(" ")), ...spares(card)],
  ];
  for (const wish of wishes) {
    for (const card of cards.filter(({ name }) => !chosen.has(name))) {
      const emblem = wish(card).find((id) => id && !taken.has(id));
      if (emblem) chosen.set(card.name, emblem);
      taken.add(emblem);
    }
  }
  return new Map(cards.map((card) => [card.name, chosen.get(card.name) ?? calledFor(card.name)[0] ?? spares(card)[0]]));
}
