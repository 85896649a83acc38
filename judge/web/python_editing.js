// How CodeMirror is set up for Python: colours, indentation, completion and folding.
import * as CM from "nicegui-codemirror";

const TOKEN_CLASSES = {
  keyword: "keyword", comment: "comment", string: "string", "special(string)": "string",
  number: "constant", bool: "constant", escape: "constant", meta: "name", className: "type",
  "function(variableName)": "name", "definition(name)": "name",
};

// This build exports the highlighter's tags only through its themes.
const highlighting = CM.syntaxHighlighting(CM.HighlightStyle.define(
  CM.oneDarkHighlightStyle.specs.flatMap((spec) => spec.tag)
    .filter((tag) => `${tag}` in TOKEN_CLASSES)
    .map((tag) => ({ tag, class: `token-${TOKEN_CLASSES[tag]}` })),
));

// Nor does it export this command, which is the first that Enter tries.
const acceptCompletion = CM.EditorState.create({ extensions: CM.basicSetup })
  .facet(CM.keymap).flat().find((binding) => binding.key === "Enter").run;

// Or else Enter after `total += n` would make it `next`.
function newLineUnlessChoosing(view) {
  const chosen = view.dom.querySelector(".cm-tooltip-autocomplete li[aria-selected]");
  return Boolean(chosen) && !chosen.previousElementSibling && CM.insertNewlineAndIndent(view);
}

export function pythonEditing(text) {
  const indent = /:[ \t]*\n+(\t| {2,8})(?=\S)/.exec(text)?.[1] ?? "    ";
  return [
    CM.Prec.highest(CM.keymap.of([{ key: "Enter", run: newLineUnlessChoosing }, { key: "Tab", run: acceptCompletion }])),
    CM.basicSetup,
    CM.keymap.of([CM.indentWithTab]),
    CM.indentUnit.of(indent),
    highlighting,
  ];
}

export async function loadPython(view) {
  const python = await CM.languages.find((each) => each.name === "Python").load();
  view.dispatch({ effects: CM.StateEffect.appendConfig.of(python) });
}

// A starter's opening comment and its blocks for plain Python would crowd out the function.
// Each is folded only while it is as the starter has it.
export function foldScaffolding(view, starter) {
  const text = view.state.doc.toString();
  const blocks = starter.match(/^#.*(\n#.*)+|^if __name__ == "__main__":  #.*(\n+ .*)+/gm) ?? [];
  const effects = blocks.filter((block) => text.includes(`${block}\n`)).map((block) => {
    const start = text.indexOf(block);
    return CM.foldEffect.of({ from: start + block.indexOf("\n"), to: start + block.length });
  });
  view.dispatch({ effects });
}
