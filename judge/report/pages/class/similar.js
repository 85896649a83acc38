const similar = document.getElementById("similar");

similar.addEventListener("pointerover", (event) => {
  for (const each of similar.querySelectorAll(".pointed")) each.classList.remove("pointed");
  const line = event.target.closest("[data-partner]");
  if (!line) return;
  const side = line.closest(".side");
  const other = side.nextElementSibling ?? side.previousElementSibling;
  line.classList.add("pointed");
  other.querySelector(`[data-line="${line.dataset.partner}"]`)?.classList.add("pointed");
});
