// A board or a grid on a canvas.

const SHADED = 1;
const BLOCKED = 2;
const LARGEST_CELL = 56;
const SMALLEST_CELL_WITH_TEXT = 15;
const FLOOD_HUES = [210, 150, 285, 185, 330, 95, 245];
const CELL_COLOURS = [
  "card",
  "square",
  "ink",
  "muted",
  "accent",
  "done",
  "done-alt",
  "far",
  "far-edge",
  "queued",
  "queued-edge",
  "path",
  "path-fill",
  "wall",
  "shade",
];

async function unpackLayers(packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const numbers = new Uint16Array(await new Response(stream).arrayBuffer());
  const area = numbers.length / 3;
  const [found, taken, ground] = [0, 1, 2].map((layer) =>
    numbers.subarray(layer * area, (layer + 1) * area),
  );
  return { found, taken, ground };
}

class CellsView {
  constructor(trace, layers, stage) {
    Object.assign(this, { trace, stage, drawing: trace.drawing, ...layers });
    this.canvas = stage.appendChild(element("canvas", ""));
    this.canvas.setAttribute("role", "img");
    this.canvas.setAttribute("aria-labelledby", "caption");
    this.pen = this.canvas.getContext("2d");
    this.pathCells = new Set(this.drawing.path);
    this.index = 0;
    this.fit();
    const refit = () => {
      this.fit();
      this.show(this.index);
    };
    addEventListener("resize", refit);
    document.addEventListener("themechange", refit);
  }

  get legend() {
    return [
      ...(this.trace.search === "two-ended" ? [["far", "done, from the goal"]] : []),
      ...(this.ground.includes(BLOCKED) ? [["wall", this.trace.words.blocked]] : []),
      ...(this.ground.includes(SHADED) ? [["shaded", this.trace.words.shaded]] : []),
    ];
  }

  get summary() {
    const { block } = this.drawing;
    return block > 1
      ? `Each dot stands for ${figure(block)} × ${figure(block)} ${this.trace.words.states}.`
      : "";
  }

  fit() {
    const { width, height, block } = this.drawing;
    const room = (margin) =>
      Math.min(
        LARGEST_CELL,
        (this.stage.clientWidth - margin) / width,
        Math.max(380, innerHeight - 370) / height,
      );
    this.detailed = block === 1 && room(26) >= SMALLEST_CELL_WITH_TEXT;
    this.margin = this.detailed ? 26 : 8;
    this.size = this.detailed ? Math.floor(room(26)) : room(16);
    const extra = this.detailed ? this.margin : 2 * this.margin;
    const [across, down] = [width, height].map((cells) => Math.floor(cells * this.size + extra));
    Object.assign(this.canvas, {
      width: across * devicePixelRatio,
      height: down * devicePixelRatio,
    });
    Object.assign(this.canvas.style, { width: `${across}px`, height: `${down}px` });
    this.pen.setTransform(
      devicePixelRatio,
      0,
      0,
      devicePixelRatio,
      this.margin * devicePixelRatio,
      this.margin * devicePixelRatio,
    );
    Object.assign(this.pen, {
      textAlign: "center",
      textBaseline: "middle",
      lineJoin: "round",
      lineCap: "round",
      imageSmoothingEnabled: this.size < 3,
    });
    this.colours = resolvedColours(CELL_COLOURS);
    this.doneColours = this.coloursByFrame();
  }

  // Bands of two shades make the rings visible. Each flood has a hue of its own.
  coloursByFrame() {
    const { frames, search } = this.trace;
    const dark = Number(this.colours.card.match(/\d+/)[0]) < 128;
    const ringsPerBand = Math.ceil((frames.at(-1).ring + 1) / 32);
    return frames.map((frame) => {
      const odd = Math.floor(frame.ring / ringsPerBand) % 2;
      if (search === "floods")
        return `hsl(${FLOOD_HUES[(frame.flood + 6) % 7]} ${dark ? "42% 33%" : "65% 80%"})`;
      return this.colours[frame.side ? "far" : odd ? "done-alt" : "done"];
    });
  }

  show(index) {
    this.index = index;
    const frame = this.trace.frames[index];
    const finished = frame.kind === "end";
    this.pen.clearRect(
      -this.margin,
      -this.margin,
      this.canvas.width / devicePixelRatio + 1,
      this.canvas.height / devicePixelRatio + 1,
    );
    const current = frame.kind === "take" ? this.drawing.cell_of[frame.current] : undefined;
    if (this.detailed) this.paintCells(current, finished);
    else this.paintDots();
    if (current !== undefined) this.drawLooks(frame, current);
    if (finished) this.stroke(this.drawing.path, this.colours.path, Math.max(2.5, this.size / 9));
    this.drawMarks();
    if (this.detailed) this.writeText(current);
  }

  colourOf(cell) {
    if (this.ground[cell] === BLOCKED) return this.colours.wall;
    if (this.taken[cell] <= this.index) return this.doneColours[this.taken[cell]];
    if (this.found[cell] <= this.index)
      return this.colours[this.size < 5 ? "queued-edge" : "queued"];
    if (this.ground[cell] === SHADED && !this.detailed) return this.colours.shade;
    const { width, left, top } = this.drawing;
    const light =
      this.trace.layout === "board" &&
      this.detailed &&
      ((cell % width) + Math.floor(cell / width) + left + top) & 1;
    return this.colours[light ? "card" : "square"];
  }

  centre(cell) {
    const { width } = this.drawing;
    return [((cell % width) + 0.5) * this.size, (Math.floor(cell / width) + 0.5) * this.size];
  }

  paintCells(current, finished) {
    const { pen, size, colours } = this;
    this.found.forEach((_, cell) => {
      const [x, y] = this.centre(cell);
      const square = (inset) => {
        pen.beginPath();
        pen.roundRect(
          x - size / 2 + inset,
          y - size / 2 + inset,
          size - 2 * inset,
          size - 2 * inset,
          size / 9,
        );
      };
      const onPath = finished && this.pathCells.has(cell);
      pen.fillStyle =
        cell === current ? colours.accent : onPath ? colours["path-fill"] : this.colourOf(cell);
      square(0.75);
      pen.fill();
      if (this.ground[cell] === SHADED) {
        Object.assign(pen, { strokeStyle: colours.shade, lineWidth: Math.max(1.5, size / 14) });
        square(1 + pen.lineWidth / 2);
        pen.stroke();
      }
    });
  }

  // A pixel for each cell, stretched: far quicker than a hundred thousand rectangles.
  paintDots() {
    const { width, height } = this.drawing;
    const sheet = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    const pixels = new Map();
    const pixelOf = (colour) => {
      if (!pixels.has(colour)) {
        sheet.fillStyle = colour;
        sheet.fillRect(0, 0, 1, 1);
        pixels.set(colour, new Uint32Array(sheet.getImageData(0, 0, 1, 1).data.buffer)[0]);
      }
      return pixels.get(colour);
    };
    const image = sheet.createImageData(width, height);
    const dots = new Uint32Array(image.data.buffer);
    for (let cell = 0; cell < dots.length; cell++) dots[cell] = pixelOf(this.colourOf(cell));
    sheet.putImageData(image, 0, 0);
    this.pen.drawImage(sheet.canvas, 0, 0, width * this.size, height * this.size);
  }

  drawLooks(frame, current) {
    for (const [id, outcome] of frame.looks) {
      const cell = this.drawing.cell_of[id];
      if (cell !== undefined && ["new", "cheaper", "met"].includes(outcome)) {
        this.stroke([current, cell], this.colours.accent, 1.5);
        if (this.detailed) this.disc(cell, this.colours.queued, this.colours.accent, 1.5);
      }
    }
  }

  drawMarks() {
    const { colours, drawing } = this;
    const finished = this.trace.frames[this.index].kind === "end";
    if (finished && this.detailed) {
      for (const cell of drawing.path) this.disc(cell, colours["path-fill"], colours.path, 1.5);
    }
    for (const cell of drawing.starts) this.disc(cell, colours.card, colours.accent, 2.5);
    for (const cell of drawing.goals) {
      this.disc(cell, colours.card, colours.path, 1.5, 3);
      this.disc(cell, colours.card, colours.path, 1.5);
    }
  }

  disc(cell, fill, outline, lineWidth, grow = 0) {
    const { pen } = this;
    Object.assign(pen, { fillStyle: fill, strokeStyle: outline, lineWidth });
    pen.beginPath();
    pen.arc(...this.centre(cell), Math.max(4, this.size * 0.35) + grow, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
  }

  stroke(cells, colour, lineWidth) {
    const { pen } = this;
    Object.assign(pen, { strokeStyle: colour, lineWidth });
    pen.beginPath();
    for (const cell of cells) pen.lineTo(...this.centre(cell));
    pen.stroke();
  }

  writeText(current) {
    const { pen, size, colours, drawing } = this;
    const marked = new Set([...drawing.starts, ...drawing.goals]);
    // With weights, a cost is not final until its cell leaves the queue.
    const settled = this.trace.weighted ? this.taken : this.found;
    settled.forEach((frame, cell) => {
      const known = frame <= this.index && this.trace.search !== "floods";
      pen.font = `${known ? 600 : 400} ${Math.max(10, size * 0.36)}px system-ui, sans-serif`;
      pen.fillStyle =
        cell === current && !marked.has(cell) ? colours.card : known ? colours.ink : colours.muted;
      const [x, y] = this.centre(cell);
      pen.fillText(
        known ? figure(drawing.costs[cell]) : (drawing.texts[cell] ?? ""),
        x,
        y + 1,
        size - 3,
      );
    });
    this.writeAxes();
  }

  writeAxes() {
    const { pen, size } = this;
    const { width, height, left, top } = this.drawing;
    const every = size < 24 ? 2 : 1;
    Object.assign(pen, { font: "11px system-ui, sans-serif", fillStyle: this.colours.muted });
    for (let column = 0; column < width; column++) {
      if ((left + column) % every === 0) pen.fillText(left + column, (column + 0.5) * size, -10);
    }
    for (let row = 0; row < height; row++) {
      const number = this.trace.layout === "board" ? -(top + row) : top + row;
      if (number % every === 0) pen.fillText(number, -13, (row + 0.5) * size, 24);
    }
  }
}
