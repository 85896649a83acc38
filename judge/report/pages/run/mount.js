// The player of a recording. It uses no id and nothing outside its element, so a page can hold several.

const RUN_KEY_HELP = [
  [["Space"], "play"],
  [["←", "→"], "step"],
  [["Shift", "←", "→"], "over calls"],
  [["O"], "out"],
  [["[", "]"], "this line's other turns"],
  [["Home", "End"], "start, end"],
];
const RUN_LEGEND = {
  "is-changed": "just changed",
  "is-read": "named on this line",
  "is-written": "to be written",
};

class RunPlayer {
  constructor(root, recording) {
    Object.assign(this, { root, recording, history: new RunHistory(recording.run) });
    this.source = new SourceView(recording, (line) => this.goToLine(line));
    this.captions = new RunCaptions(recording, this.history, (line) => this.source.placeOf(line));
    this.stack = new StackView(this.history, this.captions, (depth) => this.showFrame(depth));
    this.state = new StateView(new NodeKinds(this.history));
    this.transport = new RunTransport(this.history, this.landmarks(), (...at) => this.show(...at));
    this.counter = element("strong", "run-counter");
    this.story = element("span", "run-story");
    this.callout = element("p", "run-callout");
    this.caption = element(
      "div",
      "run-caption",
      element("p", "", this.counter, " ", this.story),
      this.callout,
    );
    this.owner = element("span", "run-file");
    this.output = element("pre", "run-scroll run-output");

    const pane = (name, title, body, ...heading) =>
      element("section", `run-pane run-${name}-pane`, element("h2", "", title, ...heading), body);
    const legend = Object.entries(RUN_LEGEND).map(([name, text]) =>
      element("span", "", element("i", `run-cell ${name}`), text),
    );
    const state = pane("state", "Variables", this.state.element, this.owner);
    state.append(element("p", "run-legend", ...legend));
    const help = RUN_KEY_HELP.map(([keys, does]) =>
      element("span", "", ...keys.map((key) => element("kbd", "", key)), ` ${does}`),
    );
    const panes = [
      pane("source", "Code", this.source.element, this.source.title),
      state,
      pane("stack", "Call stack", this.stack.element),
      ...(this.history.output ? [pane("output", "Printed", this.output)] : []),
    ];
    const deepest = Math.max(...this.history.steps.map((step) => step.depth));
    root.style.setProperty("--rows", Math.min(6, Math.max(deepest, this.history.output ? 3 : 1)));
    root.classList.add("run");
    root.replaceChildren(
      this.transport.element,
      element(
        "div",
        "run-telling",
        this.caption,
        element("div", "run-landmarks", ...this.transport.landmarks),
      ),
      ...this.limits().map((text) => element("p", "run-limit", text)),
      element("div", `run-panes ${this.history.output ? "has-output" : ""}`, ...panes),
      element("p", "run-keys", ...help),
    );
    this.transport.go(0);
  }

  // What each key does, for `listenForKeys`.
  get keys() {
    return this.transport.keys;
  }

  go(step) {
    this.transport.jump(step);
  }

  pause() {
    this.transport.pause();
  }

  unmount() {
    this.pause();
    this.root.classList.remove("run");
    this.root.replaceChildren();
  }

  landmarks() {
    const { departure, failed_call: failedCall, run } = this.recording;
    const { steps, last } = this.history;
    let error = run.ending === "failed" && steps[last].event === "raise" ? last : -1;
    while (steps[error - 1]?.event === "raise") error--;
    const call = failedCall ? steps.findIndex((step) => step.call_number === failedCall) : -1;
    return [
      { name: "departure", label: "First difference", key: "d", step: departure?.step ?? -1 },
      { name: "failed-call", label: "The failing call", key: "f", step: call },
      { name: "error", label: "The error", key: "e", step: error },
    ].filter((each) => each.step >= 0);
  }

  limits() {
    const { run, departure, repaired_lines: repaired } = this.recording;
    const isAbridged = run.steps.some((step) => step.is_abridged);
    const sentences = [
      this.captions.ending(),
      isAbridged ? "Of large values and long prints, only the start is shown." : "",
      repaired.length && !departure
        ? "In what was recorded, this run and the repaired one agree."
        : "",
    ].filter(Boolean);
    return sentences.length ? [sentences.join(" ")] : [];
  }

  goToLine(line) {
    const isThere = (step) => step.line === line && ["line", "call"].includes(step.event);
    this.go(
      this.history.find(this.transport.index, 1, isThere) ?? this.history.find(-1, 1, isThere),
    );
  }

  show(index, isPlaying) {
    const moment = (this.moment = this.history.at(index));
    const changed = this.showFrame(moment.step.depth - 1);
    const total = this.history.steps.length;
    this.caption.setAttribute("aria-live", isPlaying ? "off" : "polite");
    this.counter.textContent = `${(index + 1).toLocaleString("en")} / ${total.toLocaleString("en")}`;
    this.story.replaceChildren(...this.captions.story(moment, changed));
    this.root.dataset.event = moment.step.event;
    const isDeparture = index === this.recording.departure?.step;
    this.callout.replaceChildren(...(isDeparture ? this.captions.departure(moment) : []));
    this.showOutput(moment);
  }

  showFrame(depth) {
    const { moment } = this;
    const isInnermost = depth === moment.step.depth - 1;
    this.source.show([
      [moment.lineOf(depth), "is-current"],
      ...(isInnermost ? [[this.captions.lineJustRun(moment), "is-previous"]] : []),
    ]);
    this.stack.show(moment, depth);
    this.owner.textContent = this.captions.functionName(moment.stack[depth]);
    return this.state.show(moment, depth);
  }

  showOutput(moment) {
    const fresh = moment.step.printed ?? "";
    const earlier = this.history.output.slice(0, moment.printed - fresh.length);
    this.output.replaceChildren(spelt(earlier, "\n\t"), element("mark", "", spelt(fresh, "\n\t")));
    this.output.scrollTop = this.output.scrollHeight;
  }
}

// `recording` is a `Recording` as JSON, with at least one step.
function mountRun(root, recording) {
  return new RunPlayer(root, recording);
}
