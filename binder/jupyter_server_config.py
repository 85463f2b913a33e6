"""Jupyter's settings for the course, on Binder and under `python run.py`."""

import os
import sys
from pathlib import Path
from urllib.parse import quote, urljoin

from tornado.web import Finish

HERE = str(Path(__file__).resolve().parent)
sys.path.append(str(Path(HERE).parent))  # for tools.course


def prepare_page(handler, notebook, cwd):
    """Voilà calls this before it runs a page."""
    from tools.course.page import as_text, prepare

    # Reading the token sets its cookie. Without it, a page that is left cannot shut its kernel down.
    _ = handler.xsrf_token
    drop_token(handler)
    page = handler.path_args[0]
    if page.lower().endswith(".md"):
        as_text(notebook)
    prepare(notebook, Path(handler.contents_manager.root_dir, page), launch=launch_link(page))


def drop_token(handler):
    """Whoever is given an address with `?token=` has the server. The browser has its cookie by now.

    A redirect keeps the fragment, and leaves no such address for Back or a bookmark.
    """
    if "token" in handler.request.query_arguments:
        rest = "&".join(part for part in handler.request.query.split("&") if part.split("=")[0] != "token")
        handler.set_header("Cache-Control", "no-store")
        handler.set_header("Location", handler.request.path + (rest and f"?{rest}"))
        handler.set_status(302)
        raise Finish


def launch_link(page):
    """On Binder, the address that starts a new server at this page."""
    host, request = os.environ.get("BINDER_LAUNCH_HOST"), os.environ.get("BINDER_REQUEST")
    if not (host and request):
        return ""
    return f"{urljoin(host, request.lstrip('/'))}?urlpath={quote(f'voila/render/{page}', safe='')}"


def with_bundled_mathjax(page_config, **_):
    return {**page_config, "fullMathjaxUrl": "null", "mathjaxConfig": "null"}


# Voilà's template and our extension are looked for on Jupyter's data path.
os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, [HERE, os.environ.get("JUPYTER_PATH")]))

c = get_config()  # noqa: F821
c.LabApp.app_settings_dir = HERE  # for overrides.json
c.LabApp.default_url = "/lab/tree/tutorials/00-start-here.ipynb"
c.VoilaConfiguration.template = "course"
c.VoilaConfiguration.extension_language_mapping = {".md": "python"}
c.VoilaConfiguration.prelaunch_hook = prepare_page
c.VoilaConfiguration.page_config_hook = with_bundled_mathjax
