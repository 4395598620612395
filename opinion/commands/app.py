"""`opinion` alone: starts the app."""

import argparse

from opinion.paths import shipped


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, help="the app's port (default: 8501, or the next that is free)")
    parser.add_argument("--no-browser", action="store_true", help="do not open the browser")
    parser.add_argument(
        "--share", metavar="HOST", help="also serve other machines, which reach this one by that name or address"
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from opinion.ui.serving import serve

    options = ["--server.headless", str(args.no_browser)]
    if args.port is not None:
        options += ["--server.port", str(args.port)]
    if args.share:
        options += ["--server.address", "0.0.0.0", "--browser.serverAddress", args.share]
        options += [f"--server.allowedHosts={host}" for host in (args.share, "localhost", "127.0.0.1")]
    serve(shipped("app.py"), options)
