// A fold that somebody has looked into is shut for printing, or its answer would be on every pupil's sheet.

addEventListener("beforeprint", () => {
  for (const fold of document.querySelectorAll(".course-steps details[open]:not([data-starts-open])")) {
    fold.removeAttribute("open");
    addEventListener("afterprint", () => fold.toggleAttribute("open", true), { once: true });
  }
});
