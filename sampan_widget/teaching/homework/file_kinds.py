"""Files that a teacher may open in place of text. Each kind has its own way out."""

import re

from ...engine.errors import NotationError
from ...words.teaching import results as words

# The first that fits counts: spreadsheets and documents are zip files too.
_SIGNATURES = {
    "picture": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(?:hei|mif|avi)|II\*\0|MM\0\*",
    "spreadsheet": rb"PK\x03\x04.*?(?:xl/workbook|opendocument\.spreadsheet|Index/Tables/)",
    "document": rb"%PDF|\{\\rtf|PK\x03\x04.*?(?:word/document|ppt/|opendocument\.|Index/Document)",
    "office": rb"\xd0\xcf\x11\xe0",
    "archive": rb"PK\x03\x04",
}


def refuse_other_files(content: object) -> None:
    if isinstance(content, bytes):
        for kind, signature in _SIGNATURES.items():
            if re.match(signature, content, re.DOTALL):
                raise NotationError(words.NOT_TEXT[kind])


def is_unicode(content: object) -> bool:
    """If a file is neither UTF-8 nor UTF-16, its letters beyond ASCII are only a guess."""
    return (
        not isinstance(content, bytes) or b"\0" in content or "\ufffd" not in content.decode(errors="replace")
    )
