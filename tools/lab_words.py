"""Write the JupyterLab extension's copy of its words. With --check, fail if that is stale."""

import json
import sys

from sampan_widget.course.paths import EXTENSION
from sampan_widget.engine import files
from sampan_widget.words.lab import LAB_WORDS
from sampan_widget.words.language import languages, speaking

COPY = EXTENSION / "static" / "words.js"


def main() -> None:
    lines = ""
    for code in languages():
        with speaking(code):
            words = (
                f"    {key}: {json.dumps(text, ensure_ascii=False)},\n" for key, text in LAB_WORDS.items()
            )
            lines += f"  {code}: {{\n{''.join(words)}  }},\n"
    script = f'// "npm run build" writes this from words/lab.py.\n\nexport const WORDS = {{\n{lines}}};\n'
    if "--check" not in sys.argv:
        files.write(COPY, script)
    elif COPY.read_text(encoding="utf-8") != script:
        sys.exit(f'{COPY.name} is stale: run "npm run build" and commit it.')


if __name__ == "__main__":
    main()
