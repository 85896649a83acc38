// The box of cases_pane.py. Its text outlasts a reload, and the server hears of it as "typed".
customElements.define("case-box", class extends HTMLElement {
  connectedCallback() {
    const box = this.querySelector("textarea"), { draft, most } = this.dataset;
    const tell = () => {
      const detail = box.value.length > most ? null : box.value.toWellFormed();
      const tab = document.querySelector(`[aria-controls="${this.closest("[role=tabpanel]")?.id}"]`);
      tab?.toggleAttribute("data-has-cases", Boolean(box.value.trim()));
      this.dispatchEvent(new CustomEvent("typed", { detail, bubbles: true }));
    };
    const changed = () => {
      // The browser's store is small, and unsaved code needs it more.
      preferences.set(draft, box.value.length > most ? "" : box.value);
      tell();
    };
    box.value = preferences.get(draft) ?? "";
    box.oninput = changed;
    this.querySelector("[data-clear]").onclick = () => {
      box.focus();
      box.select();
      // Unlike setting the value, this can be undone.
      document.execCommand("delete");
    };
    if (box.value) queueMicrotask(tell);
  }
});
