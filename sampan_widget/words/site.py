"""What the course says when its host or the browser cannot run it. The page fills in each {blank}."""

from .language import Text, Texts, _

SITE_WORDS = Texts(
    {
        "no_scripts": Text(
            "These lessons need JavaScript, and it is turned off here."
            " If this page is inside another, open it in a tab of its own."
        ),
        "old_browser": Text(
            "This browser is too old for these lessons. Update it, or use another browser or device."
        ),
        "no_webassembly": Text(
            "This browser has WebAssembly turned off, and the cards need it. Use another browser or device."
        ),
        "on_disk": Text(
            "This page was opened as a file, so the cards cannot move."
            " Put the whole folder on a web site, and open it from there."
        ),
        "sandboxed": Text(
            "The page round this one does not let the cards move. Open this page in a tab of its own,"
            " or show your teacher this: the iframe’s sandbox needs allow-same-origin."
        ),
        "missing_file": Text(
            "A part of this web site is missing. Try again, or show your teacher this: {file} was not found."
        ),
        "wrong_type": Text(
            "This web site is not set up for the cards. Show your teacher this:"
            " the server sends {file} as the file type “{type}”, and it must be “text/javascript”."
        ),
        "cannot_start": Text(
            "The cards could not start. Close some other tabs and try again, or use another browser."
        ),
    }
)


def page_or_folder(name: str) -> str:
    return _(
        "If “{name}” is a page of the course, take it off the address. If it is the folder, add / after it.",
        name=name,
    )
