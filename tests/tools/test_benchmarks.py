"""A benchmark that presses the table's buttons must still find them. Nothing here looks at a time."""

from playwright.sync_api import expect

from benchmarks.first_figures import time_analysis
from tests.helpers.browser_steps import open_table
from tests.helpers.samples import ENDING


def test_a_round_of_first_figures_leaves_the_table_ready_for_the_next(tiny):
    _, table = open_table(tiny, ENDING)
    for _ in range(2):
        time_analysis(table)
        expect(table.locator(".sampan-badge")).to_have_count(0)
