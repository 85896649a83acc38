// Which objects are nodes, and how they are linked.

const MAX_DRAWN_NODES = 150;
const NEXT_NAMES = ["next", "nxt", "_next", "right"];

// Decided once for each class, from the whole run, so that a drawing never changes its kind.
class NodeKinds {
  constructor(history) {
    const classes = new Map();
    for (const [index, step] of history.steps.entries()) {
      const moment = history.at(index);
      for (const object of Object.values(step.objects ?? {})) {
        if (object.kind === "object") this.note(classes, object, moment);
      }
    }
    // A node's list of children changes while the node itself does not.
    for (const [number, changes] of history.changes) {
      const object = history.objectAt(number, changes.at(-1));
      if (object.kind === "object") this.note(classes, object, history.at(history.last));
    }
    this.kinds = new Map([...classes].map(([type, seen]) => [type, this.decide(seen)]));
  }

  note(classes, object, moment) {
    if (!classes.has(object.type)) {
      classes.set(object.type, {
        names: new Set(),
        direct: new Set(),
        many: new Set(),
        other: new Set(),
      });
    }
    const seen = classes.get(object.type);
    const isAlike = (value) => moment.object(value)?.type === object.type;
    for (const [at, name] of object.keys.entries()) {
      const value = object.items[at];
      const inner = moment.object(value);
      seen.names.add(name);
      if (isAlike(value)) seen.direct.add(name);
      else if (inner?.kind !== "object" && inner?.items.some(isAlike)) seen.many.add(name);
      else if (value !== null) seen.other.add(name);
    }
  }

  decide({ names, direct, many, other }) {
    const isLink = (name) => direct.has(name) || (names.has(name) && !other.has(name));
    const links = (...first) => [...new Set([...first.filter(isLink), ...direct])];
    if (isLink("left") && isLink("right") && !isLink("next"))
      return { form: "tree", links: ["left", "right"] };
    if (names.has("neighbors")) return { form: "graph", links: ["neighbors"] };
    if (many.size) return { form: "trie", links: [...many] };
    if (direct.size || isLink("next")) return { form: "chain", links: links(...NEXT_NAMES) };
  }

  of(object) {
    return object?.kind === "object" ? this.kinds.get(object.type) : undefined;
  }
}

// The nodes in reach of a scene's names, in groups that are each drawn as one figure.
class NodeGroups {
  constructor(scene) {
    Object.assign(this, { scene, moment: scene.moment, groups: new Map(), groupOf: new Map() });
    const { step } = this.moment;
    // Outer frames first: they hold the roots.
    const values = [...scene.entries.filter((e) => e.isOuter), ...scene.entries].map(
      (e) => e.value,
    );
    for (const value of values) if (this.isTrieOfDicts(value)) this.gather(value);
    const waiting = this.moment.stack
      .slice(0, scene.depth)
      .flatMap((e) => Object.values(e.variables));
    for (const value of [...values, ...waiting, step.value]) this.search(value, 3);
    this.held = new Set(waiting.filter(isRef).map((each) => each.ref));
  }

  search(value, levels) {
    const object = this.moment.object(value);
    if (this.scene.kinds.of(object)) return this.gather(value);
    if (!levels || this.groupOf.has(value?.ref)) return;
    const inside = value?.parts ?? [...(object?.keys ?? []), ...(object?.items ?? [])];
    for (const each of inside) if (each?.parts || isRef(each)) this.search(each, levels - 1);
  }

  // As in `node = node.setdefault(letter, {})`, with at most one other key to mark a word's end.
  isTrieOfDicts(value) {
    const waiting = new Set([value?.ref]);
    for (const ref of waiting) {
      const object = this.moment.object({ ref });
      if (object?.kind !== "dict") return false;
      const isChild = (at) => this.moment.object(object.items[at])?.kind === "dict";
      const isLetter = (key) => typeof key === "string" && [...key].length === 1;
      const marks = object.keys.filter((key, at) => !(isLetter(key) && isChild(at)));
      if (
        marks.length > 1 ||
        marks.some((key) => key !== null && (typeof key !== "string" || /^\w$/.test(key)))
      ) {
        return false;
      }
      for (const [at, key] of object.keys.entries()) {
        if (isChild(at) && !isLetter(key)) return false;
        if (isChild(at)) waiting.add(object.items[at].ref);
      }
    }
    return waiting.size > 1;
  }

  gather(start) {
    const first = this.moment.object(start);
    const kind = this.scene.kinds.of(first) ?? { form: "trie" };
    if (!this.groups.has(first.type)) {
      this.groups.set(first.type, {
        type: first.type,
        form: kind.form,
        nodes: new Map(),
        isCut: false,
      });
    }
    const group = this.groups.get(first.type);
    const waiting = [start];
    for (const value of waiting) {
      if (this.groupOf.has(value.ref)) continue;
      this.groupOf.set(value.ref, group);
      const node = this.describe(value, kind, this.moment);
      const earlier =
        this.moment.before.object(value) && this.describe(value, kind, this.moment.before);
      node.isChanged = node.label !== earlier?.label || node.isMarked !== earlier.isMarked;
      for (const link of node.links) {
        link.isChanged = !earlier?.links.some(
          (each) => each.name === link.name && each.to === link.to,
        );
        if (link.to) waiting.push({ ref: link.to });
      }
      if (group.nodes.size < MAX_DRAWN_NODES) group.nodes.set(value.ref, node);
      group.isCut ||= node.isCut || !group.nodes.has(value.ref);
    }
  }

  describe(value, kind, moment) {
    const object = moment.object(value);
    const node = { ref: value.ref, links: [], isMarked: false, isCut: false };
    const fields = [];
    const link = (name, to) => {
      const isAlike = moment.object(to)?.type === object.type;
      node.isCut ||= to?.literal === "…";
      if (isAlike || (to === null && kind.form === "chain")) node.links.push({ name, to: to?.ref });
      return isAlike || to === null || node.isCut;
    };
    for (const [at, key] of object.keys.entries()) {
      const item = object.items[at];
      const inner = moment.object(item);
      if (!kind.links) {
        if (!link(cellText(key, moment.object, 6), item)) {
          node.isMarked = item?.literal !== "False";
          if (!item?.literal) fields.push(item);
        }
      } else if (!kind.links.includes(key)) {
        if (kind.form === "trie" && isFlag(item)) {
          node.isMarked ||= item.literal === "True";
        } else if ((item !== null || key === "val") && inner?.type !== object.type)
          fields.push(item);
      } else if (inner && inner.kind !== "object") {
        // 26 places stand for the letters.
        const place = (i) => (inner.length === 26 ? String.fromCharCode(97 + i) : "");
        const name = (i) =>
          inner.kind === "dict" ? cellText(inner.keys[i], moment.object, 6) : place(i);
        for (const [i, each] of inner.items.entries()) link(name(i), each);
      } else if (!link(key, item)) fields.push(item);
    }
    node.label = shortened(fields.map((each) => cellText(each, moment.object, 12)).join(" · "), 18);
    const order = (each) => kind.links.indexOf(each.name);
    if (["tree", "chain"].includes(kind.form)) node.links.sort((a, b) => order(a) - order(b));
    return node;
  }
}
