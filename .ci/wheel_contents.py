"""Fails unless the installed package has every source, rule and example file that git knows in the checkout."""

import subprocess
import sys
from pathlib import Path

import pyengine

checkout = Path(sys.argv[1])
installed = Path(pyengine.__file__).parent
if installed.is_relative_to(checkout):
    sys.exit(f"error: {installed} is the checkout, not an installed wheel")

HOMES = {"pyengine": installed, "rules": installed / "_rules", "examples": installed / "_examples"}
listing = subprocess.run(["git", "ls-files", "-z", *HOMES], cwd=checkout, check=True, capture_output=True, text=True)
files = [name.split("/", 1) for name in listing.stdout.split("\0") if name]
missing = [f"{top}/{rest}" for top, rest in files if not (HOMES[top] / rest).is_file()]
if missing:
    sys.exit("error: the wheel lacks " + ", ".join(missing))
print(f"The wheel has all {len(files)} files.")
