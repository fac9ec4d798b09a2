"""A job that misbehaves on request. Worker processes import it."""

import os
import signal
import time

from pyengine.batch.job import Case


class Obeying:
    def open(self, item):
        if item == "die":
            os.kill(os.getpid(), signal.SIGKILL)
        if item == "raise":
            raise ZeroDivisionError("on request")
        if item == "hang":
            time.sleep(600)
        print("chatter", flush=True)
        return Case((), lambda _: os.getpid() if item == "pid" else item)

    def lost(self, item, reason):
        return f"{item}: {reason}"
