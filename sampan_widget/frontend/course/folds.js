// On paper, an answer is shut even if somebody has looked into it, and a step's further text is open.

addEventListener("beforeprint", () => {
  const toggled = ".course-more:not([open]), details[open]:not([data-starts-open], .course-more)";
  for (const fold of document.querySelectorAll(`.course-steps :is(${toggled})`)) {
    fold.toggleAttribute("open");
    addEventListener("afterprint", () => fold.toggleAttribute("open"), { once: true });
  }
});

// On a phone the text has only a few lines, so what was asked for may open out of sight.
addEventListener("click", ({ target }) => {
  const summary = /** @type {Element} */ (target).closest(".course-text summary");
  requestAnimationFrame(() => summary?.nextElementSibling?.scrollIntoView({ block: "nearest" }));
});
