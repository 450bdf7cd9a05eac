"""A stand-in screen reader, run by the system's Python, which has pyatspi. It answers one JSON request a line."""

import json
import sys
import time

import pyatspi
from gi.repository import GLib

heard = []


def settle(seconds):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        if not GLib.MainContext.default().iteration(False):
            time.sleep(0.01)


def walk(node):
    if node is not None:
        yield node
        for child in node:
            yield from walk(child)


def showing():
    nodes = (node for application in pyatspi.Registry.getDesktop(0) for node in walk(application))
    return [node for node in nodes if node.getState().contains(pyatspi.STATE_SHOWING)]


def answer(request):
    if "press" in request:
        next(node for node in showing() if node.name == request["press"]).queryAction().doAction(0)
    settle(0.3)
    return {"controls": [[node.getRoleName(), node.name] for node in showing()], "heard": heard}


pyatspi.Registry.registerEventListener(lambda event: heard.append(str(event.any_data)), "object:announcement")
for line in sys.stdin:
    try:
        reply = answer(json.loads(line))
    except (GLib.Error, StopIteration) as error:  # a control may go while the tree is being read
        reply = {"controls": [], "heard": heard, "error": repr(error)}
    print(json.dumps(reply), flush=True)
