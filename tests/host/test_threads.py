import os
import subprocess
import sys

_RUN_AND_REPORT = """
import atexit, os, sys
from bot.cli import main
atexit.register(lambda: print("numpy" in sys.modules, os.environ["OPENBLAS_NUM_THREADS"]))
main(["--version"])
"""


def test_the_command_limits_numpy_to_one_thread_before_it_is_imported():
    environment = {name: value for name, value in os.environ.items() if name != "OPENBLAS_NUM_THREADS"}
    run = subprocess.run(
        [sys.executable, "-c", _RUN_AND_REPORT], env=environment, capture_output=True, text=True
    )
    assert run.stdout.splitlines()[-1] == "False 1"
