"""Say which tests did not run, and why, from pytest's JUnit report."""

import sys
from collections import Counter, defaultdict
from pathlib import Path
from xml.etree import ElementTree


def summary(report: Path) -> str:
    files: dict[str, Counter[str]] = defaultdict(Counter)
    for test in ElementTree.parse(report).iter("testcase"):
        if (skipped := test.find("skipped")) is not None:
            files[skipped.attrib["message"]][test.attrib["classname"].replace(".", "/") + ".py"] += 1
    lines = []
    for reason, counts in files.items():
        lines.append("\nThese tests did not run:")
        lines += [f"  {count:3} in {file}" for file, count in sorted(counts.items())]
        lines.append(f"{reason} Then run `python run.py test` again.")
    return "".join(f"{line}\n" for line in lines)


if __name__ == "__main__":
    print(summary(Path(sys.argv[1])), end="")
