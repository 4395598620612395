"""Reproduces both papers, and rewrites the Methods page and the docs: `python -m benchmarks.reproduce DATA`."""

import argparse
from pathlib import Path

from benchmarks import banea, publish, wu_oard

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    wu_oard.main(data)
    banea.main(data)
    publish.main()
