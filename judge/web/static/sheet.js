// The buttons of sheet.py.
function sheetClicked(event, emit) {
  const button = event.target.closest("[data-do]");
  if (button) emit(button.dataset.do, button.dataset.value);
}

// A sheet is drawn afresh, with new buttons, so the keyboard's place is put back.
{
  let sheet, pressed;
  const keeper = new MutationObserver(() => {
    if (document.activeElement !== document.body) return;
    const again = sheet.querySelector(`[data-do="${pressed.do}"][data-value="${pressed.value}"]`);
    const target = again ?? sheet.querySelector("[data-focus]") ?? sheet.closest("[role=tabpanel]");
    target.focus({ preventScroll: true });
  });
  document.addEventListener("focusin", ({ target }) => {
    keeper.disconnect();
    [sheet, pressed] = [target.closest?.(".sheet"), target.dataset];
    if (sheet) keeper.observe(sheet, { childList: true });
  });
}

// A time in UTC, shown in the reader's own zone.
customElements.define("local-time", class extends HTMLElement {
  connectedCallback() {
    const time = new Date(this.dataset.utc ??= this.textContent);
    const year = time.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
    this.textContent = time.toLocaleString([], { year, month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
  }
});
