// A graph in SVG, with a band for each ring. `GraphLayout` says where its parts go.

// A scroll bar that comes or goes is not worth another layout.
const REDRAW_PIXELS = 24;
// Where weights would overlap, those of the earlier kinds of edge are kept.
const WEIGHTS_IN_A_CROWD = ["route", "live"];
const WEIGHTS = [...WEIGHTS_IN_A_CROWD, "tree", "edge"];

class GraphView {
  constructor(trace, wording, stage) {
    Object.assign(this, { trace, wording, index: 0 });
    this.pathNodes = new Set([...trace.drawing.first_path, ...trace.drawing.path.flat()]);
    this.window = stage.appendChild(element("div", "graph-window"));
    // A stage that is hidden has no width yet.
    this.draw(stage.clientWidth || document.body.clientWidth);
    new ResizeObserver(() => {
      if (!stage.clientWidth || Math.abs(stage.clientWidth - this.room) < REDRAW_PIXELS) return;
      // The drawing changes the stage's height, which an observer must not do at once.
      requestAnimationFrame(() => {
        this.draw(stage.clientWidth || this.room);
        this.show(this.index);
      });
    }).observe(stage);
  }

  get legend() {
    const nodes = this.trace.drawing.columns.flatMap((column) => column.nodes);
    return [
      ...(this.trace.search === "two-ended" ? [["far", "done, from the goal"]] : []),
      ...(nodes.some((node) => node.blocked) ? [["blocked", this.trace.words.blocked]] : []),
    ];
  }

  get summary() {
    const crowded = this.trace.drawing.columns.some((column) => column.hidden);
    return crowded ? `Only some of the ${this.trace.words.states} are drawn.` : "";
  }

  draw(room) {
    const layout = new GraphLayout(this.trace, this.wording, this.pathNodes, room);
    Object.assign(this, { room, layout, nodes: layout.nodes });
    this.columns = layout.rings.map((ring) => this.drawRing(ring));
    for (const node of this.nodes.values()) this.drawNode(node);
    this.edges = this.drawEdges();
    const picture = shape(
      "svg",
      {
        class: "graph",
        viewBox: `0 0 ${layout.width} ${layout.height}`,
        role: "img",
        "aria-labelledby": "caption",
      },
      ...this.columns.map((column) => column.group),
      ...this.edges.map((edge) => edge.group),
      ...[...this.nodes.values()].map((node) => node.group),
      ...this.edges.flatMap((edge) => edge.label ?? []),
    );
    picture.style.maxWidth = `${layout.width * (layout.height > 300 ? 1 : 1.3)}px`;
    this.window.replaceChildren(picture);
  }

  drawRing(ring) {
    const band = shape("rect", {
      class: ring.kind === "ring" ? "band" : "band apart",
      rx: 10,
      ...ring.band,
    });
    const text = (kind, [x, y], words) => shape("text", { class: kind, x, y }, words);
    const group = shape(
      "g",
      {},
      band,
      text("heading", ring.heading, this.wording.ring(ring)),
      text("count", ring.count, this.wording.count(ring.size)),
      ring.hidden ? text("count", ring.more, this.wording.more(ring.hidden)) : "",
    );
    return { ...ring, band, group };
  }

  drawNode(node) {
    const { boxWidth, boxHeight } = this.layout;
    const box = (grow, attributes) =>
      shape("rect", {
        x: -boxWidth / 2 - grow,
        y: -boxHeight / 2 - grow,
        width: boxWidth + 2 * grow,
        height: boxHeight + 2 * grow,
        rx: 7 + grow,
        ...attributes,
      });
    const lines = this.trace.labels[node.id].split("\n");
    const middle = this.trace.weighted ? -COST_HEIGHT / 2 - 1 : 0;
    node.cost = shape("text", { class: "cost", y: boxHeight / 2 - 9 });
    node.group = shape(
      "g",
      { transform: `translate(${node.x} ${node.y})` },
      box(0, {}),
      node.goal ? box(3.5, { class: "halo" }) : "",
      ...lines.map((line, row) =>
        shape("text", { y: middle + (row - (lines.length - 1) / 2) * LINE_HEIGHT }, line),
      ),
      node.cost,
    );
  }

  // An edge that was tried from both of its ends is drawn once, and without an arrow.
  drawEdges() {
    const { weighted, drawing } = this.trace;
    const routes = new Set(drawing.path.map(String));
    const edges = new Map();
    for (const [from, to, weight, frame] of drawing.edges) {
      if (!this.nodes.has(from) || !this.nodes.has(to)) continue;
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
      const points = this.layout.curve(this.nodes.get(edge.from), this.nodes.get(edge.to));
      edge.group = shape(
        "g",
        {},
        shape("path", { d: `M${points[0]}C${points.slice(1).join(" ")}` }),
      );
      if (weighted) this.addWeightAndArrow(edge, points);
    }
    return [...edges.values()].sort((a, b) => a.onPath - b.onPath);
  }

  addWeightAndArrow(edge, points) {
    edge.label = shape("text", { class: "weight" }, figure(edge.weight));
    edge.spots = this.layout.spotsFor(figure(edge.weight), points);
    if (edge.bothWays) return;
    const [near, tip] = [pointAlong(points, 0.93), points[3]];
    const angle = (Math.atan2(tip[1] - near[1], tip[0] - near[0]) * 180) / Math.PI;
    const transform = `translate(${tip}) rotate(${angle})`;
    edge.group.append(shape("polygon", { points: "1,0 -9,-4.5 -9,4.5", transform }));
  }

  show(index) {
    this.index = index;
    const frame = this.trace.frames[index];
    const finished = frame.kind === "end";
    const current = frame.kind === "take" ? frame.current : null;
    const parents = new Map();
    for (const node of this.nodes.values()) {
      const offer = node.offers.findLast(([from]) => from <= index);
      parents.set(node.id, offer?.[1]);
      node.cost.textContent = offer && this.trace.weighted ? this.wording.cost(offer[2]) : "";
      node.group.setAttribute("class", `node is-${this.status(node, index, current, finished)}`);
    }
    for (const edge of this.edges) {
      edge.group.setAttribute(
        "class",
        `edge ${this.edgeStatus(edge, index, current, finished, parents)}`,
      );
    }
    if (this.trace.weighted) this.placeWeights();
    const active = this.activeColumn(frame);
    for (const column of this.columns) column.band.classList.toggle("active", column === active);
    // A tall graph scrolls beside the controls while it plays, and is shown whole at the end.
    this.window.classList.toggle("scrolls", this.layout.isDown && !finished);
    if (active || index === 0) this.scrollTo(active?.along ?? 0);
  }

  placeWeights() {
    const is = (edge, kind) => edge.group.classList.contains(kind);
    const kinds = this.trace.drawing.crowded ? WEIGHTS_IN_A_CROWD : WEIGHTS;
    const wanted = kinds.flatMap((kind) => this.edges.filter((edge) => is(edge, kind)));
    const placed = [];
    for (const edge of this.edges) edge.label.style.display = "none";
    for (const edge of new Set(wanted)) {
      const spot = edge.spots.find((each) => !placed.some((other) => overlap(each, other)));
      if (!spot || is(edge, "off")) continue;
      placed.push(spot);
      edge.label.setAttribute("x", spot.x);
      edge.label.setAttribute("y", spot.y);
      edge.label.classList.toggle("on-path", is(edge, "route"));
      edge.label.style.display = "";
    }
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
      return this.columns.find((column) => column.along === this.nodes.get(frame.current)?.along);
    const depth = frame.kind === "flood" ? 0 : frame.priority;
    const ring = this.columns.find(
      (column) => column.side === frame.side && column.depth === depth,
    );
    return ring ?? this.columns.find((column) => column.kind === "fold");
  }

  scrollTo(along) {
    const { scrollHeight, clientHeight } = this.window;
    this.window.scrollTop = (along / this.layout.length) * scrollHeight - clientHeight * 0.4;
  }
}
