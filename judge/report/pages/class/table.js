const table = document.getElementById("grades");
const alphabet = new Intl.Collator(undefined, { numeric: true });

function compareCells(one, other) {
  if (one.dataset.number === undefined) return alphabet.compare(one.textContent, other.textContent);
  // Blank grades come first, since they wait for a decision.
  const value = (cell) => (cell.dataset.number === "" ? -1 : Number(cell.dataset.number));
  return value(one) - value(other);
}

for (const heading of table.tHead.rows[0].cells) {
  heading.querySelector("button").addEventListener("click", () => {
    const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    for (const each of table.tHead.rows[0].cells) each.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", direction === 1 ? "ascending" : "descending");
    const column = heading.cellIndex;
    const rows = [...table.tBodies[0].rows];
    rows.sort((one, other) => direction * compareCells(one.cells[column], other.cells[column]));
    table.tBodies[0].append(...rows);
  });
}

function openStudent(hash) {
  const linked = document.getElementById(hash.slice(1));
  if (linked instanceof HTMLDetailsElement) linked.open = true;
}
// A second click on one link changes no hash.
addEventListener("click", (event) => openStudent(event.target.closest("a[href^='#']")?.hash ?? ""));
addEventListener("hashchange", () => openStudent(location.hash));
openStudent(location.hash);
