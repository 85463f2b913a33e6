"""From a click to the painted answer in a real JupyterLab, beside a trivial anywidget counter."""

from statistics import median

from tools.harness import chromium, jupyterlab
from tools.harness.table import hurry_bots

CLICKS = 100
SLOW_CLICKS = 20

COUNTER = '''
import anywidget, traitlets

class Counter(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
      const button = el.appendChild(document.createElement("button"));
      button.className = "counter";
      const paint = () => { button.textContent = button.dataset.serial = model.get("count"); };
      button.onclick = () => model.send({});
      model.on("change:count", paint);
      paint();
    } }"""
    count = traitlets.Int().tag(sync=True)

counter = Counter()
counter.on_msg(lambda *_: setattr(counter, "count", counter.count + 1))
counter
'''
TABLE = "import sampan_widget as sw\nsw.Table('hund', players=4, seed=1)"

# Clicks the counter, then a legal card. A time ends once the frame after the change has been painted.
_ROUND = """async () => {
  const root = document.querySelector(".sampan-table");
  const sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));
  const frame = () => new Promise(requestAnimationFrame);
  const painted = () => frame().then(() => scheduler.postTask(() => {}, { priority: "user-blocking" }));
  const time = async (button, watched) => {
    await sleep(200 + 17 * Math.random());
    const serial = watched.dataset.serial;
    const answered = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (watched.dataset.serial !== serial) resolve(observer.disconnect());
      });
      observer.observe(watched, { attributes: true });
    }).then(painted);
    const start = performance.now();
    button.click();
    const moving = frame().then(() => root.querySelector(
      `.sampan-pile [data-card="${button.dataset.card}"] .sampan-face`)?.getAnimations().length > 0);
    const first = painted().then(() => performance.now() - start);
    await answered;
    return { answered: performance.now() - start, first: await first, moving: await moving };
  };
  let card;
  while (root.dataset.pending === "true" || !(card = root.querySelector('[data-card][data-legal="true"]'))) {
    const newDeal = [...root.querySelectorAll("button")].find((each) => each.textContent === "New deal");
    if (root.dataset.pending !== "true") {
      (root.dataset.over === "true" ? newDeal : root.querySelector('[data-legal="true"]'))?.click();
    }
    await sleep(20);
  }
  const counter = document.querySelector(".counter");
  return { counter: await time(counter, counter), table: await time(card, root) };
}"""

_SLOW_NETWORK = """() => {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (data) { setTimeout(() => send.call(this, data), 200); };
}"""


def main() -> None:
    with chromium() as browser, jupyterlab(browser) as lab:
        notebook = lab.open([COUNTER, TABLE], height=1400, reduced_motion=False)
        hurry_bots(notebook.tables.first)
        rounds = [notebook.page.evaluate(_ROUND) for _ in range(CLICKS)]
        notebook.page.evaluate(_SLOW_NETWORK)
        slow = [notebook.page.evaluate(_ROUND) for _ in range(SLOW_CLICKS)]
    for title, each in (
        (f"median of {CLICKS} clicks", rounds),
        ("with 200 ms added to each round trip", slow),
    ):
        baseline = median(one["counter"]["answered"] for one in each)
        print(f"{title}\n  {'counter':34}{baseline:7.1f} ms")
        for label, key in (
            ("table, the move painted", "first"),
            ("table, the kernel's answer painted", "answered"),
        ):
            time = median(one["table"][key] for one in each)
            print(f"  {label:34}{time:7.1f} ms {time / baseline:5.2f}×")
        print(f"  moving in the next frame: {sum(one['table']['moving'] for one in each)} of {len(each)}")
