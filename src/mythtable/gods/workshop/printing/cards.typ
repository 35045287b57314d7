// Pages of cards, which layouts.py has placed. A card is the browser's (web/gods/card/card.css), 20 by 28 units, inside a dark rim for the knife.
// The font is Gentium Plus, by SIL International (fonts/OFL.txt): few others stack accents well, as in Ọ̀ṣun.

#let deck = json(bytes(sys.inputs.deck))
#let (width, height) = (63mm, 88mm)
#let u = 2.98mm
#let shade(name, kind: "Spell") = rgb(deck.palettes.at(kind).at(name))
#let (dark, trim) = (shade("dark"), shade("trim"))

#set document(title: deck.title)
#set page(margin: 0pt)
#set text(font: "Gentium Plus", lang: deck.language, fill: rgb("#231a10"), top-edge: 0.8em, bottom-edge: -0.26em, overhang: false)
#set par(leading: 0.08em, spacing: 0.34em, linebreaks: "simple")

#let at(x, y, body) = place(top + left, dx: x * u, dy: y * u, body)
#let plate(x, y, w, h, ..style, body) = at(x, y, box(width: w * u, height: h * u, ..style, align(center + horizon, body)))
#let art(svg, w) = image(bytes(svg), format: "svg", width: w)

// Fitting text

// Typst itself finds where to break the scripts that put no spaces between words.
#let unspaced = "\\p{Han}\\p{Hiragana}\\p{Katakana}\\p{Thai}\\p{Lao}\\p{Khmer}\\p{Myanmar}\\p{Tibetan}"
#let word-end = regex("[ \n\u{200b}" + unspaced + "]")
#let long-word = regex("[^ \n" + unspaced + "]{5,}")
#let from-the-right = regex("^\\P{L}*[\\p{Arabic}\\p{Hebrew}\\p{Syriac}\\p{Thaana}\\p{Nko}]")
// Lines in other scripts than these are taller.
#let tall = regex("[\\p{L}--[\\p{Latin}\\p{Greek}\\p{Cyrillic}\\p{Common}]]")

// Paragraphs are lists of runs, each some words and their role. A word wider than `room` may break at any letter.
#let lettered(paragraphs, band, room: none) = {
  let inks = (when: band, gain: rgb("#14602f"), loss: rgb("#a32016"))
  let styled(words, role) = {
    if role in inks { text(weight: "bold", fill: inks.at(role), words) }
    else if role == "verb" { text(weight: "bold", words) }
    else if role == "flavor" { text(size: 0.9em, style: "italic", fill: rgb("#62533c"), words) }
    else { text(words) }
  }
  let loose(word, role) = if measure(styled(word, role)).width > room { word.clusters().join("\u{200b}") } else { word }
  let is-tall = paragraphs.flatten().any(words => words.contains(tall))
  set par(leading: 0.3em, spacing: 0.45em) if is-tall
  for runs in paragraphs {
    set text(dir: rtl) if runs.map(run => run.first()).join().contains(from-the-right)
    par(for (words, role) in runs {
      styled(if room == none { words } else { words.replace(long-word, found => loose(found.text, role)) }, role)
    })
  }
}

// The largest size, in units and in steps of 4%, at which the paragraphs fit; or none, if that is under `least`.
// A word is broken only if keeping it would make the type tiny. Typst keeps all that it measures, so this measures little.
#let fit(paragraphs, w, h, largest, least: none, weight: "regular") = {
  let words = paragraphs.join(default: ()).map(run => run.first().split(word-end)).flatten().dedup()
  let longest = calc.max(1pt, measure(text(size: u, weight: "bold", words.join("\n"))).width)
  let first = calc.min(largest, calc.max(w * u / longest, largest * 0.6))
  let size-at(step) = first * calc.pow(0.96, step)
  let set-at(size, band) = text(size: size * u, weight: weight, {
    if longest * size > w * u + 0.01pt { context lettered(paragraphs, band, room: w * u * 0.8) }
    else { lettered(paragraphs, band) }
  })
  let fits(step) = measure(set-at(size-at(step), black), width: w * u).height <= h * u
  let (low, high) = (0, if least == none { 64 } else { calc.floor(calc.log(least / first, base: 0.96)) })
  if least != none and (high < 0 or not fits(high)) { return none }
  while low < high {
    let middle = calc.quo(low + high, 2)
    if fits(middle) { high = middle } else { low = middle + 1 }
  }
  band => block(width: w * u, set-at(size-at(high), band))
}

// Cards

#let frame(borders, body) = box(width: width, height: height, align(center + horizon, box(width: 20 * u, height: 28 * u, {
  let colour = shade("frame")
  let sheen = gradient.linear(colour.lighten(14%), colour, colour.darken(18%), angle: 60deg, space: rgb)
  plate(0, 0, 20, 28, radius: 1.2 * u, fill: sheen, none)
  at(0, 0, art(borders, 20 * u))
  body
})))

#let corner(card, band) = {
  let edged(h, radius, fill, edge, body) = {
    plate(0.09, 0.09, 4.72, h + 0.32, radius: radius, fill: dark, none)
    plate(0.36, 0.36, 4.18, h - 0.22, radius: radius, fill: fill, stroke: 0.22 * u + edge, body)
  }
  if card.type == "Entity" {
    let gold = gradient.linear(rgb("#fff0b8"), rgb("#e5ae3e"), angle: 90deg, space: rgb)
    let faith = text(size: 3.3 * u, weight: "bold", fill: rgb("#2a1a02"), top-edge: 0.6em, bottom-edge: -0.06em, str(card.faith))
    edged(4.9, (top-left: 0.95 * u, top-right: 0.5 * u, bottom: 2.3 * u), gold, rgb("#a8741a"), faith)
  } else {
    let lit = gradient.radial(band.lighten(28%), band, center: (35%, 25%), radius: 65%, space: rgb)
    let sign = if card.change == none { art(deck.signs.at(card.type), 2.5 * u) } else {
      text(size: 6 * u / card.change.clusters().len() * 0.9, weight: "bold", fill: white, top-edge: 0.6em, bottom-edge: -0.06em, card.change)
    }
    edged(4.4, if card.type == "Spell" { 2.4 * u } else { 0.95 * u }, lit, trim, sign)
  }
}

#let face(card) = context frame(deck.borders, {
  let band = shade("band", kind: card.type)
  let kind = if card.tags == "" { card.type-name } else { card.type-name + " · " + card.tags }
  let kind-size = calc.min(1.12, 12.4 * u / measure(text(size: u, weight: "bold", kind)).width)
  let paragraphs = card.paragraphs
  if kind-size < 0.75 {
    (kind, kind-size) = (card.type-name, 1.12)
    paragraphs.insert(0, ((card.tags, "when"),))
  }
  if card.flavor != "" { paragraphs.push(((card.flavor, "flavor"),)) }
  let words = fit(paragraphs, 15.3, 8.7, 1.5, least: 1)
  let long = words == none
  if long { words = fit(paragraphs, 15.3, 14.5, 1.2, least: 0.7) }
  // A line for each of very many abilities or verses would leave them too small to read.
  if words == none {
    let runs = paragraphs.join(((" • ", ""),)).map(((words, role)) => (words.replace(regex("\n+"), " / "), role))
    words = fit((runs,), 15.3, 14.5, 1.2)
  }
  let split = if long { 10.4 } else { 16.2 }

  at(1.6, 3.7, box(stroke: 0.28 * u + dark, art(if long { card.low-art } else { card.art }, 16.8 * u)))
  plate(1.6, split, 16.8, 27.1 - split, radius: (bottom: 0.6 * u), fill: shade("paper", kind: card.type), stroke: 0.2 * u + dark, none)
  plate(2.35, split + 1.65, 15.3, 25 - split, if paragraphs == () {
    circle(radius: 2.2 * u, inset: 0pt, fill: shade("niche", kind: card.type), align(center + horizon, art(deck.seal, 3 * u)))
  } else { words(band) })

  plate(2.28, split - 0.92, 15.44, 2.24, radius: 1.12 * u, fill: dark, none)
  plate(2.45, split - 0.75, 15.1, 1.9, radius: 0.95 * u, fill: band, stroke: 0.1 * u + trim, stack(
    dir: ltr,
    spacing: 0.3 * u,
    art(deck.signs.at(card.type), 1.1 * u),
    text(size: kind-size * u, weight: "bold", fill: white, top-edge: 0.76em, kind),
  ))

  plate(2.45, 0.55, 16.9, 3.1, radius: (top-right: 0.8 * u, bottom-right: 0.3 * u), fill: dark, stroke: 0.1 * u + trim, none)
  let reach = measure(text(size: u, weight: "bold", top-edge: "bounds", bottom-edge: "baseline", card.name)).height
  let name = fit((((card.name, ""),),), 13.7, 2.4, 1.8 * u / calc.max(u, 1.05 * reach), weight: "bold")
  plate(5.1, 0.9, 13.7, 2.7, text(fill: rgb("#fff6df"), name(band)))
  corner(card, band)
})

#let back = frame(deck.back.borders, at(1.6, 1.6, box(radius: 0.6 * u, clip: true, stroke: 0.2 * u + trim, art(deck.back.art, 16.8 * u))))

// Pages

#let faces = deck.cards.pairs().map(((name, card)) => (name, face(card))).to-dict()
#let strokes = (mark: 0.25pt + black, tick: 0.25pt + white, fold: (thickness: 0.4pt, paint: gray, dash: "dashed"))
#let point((x, y)) = (x * 1mm, y * 1mm)

#for sheet in deck.pages {
  let (across, down) = point(sheet.size)
  let put(x, y, turn, w, h, body) = place(top + left, dx: x * 1mm - w / 2, dy: y * 1mm - h / 2, rotate(turn * 1deg, body))
  page(width: across, height: down, fill: if sheet.bleed == none { dark } else { auto }, {
    if sheet.bleed != none {
      let (w, h) = (width + sheet.bleed * 2mm, height + sheet.bleed * 2mm)
      for (_, x, y, turn) in sheet.places { put(x, y, turn, w, h, rect(width: w, height: h, fill: dark)) }
    }
    for (name, x, y, turn) in sheet.places { put(x, y, turn, width, height, if name == none { back } else { faces.at(name) }) }
    for (style, start, end) in sheet.lines { place(top + left, line(start: point(start), end: point(end), stroke: strokes.at(style))) }
  })
}
