"""The harness notices what the other browser tests rely on it to notice."""

import pytest
from playwright.sync_api import expect

from tools.harness import axe
from tools.harness.lab import KernelError

FAULTY_WIDGET = """
import anywidget

class Faulty(anywidget.AnyWidget):
    _esm = '''export default { render({ el }) {
      el.innerHTML = '<div class="sampan-table"><button style="width: 50px; height: 50px"></button></div>';
      el.onclick = () => { console.error("logged"); throw new Error("thrown"); };
    } }'''

Faulty()
"""


def test_faults_in_the_page_and_in_the_kernel_are_reported(lab):
    notebook = lab.open([FAULTY_WIDGET, "1 / 0"], run=False, dark=True)
    expect(notebook.page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
    with pytest.raises(KernelError, match="ZeroDivisionError"):
        notebook.run_all()
    with pytest.raises(KernelError, match="NameError"):
        notebook.execute("unknown")
    assert [violation.split()[0] for violation in axe(notebook.tables)] == ["button-name"]

    notebook.tables.get_by_role("button").click()
    assert notebook.execute("print(6 * 7)") == "42\n"
    logged, thrown = notebook.errors
    assert "logged" in logged
    assert "thrown" in thrown
    notebook.errors.clear()
