// The tabs of tabs.py. A tab gets the event "shown".
function showTab(tab) {
  // In a narrow window, the results are below the editor.
  tab.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (tab.ariaSelected === "true") return;
  for (const each of tab.parentElement.querySelectorAll("[role=tab]")) {
    each.ariaSelected = each === tab;
    each.tabIndex = each === tab ? 0 : -1;
    document.getElementById(each.getAttribute("aria-controls")).hidden = each !== tab;
  }
  tab.dispatchEvent(new Event("shown"));
}

document.addEventListener("click", (event) => {
  const tab = event.target.closest(".tab-list > [role=tab]");
  if (tab) showTab(tab);
});

document.addEventListener("keydown", (event) => {
  if (!event.target.matches(".tab-list > [role=tab]") || event.altKey || event.metaKey) return;
  const tabs = [...event.target.parentElement.querySelectorAll("[role=tab]")];
  const at = tabs.indexOf(event.target);
  const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  tabs.at(to).focus();
  showTab(tabs.at(to));
});
