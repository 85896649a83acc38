// What there is to show at a step, from one frame: its named values, and what points at what.

const MAX_ATTRIBUTE_DEPTH = 2;

class Scene {
  constructor(moment, depth, kinds) {
    Object.assign(this, { moment, depth, kinds, frame: moment.stack[depth] });
    this.entries = [];
    this.expanded = new Set();
    const { stack, before } = moment;
    // A frame's own values come first, so that an object goes by the name that this code uses.
    const outer = stack
      .map((_, at) => at)
      .filter((at) => at < depth && stack.findIndex((e) => e.scope === stack[at].scope) === at);
    for (const at of [depth, ...outer]) {
      const frame = stack[at];
      const earlier = before.stack[at]?.number === frame.number ? before.stack[at] : frame;
      for (const [name, value] of Object.entries(frame.variables)) {
        const was = Object.hasOwn(earlier.variables, name) ? earlier.variables[name] : undefined;
        const isEnclosed = frame.enclosed.includes(name);
        const place = at === depth ? (isEnclosed ? "enclosing" : "") : `in ${frame.function}`;
        this.add({ name, value, was, place, isOuter: at !== depth }, 0);
      }
    }
    for (const [name, value] of Object.entries(moment.globals)) {
      const was = Object.hasOwn(before.globals, name) ? before.globals[name] : undefined;
      this.add({ name, value, was, place: this.frame.scope ? "global" : "", isOuter: false }, 0);
    }
    this.pointers = this.findPointers();
    this.lookups = this.findLookups();
  }

  // An object of the solution's own, such as `self`, is shown as its attributes.
  add(entry, level) {
    const object = this.moment.object(entry.value);
    if (object?.kind !== "object" || this.kinds.of(object) || level === MAX_ATTRIBUTE_DEPTH) {
      this.entries.push({ ...entry, isChanged: !isSame(entry.value, entry.was) });
    } else if (!this.expanded.has(entry.value.ref)) {
      this.expanded.add(entry.value.ref);
      const earlier = this.moment.before.object(entry.was);
      for (const [at, key] of object.keys.entries()) {
        const [name, value] = [`${entry.name}.${key}`, object.items[at]];
        this.add({ ...entry, name, value, was: fieldOf(earlier, key) }, level + 1);
      }
    }
  }

  // A string has no number, so it goes by its name.
  identity(name, value) {
    return isRef(value) ? value.ref : name;
  }

  resolve(container) {
    return this.identity(container, this.moment.valueOf(container, this.depth));
  }

  findPointers() {
    const declared = this.moment.history.indexing.pointers[this.frame.scope] ?? [];
    this.indexed = new Set(declared.map((each) => this.resolve(each.container)));
    this.indexedTwice = new Set(
      declared.filter((e) => e.axis).map((e) => this.resolve(e.container)),
    );
    return declared.map(({ variable, container, axis, offset }) => {
      const value = this.moment.valueOf(variable, this.depth);
      const isChanged = this.entries.find((each) => each.name === variable)?.isChanged;
      const isOffset = offset && typeof value === "number";
      const label = isOffset ? `${variable}${offset > 0 ? "+" : ""}${offset}` : variable;
      const at = isOffset ? value + offset : value;
      return { name: variable, label, target: this.resolve(container), axis, at, isChanged };
    });
  }

  findLookups() {
    const isRunning = this.depth < this.moment.stack.length - 1;
    if (!isRunning && !["line", "raise"].includes(this.moment.step.event)) return [];
    const term = (each) =>
      typeof each === "string" ? this.moment.valueOf(each, this.depth) : each;
    const total = (terms) => {
      if (terms.length === 1 && terms[0][0] === 1) return term(terms[0][1]);
      const number = (each) => (typeof term(each) === "number" ? term(each) : NaN);
      return terms.reduce((sum, [sign, each]) => sum + sign * number(each), 0);
    };
    const declared = this.moment.history.indexing.lookups[this.moment.lineOf(this.depth)] ?? [];
    return declared.map((each) => {
      const target = this.resolve(each.container);
      this.indexed.add(target);
      return { target, at: each.indexes.map(total), isWritten: each.is_written };
    });
  }

  pointersAt(target, axis) {
    const found = this.pointers.filter((each) => each.target === target && each.axis === axis);
    return [...new Map(found.map((each) => [each.name, each])).values()];
  }

  // The cells that a row's pointer and a column's name together, as `r` and `c` do in `grid[r][c]`.
  crossings(down, across) {
    const pairs = down.flatMap((row) => across.map((column) => [row, column]));
    const lookups = Object.values(this.moment.history.indexing.lookups).flat();
    const areUsedTogether = (pair) =>
      lookups.some(({ indexes }) =>
        pair.every(({ name }, axis) => indexes[axis]?.[0]?.[1] === name),
      );
    return pairs
      .filter((pair) => pairs.length === 1 || areUsedTogether(pair))
      .map(([r, c]) => [r.at, c.at]);
  }

  // Each place is an index and the length that a negative one counts back from, or just a key.
  useOf(target, ...places) {
    const isAt = (index, [place, length]) =>
      isSame(typeof index === "number" && index < 0 && length ? index + length : index, place);
    const named = this.lookups.filter(
      (each) =>
        each.target === target &&
        each.at.length >= places.length &&
        places.every((place, axis) => isAt(each.at[axis], place)),
    );
    if (!named.length) return "";
    return named.some((each) => each.isWritten) ? "is-written" : "is-read";
  }

  // Whether an item differs from what was in its place a step ago, itself or just inside.
  differs(value, was) {
    return !isSame(value, was) || this.moment.object(value) !== this.moment.before.object(value);
  }

  text(value, room) {
    return valueText(value, this.moment.object, room);
  }
}

// Each name keeps its colour for the whole run.
class PointerTags {
  static COLOURS = 6;
  colours = new Map();

  colourOf(name) {
    if (!this.colours.has(name)) this.colours.set(name, this.colours.size % PointerTags.COLOURS);
    return `colour-${this.colours.get(name)}`;
  }

  tag({ name, label = name, isChanged }) {
    return element(
      "span",
      `run-tag ${this.colourOf(name)} ${isChanged ? "has-moved" : ""}`,
      spelt(label),
    );
  }
}
