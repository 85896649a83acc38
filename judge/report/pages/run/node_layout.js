// Gives each node an `x` and a `y`, and marks the links that the layout itself follows.

const NODE_HEIGHT = 32;
const TAG_HEIGHT = 18;
const SHORT_ROW = 5;
const nodeWidth = (node) => Math.max(NODE_HEIGHT, [...node.label].length * 7.9 + 16);

// Those that nothing leads to, then all, so that a cycle has a start too.
function startsOf(nodes, linksOf) {
  const reached = new Set(
    [...nodes.values()].flatMap((node) => linksOf(node).map((link) => link.to)),
  );
  return [...[...nodes.values()].filter((node) => !reached.has(node.ref)), ...nodes.values()];
}

function layOutTree(nodes, isBinary) {
  const levelHeight = isBinary ? 58 : 54;
  const placed = new Set();
  let edge = 0;
  const take = (node, gap) => {
    node.x = edge + nodeWidth(node) / 2;
    edge += nodeWidth(node) + gap;
  };
  const place = (node, level) => {
    node.y = level * levelHeight;
    const own = node.links.filter((link) => {
      link.isMain = nodes.has(link.to) && !placed.has(link.to);
      return link.isMain && placed.add(link.to);
    });
    // A trie's node shows the letter that leads to it.
    for (const { name, to } of isBinary ? [] : own)
      nodes.get(to).label = `${name} ${nodes.get(to).label}`.trim();
    const below = (links) => links.forEach((link) => place(nodes.get(link.to), level + 1));
    if (isBinary) {
      below(own.filter((link) => link.name === "left"));
      take(node, -2);
      below(own.filter((link) => link.name !== "left"));
    } else if (own.length) {
      const start = edge;
      below(own);
      node.x = (nodes.get(own[0].to).x + nodes.get(own.at(-1).to).x) / 2;
      edge = Math.max(edge, start + nodeWidth(node) + 18);
    } else take(node, 18);
  };
  for (const root of startsOf(nodes, (node) => node.links)) {
    if (placed.has(root.ref)) continue;
    placed.add(root.ref);
    place(root, 0);
    edge += 36;
  }
}

// A row for each stretch. Where two lists join, the longer keeps the tail that they share.
function layOutChains(nodes) {
  const placed = new Set();
  const follow = (node) => {
    const row = new Set();
    for (; node && !placed.has(node) && !row.has(node); node = nodes.get(node.links[0]?.to))
      row.add(node);
    return [...row];
  };
  const starts = startsOf(nodes, (node) => node.links.slice(0, 1));
  const heads = starts.slice(0, starts.length - nodes.size);
  heads.sort((a, b) => follow(b).length - follow(a).length || b.ref - a.ref);
  const oldestFirst = [...nodes.values()].sort((a, b) => a.ref - b.ref);
  const pitch = Math.max(...oldestFirst.map(nodeWidth)) + 34;
  const rows = [];
  for (const start of [...heads, ...oldestFirst]) {
    const row = follow(start);
    if (!row.length) continue;
    const joined = nodes.get(row.at(-1).links[0]?.to);
    const first = placed.has(joined) ? Math.max(0, joined.x / pitch - row.length) : 0;
    for (const [at, node] of row.entries()) {
      placed.add(node);
      node.x = (first + at) * pitch;
      for (const link of node.links) {
        link.isSecond = link !== node.links[0];
        link.isMain = link.to && link.to === row[link.isSecond ? at - 1 : at + 1]?.ref;
      }
    }
    rows.push(row);
  }
  const age = (row) => Math.min(...row.map((node) => node.ref));
  // Nodes that are not linked up yet share a row.
  const isLoose = (row) => row.every((node) => !node.links[0]?.to);
  const packed = [];
  for (const row of rows.sort((a, b) => age(a) - age(b))) {
    const last = packed.at(-1);
    const column = last && Math.round(last.at(-1).x / pitch) + 1;
    if (isLoose(row) && column < SHORT_ROW && !last.at(-1).links[0]?.to) {
      row[0].x = column * pitch;
      last.push(row[0]);
    } else packed.push(row);
  }
  let y = 0;
  for (const row of packed) {
    y += TAG_HEIGHT * Math.max(2, ...row.map((node) => node.tags.length));
    for (const node of row) node.y = y;
    y +=
      NODE_HEIGHT +
      (row.some((node) => node.links.some((link) => link.to && !link.isMain)) ? 30 : 10);
  }
}

// A ring for each connected part, such as a graph and its copy.
function layOutGraph(nodes) {
  const left = new Set(nodes.values());
  const areLinked = (a, b) => a.links.some((link) => link.to === b.ref);
  let edge = 0;
  for (const start of left) {
    const part = new Set([start]);
    for (const node of part) {
      left.delete(node);
      for (const other of left)
        if (areLinked(node, other) || areLinked(other, node)) part.add(other);
    }
    const ring = [...part].sort((a, b) => a.label.localeCompare(b.label, "en", { numeric: true }));
    const radius = ring.length === 1 ? 0 : Math.max(48, ring.length * 14);
    for (const [at, node] of ring.entries()) {
      const angle = (2 * Math.PI * (at - 0.5)) / ring.length;
      [node.x, node.y] = [edge + radius * (1 + Math.sin(angle)), -radius * Math.cos(angle)];
      for (const link of node.links) link.isMain = link.to !== node.ref;
    }
    edge += 2 * radius + 64;
  }
}

function layOutNodes({ form, nodes }) {
  if (form === "chain") layOutChains(nodes);
  else if (form === "graph") layOutGraph(nodes);
  else layOutTree(nodes, form === "tree");
}
