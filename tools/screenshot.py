"""Retake the README's picture in a real JupyterLab: `python -m tools.screenshot`."""

from tools import ROOT
from tools.harness import chromium, jupyterlab


def main() -> None:
    with chromium() as browser, jupyterlab(browser) as lab:
        notebook = lab.open(['import sampan_widget as sw\nsw.Table("hund", players=3, seed=7)'], height=780)
        notebook.tables.first.locator('[data-legal="true"]').first.wait_for()
        notebook.page.screenshot(path=ROOT / "docs" / "table.png", animations="disabled")


if __name__ == "__main__":
    main()
