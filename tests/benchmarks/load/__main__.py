"""The real bot process under load, on the stand-in for Discord. It fails if a target is missed."""

import argparse
import asyncio
import gc
import inspect
import sys

from tests.benchmarks.load import cpu, growth, overload, table_size, tables


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.load", description=__doc__)
    commands = parser.add_subparsers(required=True)
    for module in (tables, overload, cpu, table_size, growth):
        command = commands.add_parser(
            module.__name__.rpartition(".")[2].replace("_", "-"), help=module.__doc__
        )
        command.set_defaults(measure=module.measure)
        for name, parameter in inspect.signature(module.measure).parameters.items():
            kind = {"action": "store_true"} if parameter.default is False else {"type": int}
            command.add_argument(f"--{name}", default=parameter.default, **kind)
    options = vars(parser.parse_args())
    gc.set_threshold(700, 10, 10**6)  # A full collection here would be timed as the bot's delay.
    sys.exit(0 if asyncio.run(options.pop("measure")(**options)) else "A target was missed.")


main()
