// Opens on the finished search, which says the most at a glance. Play starts it over.

async function startSearch() {
  const trace = JSON.parse(byId("trace").textContent);
  const wording = new Wording(trace);
  const panels = new Panels(trace, wording);
  const view =
    trace.layout === "graph"
      ? new GraphView(trace, wording, byId("stage"))
      : new CellsView(trace, await unpackLayers(trace.drawing.layers), byId("stage"));

  const legend = [
    ["unseen", "not seen"],
    ["queued", "in the queue"],
    ["current", "just taken"],
    ["done", "done"],
    ...view.legend,
    ...(trace.path.length ? [["path", "path"]] : []),
    ...(["found", "unreachable"].includes(trace.ending) ? [["goal", "goal"]] : []),
  ];
  byId("legend").append(...legend.map(([status, text]) => element("li", `is-${status}`, text)));

  const skipsFrom = trace.frames.findIndex((frame) => frame.kind === "rings");
  const skipping =
    skipsFrom < 0
      ? ""
      : `The search is large, so after ${wording.count(trace.frames[skipsFrom - 1].taken)} each step covers a ring or more.`;
  byId("summary").textContent = `${skipping} ${view.summary}`.trim();
  byId("summary").hidden = !byId("summary").textContent;

  const player = new Player(trace.frames, (index) => {
    const frame = trace.frames[index];
    byId("phase").textContent = wording.phase(frame);
    byId("story").textContent = wording.story(index);
    byId("scrubber").setAttribute(
      "aria-valuetext",
      `${wording.phase(frame)}, ${wording.count(frame.seen)} seen`,
    );
    panels.show(frame);
    view.show(index);
  });
  player.go(player.last);
  return player;
}
