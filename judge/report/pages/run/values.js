// Values as Python writes them, cut to fit.

const ESCAPES = { "\n": "\\n", "\t": "\\t", "\r": "\\r" };
const BRACKETS = { list: "[]", tuple: "()", deque: "[]", set: "{}", dict: "{}" };
const counted = (number, noun) =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

// Control and direction-changing characters are spelt out, so that text cannot pose as other text.
function spelt(text, kept = "") {
  return text.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, (each) => {
    if (kept.includes(each)) return each;
    const code = each.codePointAt(0).toString(16);
    if (code.length > 4) return `\\U${code.padStart(8, "0")}`;
    return (
      ESCAPES[each] ??
      (code.length > 2 ? `\\u${code.padStart(4, "0")}` : `\\x${code.padStart(2, "0")}`)
    );
  });
}

function shortened(text, room) {
  const characters = [...text];
  return characters.length > room
    ? `${characters.slice(0, Math.max(room - 1, 1)).join("")}…`
    : text;
}

const isFlag = (value) => ["True", "False"].includes(value?.literal);
const stringOf = (value) => (typeof value === "string" ? value : value?.start);

// `objectOf` gives the object that a value refers to.
function valueText(value, objectOf, room = 60, within = []) {
  if (value === null) return "None";
  if (typeof value === "number") return String(value);
  if (stringOf(value) !== undefined) {
    const text = spelt(stringOf(value).replace(/['\\]/g, "\\$&")) + (value.start ? "…" : "");
    return `'${shortened(text, Math.max(room, 12))}'`;
  }
  const inner = (each, left) => valueText(each, objectOf, left, [...within, value.ref]);
  if (value?.parts) {
    return `(${joinedToFit(value.parts, value.parts.length, room, inner)}${value.parts.length === 1 ? "," : ""})`;
  }
  const object = objectOf(value);
  if (!object) return spelt(value?.literal ?? "…");
  const type = spelt(object.type);
  if (object.kind === "object") {
    const fields = [...object.items.entries()].filter(([, each]) => each !== null && !isRef(each));
    // A flag says nothing without its name.
    const field = ([at, each], left) =>
      (isFlag(each) ? `${spelt(String(object.keys[at]))}=` : "") + inner(each, left);
    return `${type}(${joinedToFit(fields, fields.length, room - type.length, field)})`;
  }
  const [open, close] = BRACKETS[object.kind];
  if (within.includes(value.ref) || within.length > 4) return `${open}…${close}`;
  if (object.kind === "set" && !object.length) return "set()";
  const item = (each, left, at) =>
    object.kind === "dict"
      ? `${inner(object.keys[at], left)}: ${inner(each, left)}`
      : inner(each, left);
  return open + joinedToFit(object.items, object.length, room, item) + close;
}

function joinedToFit(items, length, room, textOf) {
  const parts = [];
  for (const [at, each] of items.entries()) {
    if (room <= 0) break;
    parts.push(textOf(each, room, at));
    room -= parts.at(-1).length + 2;
  }
  return [...parts, ...(parts.length < length ? ["…"] : [])].join(", ");
}

// In a cell, a letter needs no quotes. A digit keeps them, since '1' is not 1.
function cellText(value, objectOf, room) {
  const isLetter = typeof value === "string" && /^[\p{L}\p{P}\p{S}]$/u.test(value);
  return isLetter ? value : valueText(value, objectOf, room);
}
