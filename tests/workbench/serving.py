"""A real `pyengine serve`, for the tests and the benchmark."""

import http.client
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import psutil

ROOT = Path(__file__).resolve().parents[2]


class Server:
    def __init__(self, data):
        self.data, self.port = data, 0
        self.start()

    def start(self):
        """On the port that it had, if it has run before."""
        folders = {"PYENGINE_DATA": str(self.data), "PYENGINE_WORDINGS": str(self.data / "wordings")}
        command = [sys.executable, "-m", "pyengine", "serve", "--port", str(self.port), "--no-browser"]
        self.process = subprocess.Popen(command, cwd=ROOT, env=os.environ | folders, stdout=subprocess.PIPE, text=True)
        self.address, port = re.search(r"(http://127\.0\.0\.1:(\d+)/)", self.process.stdout.readline()).groups()
        self.port = int(port)

    def stop(self):
        self.process.terminate()
        self.process.communicate()

    def workers(self):
        children = psutil.Process(self.process.pid).children()
        return [one for one in children if "--multiprocessing-fork" in (one.as_dict(["cmdline"])["cmdline"] or ())]

    def ask(self, path, body=None, method=None, **headers):
        """The status and the JSON. A body that is not bytes is sent as JSON."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=100)
        sent = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        connection.request(method or ("GET" if body is None else "POST"), path, sent, headers)
        with connection.getresponse() as response:
            found = response.status, json.load(response)
        connection.close()
        return found
