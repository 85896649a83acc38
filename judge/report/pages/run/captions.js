// What to say of a step. Each gives a list of text and elements.

const MAX_NAMED_CHANGES = 4;
const asCode = (text) => element("code", "", text);
const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

class RunCaptions {
  constructor(recording, history, placeOf) {
    Object.assign(this, { recording, history, placeOf });
    this.yieldLines = new Set(
      history.steps.filter((step) => step.event === "yield").map((step) => step.line),
    );
  }

  functionName(frame) {
    return frame.scope ? spelt(frame.function) : "the program";
  }

  // With the arguments that it was called with, if `moment` is at its call.
  call(frame, moment, room) {
    if (!frame.scope) return this.functionName(frame);
    const given = frame.parameters.filter(
      (name) => name !== "self" && Object.hasOwn(frame.variables, name),
    );
    const texts = given.map((name) =>
      valueText(frame.variables[name], moment.object, room / given.length),
    );
    return `${this.functionName(frame)}(${texts.join(", ")})`;
  }

  story(moment, changed) {
    const { step, stack, before } = moment;
    const frame = stack.at(-1);
    const name = () => asCode(this.functionName(frame));
    const value = () => asCode(valueText(step.value, moment.object));
    const names = changed
      .slice(0, MAX_NAMED_CHANGES)
      .flatMap((each) => [", ", asCode(spelt(each))])
      .slice(1);
    const more =
      changed.length > MAX_NAMED_CHANGES ? ` and ${changed.length - MAX_NAMED_CHANGES} more` : "";
    const line = this.lineJustRun(moment);
    const effects =
      changed.length && line
        ? [`${capitalised(this.placeOf(line))} changed `, ...names, `${more}. `]
        : [];
    const isPassing = before.step.event === "raise" && before.step.depth > step.depth;
    const told = {
      call: () => [
        step.depth === 1 && step.call_number
          ? `Call ${step.call_number.toLocaleString("en")}: `
          : "",
        asCode(this.call(frame, moment, 70)),
        this.yieldLines.has(step.line) ? " resumes." : " starts.",
      ],
      line: () => [`${capitalised(this.placeOf(step.line))} is next.`],
      return: () => [name(), " returns ", value(), "."],
      yield: () => [name(), " yields ", value(), "."],
      raise: () =>
        isPassing
          ? [asCode(spelt(step.error ?? "")), ` reaches ${this.placeOf(step.line)}.`]
          : [`${capitalised(this.placeOf(step.line))} raises `, asCode(spelt(step.error ?? ""))],
      end: () => ["The program ends."],
    };
    return [...effects, ...told[step.event]()];
  }

  // In the innermost frame.
  lineJustRun({ before, step, stack, isFresh }) {
    const depth = step.depth - 1;
    if (isFresh || before.stack[depth]?.number !== stack[depth].number) return 0;
    return before.step.event === "call" ? 0 : before.lineOf(depth);
  }

  ending() {
    const steps = counted(this.history.steps.length, "step");
    const cuts = {
      too_long: `The recording is cut after ${steps}. The run went on.`,
      too_deep: `The recording is cut after ${steps}, with calls ${this.history.steps.at(-1).depth} deep. The run went on.`,
      stopped: `The recording ends after ${steps}: the next line reached a limit of time, memory or output.`,
    };
    return cuts[this.recording.run.ending] ?? "";
  }

  departure(moment) {
    const found = this.recording.departure;
    const { kind, own = null, repaired = null, repaired_objects: objects = {} } = found;
    const mine = () => asCode(valueText(own, moment.object, 70));
    const theirs = () => asCode(valueText(repaired, (value) => objects[value?.ref], 70));
    const path = (parts) => asCode(this.path(parts, moment));
    const told = {
      value: () =>
        mine().textContent === theirs().textContent
          ? [path(found.path), " differs from the repaired run's, further in than is shown."]
          : [path(found.path), " is ", mine(), ". In the repaired run it is ", theirs(), "."],
      unset: () => [path(found.path), " is not set. In the repaired run it is ", theirs(), "."],
      missing: () => [path(found.path), " is ", mine(), ". In the repaired run it is not set yet."],
      shared: () => [
        path(found.path),
        " is the very same object as ",
        path(found.other_path),
        ". In the repaired run they are two.",
      ],
      separate: () => [
        path(found.path),
        " and ",
        path(found.other_path),
        " are two objects. In the repaired run they are one.",
      ],
      result: () => ["The result is ", mine(), ". In the repaired run it is ", theirs(), "."],
      output: () => ["Your code printed ", mine(), ". The repaired run printed ", theirs(), "."],
      flow: () => [
        `Your code ${this.move(moment.step.event, moment.step.line)}. `,
        `The repaired run ${this.move(found.repaired_event, found.repaired_line)}.`,
      ],
    };
    return told[kind]();
  }

  move(event, line) {
    const place = line ? this.placeOf(line) : "a line of its own";
    const moves = {
      line: `goes to ${place}`,
      call: `calls the function on ${place}`,
      raise: "raises an error",
    };
    return moves[event] ?? (event === "end" ? "has ended" : `${event}s`);
  }

  path(parts, moment) {
    const text = ([kind, key]) => {
      if (kind === "item") return `[${valueText(key, moment.object, 30)}]`;
      return `${kind === "attribute" ? "." : ""}${spelt(String(key))}`;
    };
    const start = parts?.[0]?.[0] === "name" ? "" : "the result";
    return shortened(start + (parts ?? []).map(text).join(""), 80);
  }
}
