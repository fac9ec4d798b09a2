"""Fails unless the `pyengine` on PATH serves the workbench's page, and plays a scenario for it."""

import json
import subprocess
from urllib.request import ProxyHandler, build_opener

fetch = build_opener(ProxyHandler({})).open
with subprocess.Popen(["pyengine", "serve", "--port", "0", "--no-browser", "--json"], stdout=subprocess.PIPE) as server:
    try:
        address = json.loads(server.stdout.readline())["address"]
        for path in ("", "static/main.js", "pages/style.css", "ui/catalogue/ja", "openapi.json"):
            fetch(address + path, timeout=100).read()
        asked = {"scenario": {"players": ["Alex", "Bianca"], "events": [{"concede": "Alex"}]}}
        answer = json.load(fetch(f"{address}api/run", json.dumps(asked).encode(), timeout=100))
    finally:
        server.terminate()
assert answer["outcome"]["game"]["winner"] == "Bianca"
print("The wheel serves the workbench.")
