// Lists, strings, tables, dicts and sets, with their pointers.

const CELL_ROOM = 28;
const MAX_TABLE_COLUMNS = 60;

class ContainerDrawer {
  constructor(scene, tags) {
    Object.assign(this, { scene, tags, moment: scene.moment });
  }

  // Gives the drawing, and what to say of its type and size.
  draw(entry) {
    const target = this.scene.identity(entry.name, entry.value);
    const object = this.itemsOf(entry.value, this.moment);
    // Itself a step ago or, if it is new, what it replaces.
    const earlier =
      this.moment.before.object(entry.value) ?? this.itemsOf(entry.was, this.moment.before);
    const size = `${spelt(object.type)} · ${object.length.toLocaleString("en")}`;
    if (!object.length) return [element("p", "run-note", "empty"), size];
    if (object.kind === "dict") return [this.mapping(target, object, earlier), size];
    if (object.kind === "set") return [this.members(object, earlier), size];
    const rows = this.rowsOf(target, object);
    if (!rows) return [this.sequence(target, object, earlier), size];
    const widths = new Set(rows.map((row) => row.length));
    return [
      this.table(target, object, earlier, rows),
      widths.size > 1 ? size : `${size} × ${rows[0].length}`,
    ];
  }

  itemsOf(value, moment) {
    if (value?.parts)
      return { kind: "tuple", type: "tuple", items: value.parts, length: value.parts.length };
    if (stringOf(value) === undefined) return moment.object(value);
    const items = [...stringOf(value)];
    return { kind: "str", type: "str", items, length: value.start ? value.length : items.length };
  }

  rowsOf(target, object) {
    const isIndexedTwice = this.scene.indexedTwice.has(target);
    const rows = object.items.map((each) => this.itemsOf(each, this.moment));
    const isRow = (row) =>
      row?.kind === "list" || (isIndexedTwice && ["str", "tuple"].includes(row?.kind));
    return object.kind !== "str" && rows.length && rows.every(isRow) ? rows : null;
  }

  cell(tag, value, owner, classes) {
    const text =
      owner.kind === "str"
        ? spelt(value).replace(" ", "␣")
        : cellText(value, this.moment.object, CELL_ROOM);
    const truth = { True: "is-true", False: "is-false" }[value?.literal] ?? "";
    return element(tag, `run-cell ${truth} ${classes}`, text);
  }

  // Taking from the front moves every item, and changes none of them.
  shiftBetween(earlier, object) {
    const [old, now] = [earlier?.items ?? [], object.items];
    if (old.length === now.length) return 0;
    const matches = (shift) => now.filter((each, at) => isSame(each, old[at + shift])).length;
    const shift = old.length - now.length;
    return matches(shift) > matches(0) ? shift : 0;
  }

  sequence(target, object, earlier) {
    const pointers = this.scene.pointersAt(target, 0).filter((each) => Number.isInteger(each.at));
    const shift = this.shiftBetween(earlier, object);
    const slot = (at, cell) => {
      const here = pointers.filter((each) => each.at === at).map((each) => this.tags.tag(each));
      const made = element("li", "", element("span", "run-index", String(at)), cell, ...here);
      made.dataset.index = at;
      return made;
    };
    const slots = object.items.map((value, at) => {
      const change = this.scene.differs(value, earlier?.items[at + shift]) ? "is-changed" : "";
      const use = this.scene.useOf(target, [at, object.length]);
      return slot(at, this.cell("span", value, object, `${change} ${use}`));
    });
    const isWhole = slots.length >= object.length;
    const isJustOutside = (at) => at === -1 || (at === object.length && isWhole);
    const ghost = (at) => {
      const isUsed = at >= 0 && this.scene.useOf(target, [at]);
      const cell = element("span", `run-cell is-outside ${isUsed ? "is-missed" : ""}`);
      return isJustOutside(at) && (isUsed || pointers.some((e) => e.at === at))
        ? [slot(at, cell)]
        : [];
    };
    const classes = `run-sequence ${this.scene.indexed.has(target) ? "is-indexed" : ""}`;
    const list = element("ol", classes, ...ghost(-1), ...slots, ...ghost(object.length));
    // Wide enough for a tag, so that cells keep still as one passes.
    const longest = Math.max(
      0,
      ...this.scene.pointersAt(target, 0).map((each) => each.label.length),
    );
    list.style.setProperty("--slot", `${Math.min(longest, 6) * 6.7 + 10}px`);
    const beyond = pointers.filter((each) => !slots[each.at] && !isJustOutside(each.at));
    return element(
      "div",
      "",
      list,
      ...this.rest(object.length - slots.length, "item"),
      ...this.elsewhere(beyond, object.length),
    );
  }

  table(target, object, earlier, rows) {
    const longest = Math.max(...rows.map((row) => row.length));
    const width = Math.min(MAX_TABLE_COLUMNS, Math.max(...rows.map((row) => row.items.length)));
    const [down, across] = [0, 1].map((axis) =>
      this.scene.pointersAt(target, axis).filter((each) => Number.isInteger(each.at)),
    );
    const heading = (pointers, at) =>
      element(
        "th",
        "",
        ...pointers.filter((each) => each.at === at).map((each) => this.tags.tag(each)),
        element("span", "run-index", String(at)),
      );
    const shift = this.shiftBetween(earlier, object);
    const crossings = this.scene.crossings(down, across);
    const body = rows.map((row, r) => {
      const { before } = this.moment;
      const was = before.object(object.items[r]) ?? this.itemsOf(earlier?.items[r + shift], before);
      const rowTarget = isRef(object.items[r]) ? object.items[r].ref : null;
      const cells = row.items.slice(0, width).map((value, c) => {
        const classes = [
          this.scene.differs(value, was?.items[c]) ? "is-changed" : "",
          this.scene.useOf(target, [r, object.length], [c, row.length]) ||
            this.scene.useOf(rowTarget, [c, row.length]),
          crossings.some(([y, x]) => y === r && x === c) ? "is-crossed" : "",
        ];
        const cell = this.cell("td", value, row, classes.join(" "));
        if (isFlag(value)) cell.textContent = value.literal[0];
        return cell;
      });
      return element(
        "tr",
        "",
        heading(down, r),
        ...(cells.length ? cells : [element("td", "run-note", "empty")]),
      );
    });
    const top = element(
      "tr",
      "",
      element("th", ""),
      ...Array.from({ length: width }, (_, c) => heading(across, c)),
    );
    const classes = `run-table ${this.scene.indexed.has(target) ? "is-indexed" : ""}`;
    const outside = (pointers, count) => pointers.filter((each) => each.at < 0 || each.at >= count);
    const isRagged = rows.some((row) => row.items.length < Math.min(row.length, width));
    return element(
      "div",
      "",
      element("table", classes, element("thead", "", top), element("tbody", "", ...body)),
      ...this.rest(object.length - rows.length, "row"),
      ...this.rest(longest - width, "column"),
      ...(isRagged ? [element("p", "run-note", "Later rows are cut short.")] : []),
      ...this.elsewhere(outside(down, rows.length), object.length),
      ...this.elsewhere(outside(across, width), longest),
    );
  }

  mapping(target, object, earlier) {
    const pointers = this.scene.pointersAt(target, 0);
    const old = new Map(earlier?.keys?.map((key, at) => [JSON.stringify(key), earlier.items[at]]));
    const pairs = object.keys.map((key, at) => {
      const value = object.items[at];
      const change = this.scene.differs(value, old.get(JSON.stringify(key))) ? "is-changed" : "";
      return element(
        "li",
        `run-cell ${change} ${this.scene.useOf(target, [key])}`,
        element("span", "run-key", this.scene.text(key, CELL_ROOM)),
        element("span", "", this.scene.text(value, 2 * CELL_ROOM)),
        ...pointers.filter((each) => isSame(each.at, key)).map((each) => this.tags.tag(each)),
      );
    });
    const rest = this.rest(object.length - pairs.length, "key");
    return element("div", "", element("ul", "run-pairs", ...pairs), ...rest);
  }

  members(object, earlier) {
    const old = new Set(earlier?.items.map((each) => JSON.stringify(each)));
    const cells = object.items.map((value) =>
      this.cell("li", value, object, old.has(JSON.stringify(value)) ? "" : "is-changed"),
    );
    const rest = this.rest(object.length - cells.length, "item");
    return element("div", "", element("ul", "run-members", ...cells), ...rest);
  }

  rest(count, noun) {
    return count > 0
      ? [element("p", "run-note", `… and ${counted(count, `more ${noun}`)}, not shown`)]
      : [];
  }

  elsewhere(pointers, length) {
    return pointers.map((pointer) => {
      const { at } = pointer;
      const where =
        at < -length || at >= length ? "out of range" : at < 0 ? "from the end" : "not shown";
      return element("p", "run-note", this.tags.tag(pointer), ` is ${at}: ${where}`);
    });
  }
}
