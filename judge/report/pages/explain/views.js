// The solution's run and the correct search. Each starts when it is first shown, since it measures the page.

{
  const starters = {
    run: () => mountRun(byId("run"), JSON.parse(byId("recording").textContent)),
    search: () => startSearch(),
  };
  const names = Object.keys(starters).filter((name) => byId(name));
  const players = {};
  let shown;

  const show = async (name) => {
    players[shown]?.pause?.();
    shown = name;
    for (const each of names) {
      byId(each).hidden = each !== name;
      byId(`show-${each}`)?.setAttribute("aria-pressed", each === name);
    }
    players[name] = await (players[name] ??= starters[name]());
  };

  for (const name of names) byId(`show-${name}`)?.addEventListener("click", () => show(name));
  listenForKeys(document, () => players[shown]?.keys ?? {});
  const failedCall = document.querySelector(".method-calls .failed");
  if (failedCall) failedCall.closest(".method-calls").scrollTop = failedCall.offsetTop - 60;
  if (names.length) show(names[0]);
}
