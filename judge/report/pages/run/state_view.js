// The variables of one frame: small values in a row, and a figure for each structure.

const ACTIVITY = [".is-written", ".is-changed", ".has-moved"];

class StateView {
  constructor(kinds) {
    this.kinds = kinds;
    this.tags = new PointerTags();
    this.order = new Map();
    this.variables = element("dl", "run-variables");
    this.figures = element("div", "run-figures");
    this.element = element("div", "run-scroll", this.variables, this.figures);
    this.element.tabIndex = 0;
  }

  // Gives the names of what changed.
  show(moment, depth) {
    const scene = new Scene(moment, depth, this.kinds);
    const nodes = new NodeGroups(scene);
    const isNode = (entry) => nodes.groupOf.has(entry.value?.ref);
    const isContainer = ({ name, value, isOuter }) => {
      if (isRef(value))
        return !isNode({ value }) && moment.object(value) && moment.object(value).kind !== "object";
      return !isOuter && scene.indexed.has(name) && stringOf(value) !== undefined;
    };
    const own = scene.entries.filter((entry) => !entry.isOuter);
    const ownNames = new Set(own.map((entry) => entry.name));
    const pointers = scene.entries.filter((e) => isNode(e) && !(e.isOuter && ownNames.has(e.name)));
    if (isNode(moment.step)) pointers.push({ name: moment.step.event, value: moment.step.value });

    const figures = [
      ...[...nodes.groups.values()].map((group) => this.nodeFigure(group, pointers, nodes.held)),
      ...this.containerFigures(scene, scene.entries.filter(isContainer)),
    ];
    const pointing = new Set([...scene.pointers, ...pointers].map((each) => each.name));
    const small = own.filter((entry) => !isContainer(entry));
    this.variables.replaceChildren(
      ...small.map((e) => this.variable(scene, e, pointing.has(e.name))),
    );
    this.replaceFigures(figures);

    const isAltered = ({ value }) =>
      scene.differs(value, value) ||
      moment
        .object(value)
        ?.items.some((each) => !isNode({ value: each }) && scene.differs(each, each));
    return own.filter((entry) => entry.isChanged || isAltered(entry)).map((entry) => entry.name);
  }

  variable(scene, entry, isPointer) {
    const isReplaced = entry.isChanged && entry.was !== undefined;
    const old = () => element("del", "", valueText(entry.was, scene.moment.before.object, 24));
    const made = element(
      "div",
      entry.isChanged ? "is-changed" : "",
      element("dt", "", isPointer ? this.tags.tag(entry) : spelt(entry.name), ...this.place(entry)),
      element(
        "dd",
        "",
        element("span", "run-value", scene.text(entry.value, 80)),
        ...(isReplaced ? [old()] : []),
      ),
    );
    made.dataset.name = entry.name;
    return made;
  }

  place(entry) {
    return entry.place ? [element("small", "", spelt(entry.place))] : [];
  }

  // One for each object, under all its names. The first to be shown stays first, so that none moves.
  containerFigures(scene, entries) {
    const drawer = new ContainerDrawer(scene, this.tags);
    const named = new Map();
    for (const entry of entries) {
      const identity = scene.identity(entry.name, entry.value);
      const aliases = named.get(identity) ?? [];
      if (!entry.isOuter || !aliases.length) named.set(identity, [...aliases, entry]);
    }
    const rank = ([{ name }]) =>
      this.order.get(name) ?? this.order.set(name, this.order.size).get(name);
    const ranked = [...named.values()].map((aliases) => [rank(aliases), aliases]);
    return ranked
      .sort(([a], [b]) => a - b)
      .map(([, aliases]) => {
        const [drawing, size] = drawer.draw(aliases[0]);
        const names = aliases.map((each) => spelt(each.name)).join(" = ");
        const made = this.figure(names, size, drawing, ...this.place(aliases[0]));
        made.dataset.name = aliases[0].name;
        return made;
      });
  }

  nodeFigure(group, pointers, held) {
    const drawing = new NodeFigure(group, pointers, held, this.tags).draw();
    const size = `${counted(group.nodes.size, "node")}${group.isCut ? ", and more that are not shown" : ""}`;
    const made = this.figure(spelt(group.type), `${FORM_NAMES[group.form]} · ${size}`, drawing);
    made.dataset.form = group.form;
    return made;
  }

  figure(name, size, drawing, ...remarks) {
    const caption = element(
      "figcaption",
      "",
      element("code", "", name),
      element("span", "", size),
      ...remarks,
    );
    return element("figure", "", caption, element("div", "run-drawing", drawing));
  }

  // A figure stays scrolled as it was, unless something happens out of view.
  replaceFigures(figures) {
    const nameOf = (figure) => figure.querySelector("figcaption code").textContent;
    const position = ({ lastChild: drawing }) => [drawing.scrollLeft, drawing.scrollTop];
    const scrolled = new Map(
      [...this.figures.children].map((each) => [nameOf(each), position(each)]),
    );
    this.figures.replaceChildren(...figures);
    const activity = (part, selectors) =>
      selectors.map((each) => part.querySelector(each)).find(Boolean);
    for (const each of figures) {
      const earlier = scrolled.get(nameOf(each));
      if (earlier) each.lastChild.scrollTo(...earlier);
      const active = activity(each, earlier ? ACTIVITY : [...ACTIVITY, ".run-tag"]);
      if (active) scrollWithin(each.lastChild, active);
    }
    const active = activity(this.figures, ACTIVITY);
    if (active) scrollWithin(this.element, active, 0);
  }
}

// Unlike scrollIntoView, this never moves the page.
function scrollWithin(pane, part, wantedMargin = 40) {
  const [outer, inner] = [pane, part].map((each) => each.getBoundingClientRect());
  const margin = Math.min(wantedMargin, outer.height / 5);
  if (inner.top < outer.top + margin || inner.bottom > outer.bottom - margin) {
    pane.scrollTop += inner.top - outer.top - (outer.height - inner.height) / 2;
  }
  if (inner.left < outer.left || inner.right > outer.right) {
    pane.scrollLeft += inner.left - outer.left - (outer.width - inner.width) / 2;
  }
}
