"""Send finds the course's folder from any page's address, also where a host has taken its .html off."""

import pytest

from sampan_widget.activities.links.address import address_for, checked_site
from sampan_widget.course.site.build import course
from sampan_widget.engine.errors import LearnerError

SITES = ["https://cards.example.org/", "https://example.org/4b/"]
COULD_BE_FOLDERS = ["endings", "handouts", "play", "puzzles"]


@pytest.mark.parametrize("site", SITES)
def test_every_page_leads_to_its_folder(site):
    for page in (path.stem for path in course()):
        assert checked_site(f"{site}{page}.html") == checked_site(f"{site}{page}?theme=dark#step") == site
        assert page in COULD_BE_FOLDERS or checked_site(site + page) == site
    assert checked_site(f"{site}our%20club#step") == checked_site(f"{site}#home") == site
    assert checked_site(site.rstrip("/")) == site


@pytest.mark.parametrize("name", COULD_BE_FOLDERS)
def test_a_name_that_may_be_a_page_or_a_folder_is_asked_about(name, monkeypatch):
    folder = f"https://example.org/{name}"
    with pytest.raises(LearnerError, match=f"“{name}” is a page"):
        checked_site(folder)
    assert checked_site(f"{folder}/") == f"{folder}/"
    monkeypatch.setenv("SAMPAN_SITE", folder)
    assert address_for("").start == f"{folder}/open.html#"
