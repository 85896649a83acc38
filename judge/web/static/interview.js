// An interview's clock, which the server only starts.
setInterval(() => {
  for (const clock of document.querySelectorAll(".clock[data-ends]")) {
    const left = Math.max(0, Math.round((clock.dataset.ends - Date.now()) / 1000));
    const shown = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (clock.textContent !== shown) clock.textContent = shown;
    clock.toggleAttribute("data-short", left <= 300);
  }
}, 200);

// The server's message may come before the element that it names is drawn.
function focusWhenShown(selector, framesLeft = 60) {
  const found = document.querySelector(selector);
  if (found) found.focus();
  else if (framesLeft) requestAnimationFrame(() => focusWhenShown(selector, framesLeft - 1));
}
