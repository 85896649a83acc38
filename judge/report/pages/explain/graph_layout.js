// Where a graph's rings, nodes and edges go in a given width.
// Rings run to the right if they fit, and else down the page, so the path is never off to a side.
// Places are [along, across]: along the way from ring to ring, and across within a ring.

const LINE_HEIGHT = 17;
const COST_HEIGHT = 14;
const HEADING_HEIGHT = 46;
const MARGIN = 12;
// The picture may be shrunk this far to fit.
const SMALLEST_GRAPH_SCALE = 0.8;
// In rows, gentlest first.
const BENDS = [0, -0.4, 0.4, -0.7, 0.7, -1, 1, -1.4, 1.4];
// Those of graph.css.
const GRAPH_FONTS = {
  label: ["700 13px", "--mono"],
  heading: ["600 12px", "--sans"],
  count: ["11px", "--sans"],
  cost: ["10px", "--sans"],
  weight: ["700 12px", "--sans"],
};

function pointAlong(curve, t) {
  const blend = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
  return [0, 1].map((axis) => curve.reduce((sum, point, n) => sum + point[axis] * blend[n], 0));
}

function overlap(a, b) {
  return (
    Math.abs(a.x - b.x) * 2 < a.width + b.width && Math.abs(a.y - b.y) * 2 < a.height + b.height
  );
}

class GraphLayout {
  constructor(trace, wording, pathNodes, room) {
    Object.assign(this, { trace, wording, pathNodes });
    this.ruler = document.createElement("canvas").getContext("2d");
    this.nodes = new Map();
    // The boxes of nodes and headings, which no weight may cover.
    this.taken = [];
    this.measureBoxes();
    this.runRightwards();
    if (this.width * SMALLEST_GRAPH_SCALE > room && trace.drawing.columns.length > 1) this.runDown(room);
    this.rings = trace.drawing.columns.map((column, index) => this.placeRing(column, index));
  }

  widest(kind, texts) {
    const [size, family] = GRAPH_FONTS[kind];
    this.ruler.font = `${size} ${getComputedStyle(document.body).getPropertyValue(family)}`;
    return Math.max(0, ...texts.map((text) => this.ruler.measureText(text).width));
  }

  measureBoxes() {
    const { drawing, labels, weighted } = this.trace;
    const { wording } = this;
    const nodes = drawing.columns.flatMap((column) => column.nodes);
    const lines = nodes.map((node) => labels[node.id].split("\n"));
    const costs = weighted ? nodes.flatMap((node) => node.offers.map((offer) => offer[2])) : [];
    this.boxWidth = Math.max(
      this.widest("label", ["000", ...lines.flat()]) + 16,
      this.widest("cost", costs.map(wording.cost)) + 10,
    );
    this.boxHeight = Math.max(1, ...lines.map((each) => each.length)) * LINE_HEIGHT + 10;
    this.boxHeight += weighted ? COST_HEIGHT : 0;
    const weights = weighted ? drawing.edges.map((edge) => figure(edge[2])) : [];
    this.weightWidth = this.widest("weight", weights);
    this.headingWidth = Math.max(
      ...drawing.columns.flatMap((column) => [
        this.widest("heading", [wording.ring(column)]),
        this.widest("count", [wording.count(column.size), wording.more(column.size)]),
      ]),
      0,
    );
  }

  runRightwards() {
    const { weighted, drawing } = this.trace;
    const { columns } = drawing;
    const rows = Math.max(2, ...columns.map((each) => each.nodes.length + (each.hidden ? 0.7 : 0)));
    this.isDown = false;
    this.capacity = Infinity;
    this.box = [this.boxWidth, this.boxHeight];
    this.rowPitch = this.boxHeight + (rows > 7 ? 9 : weighted ? 50 : 26);
    this.band = Math.max(this.boxWidth + 26, this.headingWidth + 10, 84);
    const gap = columns.length > 6 && !weighted ? 22 : 62;
    this.ringPitch = Math.max(this.band + gap, this.boxWidth + this.weightWidth + 44);
    this.rowsSpan = [HEADING_HEIGHT, HEADING_HEIGHT + rows * this.rowPitch];
    this.width = this.length;
    this.height = this.rowsSpan[1] + MARGIN;
  }

  runDown(room) {
    const { weighted, drawing } = this.trace;
    const [gutter, least] = [this.headingWidth + 14, this.boxWidth + 10];
    const fitting = Math.max(1, Math.floor((room / SMALLEST_GRAPH_SCALE - gutter - 4) / least));
    this.isDown = true;
    this.capacity = Math.min(fitting, Math.max(1, ...drawing.columns.map((c) => c.nodes.length)));
    this.box = [this.boxHeight, this.boxWidth];
    this.width = Math.max(room, gutter + this.capacity * least + 4);
    this.rowsSpan = [gutter, this.width - 4];
    this.rowPitch = Math.min(this.boxWidth + 70, (this.rowsSpan[1] - gutter) / this.capacity);
    this.band = Math.max(this.boxHeight + 14, 3 * LINE_HEIGHT + 4);
    this.ringPitch = this.band + (weighted ? 30 : drawing.columns.length > 6 ? 8 : 22);
    this.height = this.length;
  }

  get length() {
    const count = this.trace.drawing.columns.length;
    return Math.max(0, count - 1) * this.ringPitch + this.band + 2 * MARGIN;
  }

  point([along, across]) {
    return this.isDown ? [across, along] : [along, across];
  }

  placeRing(column, index) {
    const along = MARGIN + this.band / 2 + index * this.ringPitch;
    const shown = this.thoseThatFit(column.nodes);
    const leftOut = column.nodes.filter((node) => !node.blocked && !shown.includes(node));
    const hidden = column.hidden + leftOut.length;
    const rows = shown.length + (hidden && !this.isDown ? 0.7 : 0);
    const first = (this.rowsSpan[0] + this.rowsSpan[1] - rows * this.rowPitch) / 2;
    shown.forEach((node, row) => {
      const across = first + (row + 0.5) * this.rowPitch;
      const [x, y] = this.point([along, across]);
      this.nodes.set(node.id, { ...node, side: column.side, along, across, x, y });
      this.taken.push({ x, y, width: this.boxWidth + 7, height: this.boxHeight + 7 });
    });
    const top = along - (hidden ? 1 : 0.5) * LINE_HEIGHT;
    const [heading, count, more] = this.isDown
      ? [0, 1, 2].map((line) => [this.rowsSpan[0] / 2, top + LINE_HEIGHT * line])
      : [16, 16 + LINE_HEIGHT, first + (rows - 0.35) * this.rowPitch].map((y) => [along, y]);
    for (const [x, y] of [heading, count, ...(hidden ? [more] : [])]) {
      this.taken.push({ x, y, width: this.headingWidth, height: LINE_HEIGHT });
    }
    const [x, y] = this.point([along - this.band / 2, 1]);
    const [width, height] = this.point([this.band, (this.isDown ? this.width : this.height) - 2]);
    return { ...column, along, hidden, heading, count, more, band: { x, y, width, height } };
  }

  // The path first, then two of the blocked, then what hangs on a node that is drawn.
  thoseThatFit(nodes) {
    const walls = nodes.filter((node) => node.blocked).slice(0, 2);
    const claim = (node) =>
      4 * (this.trace.drawing.first_path.includes(node.id) || node.goal) +
      2 * (this.pathNodes.has(node.id) || walls.includes(node)) +
      this.nodes.has(node.offers.at(-1)?.[1]);
    const chosen = new Set(nodes.toSorted((a, b) => claim(b) - claim(a)).slice(0, this.capacity));
    return nodes.filter((node) => chosen.has(node));
  }

  // The four points of a cubic curve, as [x, y].
  curve(from, to) {
    return this.route(from, to).map((place) => this.point(place));
  }

  route(from, to) {
    const half = this.box[0] / 2;
    if (from.along === to.along) {
      const side = from.along + half;
      const apart = Math.abs(from.across - to.across);
      const bulge = side + Math.min(this.isDown ? 24 : 44, 18 + apart / 8);
      return [
        [side, from.across],
        [bulge, from.across],
        [bulge, to.across],
        [side, to.across],
      ];
    }
    const way = Math.sign(to.along - from.along);
    const [start, end] = [from.along + way * half, to.along - way * half];
    const reach = Math.min(70, Math.abs(end - start) * 0.45) * way;
    const bent = (rows) => [
      [start, from.across],
      [start + reach, from.across + rows * this.rowPitch],
      [end - reach, to.across + rows * this.rowPitch],
      [end, to.across],
    ];
    const skipped = Math.round(Math.abs(to.along - from.along) / this.ringPitch) - 1;
    // A weighted edge that runs back must not lie on the one that runs forward.
    if (!skipped) return bent(way < 0 && this.trace.weighted ? 0.3 : 0);
    const between = [...this.nodes.values()].filter(
      (node) => (node.along - from.along) * (node.along - to.along) < 0,
    );
    const clear = BENDS.map(bent).filter((curve) => this.isClear(curve, between));
    // Edges of different lengths take different bends, so that their weights can be told apart.
    return clear[this.trace.weighted ? (skipped - 1) % clear.length : 0] ?? bent(0.4);
  }

  isClear(curve, nodes) {
    const covers = (node, [along, across]) =>
      Math.abs(along - node.along) < this.box[0] / 2 + 6 &&
      Math.abs(across - node.across) < this.box[1] / 2 + 6;
    const places = Array.from({ length: 40 }, (_, step) => pointAlong(curve, step / 40));
    return places.every(
      (place) =>
        place[1] > this.rowsSpan[0] &&
        place[1] < this.rowsSpan[1] + 4 &&
        !nodes.some((node) => covers(node, place)),
    );
  }

  // The boxes on a curve where this text would cover no node or heading, best first.
  spotsFor(text, curve) {
    const width = this.widest("weight", [text]) + 6;
    const inside = (x) => Math.min(Math.max(x, width / 2), this.width - width / 2);
    return [0.45, 0.5, 0.35, 0.6, 0.25, 0.75, 0.15, 0.85]
      .map((t) => pointAlong(curve, t))
      .map(([x, y]) => ({ x: inside(x), y, width, height: LINE_HEIGHT }))
      .filter((spot) => !this.taken.some((box) => overlap(spot, box)));
  }
}
