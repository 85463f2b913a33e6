"""The examples in the manual run, and its links lead somewhere."""

import doctest
import json
import re
from urllib.parse import unquote, urlsplit

import pytest

from tools import ROOT, TUTORIALS

MANUAL = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
COURSE = sorted([*TUTORIALS.glob("*.md"), *TUTORIALS.glob("*.ipynb")])
FENCE = re.compile(r"^ *```(?P<language>\w*)\n(?P<code>.*?)^ *```", re.MULTILINE | re.DOTALL)
LINK = re.compile(r"\]\(([^)\s]+)[^)]*\)|(?:src|href)=\"([^\"]+)\"")


def markdown(page):
    text = page.read_text(encoding="utf-8")
    if page.suffix != ".ipynb":
        return text
    return "\n".join(
        "".join(cell["source"]) for cell in json.loads(text)["cells"] if cell["cell_type"] == "markdown"
    )


def examples(page):
    """The page's pycon blocks, with blank lines for the rest, so that a failure names the right line."""
    text, kept = markdown(page), ""
    for block in FENCE.finditer(text):
        if block["language"] == "pycon":
            kept += "\n" * (text.count("\n", 0, block.start("code")) - kept.count("\n")) + block["code"]
    return kept


def anchors(page):
    headings = re.findall(r"^#+ +(.+)", FENCE.sub("", markdown(page)), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(link, page):
    address = urlsplit(link)
    if address.scheme:
        return True
    target = page.parent / unquote(address.path) if address.path else page
    if address.fragment and target.suffix == ".md" and target.exists():
        return unquote(address.fragment).lower() in anchors(target)
    return target.exists()


@pytest.mark.parametrize("page", [page for page in MANUAL if examples(page)], ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    test = doctest.DocTestParser().get_doctest(
        examples(page), {"__name__": "__main__"}, page.name, str(page), 0
    )
    report = []
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    result = runner.run(test, out=report.append)
    assert result.attempted
    assert not result.failed, "".join(report)


@pytest.mark.parametrize("page", MANUAL + COURSE, ids=lambda page: page.name)
def test_relative_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", FENCE.sub("", markdown(page)))
    links = [inline or tagged for inline, tagged in LINK.findall(prose)]
    assert [link for link in links if not leads_somewhere(link, page)] == []
