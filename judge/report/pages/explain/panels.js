// The queue, the seen set and the path, as lists beside the picture.

const SEEN_SHOWN = 16;

class Panels {
  constructor(trace, wording) {
    this.trace = trace;
    this.wording = wording;
    const titles = {
      "zero-one": "Deque, front first",
      dijkstra: "Heap, cheapest first",
      "a-star": "Heap, best estimate first",
      "two-ended": "Queues, front first",
    };
    byId("queue-title").textContent = titles[trace.search] ?? "Queue, front first";
    byId("path-panel").hidden = ["flooded", "cut"].includes(trace.ending);
  }

  show(frame) {
    const waiting = frame.queue.map(([id, priority, side]) =>
      this.chip(id, side ? "far" : "queued", element("small", "", figure(priority))),
    );
    this.fill("queue", waiting, frame.seen - frame.taken);

    const newest = [];
    for (
      let id = frame.seen - 1;
      id >= 0 && id in this.trace.labels && newest.length < SEEN_SHOWN;
      id--
    ) {
      newest.push(this.chip(id, "unseen"));
    }
    this.fill("seen", newest, frame.seen);
    this.showPath(frame.kind === "end");
  }

  showPath(finished) {
    const { path, path_length, weighted, cost } = this.trace;
    const known = finished && path.length > 0;
    const size = () => (weighted ? `cost ${figure(cost)}` : this.wording.count(cost, "step"));
    byId("path-size").textContent = known ? size() : "";
    const items = path.flatMap((id) => [this.aside("→"), this.chip(id, "path")]).slice(1);
    if (path.length < path_length) {
      items[path.length - 1] = this.aside(`→ ${figure(path_length - path.length)} more →`);
    }
    byId("path").replaceChildren(
      ...(known ? items : [this.aside(finished ? "There is none." : "Not known yet.")]),
    );
  }

  fill(list, chips, total) {
    const rest = total - chips.length;
    const remark = total === 0 ? "Empty." : rest ? `and ${figure(rest)} more` : "";
    byId(list).replaceChildren(...chips, ...(remark ? [this.aside(remark)] : []));
    byId(`${list}-size`).textContent = figure(total);
  }

  chip(id, status, ...extra) {
    return element("li", `chip is-${status}`, this.trace.labels[id], ...extra);
  }

  aside(text) {
    return element("li", "aside", text);
  }
}
