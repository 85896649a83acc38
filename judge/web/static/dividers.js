// The problem page's dividers move by dragging or by arrow keys, and stay where they were left.
{
  const root = document.documentElement;
  const SHARES = { vertical: "--statement-share", horizontal: "--editor-share" };
  const LEAST = 20, MOST = 80, STEP = 4;
  const shareOf = (divider) => Number(getComputedStyle(root).getPropertyValue(SHARES[divider.ariaOrientation]));
  const move = (divider, share) => {
    const name = SHARES[divider.ariaOrientation];
    divider.ariaValueNow = Math.round(Math.min(MOST, Math.max(LEAST, share)));
    root.style.setProperty(name, divider.ariaValueNow);
    preferences.set(name, divider.ariaValueNow);
  };
  for (const name of Object.values(SHARES)) root.style.setProperty(name, preferences.get(name));

  document.addEventListener("focusin", ({ target }) => {
    if (target.matches(".divider")) target.ariaValueNow = shareOf(target);
  });
  document.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -STEP, ArrowUp: -STEP, ArrowRight: STEP, ArrowDown: STEP }[event.key];
    if (!step || !event.target.matches(".divider")) return;
    event.preventDefault();
    move(event.target, shareOf(event.target) + step);
  });
  document.addEventListener("pointerdown", (event) => {
    if (!event.target.matches(".divider")) return;
    event.preventDefault();
    event.target.setPointerCapture(event.pointerId);
  });
  document.addEventListener("pointermove", ({ target, pointerId, x, y }) => {
    if (!target.matches?.(".divider") || !target.hasPointerCapture(pointerId)) return;
    const area = target.parentElement.getBoundingClientRect();
    const isVertical = target.ariaOrientation === "vertical";
    move(target, 100 * (isVertical ? (x - area.left) / area.width : (y - area.top) / area.height));
  });
}
