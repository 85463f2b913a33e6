"""The licence notices of what a site redistributes."""

import re
from collections.abc import Iterable
from importlib.metadata import Distribution
from pathlib import Path

NOTICES = "licences.txt"
# Pyodide's npm package has no notices, for itself or for what is compiled into it.
# The folder also has that of lean-qr, which is in our bundles.
_RUNTIME = Path(__file__).parent / "licences"
_LICENCE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE)(?!.*\.pyi?$)", re.IGNORECASE)
_RULE = "=" * 78


def write_notices(site: Path, packages: Iterable[Distribution]) -> None:
    """Gather those of Pyodide and of these Python packages in one file."""
    notices = {path.stem: path.read_text(encoding="utf-8") for path in sorted(_RUNTIME.glob("*.txt"))}
    notices |= {f"{each.name} {each.version}": _notice_of(each) for each in packages}
    parts = ["This site holds the following software, which others wrote."]
    if lists := sorted(path.relative_to(site).as_posix() for path in site.rglob("third-party-licenses.json")):
        parts.append("The notices of its JavaScript packages are in:\n" + "\n".join(lists))
    parts += [f"{_RULE}\n{name}\n{_RULE}\n\n{text.strip()}" for name, text in notices.items()]
    # A host seldom names the encoding of plain text, so the file does.
    (site / NOTICES).write_text("\n\n".join(parts) + "\n", encoding="utf-8-sig")


def _notice_of(package: Distribution) -> str:
    texts = [file.read_text(encoding="utf-8") for file in package.files or () if _LICENCE.match(file.name)]
    if not texts:
        raise LookupError(f"{package.name} has no licence file, so the site cannot pass its notice on.")
    return "\n\n".join(texts)
