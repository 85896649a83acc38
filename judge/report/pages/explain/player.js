// Moves through the frames: buttons, scrubber, keys and the clock.

const PLAYING_TIME = 14000;
const FEW_FRAMES = 40;
const BUTTON_OF_KEY = {
  " ": "play",
  Home: "first",
  End: "last",
  ArrowLeft: "back",
  ArrowRight: "forward",
  "Shift+ArrowLeft": "ring-back",
  "Shift+ArrowRight": "ring-forward",
};

class Player {
  constructor(frames, onFrame) {
    Object.assign(this, { frames, onFrame, index: 0, timer: null, last: frames.length - 1 });
    byId("pace").value = frames.length > FEW_FRAMES ? "ring" : "state";
    const moves = {
      first: () => 0,
      "ring-back": () => this.ringFrom(-1),
      back: () => this.index - 1,
      forward: () => this.index + 1,
      "ring-forward": () => this.ringFrom(1),
      last: () => this.last,
    };
    for (const [id, target] of Object.entries(moves)) {
      byId(id).addEventListener("click", () => this.jump(target()));
    }
    byId("scrubber").addEventListener("input", (event) => this.jump(event.target.valueAsNumber));
    byId("play").addEventListener("click", () => this.toggle());
    const pressing = ([key, button]) => [key, () => byId(button).click()];
    this.keys = Object.fromEntries(Object.entries(BUTTON_OF_KEY).map(pressing));
  }

  ringFrom(direction) {
    let index = this.index + direction;
    while (this.frames[index]?.closes === false) index += direction;
    return index;
  }

  jump(index) {
    this.pause();
    this.go(index);
  }

  go(index) {
    this.index = Math.max(0, Math.min(this.last, index));
    byId("scrubber").value = this.index;
    this.onFrame(this.index);
  }

  toggle() {
    if (this.timer !== null) return this.pause();
    if (this.index === this.last) this.go(0);
    byId("play").textContent = "Pause";
    byId("caption").setAttribute("aria-live", "off");
    this.schedule();
  }

  schedule() {
    const byRing = byId("pace").value === "ring";
    const stops = byRing ? this.frames.filter((frame) => frame.closes).length : this.frames.length;
    const delay = Math.max(byRing ? 60 : 250, Math.min(1100, PLAYING_TIME / stops));
    this.timer = setTimeout(() => {
      this.go(byRing ? this.ringFrom(1) : this.index + 1);
      if (this.index === this.last) this.pause();
      else this.schedule();
    }, delay);
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = null;
    byId("play").textContent = "Play";
    byId("caption").setAttribute("aria-live", "polite");
  }
}
