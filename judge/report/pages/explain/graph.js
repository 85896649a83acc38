// A graph in SVG, with a column for each ring.

const LETTER_WIDTH = 7.9;
const LINE_HEIGHT = 15;
const HEADING_HEIGHT = 46;
// In rows, gentlest first.
const BENDS = [0, -0.4, 0.4, -0.7, 0.7, -1, 1, -1.4, 1.4];

function pointAlong(curve, t) {
  const blend = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
  return [0, 1].map((axis) => curve.reduce((sum, point, n) => sum + point[axis] * blend[n], 0));
}

class GraphView {
  constructor(trace, wording, stage) {
    Object.assign(this, { trace, wording, stage });
    this.nodes = new Map();
    this.weightSpots = [];
    this.measure();
    this.columns = trace.drawing.columns.map((column, index) => this.drawColumn(column, index));
    this.edges = this.drawEdges();
    this.pathNodes = new Set([...trace.path, ...trace.drawing.path.flat()]);

    const picture = shape(
      "svg",
      {
        class: "graph",
        viewBox: `0 0 ${this.width} ${this.height}`,
        role: "img",
        "aria-labelledby": "caption",
      },
      ...this.columns.map((column) => column.group),
      ...this.edges.map((edge) => edge.group),
      ...[...this.nodes.values()].map((node) => node.group),
    );
    Object.assign(picture.style, {
      width: "100%",
      minWidth: `${this.width * 0.72}px`,
      maxWidth: `${this.width * (this.height > 300 ? 1 : 1.3)}px`,
    });
    stage.append(picture);
  }

  get legend() {
    const nodes = [...this.nodes.values()];
    return [
      ...(this.trace.search === "two-ended" ? [["far", "done, from the goal"]] : []),
      ...(nodes.some((node) => node.blocked) ? [["blocked", this.trace.words.blocked]] : []),
    ];
  }

  get summary() {
    const crowded = this.trace.drawing.columns.some((column) => column.hidden);
    return crowded ? `Only some of the ${this.trace.words.states} are drawn.` : "";
  }

  measure() {
    const { columns } = this.trace.drawing;
    const labels = columns.flatMap((column) =>
      column.nodes.map((node) => this.trace.labels[node.id].split("\n")),
    );
    this.boxWidth = Math.max(3, ...labels.flat().map((line) => line.length)) * LETTER_WIDTH + 18;
    this.boxHeight = Math.max(1, ...labels.map((lines) => lines.length)) * LINE_HEIGHT + 10;
    const rows = Math.max(
      2,
      ...columns.map((column) => column.nodes.length + (column.hidden ? 0.7 : 0)),
    );
    this.rowPitch = this.boxHeight + (rows > 7 ? 9 : this.trace.weighted ? 62 : 26);
    this.bandWidth = Math.max(this.boxWidth + 26, 84);
    this.columnPitch = this.bandWidth + (columns.length > 6 && !this.trace.weighted ? 22 : 62);
    this.width = Math.max(0, columns.length - 1) * this.columnPitch + this.bandWidth + 24;
    this.height = HEADING_HEIGHT + rows * this.rowPitch + 12;
  }

  drawColumn(column, index) {
    const x = 12 + this.bandWidth / 2 + index * this.columnPitch;
    const rows = column.nodes.length + (column.hidden ? 0.7 : 0);
    const top = (HEADING_HEIGHT + this.height - 12 - rows * this.rowPitch) / 2;
    column.nodes.forEach((node, row) =>
      this.drawNode(node, column, x, top + (row + 0.5) * this.rowPitch),
    );
    const band = shape("rect", {
      class: column.kind === "ring" ? "band" : "band apart",
      x: x - this.bandWidth / 2,
      y: 1,
      width: this.bandWidth,
      height: this.height - 2,
      rx: 10,
    });
    const more = column.hidden ? `+ ${figure(column.hidden)} more` : "";
    const group = shape(
      "g",
      {},
      band,
      shape("text", { class: "heading", x, y: 17 }, this.heading(column)),
      shape("text", { class: "count", x, y: 32 }, this.wording.count(column.size)),
      shape("text", { class: "count", x, y: top + (rows - 0.35) * this.rowPitch }, more),
    );
    return { ...column, x, band, group };
  }

  heading(column) {
    if (column.kind === "unreached") return "Not reached";
    if (column.kind === "fold") return `${figure(column.rings)} rings`;
    if (this.trace.weighted)
      return column.depth ? this.wording.count(column.depth, "step") : "Start";
    return column.depth ? `Ring ${figure(column.depth)}` : column.side ? "Goal" : "Start";
  }

  drawNode(node, column, x, y) {
    const box = (grow, attributes) =>
      shape("rect", {
        x: -this.boxWidth / 2 - grow,
        y: -this.boxHeight / 2 - grow,
        width: this.boxWidth + 2 * grow,
        height: this.boxHeight + 2 * grow,
        rx: 7 + grow,
        ...attributes,
      });
    const lines = this.trace.labels[node.id].split("\n");
    const cost = shape("text", {
      class: "cost",
      x: this.boxWidth / 2,
      y: -this.boxHeight / 2 - 10,
    });
    const group = shape(
      "g",
      { transform: `translate(${x} ${y})` },
      box(0, {}),
      node.goal ? box(3.5, { class: "halo" }) : "",
      ...lines.map((line, row) =>
        shape("text", { y: (row - (lines.length - 1) / 2) * LINE_HEIGHT }, line),
      ),
      cost,
    );
    this.nodes.set(node.id, { ...node, side: column.side, x, y, group, cost });
  }

  // An edge that was tried from both of its ends is drawn once, and without an arrow.
  drawEdges() {
    const { weighted, drawing } = this.trace;
    const routes = new Set(drawing.path.map(String));
    const edges = new Map();
    for (const [from, to, weight, frame] of drawing.edges) {
      const onPath = routes.has(`${from},${to}`);
      const twin = edges.get(`${to},${from}`);
      if (twin?.weight === weight) {
        Object.assign(twin, {
          bothWays: true,
          frame: Math.min(frame, twin.frame),
          onPath: twin.onPath || onPath,
        });
      } else {
        edges.set(`${from},${to}`, { from, to, weight, frame, onPath });
      }
    }
    for (const edge of edges.values()) {
      const points = this.curve(this.nodes.get(edge.from), this.nodes.get(edge.to));
      edge.group = shape(
        "g",
        {},
        shape("path", { d: `M${points[0]}C${points.slice(1).join(" ")}` }),
      );
      if (weighted) edge.group.append(...this.weightAndArrow(edge, points));
    }
    return [...edges.values()].sort((a, b) => a.onPath - b.onPath);
  }

  curve(from, to) {
    const half = this.boxWidth / 2;
    if (from.x === to.x) {
      const [side, bulge] = [
        from.x + half,
        from.x + half + Math.min(44, 18 + Math.abs(from.y - to.y) / 8),
      ];
      return [
        [side, from.y],
        [bulge, from.y],
        [bulge, to.y],
        [side, to.y],
      ];
    }
    const way = Math.sign(to.x - from.x);
    const [x1, x2] = [from.x + way * half, to.x - way * half];
    const reach = Math.min(70, Math.abs(x2 - x1) * 0.45) * way;
    const bent = (rows) => [
      [x1, from.y],
      [x1 + reach, from.y + rows * this.rowPitch],
      [x2 - reach, to.y + rows * this.rowPitch],
      [x2, to.y],
    ];
    if (Math.abs(to.x - from.x) < this.columnPitch * 1.5) {
      // A weighted edge that runs back must not lie on the one that runs forward.
      return bent(way < 0 && this.trace.weighted ? 0.3 : 0);
    }
    const between = [...this.nodes.values()].filter(
      (node) => (node.x - from.x) * (node.x - to.x) < 0,
    );
    const clear = BENDS.map(bent).filter((curve) => this.isClear(curve, between));
    // Edges of different lengths take different bends, so that their weights can be told apart.
    const skipped = Math.round(Math.abs(to.x - from.x) / this.columnPitch) - 1;
    return clear[this.trace.weighted ? (skipped - 1) % clear.length : 0] ?? bent(0.4);
  }

  isClear(curve, nodes) {
    const above = this.boxHeight / 2 + (this.trace.weighted ? 20 : 4);
    const below = this.boxHeight / 2 + 6;
    const covers = (node, [x, y]) =>
      Math.abs(x - node.x) < this.boxWidth / 2 + 6 && y > node.y - above && y < node.y + below;
    const points = Array.from({ length: 40 }, (_, step) => pointAlong(curve, step / 40));
    return points.every(
      (point) =>
        point[1] > HEADING_HEIGHT &&
        point[1] < this.height &&
        !nodes.some((node) => covers(node, point)),
    );
  }

  weightAndArrow(edge, points) {
    const spots = [0.45, 0.3, 0.6, 0.2, 0.75].map((t) => pointAlong(points, t));
    const isFree = ([x, y]) =>
      this.weightSpots.every((taken) => Math.hypot(taken[0] - x, taken[1] - y) > 22);
    const [x, y] = spots.find(isFree) ?? spots[0];
    this.weightSpots.push([x, y]);
    const [near, tip] = [pointAlong(points, 0.93), points[3]];
    const angle = (Math.atan2(tip[1] - near[1], tip[0] - near[0]) * 180) / Math.PI;
    const arrow = shape("polygon", {
      points: "1,0 -9,-4.5 -9,4.5",
      transform: `translate(${tip}) rotate(${angle})`,
    });
    return [
      edge.bothWays ? "" : arrow,
      shape("text", { class: "weight", x, y }, figure(edge.weight)),
    ];
  }

  show(index) {
    const frame = this.trace.frames[index];
    const finished = frame.kind === "end";
    const current = frame.kind === "take" ? frame.current : null;
    const parents = new Map();
    for (const node of this.nodes.values()) {
      const offer = node.offers.findLast(([from]) => from <= index);
      parents.set(node.id, offer?.[1]);
      node.cost.textContent = offer && this.trace.weighted ? `cost ${figure(offer[2])}` : "";
      node.group.setAttribute("class", `node is-${this.status(node, index, current, finished)}`);
    }
    for (const edge of this.edges) {
      edge.group.setAttribute(
        "class",
        `edge ${this.edgeStatus(edge, index, current, finished, parents)}`,
      );
    }
    const active = this.activeColumn(frame);
    for (const column of this.columns) column.band.classList.toggle("active", column === active);
    const focus = active ?? (finished && this.columns.findLast((column) => column.kind === "ring"));
    if (focus || index === 0) this.scrollTo(focus ? focus.x : 0);
  }

  status(node, index, current, finished) {
    if (node.found > index) return "unseen";
    if (node.blocked) return "blocked";
    if (finished && this.pathNodes.has(node.id)) return "path";
    if (node.id === current) return "current";
    if (node.taken > index) return "queued";
    return node.side ? "far" : "done";
  }

  edgeStatus({ from, to, frame, onPath, bothWays }, index, current, finished, parents) {
    if (finished && onPath) return "route";
    if (frame > index) return "off";
    const live = from === current || (bothWays && to === current) ? "live" : "";
    if (this.nodes.get(to).blocked) return "bump";
    if (parents.get(to) === from || (bothWays && parents.get(from) === to)) return `tree ${live}`;
    // In a crowd, an edge that found nothing new shows only while it is being tried.
    return live || (this.trace.drawing.crowded ? "off" : "");
  }

  activeColumn(frame) {
    if (frame.current === null) return undefined;
    if (this.trace.weighted)
      return this.columns.find((column) => column.x === this.nodes.get(frame.current)?.x);
    const depth = frame.kind === "flood" ? 0 : frame.priority;
    const ring = this.columns.find(
      (column) => column.side === frame.side && column.depth === depth,
    );
    return ring ?? this.columns.find((column) => column.kind === "fold");
  }

  scrollTo(x) {
    this.stage.scrollLeft =
      (x / this.width) * this.stage.scrollWidth - this.stage.clientWidth * 0.4;
  }
}
