"""What it takes to test, build and publish the project. None of it is in the wheel."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TUTORIALS = ROOT / "tutorials"
