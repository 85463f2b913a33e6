"""Jupyter's settings for the course, on Binder and under `sampan`."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import quote, urljoin

from tornado.web import Finish
from traitlets.config import Config

from ..words.language import ENGLISH, languages, speaking
from .paths import JUPYTER


def configure(settings: Config) -> None:
    # Voilà's template and our extension are looked for on Jupyter's data path.
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, [str(JUPYTER), os.environ.get("JUPYTER_PATH")]))
    settings.LabApp.app_settings_dir = str(JUPYTER)  # for overrides.json
    settings.LabApp.default_url = "/lab/tree/tutorials/00-start-here.ipynb"
    # With this, our extension links each lesson to its stepped form.
    settings.ServerApp.tornado_settings.update({"page_config_data": {"sampanCourse": True}})
    settings.VoilaConfiguration.template = "course"
    settings.VoilaConfiguration.extension_language_mapping = {".md": "python"}
    settings.VoilaConfiguration.prelaunch_hook = prepare_page
    settings.VoilaConfiguration.page_config_hook = with_bundled_mathjax


def prepare_page(handler: Any, notebook: Any, cwd: str) -> None:
    """Voilà calls this before it runs a page."""
    from .page import as_text, language_choices, language_of, prepare  # nbconvert is slow to load

    # Reading the token sets its cookie. Without it, a page that is left cannot shut its kernel down.
    _ = handler.xsrf_token
    drop_token(handler)
    page = handler.path_args[0]
    if page.lower().endswith(".md"):
        as_text(notebook)
    path, code = Path(handler.contents_manager.root_dir, page), language_of(notebook)
    settings: dict[str, object] = {"launch": launch_link(page)}
    if len(pages := _in_each_language(path, code)) > 1:
        settings["languages"] = language_choices(pages)
    with speaking(code):
        prepare(notebook, path, **settings)  # type: ignore[arg-type]


def _in_each_language(path: Path, code: str) -> dict[str, str]:
    """The addresses of a page and its translations, where they lie as `copy_every_language` puts them."""
    if code != ENGLISH and path.parent.name != code:
        return {}
    up = "" if code == ENGLISH else "../"
    names = {each: f"{up}{'' if each == ENGLISH else f'{each}/'}{path.name}" for each in languages()}
    return {each: quote(name) for each, name in names.items() if (path.parent / name).is_file()}


def drop_token(handler: Any) -> None:
    """Whoever is given an address with `?token=` has the server. The browser has its cookie by now.

    A redirect keeps the fragment, and leaves no such address for Back or a bookmark.
    """
    if "token" in handler.request.query_arguments:
        rest = "&".join(part for part in handler.request.query.split("&") if part.split("=")[0] != "token")
        handler.set_header("Cache-Control", "no-store")
        handler.set_header("Location", handler.request.path + (rest and f"?{rest}"))
        handler.set_status(302)
        raise Finish


def launch_link(page: str) -> str:
    """On Binder, the address that starts a new server at this page."""
    host, request = os.environ.get("BINDER_LAUNCH_HOST"), os.environ.get("BINDER_REQUEST")
    if not (host and request):
        return ""
    return f"{urljoin(host, request.lstrip('/'))}?urlpath={quote(f'voila/render/{page}', safe='')}"


def with_bundled_mathjax(page_config: dict[str, Any], **_: object) -> dict[str, Any]:
    return {**page_config, "fullMathjaxUrl": "null", "mathjaxConfig": "null"}
