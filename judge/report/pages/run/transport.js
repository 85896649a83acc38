// Moves through the steps: buttons, scrubber, keys and the clock.

const STEP_DELAYS = { slow: 1200, normal: 550, fast: 120, fastest: 16 };
const TRANSPORT_ICONS = {
  first: "M2 2h2v12H2zM14 2v12L5 8z",
  back: "M12 2v12L3 8z",
  forward: "M4 2v12l9-6z",
  last: "M12 2h2v12h-2zM2 2v12l9-6z",
};

class RunTransport {
  // `landmarks` are steps worth a button: each has a name, a label, a step and perhaps a key.
  constructor(history, landmarks, onStep) {
    Object.assign(this, { history, onStep, index: 0, timer: null });
    const here = () => history.steps[this.index];
    const seek = (direction, test) => history.find(this.index, direction, test);
    const over = (direction) => seek(direction, (step) => step.depth <= here().depth);
    const again = (direction) =>
      seek(direction, (step) => step.line === here().line && step.event === here().event);
    const moves = {
      first: () => 0,
      back: () => this.index - 1,
      forward: () => this.index + 1,
      over: () => over(1) ?? history.last,
      out: () => this.endOfCall(),
      last: () => history.last,
    };
    const jumping = (target) => () => this.jump(target() ?? this.index);
    this.keys = {
      " ": () => this.toggle(),
      Home: jumping(moves.first),
      End: jumping(moves.last),
      ArrowLeft: jumping(moves.back),
      ArrowRight: jumping(moves.forward),
      "Shift+ArrowLeft": jumping(() => over(-1)),
      "Shift+ArrowRight": jumping(moves.over),
      o: jumping(moves.out),
      "[": jumping(() => again(-1)),
      "]": jumping(() => again(1)),
    };
    for (const { key, step } of landmarks) this.keys[key] = jumping(() => step);

    const move = (name, label, key, ...text) =>
      this.button(name, `${label} (${key})`, jumping(moves[name]), ...text);
    this.play = this.button("play", "", () => this.toggle(), "Play");
    this.element = element(
      "div",
      "run-transport",
      this.play,
      element(
        "span",
        "run-group",
        move("first", "Go to the start", "Home"),
        move("back", "Step back", "left arrow"),
        move("forward", "Step forward", "right arrow", "Step"),
        move("over", "Step over calls", "Shift and right arrow", "Over"),
        move("out", "Step out of this call", "O", "Out"),
        move("last", "Go to the end", "End"),
      ),
      this.track(landmarks),
      this.speedMenu(),
    );
    this.landmarks = landmarks.map(({ name, label, step, key }) =>
      this.button(
        name,
        `${label} (${key.toUpperCase()})`,
        jumping(() => step),
        label,
      ),
    );
  }

  endOfCall() {
    const { steps, last } = this.history;
    const { depth, event } = steps[this.index];
    const isEnd = (name) => ["return", "yield"].includes(name);
    const level = isEnd(event) ? depth - 1 : depth;
    const test = (step) =>
      step.depth < level || (step.depth <= Math.max(level, 1) && isEnd(step.event));
    return this.history.find(this.index, 1, test) ?? last;
  }

  button(name, label, act, ...text) {
    const path = TRANSPORT_ICONS[name];
    const icon =
      path &&
      shape("svg", { viewBox: "0 0 16 16", "aria-hidden": true }, shape("path", { d: path }));
    const made = element("button", `run-${name}`, ...text, ...(icon ? [icon] : []));
    made.type = "button";
    if (label) made.setAttribute("aria-label", (made.title = label));
    made.addEventListener("click", act);
    return made;
  }

  track(landmarks) {
    this.scrubber = Object.assign(element("input", ""), {
      type: "range",
      min: 0,
      max: this.history.last,
    });
    this.scrubber.setAttribute("aria-label", "Step");
    this.scrubber.addEventListener("input", () => this.jump(this.scrubber.valueAsNumber));
    const marks = landmarks.map(({ name, step }) => {
      const mark = element("i", `is-${name}`);
      mark.style.setProperty("--at", step / Math.max(this.history.last, 1));
      return mark;
    });
    return element("span", "run-track", this.scrubber, ...marks);
  }

  speedMenu() {
    this.speed = element("select", "", ...Object.keys(STEP_DELAYS).map((name) => new Option(name)));
    this.speed.value = "normal";
    this.speed.setAttribute("aria-label", "Speed");
    return this.speed;
  }

  jump(index) {
    this.pause();
    this.go(index);
  }

  go(index) {
    this.index = Math.max(0, Math.min(this.history.last, index));
    this.scrubber.value = this.index;
    this.scrubber.setAttribute(
      "aria-valuetext",
      `Step ${this.index + 1} of ${this.history.last + 1}`,
    );
    this.onStep(this.index, this.timer !== null);
  }

  toggle() {
    if (this.timer !== null) return this.pause();
    if (this.index === this.history.last) this.go(0);
    this.play.textContent = "Pause";
    this.schedule();
  }

  schedule() {
    this.timer = setTimeout(() => {
      this.go(this.index + 1);
      if (this.index === this.history.last) this.pause();
      else this.schedule();
    }, STEP_DELAYS[this.speed.value]);
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = null;
    this.play.textContent = "Play";
  }
}
