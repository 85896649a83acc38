// `actions()` gives what each key does just now, under names such as "o" or "Shift+ArrowLeft".

function listenForKeys(target, actions) {
  // Space presses a control that was reached with Tab. A click leaves the focus on one too,
  // but there Space should still play.
  let cameByTab = false;
  target.addEventListener("pointerdown", () => (cameByTab = false), true);
  const actionOf = (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const control = event.key === " " ? "button, summary, select" : "select";
    if (cameByTab && event.target.matches(control)) return;
    const isNamed = event.key.length > 1;
    return actions()[
      isNamed ? (event.shiftKey ? "Shift+" : "") + event.key : event.key.toLowerCase()
    ];
  };
  target.addEventListener("keydown", (event) => {
    cameByTab ||= event.key === "Tab";
    const action = actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
  // Firefox presses a button as Space comes up.
  target.addEventListener("keyup", (event) => actionOf(event) && event.preventDefault());
}
