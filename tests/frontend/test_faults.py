"""What goes wrong in a classroom, and what the table does then."""

import pytest
from playwright.sync_api import expect

import sampan_widget as sw
from tests.helpers.browser_steps import (
    IMPORT,
    button,
    moves_made,
    open_table,
    play,
    press,
    settle,
    status,
    table_cell,
)
from tests.helpers.samples import HUND
from tools.harness.table import hurry_bots

# Counts what the page sends, and the observers that are alive. It changes nothing, so the page can be reused.
SPY = """() => {
  window.spy = { sent: 0, observers: 0 };
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (data) {
    const text = typeof data === "string" ? data : new TextDecoder().decode(data);
    if (text.includes('"tick"')) spy.sent++;
    return send.call(this, data);
  };
  const { observe, disconnect } = ResizeObserver.prototype;
  ResizeObserver.prototype.observe = function (element, ...rest) {
    if (element.matches(".sampan-table")) spy.observers += this.ours = 1;
    return observe.call(this, element, ...rest);
  };
  ResizeObserver.prototype.disconnect = function () {
    spy.observers -= this.ours ?? 0;
    this.ours = 0;
    return disconnect.call(this);
  };
}"""
RUN_CELL = """async ([index, wait]) => {
  jupyterapp.shell.currentWidget.content.activeCellIndex = index;
  const running = jupyterapp.commands.execute("notebook:run-cell");
  if (wait) await running;
}"""
# Keeps the kernel busy, for clicks too, until the test lets go.
BUSY = """import pathlib, time
with table._runner.lock:
    pathlib.Path("busy").touch()
    while not pathlib.Path("go").exists():
        time.sleep(0.02)"""


def wait_for_file(notebook, name):
    for _ in range(1000):
        if (notebook.path.parent / name).exists():
            return
        notebook.page.wait_for_timeout(20)
    raise AssertionError(f"The kernel never wrote {name}.")


def test_reloading_the_page_keeps_the_hand_and_its_log(lab):
    notebook, table = open_table(lab, HUND, humans=[0, 1, 2], open_hands=True)
    play(table, "KC", "7H", "8H")
    notebook.reload()
    expect(table.get_by_role("option", name="Ann matches with K♣")).to_be_attached()
    play(table, "AD")
    assert moves_made(notebook) == ["KC", "7H", "8H", "AD"]


@pytest.mark.parametrize("fault", ["restart_kernel", "kill_kernel"])
def test_a_lost_kernel_does_not_cost_the_game(lab, fault):
    notebook, table = open_table(lab, "hund", players=3, seed=7, humans=[])
    press(table, "Step", "Step", "Step", "Step")
    record = sw.Game.parse(notebook.execute("print(table.game)"))
    getattr(notebook, fault)()
    button(table, "Step").dispatch_event("click")
    expect(table.get_by_role("alert")).to_contain_text("Run All Cells")
    expect(status(table)).to_contain_text("kernel")
    with notebook.page.expect_download() as download:
        button(table, "Download this game").dispatch_event("click")
    assert sw.Game.load(download.value.path()) == record
    if fault == "restart_kernel":
        button(table, "Copy this game").click()
        rescued = table.get_by_label("Copied").input_value()
        notebook.run_all()
        press(table, "Game", "Open")
        table.get_by_label("Paste a game").fill(rescued)
        press(table, "Open")
        assert moves_made(notebook) == list(record.moves)


def test_twenty_fast_clicks_while_the_kernel_is_busy(lab):
    notebook = lab.open([IMPORT, table_cell(HUND), BUSY], run=False)
    notebook.run_all(wait=False)
    wait_for_file(notebook, "busy")
    table = notebook.tables.first
    expect(table.locator('[data-move="KC"]')).to_be_visible()
    table.evaluate(
        """(root) => {
          root.querySelector('[data-move="KC"]').click();
          const movesAndStep = "[data-move], .sampan-controls button:nth-child(2)";
          const targets = () => [...root.querySelectorAll(movesAndStep)];
          for (let click = 1; click < 20; click++) targets()[click % targets().length].click();
        }"""
    )
    expect(table.get_by_role("alert")).to_contain_text("not answering")
    (notebook.path.parent / "go").touch()
    settle(table)
    expect(table.get_by_role("alert")).to_have_count(0)
    assert moves_made(notebook) == ["KC"]


def test_play_during_run_all(lab):
    stepping = "import time\nfor _ in range(8):\n    table.step()\n    time.sleep(0.2)"
    notebook = lab.open([IMPORT, table_cell("hund", players=3, seed=7, humans=[]), stepping], run=False)
    notebook.run_all(wait=False)
    table = notebook.tables.first
    hurry_bots(table)
    button(table, "Watch").click()
    expect(table).to_have_attribute("data-over", "true")
    alone = sw.Table("hund", players=3, seed=7, humans=[])
    while not alone.position.outcome:
        alone.step()
    assert moves_made(notebook) == list(alone.game.moves)


def test_two_views_of_one_table(tiny):
    notebook = tiny.open([IMPORT, table_cell(HUND, seed=1), "table"])
    first, second = notebook.tables.nth(0), notebook.tables.nth(1)
    play(first, "KC")
    play(second, "7H")
    alone = sw.Table(HUND, seed=1)
    alone.play("KC")
    alone.play("7H")
    while alone.position.to_act not in (0, None):
        alone.step()
    for table in (first, second):
        expect(table.locator(".sampan-line")).to_have_count(len(alone.game.moves) + 1)
    assert moves_made(notebook) == list(alone.game.moves)


def test_running_a_cell_fifty_times_leaves_nothing_running(lab):
    cell = "tables.append(sw.Table('voller-hund', seed=3, humans=[], bots='random'))\n"
    cell += "tables[-1]._runner.receive({'type': 'autoplay'}); tables[-1]"
    notebook = lab.open([IMPORT + "; tables = []", cell], run=False)
    notebook.page.evaluate(SPY)
    for index in [0] + [1] * 50:
        notebook.page.evaluate(RUN_CELL, [index, True])
    expect(notebook.tables).to_have_count(1)
    expect(notebook.tables.first.locator(".sampan-line").nth(1)).to_be_attached()
    count = "print([len(table.game.moves) for table in tables[:-1]])"
    before, sent = notebook.execute(count), notebook.page.evaluate("spy.sent")
    lines = notebook.tables.first.locator(".sampan-line")
    seen = lines.count()
    expect(lines.nth(seen + 1)).to_be_attached()
    assert 0 < notebook.page.evaluate("spy.sent") - sent <= lines.count() - seen + 2
    assert notebook.execute(count) == before
    assert notebook.page.evaluate("spy.observers") == 1


def test_thirty_tables_in_one_notebook(tiny):
    notebook = tiny.open(
        [f"{IMPORT}; tables = [sw.Table({HUND!r}) for _ in range(30)]", *(f"tables[{n}]" for n in range(30))]
    )
    expect(notebook.tables).to_have_count(30)
    play(notebook.tables.nth(29), "KC")
    play(notebook.tables.nth(3), "7C")
    made = notebook.execute(
        "print({n: table.game.moves for n, table in enumerate(tables) if table.game.moves})"
    )
    assert made.strip() == "{3: (7C,), 29: (KC,)}"


def test_a_table_that_was_slow_to_load_still_answers_thanks_to_the_work_round(lab):
    slow = "class Slow(sw.Table): _esm = f'await new Promise(r => setTimeout(r, 2500)); {sw.Table._esm}'"
    without = "class Without(Slow): _esm = str(Slow._esm).replace('widget_manager', 'nothing')"
    notebook = lab.open([IMPORT, slow, without, f"deaf = Without({HUND!r}); deaf", f"Slow({HUND!r})"])
    deaf, table = notebook.tables.nth(0), notebook.tables.nth(1)
    deaf.locator('[data-move="KC"]').click()
    play(table, "KC")
    expect(status(table)).to_contain_text("You match with K♣")
    # When this fails, anywidget has mended its fault, and frontend/hosts/slow_start.js can go.
    assert notebook.execute("print(*deaf.game.moves)") == "KC\n"
    expect(deaf).to_have_attribute("data-pending", "true")
