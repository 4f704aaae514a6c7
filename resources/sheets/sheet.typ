// How a sheet looks as a PDF. Outside the figures it uses only black and greys.

#let indent = 2.2em
#let gap = 1.2em
#let muted = luma(85)
#let hairline = 0.4pt + luma(165)

#let sheet(width, height, margin, language, title, subtitle, blanks, body) = {
  set document(title: title, date: none)
  set page(width: width, height: height, margin: margin, footer: context {
    set text(size: 8.5pt, fill: muted)
    grid(columns: (1fr, auto), column-gutter: gap, title, counter(page).display("1 / 1", both: true))
  })
  set text(size: 11pt, lang: language, overhang: false, hyphenate: false)
  set par(leading: 0.75em, spacing: 0.95em)
  // A tall formula pushes the lines apart, and never runs into them.
  show math.equation: set text(top-edge: "bounds", bottom-edge: "bounds")
  show heading: set block(above: 1.4em, below: 0.9em)
  show heading.where(level: 2): set block(above: 2em)
  show heading.where(level: 3): set text(size: 11pt)
  show heading.where(level: 4): set text(size: 10.5pt, fill: muted)

  align(center, {
    text(size: 17pt, weight: "bold", title)
    if subtitle != "" { block(above: 1em, text(size: 12pt, subtitle)) }
  })
  if blanks.len() > 0 {
    let blank(name) = [#name #box(width: 1fr, baseline: 2pt, line(length: 100%, stroke: 0.5pt))]
    block(above: 2.4em, grid(columns: (3fr,) + (2fr,) * (blanks.len() - 1), column-gutter: 1.6em, ..blanks.map(blank)))
  }
  block(above: 1.3em, below: 1.6em, line(length: 100%, stroke: 0.9pt))
  body
}

// Whole on one page, unless it is taller than `most` of one.
#let whole(body, most: 0.9, ..settings) = block(..settings, layout(page => {
  block(width: 100%, breakable: measure(width: page.width, body).height > most * page.height, body)
}))

#let led(lead) = [#strong(lead) ]
#let plain(body) = block(width: 100%, body)
#let quiet(body) = block(text(size: 8.5pt, fill: muted, body))
#let marked(body) = whole(block(
  width: 100%, fill: luma(240), stroke: (left: 2.5pt + black), inset: (x: 0.8em, y: 0.65em), text(size: 10pt, body),
))
#let ruled-line = block(width: 100%, height: 8.5mm, above: 0pt, below: 0pt, breakable: false, stroke: (bottom: hairline))
#let squares(columns, rows, side) = block(breakable: false, grid(columns: (side,) * columns, rows: (side,) * rows, stroke: hairline, []))

// Measuring is slow, so only a step that could fill a page is measured.
#let step(is-long, line, reason, note) = (if is-long { whole } else { block.with(breakable: false) })(pad(left: 1em, {
  line
  if reason != none { h(1em, weak: true) + box(text(size: 9.5pt, fill: muted, reason)) }
  if note != none { block(above: 0.7em, text(size: 9.5pt, fill: muted, note)) }
}))

// All in one row, or in two columns, or in one: the first that no option is too long for.
#let options(items) = block(layout(room => {
  let widest = calc.max(..items.map(item => measure(item).width)) + gap.to-absolute()
  let count = (items.len(), 2).find(count => count * widest <= room.width)
  let rows = if count == none { items } else {
    items.map(box.with(width: 99% / count)).chunks(count).map(row => row.join())
  }
  rows.join(parbreak())
}))

// The label hangs on the first line's own baseline, however tall a formula makes that line.
#let label-width(label) = if label == "" { 0pt } else { calc.max(indent.to-absolute(), measure(strong(label)).width + 6pt) }
#let hanging(label) = context h(-label-width(label)) + box(width: label-width(label), strong(label))

// A narrow figure stands on the right, with as much beside it as fills its height. A wide one goes below.
#let with-figures(statement, figures, rest, width) = {
  let figure-width = if figures.len() == 1 { figures.first().width.length } else { width }
  if figures.len() == 0 {
    (statement, rest)
  } else if figure-width > 0.5 * width {
    (statement + align(center, figures.map(box).join(h(gap))), rest)
  } else {
    let (beside, taken) = (statement, 0)
    let narrow = width - figure-width - gap.to-absolute()
    let fills(body) = measure(width: narrow, body).height >= figures.first().height.length - 6pt
    for piece in rest {
      if fills(beside) { break }
      beside += piece
      taken += 1
    }
    if taken > 0 and rest.at(taken - 1).func() == heading { taken -= 1 }
    beside = statement + rest.slice(0, taken).join()
    (grid(columns: (narrow, figure-width), column-gutter: gap, beside, figures.first()), rest.slice(taken))
  }
}

#let problem(label, statement, figures, rest) = block(above: if label == "" { 0.9em } else { 1.7em }, width: 100%, layout(room => {
  let inset = label-width(label)
  let (head, tail) = with-figures(statement.join(), figures, rest, room.width - inset)
  // A short problem is not parted at all, and of a long one the last lines do not stand alone.
  let ending = calc.max(tail.len() - 3, 0)
  whole(most: 0.45, pad(left: inset, {
    whole(head, sticky: tail.len() > 0)
    tail.slice(0, ending).join()
    if tail.len() > 0 { whole(tail.slice(ending).join(), most: 0.3, above: tail.at(ending).at("above", default: auto)) }
  }))
}))
