// Marked lines, with a remark under the first. A mark follows its line until that is edited.
import * as CM from "nicegui-codemirror";

class Remark extends CM.WidgetType {
  constructor(text) { super(); this.text = text; }
  eq(other) { return other.text === this.text; }
  toDOM() { return Object.assign(document.createElement("div"), { className: "line-remark", textContent: this.text }); }
}

const setMarks = CM.StateEffect.define();
export const marks = CM.StateField.define({
  create: () => CM.Decoration.none,
  update(marked, change) {
    for (const effect of change.effects) if (effect.is(setMarks)) return effect.value;
    if (!change.docChanged) return marked;
    const filter = (from) => {
      const line = change.startState.doc.lineAt(from);
      return !change.changes.touchesRange(line.from, line.to);
    };
    return marked.update({ filter }).map(change.changes);
  },
  provide: (field) => CM.EditorView.decorations.from(field),
});

export function marking(lines, message) {
  const ranges = lines.map((line) => CM.Decoration.line({ class: "marked-line" }).range(line.from));
  if (message && lines.length) {
    ranges.push(CM.Decoration.widget({ widget: new Remark(message), block: true, side: 1 }).range(lines[0].to));
  }
  return setMarks.of(CM.Decoration.set(ranges, true));
}
