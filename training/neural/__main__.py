"""python -m training.neural DATA: trains the teacher and the student, and writes models/neural."""

import argparse
import logging
from pathlib import Path

from opinion.paths import shipped
from training.neural.calibration import calibrate
from training.neural.examples import whole_pool
from training.neural.export import export
from training.neural.student import EXITS, lessons, train_student
from training.neural.teacher import first_pass, second_pass
from training.neural.vocabulary import full_tokenizer, pruned_tokenizer

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("data", type=Path, help="the folder that holds train/ and documents/")
parser.add_argument("--work", type=Path, default=Path("build/neural"), help="for checkpoints and unshipped variants")
parser.add_argument("--exits", type=int, nargs="+", default=EXITS, help="depths that answer; the last is the student's")
args = parser.parse_args()
logging.basicConfig(format="%(asctime)s %(message)s")
logging.getLogger("training").setLevel(logging.INFO)
args.work.mkdir(parents=True, exist_ok=True)

pool = whole_pool(args.data)
teacher = first_pass(args.data, args.work)
second_pass(teacher, pool, args.work)
pool = lessons(teacher, pool, args.work)
del teacher
student = train_student(pool, args.work, tuple(args.exits))
sure = calibrate(student, args.data)
tokenizer, kept = pruned_tokenizer(args.data)
export(student, tokenizer, kept, shipped("models", "neural"), sure=sure)

# For `benchmarks.accuracy --variants`: what pruning, quantising and leaving early each cost.
variants, full = args.work / "variants", full_tokenizer()
export(student, full, list(range(full.get_vocab_size())), variants / "a whole vocabulary, floats", sure=1, int8=False)
export(student, tokenizer, kept, variants / "b pruned, floats", sure=1, int8=False)
for letter in "cdefghijklmn"[: len(student.exits)]:
    export(student, tokenizer, kept, variants / f"{letter} pruned, int8, {student.exits[-1]} layers", sure=1)
    student.exits.pop()
