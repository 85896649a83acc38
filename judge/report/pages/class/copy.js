for (const whole of document.querySelectorAll(".whole")) {
  const button = whole.querySelector("button");
  const box = whole.querySelector("textarea");
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(box.value);
      button.textContent = "Copied";
    } catch {
      // A course system's frame may forbid the clipboard.
      box.focus();
      box.select();
      button.textContent = "Now press Ctrl-C";
    }
  });
}
