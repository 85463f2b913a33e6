"""Where a link leads. It should outlive this server, and must never hold the server's token."""

import os
import re
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from typing import Literal, NamedTuple
from urllib.parse import quote, urljoin, urlsplit

from ...engine.errors import LearnerError
from ...words.site import page_or_folder
from ...words.table import sending as words

Reach = Literal["site", "network", "binder", "server", "paste"]

_NOTEBOOK = "tutorials/open.ipynb"
_PAGE = "open.html"
_LONGEST = 300
# Some hosts take the .html off a page's address. These are the course's pages, as such a host shows them.
_PAGES = re.compile(
    r"index|open|analysis-board|my-games|drive-the-table|teachers-(desk|guide)|0\d-(start-here|sampan|voller-hund|goock|hund|side-by-side|what-if"
    r"|luck-or-skill|write-a-bot)"
)
_PAGES_OR_FOLDERS = ("endings", "handouts", "play", "puzzles")


class Address(NamedTuple):
    reach: Reach
    start: str
    """All of a link that comes before its code."""

    @property
    def travels(self) -> bool:
        """Whether it opens on another device."""
        return self.reach not in ("server", "paste")


def address_for(page: str, site: str = "") -> Address:
    """`page` is the opening page beside the one on show, if there is one, and `site` a published course."""
    here = _plain(page)
    if here.endswith(".html") and (address := _on_site(here)).travels:
        return address
    if launch := _launch_link():
        return Address("binder", launch)
    for published in (site, os.environ.get("SAMPAN_SITE", "")):
        with suppress(LearnerError):
            return _on_site(checked_site(published, can_ask=False) + _PAGE)
    return Address("server", f"{here}#") if here else Address("paste", "")


def checked_site(typed: str, *, can_ask: bool = True) -> str:
    """The folder of a published course, from the address of any of its pages."""
    typed = typed.strip()
    if re.search(r"[?&]token=|/voila/render/|/(lab|tree|notebooks)/.*\.ipynb|/v2/g[hl]/", typed):
        raise LearnerError(words.SERVER_NOT_SITE())
    plain = _plain(typed if "://" in typed else f"https://{typed}")
    if not plain:
        raise LearnerError(words.NOT_AN_ADDRESS())
    if not _on_site(plain).travels:
        raise LearnerError(words.SITE_IS_HERE())
    if "." not in urlsplit(plain).netloc and "://" not in typed:
        raise LearnerError(words.NOT_AN_ADDRESS())
    last = urlsplit(plain).path.rpartition("/")[2]
    # An address that was copied from a page of the course names a step, and a folder's then ends in a slash.
    if last.endswith((".html", ".htm")) or _PAGES.fullmatch(last) or "#" in typed:
        plain = plain.removesuffix(last)
    elif can_ask and last in _PAGES_OR_FOLDERS:
        raise LearnerError(page_or_folder(last))
    return plain.rstrip("/") + "/"


def _plain(address: str) -> str:
    """Without a password, a query or a fragment; nothing, if it is no web address."""
    with suppress(ValueError):
        parts = urlsplit(address)
        host = parts.netloc.rpartition("@")[2].encode("idna").decode()
        plain = f"{parts.scheme}://{host}{quote(parts.path, safe='/%~@+')}"
        is_web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        if is_web and re.fullmatch(r"[\w.:\[\]-]+", host) and len(plain) <= _LONGEST:
            return plain
    return ""


def _on_site(page: str) -> Address:
    host = urlsplit(page).hostname or ""
    try:
        number = ip_address(host)
        is_here, is_near = number.is_loopback or number.is_unspecified, number.is_private
    except ValueError:
        is_here = host.rpartition(".")[2] == "localhost"
        is_near = "." not in host or host.endswith((".local", ".lan", ".internal"))
    return Address("server" if is_here else "network" if is_near else "site", f"{page}#")


def _launch_link() -> str:
    host, request = os.environ.get("BINDER_LAUNCH_HOST"), os.environ.get("BINDER_REQUEST")
    # Another repository on Binder may have installed the package, and have no page to open a link.
    repository = os.environ.get("REPO_DIR")
    if not (host and request) or (repository and not Path(repository, _NOTEBOOK).exists()):
        return ""
    launch = _plain(urljoin(host, request.lstrip("/")))
    return launch and f"{launch}?urlpath={quote(f'voila/render/{_NOTEBOOK}#', safe='')}"
