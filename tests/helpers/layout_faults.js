// What is wrong with the layout of a table, or of a step of the course. It only measures, and never scrolls.
(() => {
  const all = (parent, selector) =>
    [...parent.querySelectorAll(selector)].filter((each) => each.checkVisibility({ visibilityProperty: true }));
  const boxOf = (element) => element.getBoundingClientRect();
  const nameOf = (element) => (element.ariaLabel || element.textContent || element.className).slice(0, 40);
  const isInside = (inner, outer) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1;
  const gapBetween = (a, b) =>
    Math.hypot(
      Math.max(0, a.left - b.right, b.left - a.right),
      Math.max(0, a.top - b.bottom, b.top - a.bottom),
    );
  const overlap = (a, b) =>
    Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 2;
  const overflows = (element) =>
    element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 1;

  function isHit(element) {
    const { left, top, width, height } = boxOf(element);
    const onScreen = isInside(boxOf(element), new DOMRect(0, 0, innerWidth, innerHeight));
    return onScreen && element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
  }

  /** Each hand is nearest its own name, and nothing lies on another's place or off the felt. */
  function feltFaults(felt, mayScroll = false) {
    const faults = [];
    const zones = all(felt, "[data-zone]").map((zone) => ({
      name: zone.ariaLabel,
      faces: all(zone, ".sampan-face").map(boxOf),
      plate: all(zone, ".sampan-plate").map(boxOf)[0],
      parts: all(zone, ".sampan-face, .sampan-plate, .sampan-known").map(boxOf),
    }));
    const banner = all(felt, ".sampan-banner").map(boxOf);
    for (const name of all(felt, ".sampan-name"))
      if (name.textContent.length <= 3 && name.scrollWidth > name.clientWidth) faults.push(`cut name: ${name.textContent}`);
    for (const name of all(felt, ".sampan-tray-name"))
      if (name.scrollWidth > name.clientWidth) faults.push(`cut name: ${name.textContent}`);
    for (const badge of all(felt, ".sampan-face > .sampan-badge"))
      if (badge.offsetTop + badge.offsetHeight > 2) faults.push(`over its card's rank: ${badge.textContent}`);
    if (!mayScroll && felt.scrollHeight > felt.clientHeight + 1) faults.push("the felt scrolls");
    const room = boxOf(felt);
    if (mayScroll) Object.assign(room, { y: room.y - felt.scrollTop, height: felt.scrollHeight + felt.clientTop });
    for (const zone of zones) {
      if (!zone.parts.every((part) => isInside(part, room))) faults.push(`off the felt: ${zone.name}`);
      if (zone.parts.some((part) => banner.some((each) => overlap(part, each))))
        faults.push(`under the banner: ${zone.name}`);
      const gapTo = (plate) => Math.min(...zone.faces.map((face) => gapBetween(face, plate)));
      for (const other of zones.filter((each) => each !== zone)) {
        if (zone.parts.some((part) => other.parts.some((each) => overlap(part, each))))
          faults.push(`${zone.name} lies on ${other.name}`);
        if (zone.plate && other.plate && zone.faces.length && gapTo(other.plate) <= gapTo(zone.plate))
          faults.push(`${zone.name}'s cards are nearer to ${other.name}`);
      }
    }
    return faults;
  }

  /** A word that is broken over two lines, or a label that runs out of its button. */
  function labelFaults(root) {
    return all(root, ".sampan-button > span:not([class]), .sampan-poll-label, [rel=next] > span").flatMap((label) => {
      const text = label.lastChild;
      if (!(text instanceof Text)) return [];
      const range = new Range();
      const broken = [...text.data.matchAll(/\p{Script=Latin}+/gu)].some((word) => {
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        return range.getClientRects().length > 1;
      });
      range.selectNodeContents(label);
      return broken || !isInside(boxOf(range), boxOf(label.parentElement)) ? [`cut label: ${nameOf(label)}`] : [];
    });
  }

  function wordsOn(root) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const words = [];
    while (walker.nextNode()) {
      const parent = walker.currentNode.parentElement;
      if (parent.checkVisibility({ visibilityProperty: true }) && boxOf(parent).width > 1)
        words.push(...walker.currentNode.data.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word)));
    }
    return words;
  }

  function step(mayScroll) {
    const [section] = all(document, ".course-step");
    const [table] = all(section, ".course-table .sampan-table");
    const faults = labelFaults(document.body);
    if (section.scrollWidth > section.clientWidth + 1 || overflows(document.body)) faults.push("the page scrolls");
    const covered = all(section, "[data-popup], .sampan-send").length > 0;
    const needed = [
      // The answer to Why? lies over the text, and a long one over the question too.
      ".course-table .sampan-frame:not(:has(> .sampan-explanation)) .sampan-question",
      "body:not([data-game]) .course-table .sampan-frame:not(:has(> .sampan-explanation)) > [data-asks] strong",
      ".course-table .sampan-ticket :is(button, input, .sampan-code)",
      ".course-top .course-button:not(:disabled), [rel=next]",
      ".course-table :is(.sampan-status, .sampan-dock :is(button, select), .sampan-header button)",
      ".course-table :is(.sampan-poll-head button, [data-counting] button, .sampan-rules-head button)",
      ...(covered ? [] : [`.course-table ${mayScroll ? "[data-near] .sampan-plate" : ".sampan-felt button"}`]),
    ];
    for (const element of all(document, needed.join())) {
      if (!isHit(element)) faults.push(`out of reach: ${nameOf(element)}`);
    }
    for (const text of all(section, ".sampan-status, .sampan-heading, [data-asks] .sampan-title, .sampan-ticket"))
      if (overflows(text)) faults.push(`cut short: ${nameOf(text)}`);
    const [text] = all(section, ".course-text");
    if ("rule" in section.dataset && text && overflows(text)) faults.push("the text scrolls");
    const felts = all(section, ".sampan-felt");
    const zones = table ? all(table, "[data-zone]") : [];
    return {
      faults: [...faults, ...felts.flatMap((felt) => feltFaults(felt, mayScroll))],
      words: wordsOn(document.body).length,
      // What may change the size of the cards: the cards themselves, and a panel that was asked for.
      cards: JSON.stringify([
        zones.map((zone) => [".sampan-hand > *", "button.sampan-plate", "button.sampan-card", ".sampan-known"]
          .map((selector) => zone.querySelectorAll(selector).length)),
        table?.dataset.panelKind.replace("notes", ""),
        table && all(table, ".sampan-switches > *").length,
      ]),
      sizes: zones.map((zone) => zone.querySelector(".sampan-hand, .sampan-spot"))
        .map((each) => (each.hidden ? "0" : getComputedStyle(each).getPropertyValue("--card"))),
    };
  }

  window.layout = {
    /** After a change of size, a table is laid out in the frame after the next. */
    async ofStep(mayScroll = false) {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
      for (const motion of document.getAnimations())
        if (motion.effect.getTiming().iterations === 1) motion.finish();
      return step(mayScroll);
    },
    ofPrint: () =>
      all(document, ".sampan-felt").flatMap((felt) =>
        feltFaults(felt).map((fault) => `${felt.closest("[data-step]").dataset.step}: ${fault}`),
      ),
    ofFelt: feltFaults,
  };
})();
