"""Say which browser engines the tests use on this machine."""

from tools.harness.engines import INSTALLED

print("\nBrowser engines tested:", ", ".join(name for name, there in INSTALLED.items() if there))
if missing := [name for name, there in INSTALLED.items() if not there]:
    print("Not installed, and so not tested:", ", ".join(missing))
