// What shows and matches, and where a finger would reach the first of it.
async (selector, words, aim) => {
  const wordsOf = (one) => `${one.ariaLabel ?? ""} ${one.textContent}`.replace(/\s+/g, " ").trim();
  const found = [...document.querySelectorAll(selector)].filter((one) => {
    const { width, height } = one.getBoundingClientRect();
    return width && height && one.checkVisibility({ visibilityProperty: true }) && RegExp(words).test(wordsOf(one));
  });
  const described = found.map((one) => ({
    box: one.getBoundingClientRect(),
    text: one.textContent,
    value: one.value,
    attributes: Object.fromEntries([...one.attributes].map(({ name, value }) => [name, value])),
  }));
  const [first] = found;
  if (!aim || !first || first.matches(":disabled, [aria-disabled=true]")) return described;

  const reachable = () => {
    const { x, y, width, height } = first.getBoundingClientRect();
    const shares = [0.5, 0.3, 0.7, 0.15, 0.85];
    const points = shares.flatMap((down) => shares.map((across) => [x + width * across, y + height * down]));
    const control = first.closest("button, a") ?? first;
    return points.map((point) => point.map(Math.round)).find((at) => control.contains(document.elementFromPoint(...at)));
  };
  const before = reachable();
  if (!before) first.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const moving = document
    .getAnimations()
    .some(({ playState, effect }) => {
      const ends = effect.getComputedTiming().endTime < Infinity;
      return playState === "running" && ends && effect.target?.contains(first);
    });
  if (!moving && String(before) === String(reachable())) described[0].point = before;
  window.held = false;
  const noteHold = (click) => {
    window.held = click.defaultPrevented && Boolean(document.querySelector("[role=tooltip]"));
  };
  addEventListener("click", noteHold, { capture: true, once: true });
  return described;
};
