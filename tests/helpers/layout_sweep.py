"""Takes each step of a page through its states, and measures each state on every screen."""

import os
import pickle
import re
from pathlib import Path

from sampan_widget.activities.runner import Runner
from tests.helpers import learner
from tests.helpers.browser_learner import steps_of, table_on_show
from tests.helpers.languages import labels_for, page_in

SCREENS = [(360, 640), (390, 664), (844, 390), (1080, 740), (1280, 720)]
MOST_WORDS = 55
MEASURING = Path(__file__).with_name("layout_faults.js")
PICTURES = os.environ.get("SAMPAN_PICTURES")
"""A folder, to look at what was measured."""
PICTURES_OF = os.environ.get("SAMPAN_PICTURES_OF", "")
"""A pattern, such as `wrong 360`, for fewer pictures. Those with a fault are always taken."""

# Drawing the cards' faces would take most of the time, and their boxes are all that is measured.
_NO_ART = """() => {
  for (const art of document.querySelectorAll(".sampan-art")) art.replaceChildren();
  document.body.style.opacity = 0;
}"""
_QUICK_BOTS = 'addEventListener("sampan-table", ({ detail }) => { detail.speed = "instant"; }, true)'
# It waits for the bots and for a defence that is played out, so that each run measures the same position.
_PRESS = """async (root, names) => {
  const pause = () => new Promise((resolve) => setTimeout(resolve, 8));
  const rest = async () => {
    const deadline = Date.now() + 60000;
    for (let calm = 0; calm < 3; await pause()) {
      calm = [root.dataset.pending, root.dataset.moving].includes("true") ? 0 : calm + 1;
      if (Date.now() > deadline) throw new Error(`It does not come to rest:\\n${root.innerText}`);
    }
  };
  const label = ":scope > :is(span, bdi):not(.sampan-tick, .sampan-pointer)";
  await rest();
  for (const name of names) {
    const named = (each) => [each.dataset.card, each.dataset.move, each.textContent]
      .concat(each.querySelector(label)?.textContent).some((text) => name.includes(text));
    const find = () => [...root.querySelectorAll("button:not([aria-disabled])")].findLast(named);
    for (const deadline = Date.now() + 20000; !find(); await pause())
      if (Date.now() > deadline) throw new Error(`There is no ${name} in:\\n${root.innerText}`);
    find().click();
    await rest();
  }
}"""


class Twin:
    """A copy of a table's activity, which knows what to press."""

    def __init__(self, packed):
        self._runner = Runner(pickle.loads(packed), lambda: None, lambda _: None)

    _scene = property(lambda self: self._runner.scene)
    _activity = property(lambda self: self._runner.activity)


class Sweep:
    def __init__(self, site, name, language="en", **looks):
        self.name, self.language, self.faults = page_in(name, language), language, []
        self.page = site.tab(locale=language, **looks).page
        self.page.add_init_script(path=MEASURING)
        self.page.add_init_script(_QUICK_BOTS)
        self.page.goto(site.url(f"{self.name}.html"))
        self.steps = steps_of(self.page)
        self._site, self._sizes = site, {}

    def go_to(self, step):
        self.step = step
        self.page.evaluate("(slug) => { location.hash = slug; }", step["slug"])
        self.section = self.page.locator(f'[data-step="{step["slug"]}"]')
        self.section.wait_for()
        self.table = table_on_show(self.page) if self.section.locator("[data-table]").count() else None
        if self.table:
            self.press()
        if not PICTURES:
            self.page.evaluate(_NO_ART)

    def twin(self):
        """It speaks English, whatever the page does."""
        [packed] = self._site.folder.glob(f"python-*/{self.name}.tables.bin")
        number = self.section.locator("[data-table]").get_attribute("data-table")
        return Twin(pickle.loads(packed.read_bytes())[1][number])

    def press(self, *names, twin=None):
        if twin:
            learner.press(twin, *names)
        self.table.evaluate(_PRESS, [labels_for(name, self.language) for name in names])

    def choose(self, label, option):
        field = self.table.get_by_label(self.any_of(label))
        field.select_option(field.locator("option", has_text=self.any_of(option)).get_attribute("value"))
        self.press()

    def any_of(self, label):
        return re.compile(f"^({'|'.join(map(re.escape, labels_for(label, self.language)))})$")

    def offers(self, name):
        return self.table.get_by_role("button", name=self.any_of(name), disabled=False).count() > 0

    def look(self, state, most_words=None, *, crowded=False):
        """A `crowded` felt holds the whole pack face up, and on a phone it may scroll."""
        for width, height in SCREENS:
            self.page.set_viewport_size({"width": width, "height": height})
            seen = self.page.evaluate("layout.ofStep", crowded and min(width, height) < 500)
            first = self._sizes.setdefault((self.step["slug"], width, seen["cards"]), seen["sizes"])
            if seen["sizes"] != first:
                seen["faults"].append(f"words changed the cards from {first} to {seen['sizes']}")
            if most_words and seen["words"] > most_words:
                seen["faults"].append(f"{seen['words']} words")
            where = f"{self.name} {self.step['slug']} {state} {width}"
            self.faults += [f"{where}: {fault}" for fault in seen["faults"]]
            if PICTURES and (seen["faults"] or re.search(PICTURES_OF, where)):
                self.page.screenshot(path=Path(PICTURES, f"{where}.jpg"))

    def look_at_menus(self):
        for label in self.table.locator(
            ".sampan-switches > [aria-expanded]:not([data-panel-toggle])"
        ).all_inner_texts():
            self.press(label)
            self.look(f"menu {label}")
            self.press(label)

    def look_at_print(self):
        self.page.emulate_media(media="print")
        self.page.evaluate("dispatchEvent(new Event('beforeprint'))")
        self.faults += [f"{self.name} in print {fault}" for fault in self.page.evaluate("layout.ofPrint()")]
        if PICTURES:
            self.page.pdf(path=Path(PICTURES, f"{self.name}.pdf"))
        self.page.evaluate("dispatchEvent(new Event('afterprint'))")
        self.page.emulate_media(media="screen")
