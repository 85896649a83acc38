// The calls that are under way, the innermost first.

class StackView {
  constructor(history, captions, onChoice) {
    Object.assign(this, { history, captions, onChoice });
    this.element = element("ol", "run-scroll run-stack");
    // For each step, those at which its frames were called.
    let starts = [];
    this.starts = history.steps.map((step, index) => {
      const isCall = step.event === "call" || starts.length < step.depth;
      return (starts = isCall ? [...starts.slice(0, step.depth - 1), index] : starts);
    });
    this.labels = new Map();
  }

  label(start) {
    if (!this.labels.has(start)) {
      const moment = this.history.at(start);
      this.labels.set(start, this.captions.call(moment.stack.at(-1), moment, 40));
    }
    return this.labels.get(start);
  }

  show(moment, chosen) {
    const hadFocus = this.element.contains(document.activeElement);
    const rows = moment.stack.map((frame, depth) => {
      const start = this.starts[moment.index][depth] ?? moment.index;
      const label = frame.scope ? this.label(start) : this.captions.functionName(frame);
      const place = element("span", "", this.captions.placeOf(moment.lineOf(depth)));
      const button = element("button", "", element("code", "", label), place);
      button.type = "button";
      button.setAttribute("aria-pressed", depth === chosen);
      button.addEventListener("click", () => this.onChoice(depth));
      return element("li", "", button);
    });
    this.element.replaceChildren(...rows.toReversed());
    scrollWithin(this.element, rows[chosen]);
    if (hadFocus) rows[chosen].firstChild.focus({ preventScroll: true });
  }
}
