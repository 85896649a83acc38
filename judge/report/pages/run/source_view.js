// The code, with the line that is next and the one that just ran.

const PYTHON_KEYWORDS =
  "and as assert break class continue def del elif else except finally for from global if import " +
  "in is lambda nonlocal not or pass raise return try while with yield";
const PYTHON_TOKEN = new RegExp(
  [
    "(?<comment>#.*)",
    String.raw`(?<string>"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?)`,
    String.raw`\b(?<keyword>${PYTHON_KEYWORDS.replaceAll(" ", "|")})\b`,
    String.raw`\b(?<constant>True|False|None|\d[\w.]*)`,
    String.raw`(?<=\b(?:def|class) )(?<definition>\w+)`,
    String.raw`\w+|\s+|[^]`,
  ].join("|"),
  "gu",
);

class SourceView {
  constructor(recording, onLine) {
    this.files = recording.files;
    this.onLine = onLine;
    const counts = { line: new Map(), call: new Map() };
    for (const { event, line } of recording.run.steps) {
      counts[event]?.set(line, (counts[event].get(line) ?? 0) + 1);
    }
    // A `def` counts its calls.
    this.counts = new Map([...counts.line, ...counts.call]);
    this.suspects = new Set(recording.repaired_lines);
    this.title = element("span", "run-file");
    this.element = element("div", "run-scroll run-source");
    this.element.tabIndex = 0;
    this.marked = [];
  }

  fileOf(line) {
    return this.files.findLast((file) => file.offset < line) ?? this.files[0];
  }

  placeOf(line) {
    const file = this.fileOf(line);
    return `line ${line - file.offset}${file.offset ? ` of ${spelt(file.name)}` : ""}`;
  }

  open(file) {
    this.file = file;
    this.title.textContent = spelt(file.name);
    const lines = [element("code", "")];
    for (const token of file.text.trimEnd().matchAll(PYTHON_TOKEN)) {
      const kind = Object.keys(token.groups).find((name) => token.groups[name]);
      for (const [at, part] of token[0].split("\n").entries()) {
        if (at) lines.push(element("code", ""));
        const text = spelt(part, "\t");
        const style = kind ?? (at && part ? "indent" : undefined);
        lines.at(-1).append(style ? element("span", `run-${style}`, text) : text);
      }
    }
    this.rows = lines.map((code, at) => this.row(code, at + 1, file.offset + at + 1));
    this.element.replaceChildren();
    for (const row of this.rows) this.element.append(row);
  }

  row(code, number, line) {
    const count = this.counts.get(line);
    const classes = [
      "run-line",
      count ? "has-run" : "",
      this.suspects.has(line) ? "is-suspect" : "",
    ];
    const times = element("span", "run-count", count > 1 ? `×${count.toLocaleString("en")}` : "");
    const row = element(
      "div",
      classes.join(" "),
      element("span", "run-number", String(number)),
      code,
      times,
    );
    row.dataset.line = number;
    // A wrapped line hangs from its own indent.
    code.style.setProperty("--indent", `${Math.min(code.textContent.search(/[^ ]|$/), 32)}ch`);
    if (count) {
      row.title = "Go to the next time that this line runs";
      row.addEventListener("click", () => getSelection().isCollapsed && this.onLine(line));
    }
    return row;
  }

  // `marks` are pairs of a line and its class. The first is kept in view.
  show(marks) {
    const file = this.fileOf(marks[0][0]);
    if (file !== this.file) this.open(file);
    for (const [row, name] of this.marked) row.classList.remove(name);
    this.marked = marks
      .map(([line, name]) => [this.rows[line - file.offset - 1], name])
      .filter(([row]) => row);
    for (const [row, name] of this.marked) row.classList.add(name);
    if (this.marked.length) scrollWithin(this.element, this.marked[0][0]);
  }
}
