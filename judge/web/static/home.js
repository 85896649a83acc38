// "/" goes to the search, and the arrows walk from there through the problems.
document.addEventListener("keydown", (event) => {
  const search = document.querySelector(".filters [type=search]");
  if (!search || event.ctrlKey || event.metaKey || event.altKey) return;
  const stops = [search, ...document.querySelectorAll(".problem-row")];
  const at = stops.indexOf(event.target), step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const target = event.key === "/" && at !== 0 ? search : step && at >= 0 && stops[at + step];
  if (!target) return;
  event.preventDefault();
  target.focus();
});
