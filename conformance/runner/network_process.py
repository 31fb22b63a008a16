"""Runs a gate's HTTP client and its upstream in a child process, so that they do not compete with the rules."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from multiprocessing.managers import BaseManager
from typing import Any

from conformance.runner.round_trips import RoundTripSender


def can_start_network_process() -> bool:
    """Return whether there is a second processor, and this process can be forked safely."""
    return sys.platform == "linux" and (os.process_cpu_count() or 1) > 1 and threading.active_count() == 1


@contextmanager
def start_network_process(open_sender: Callable[[ExitStack], RoundTripSender]) -> Iterator[Any]:
    """Call `open_sender` in a child process, and yield a proxy for the blocking methods of its result."""

    class Manager(BaseManager):
        pass

    class Factory:
        """A manager passes on an exception of a method, but not one of a constructor."""

        stack = ExitStack()  # It is never closed, as its sockets end with the process.

        def create_sender(self) -> RoundTripSender:
            return open_sender(self.stack)

    Manager.register("Sender", create_method=False)
    Manager.register("Factory", Factory, method_to_typeid={"create_sender": "Sender"})
    manager: Any = Manager(ctx=multiprocessing.get_context("fork"))
    manager.start(_follow_parent)
    with manager:
        yield manager.Factory().create_sender()


def _follow_parent() -> None:
    """Leave it to the parent to handle an interrupt, and exit when it does, even if it is killed."""

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    for signal_number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(signal_number, signal.SIG_IGN)
    threading.Thread(target=exit_with_parent, daemon=True).start()
