// What the page says about a frame, in the problem's own words.

const figure = (number) => number.toLocaleString("en", { maximumFractionDigits: 3 });

class Wording {
  constructor(trace) {
    this.trace = trace;
    this.words = trace.words;
  }

  name(id) {
    return this.trace.labels[id].replaceAll("\n", " / ");
  }

  count(number, noun = "state") {
    return `${figure(number)} ${this.words[number === 1 ? noun : `${noun}s`]}`;
  }

  cost(number) {
    return `cost ${figure(number)}`;
  }

  more(number) {
    return `${figure(number)} not drawn`;
  }

  ring(column) {
    if (column.kind === "unreached") return "Not reached";
    if (column.kind === "fold") return `${figure(column.rings)} rings`;
    if (this.trace.weighted) return column.depth ? this.count(column.depth, "step") : "Start";
    return column.depth ? `Ring ${figure(column.depth)}` : column.side ? "Goal" : "Start";
  }

  phase(frame) {
    const { search, weighted } = this.trace;
    if (frame.kind === "start") return "Start";
    if (frame.kind === "end") return this.trace.ending === "found" ? "Found" : "Finished";
    if (search === "floods") {
      return `${this.words.flood.replace(/^./, (first) => first.toUpperCase())} ${figure(frame.flood)}`;
    }
    const ring = `${search === "a-star" ? "Estimate" : weighted ? "Cost" : "Ring"} ${figure(frame.priority)}`;
    return search === "two-ended" ? `${ring} from the ${frame.side ? "goal" : "start"}` : ring;
  }

  story(index) {
    const frame = this.trace.frames[index];
    if (frame.kind === "start") return this.opening(frame);
    if (frame.kind === "end") return `${this.ending(frame)} ${this.trace.conclusion}`.trim();
    if (frame.kind === "flood") {
      return `${this.name(frame.current)} has not been seen, so a new ${this.words.flood} begins there.`;
    }
    if (frame.kind === "take") return this.taking(frame) + this.closing(frame, index);
    const before = this.trace.frames[index - 1];
    return (
      `${this.count(frame.taken - before.taken)} left the queue, ` +
      `and ${figure(frame.seen - before.seen)} joined it.${this.closing(frame, index)}`
    );
  }

  opening(frame) {
    if (this.trace.search === "floods")
      return `Look for a ${this.words.state} that has not been seen.`;
    if (frame.seen === 0) return "There is nothing to put in the queue.";
    if (this.trace.search === "two-ended") {
      return "Each end gets a queue. The one with the smaller ring goes next.";
    }
    const first = frame.seen === 1 ? this.name(0) : `all ${this.count(frame.seen)} that are starts`;
    return `Put ${first} in the queue and in the seen set.`;
  }

  taking(frame) {
    const { outcomes } = frame;
    const take = `Take ${this.name(frame.current)} from the queue`;
    if (this.trace.weighted && frame.current === this.trace.path.at(-1)) {
      return `${take}. It is the goal, and nothing that waits can lead there more cheaply.`;
    }
    const parts = [
      outcomes.new && `add ${this.listed(frame, "new")}`,
      outcomes.cheaper && `lower the cost of ${this.listed(frame, "cheaper")}`,
      outcomes.seen && `skip ${figure(outcomes.seen)} already seen`,
      outcomes.blocked && `skip ${this.listed(frame, "blocked")} (${this.words.blocked})`,
      outcomes.far && `skip ${figure(outcomes.far)} past the limit of ${figure(this.trace.within)}`,
      outcomes.met && `meet the other search at ${this.listed(frame, "met")}`,
    ].filter(Boolean);
    return parts.length ? `${take}: ${parts.join("; ")}.` : `${take}. It leads nowhere.`;
  }

  listed(frame, outcome) {
    const shown = frame.looks.filter((look) => look[1] === outcome).slice(0, 3);
    const rest = frame.outcomes[outcome] - shown.length;
    return (
      shown.map(([id]) => this.name(id)).join(", ") + (rest ? ` and ${figure(rest)} more` : "")
    );
  }

  closing(frame, index) {
    const { search, frames } = this.trace;
    const goesOn = frame.closes && index < frames.length - 2 && frame.seen > frame.taken;
    if (!goesOn || search !== "breadth-first") return "";
    return ` The queue now holds exactly ring ${figure(frame.priority + 1)}.`;
  }

  ending(frame) {
    const { ending, cost, weighted, within, search, path_count, path_length } = this.trace;
    const seen = this.count(frame.seen);
    const bound =
      within === null ? "" : ` within ${weighted ? figure(within) : this.count(within, "step")}`;
    if (ending === "cut") return `The picture stops here, after ${seen}. The search would go on.`;
    if (ending === "blocked")
      return `The start is ${this.words.blocked}, so the search cannot begin.`;
    if (ending === "unreachable") {
      return `The queue ran out after ${seen}, so the goal cannot be reached${bound}.`;
    }
    if (ending === "found") {
      const others = path_count === "1" ? "" : ` There are ${path_count} such paths.`;
      const length = `${this.count(path_length - 1, "step")} and has ${this.count(path_length)}`;
      const path = weighted
        ? `cheapest path costs ${figure(cost)}`
        : `shortest path takes ${length}`;
      return `A ${path}.${others} The search saw ${seen}.`;
    }
    if (search === "floods")
      return `Nothing is left to see: ${this.count(frame.flood, "flood")}, with ${seen} in all.`;
    if (!frame.seen) return "There was nowhere to start from.";
    const furthest = weighted
      ? `costs ${figure(frame.priority)}`
      : `is ${this.count(frame.priority, "step")} away`;
    return `The queue is empty. The search reached ${seen}${bound}, and the furthest ${furthest}.`;
  }
}
