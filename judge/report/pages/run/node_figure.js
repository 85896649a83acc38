// Draws one group of nodes, with the variables that point at them.

const SMALLEST_SCALE = 0.72;
const FORM_NAMES = { tree: "tree", chain: "linked list", graph: "graph", trie: "trie" };

class NodeFigure {
  constructor(group, pointers, held, tags) {
    Object.assign(this, { group, held, tags, box: [Infinity, Infinity, -Infinity, -Infinity] });
    for (const node of group.nodes.values()) {
      node.tags = pointers.filter((each) => each.value.ref === node.ref);
    }
    layOutNodes(group);
  }

  draw() {
    const nodes = [...this.group.nodes.values()];
    const parts = [
      ...nodes.flatMap((node) => node.links.flatMap((link) => this.link(node, link))),
      ...nodes.map((node) => this.node(node)),
      ...nodes.flatMap((node) => this.tagsOn(node)),
    ];
    const [left, top, right, bottom] = this.box.map((edge, at) => edge + (at < 2 ? -4 : 4));
    const width = Math.ceil(right - left);
    const label = `${FORM_NAMES[this.group.form]} of ${counted(nodes.length, "node")}`;
    const viewBox = [left, top, width, bottom - top].join(" ");
    const drawing = shape(
      "svg",
      { class: "run-nodes", viewBox, width, role: "img", "aria-label": label },
      ...parts,
    );
    drawing.style.minWidth = `${width * SMALLEST_SCALE}px`;
    return drawing;
  }

  include(x, y) {
    const [left, top, right, bottom] = this.box;
    this.box = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }

  rectangle(x, y, width, height, rx) {
    this.include(x - width / 2, y - height / 2);
    this.include(x + width / 2, y + height / 2);
    return shape("rect", { x: x - width / 2, y: y - height / 2, width, height, rx });
  }

  node(node) {
    const isChain = this.group.form === "chain";
    // Room for tags, so that the drawing keeps still as they come and go.
    this.include(node.x - 30, node.y - NODE_HEIGHT / 2 - TAG_HEIGHT * (isChain ? 2 : 1) - 2);
    const classes = [
      "run-node",
      node.isChanged ? "is-changed" : "",
      this.held.has(node.ref) ? "is-held" : "",
      node.tags.some((each) => !each.isOuter) ? "is-pointed" : "",
    ];
    const ring = (inset) =>
      this.rectangle(
        node.x,
        node.y,
        nodeWidth(node) - inset,
        NODE_HEIGHT - inset,
        isChain ? 7 : 16 - inset / 2,
      );
    const text = shape("text", { x: node.x, y: node.y }, node.label);
    return shape(
      "g",
      { class: classes.join(" ") },
      ring(0),
      ...(node.isMarked ? [ring(7)] : []),
      text,
    );
  }

  tagsOn(node) {
    const isStacked = this.group.form === "chain";
    const names = node.tags.map((each) => shortened(spelt(each.name), 14));
    const widths = names.map((name) => name.length * 6.7 + 9);
    let edge = node.x - widths.reduce((sum, width) => sum + width + 2, -2) / 2;
    return node.tags.map((each, at) => {
      const x = isStacked ? node.x : edge + widths[at] / 2;
      const y = node.y - NODE_HEIGHT / 2 - TAG_HEIGHT * (isStacked ? at + 0.5 : 0.5) - 1;
      edge += widths[at] + 2;
      const colour = each.isOuter ? "is-outer" : this.tags.colourOf(each.name);
      const classes = `run-tag ${colour} ${each.isChanged ? "has-moved" : ""}`;
      const box = this.rectangle(x, y, widths[at], TAG_HEIGHT - 2, 4);
      return shape(
        "g",
        { class: classes, "data-node": node.label },
        box,
        shape("text", { x, y }, names[at]),
      );
    });
  }

  link(from, link) {
    const to = this.group.nodes.get(link.to);
    const classes = [
      "run-link",
      link.isChanged ? "is-changed" : "",
      link.isSecond ? "is-second" : "",
    ];
    const drawn = (...parts) => [shape("g", { class: classes.join(" ") }, ...parts)];
    if (!to) return link.to || link.isSecond ? [] : drawn(this.ending(from));
    const { form } = this.group;
    if (link.isMain && ["tree", "trie"].includes(form)) {
      return drawn(shape("path", { d: `M${from.x} ${from.y}L${to.x} ${to.y}` }));
    }
    if (!link.isMain) classes.push("is-curved");
    const points = link.isMain ? this.straight(from, to, link) : this.curve(from, to, link);
    const path = `M${points[0]}${points.length > 2 ? "C" : "L"}${points.slice(1).join(" ")}`;
    return drawn(shape("path", { d: path }), this.arrowhead(...points.slice(-2)));
  }

  // A `next` that is None.
  ending(node) {
    const x = node.x + nodeWidth(node) / 2;
    this.include(x + 16, node.y);
    return shape("path", { d: `M${x} ${node.y}h13m0 -7v14` });
  }

  straight(from, to, link) {
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
    const drop = link.isSecond ? 9 : 0;
    const rim = (node, sign) => [
      node.x + sign * dx * (nodeWidth(node) / 2 + 1),
      node.y + sign * dy * (NODE_HEIGHT / 2 + 1) + drop,
    ];
    return [rim(from, 1), rim(to, -1)];
  }

  curve(from, to, link) {
    const half = NODE_HEIGHT / 2 + 1;
    if (from.y !== to.y && this.group.form === "chain") {
      const [start, sign] = [from.x + nodeWidth(from) / 2, Math.sign(to.y - from.y)];
      const end = [to.x - nodeWidth(to) / 2 + 1, to.y - sign * (half - 3)];
      this.include(start + 26, from.y);
      return [[start, from.y], [start + 34, from.y], [end[0] - 24, end[1] - sign * 26], end];
    }
    const depth = from === to ? 28 : Math.min(40, 22 + Math.abs(to.x - from.x) / 12);
    const side = from === to ? 8 : 6 * Math.sign(to.x - from.x);
    const spread = from === to ? 14 : 0;
    const [start, end] = [
      [from.x + side, from.y + half],
      [to.x - side, to.y + half],
    ];
    this.include(from.x, Math.max(from.y, to.y) + half + depth * 0.8);
    return [start, [start[0] + spread, start[1] + depth], [end[0] - spread, end[1] + depth], end];
  }

  arrowhead([x0, y0], [x, y]) {
    const turn = (Math.atan2(y - y0, x - x0) * 180) / Math.PI;
    return shape("polygon", {
      points: "0,0 -7,-4 -7,4",
      transform: `translate(${x} ${y}) rotate(${turn})`,
    });
  }
}
