"""Every place that opens a file refuses a broken one in the same words."""

import pytest

import sampan_widget as sw
from tests.helpers.driver import Page


@pytest.mark.parametrize("make", [lambda: sw.Table("hund", seed=1), sw.SetMaker, sw.Opener, sw.Results])
@pytest.mark.parametrize("sent", ["", "Z2FtZ", "Z2Ft*ZQ==", "Gööck"])
def test_a_file_that_is_empty_or_cut_short_is_refused(make, sent):
    page = Page(make())
    if isinstance(page.widget, sw.Table):
        page.press("Open")
    page.press("Open a file", sent)
    assert page.status.startswith("That file is empty, or did not arrive whole.")
