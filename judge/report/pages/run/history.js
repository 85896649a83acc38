// A recording holds only what changes. This gives the whole state at any step, in either direction.

const isRef = (value) => value?.ref !== undefined;
const isSame = (a, b) => a === b || JSON.stringify(a) === JSON.stringify(b);

class RunHistory {
  constructor(run) {
    Object.assign(this, { steps: run.steps, indexing: run.indexing, last: run.steps.length - 1 });
    // For each object, the steps at which it changed.
    this.changes = new Map();
    this.scopes = [];
    this.output = "";
    let [frames, globals] = [[], {}];
    for (const [index, step] of this.steps.entries()) {
      frames = Object.assign([...frames], step.frames);
      globals = step.globals ?? globals;
      this.output += step.printed ?? "";
      this.scopes.push({
        stack: frames.slice(0, step.depth),
        globals,
        printed: this.output.length,
      });
      for (const number of Object.keys(step.objects ?? {}).map(Number)) {
        if (!this.changes.has(number)) this.changes.set(number, []);
        this.changes.get(number).push(index);
      }
    }
  }

  at(index) {
    return new RunMoment(this, index);
  }

  objectAt(number, index) {
    const changes = this.changes.get(number) ?? [];
    let [low, high] = [0, changes.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (changes[middle] <= index) low = middle + 1;
      else high = middle;
    }
    return low ? this.steps[changes[low - 1]].objects[number] : undefined;
  }

  // The nearest step in that direction that passes the test, if there is one.
  find(from, direction, test) {
    for (let index = from + direction; this.steps[index]; index += direction) {
      if (test(this.steps[index])) return index;
    }
  }
}

class RunMoment {
  constructor(history, index) {
    Object.assign(this, { history, index, step: history.steps[index] }, history.scopes[index]);
    // Nothing counts as changed as the judge makes a call.
    this.isFresh = index === 0 || (this.step.event === "call" && this.step.depth === 1);
  }

  object = (value) => (isRef(value) ? this.history.objectAt(value.ref, this.index) : undefined);

  get before() {
    return this.isFresh ? this : (this.earlier ??= this.history.at(this.index - 1));
  }

  lineOf(depth) {
    return this.stack[depth + 1]?.called_from ?? this.step.line;
  }

  // Of a name such as `self.heap`, as the frame at that depth sees it.
  valueOf(path, depth) {
    const [name, ...attributes] = path.split(".");
    const scope = [this.stack[depth].variables, this.globals].find((each) =>
      Object.hasOwn(each, name),
    );
    return attributes.reduce((owner, each) => fieldOf(this.object(owner), each), scope?.[name]);
  }
}

function fieldOf(object, name) {
  return object?.items[object.keys.indexOf(name)];
}
