"""python -m training.neural DATA: trains the model and writes models/neural."""

import argparse
import logging
from pathlib import Path

from opinion.paths import shipped
from training.neural.export import export
from training.neural.finetune import finetune
from training.neural.vocabulary import full_tokenizer, pruned_tokenizer

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("data", type=Path, help="the folder that holds train/ and documents/")
parser.add_argument("--work", type=Path, default=Path("build/neural"), help="for checkpoints and unshipped variants")
args = parser.parse_args()
logging.basicConfig(format="%(asctime)s %(message)s")
logging.getLogger("training").setLevel(logging.INFO)

args.work.mkdir(parents=True, exist_ok=True)
network = finetune(args.data, args.work / "checkpoint.pt")
tokenizer, kept = pruned_tokenizer(args.data)
export(network, tokenizer, kept, shipped("models", "neural"), int8=True)

# To measure what pruning and quantising cost.
full = full_tokenizer()
export(network, full, list(range(full.get_vocab_size())), args.work / "full", int8=False)
export(network, tokenizer, kept, args.work / "pruned", int8=False)
