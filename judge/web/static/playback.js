// The players of playback_pane.py. Each starts when it is first shown, since it measures the page.
customElements.define("run-playback", class extends HTMLElement {
  connectedCallback() {
    this.views = Object.fromEntries([...this.querySelectorAll("[data-shows]")].map((each) => [each.dataset.shows, each]));
    this.onclick = (event) => event.target.dataset.view && this.show(event.target.dataset.view);
    this.ending = new AbortController();
    document.addEventListener("themechange", () => this.passOnTheme(), { signal: this.ending.signal });
    this.visibility = new ResizeObserver(() => {
      if (!this.offsetWidth) this.player?.pause();
      else if (!this.shown) this.start();
    });
    this.visibility.observe(this);
  }

  disconnectedCallback() {
    this.visibility.disconnect();
    this.ending.abort();
    this.player?.unmount();
  }

  start() {
    const [first] = Object.keys(this.views);
    if (!first) return;
    this.shown = first;
    requestAnimationFrame(() => {
      this.show(first);
      // So that the arrows work at once. Not from a tab, whose arrows are its own, or from typing.
      if (document.activeElement.matches("body, [data-do], [role=tabpanel]")) {
        this.views[first].focus({ preventScroll: true });
        this.closest(".tabs").scrollIntoView({ block: "nearest" });
      }
    });
  }

  show(name) {
    const { run, search } = this.views;
    this.shown = name;
    this.player?.pause();
    for (const [each, view] of Object.entries(this.views)) view.hidden = each !== name;
    for (const button of this.querySelectorAll("[data-view]")) button.ariaPressed = button.dataset.view === name;
    if (name === "run" && !this.player) {
      this.player = mountRun(run, JSON.parse(run.dataset.recording));
      listenForKeys(run, () => this.player.keys);
    } else if (name === "search" && !search.srcdoc) {
      search.onload = () => {
        const { body } = search.contentDocument;
        new search.contentWindow.ResizeObserver(() => { search.style.height = `${body.offsetHeight}px`; }).observe(body);
        this.passOnTheme();
      };
      search.srcdoc = JSON.parse(search.dataset.page);
    }
  }

  passOnTheme() {
    const inner = this.views.search?.contentDocument, { theme } = document.documentElement.dataset;
    if (!inner || !theme) return;
    inner.documentElement.dataset.theme = theme;
    inner.dispatchEvent(new Event("themechange"));
  }
});
