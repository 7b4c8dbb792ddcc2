// The PDF booklet. docs/booklets.md lists the data. Lengths in it are millimetres.
#let book = json(bytes(sys.inputs.book))
#let grey = luma(80)
#let gap = book.paper.gap * 1mm

#set document(title: book.title)
#set text(font: "Libertinus Serif", size: 11pt, hyphenate: false)
#set page(
  width: book.paper.width * 1mm,
  height: book.paper.height * 1mm,
  margin: book.paper.margin * 1mm,
  footer: context if counter(page).get().first() > 1 or book.contents == () {
    text(9pt, grey)[#book.title #h(1fr) #counter(page).display()]
  },
)
#show heading.where(level: 1): set text(20pt)
#show heading.where(level: 1): set block(below: 5mm)
#show heading.where(level: 2): set text(13pt)

// Draws a grid at the size that the data gives it.
#let picture(it) = image(bytes(it.svg), format: "svg", width: it.width * 1mm, height: it.height * 1mm, fit: "contain")

// Gives "1 point" or "5 points", or nothing for a puzzle without points.
#let points(it) = if it != none [#it #if it == "1" [point] else [points]]

// Shrinks a text that is too wide for one line.
#let one-line(body) = layout(room => {
  let width = measure(body).width
  if width > room.width { scale(room.width / width * 100%, reflow: true, box(width: width + 1pt, body)) } else { body }
})

// Lays out a page of puzzles or of solutions. The function `tile` draws one of them.
#let tiled(page, tile) = block(height: 1fr, grid(
  columns: (1fr,) * page.columns,
  rows: (1fr,) * page.rows,
  gutter: gap,
  ..page.tiles.map(tile),
))

// The title page.
#if book.contents != () {
  v(if book.contents.len() > 20 { 5mm } else { 30mm })
  align(center, text(30pt, weight: "bold", book.title))
  if book.is_instructions { align(center, text(16pt, grey)[Instruction booklet]) }
  v(12mm)
  let has-points = book.total_points != none
  let has-authors = book.contents.any(it => it.author != "")
  table(
    columns: (auto, 3fr, 3fr, auto, 2fr, auto),
    align: (right, left, left, left, left, right),
    inset: (x: 6pt, y: 6pt),
    stroke: (_, y) => (bottom: if y == 0 { 0.8pt } else { 0.3pt + luma(180) }),
    table.header([], [*Puzzle*], [*Rules*], [*Size*], if has-authors [*Author*], if has-points [*Points*]),
    ..book.contents.map(it => (str(it.number), it.title, it.kind, it.size, it.author, it.points)).flatten(),
    ..if has-points { ([], [*Total*], [], [], [], strong(book.total_points)) },
  )
}

// The rules.
#if book.lessons != () {
  pagebreak(weak: true)
  [= Rules]
  if book.lessons.len() > 1 [The rules of Tapa hold in every puzzle, except where its variant changes them. ]
  if book.key_rule != none { par[*Answer keys.* #book.key_rule] }
  for lesson in book.lessons {
    let is-wide = lesson.wide_example != ()
    let pictures = if is-wide { lesson.wide_example } else { lesson.example }
    block(breakable: false, above: 5mm, stroke: (top: 0.3pt + luma(180)), inset: (top: 4mm), grid(
      columns: if is-wide { (1fr, 1fr) } else { (1fr, 42mm, 42mm) },
      column-gutter: 5mm,
      row-gutter: 3mm,
      grid.cell(colspan: if is-wide { 2 } else { 1 }, {
        heading(level: 2, lesson.title)
        par(lesson.rules)
        if lesson.key_rule != none { par(lesson.key_rule) }
        if lesson.key != none { par[The example's key: *#lesson.key*] }
      }),
      ..pictures.zip(("Example", "Solution")).map(((it, name)) => {
        align(center, stack(spacing: 1.5mm, picture(it), text(9pt, grey, name)))
      }),
    ))
  }
}

// The puzzles.
#for page in book.puzzle_pages {
  pagebreak(weak: true)
  tiled(page, it => {
    let details = ()
    if it.kind != it.title { details.push(it.kind) }
    if it.author != "" { details.push("by " + it.author) }
    stack(
      spacing: 2mm,
      grid(
        columns: (1fr, auto),
        column-gutter: 4mm,
        row-gutter: 2mm,
        align: (left + bottom, right + bottom),
        one-line(text(14pt, weight: "bold")[#it.number. #it.title]), strong(points(it.points)),
        one-line(text(grey, details.join(", "))), if it.link != none { text(9pt, link(it.link, underline[Solve online])) },
      ),
      line(length: 100%, stroke: 0.5pt),
    )
    block(above: 3mm, width: 100%, height: 1fr, align(center + horizon, picture(it.picture)))
  })
}

// The solutions.
#for (index, page) in book.solution_pages.enumerate() {
  pagebreak(weak: true)
  if index == 0 [= Solutions]
  tiled(page, it => stack(
    spacing: 2mm,
    one-line(strong[#it.number. #it.title]),
    picture(it.picture),
    if it.key != none { one-line[Key: #it.key] },
  ))
}
