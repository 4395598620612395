"""Fine-tunes the network on the model-labelled corpus, with a checkpoint after each epoch."""

import logging
import random
from pathlib import Path

import pandas as pd
import torch
from torch.nn.functional import cross_entropy
from transformers import AutoTokenizer, get_linear_schedule_with_warmup

from opinion.labels import TONES, VOICES
from opinion.text.folding import fold_for_model, strip_diacritics
from training.corpus import VERSION_COLUMNS, model_labelled
from training.neural.network import BASE_MODEL, OpinionNetwork

EPOCHS = 3
BATCH = 32
LEARNING_RATE = 8e-5
MOST_TOKENS = 128
ROMANIAN_WITHOUT_DIACRITICS = 0.15

log = logging.getLogger(__name__)


def _one_version_each(rows: pd.DataFrame, rng: random.Random) -> list[str]:
    texts = []
    for row in rows.to_dict("records"):
        column = rng.choice([column for column in VERSION_COLUMNS if row[column]])
        text = fold_for_model(row[column])
        bare = column == "ro" and rng.random() < ROMANIAN_WITHOUT_DIACRITICS
        texts.append(strip_diacritics(text) if bare else text)
    return texts


def _batches_by_length(ids: list[list[int]], rng: random.Random) -> list[list[int]]:
    order = sorted(range(len(ids)), key=lambda row: len(ids[row]) + 4 * rng.random())
    batches = [order[start : start + BATCH] for start in range(0, len(order), BATCH)]
    rng.shuffle(batches)
    return batches


def finetune(data: Path, checkpoint: Path) -> OpinionNetwork:
    """The trained network. Training carries on from `checkpoint` when that file exists."""
    rows = model_labelled(data, "train")
    voices = torch.tensor([VOICES.index(voice) for voice in rows["voice"]])
    tones = torch.tensor([TONES.index(tone) for tone in rows["tone"]])
    tokenizer = AutoTokenizer.from_pretrained(BASE_MODEL)

    torch.manual_seed(0)
    network = OpinionNetwork()
    trainable = [weights for weights in network.parameters() if weights.requires_grad]
    optimiser = torch.optim.AdamW(trainable, lr=LEARNING_RATE, weight_decay=0.01, fused=True)
    steps = EPOCHS * -(-len(rows) // BATCH)
    schedule = get_linear_schedule_with_warmup(optimiser, steps // 16, steps)
    parts = {"network": network, "optimiser": optimiser, "schedule": schedule}

    epochs_done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        epochs_done = saved["epochs"]
        for name, part in parts.items():
            part.load_state_dict(saved[name])

    network.train()
    for epoch in range(epochs_done, EPOCHS):
        rng = random.Random(epoch)
        torch.manual_seed(epoch)
        ids = tokenizer(_one_version_each(rows, rng), truncation=True, max_length=MOST_TOKENS)["input_ids"]
        for step, batch in enumerate(_batches_by_length(ids, rng)):
            padded = tokenizer.pad({"input_ids": [ids[row] for row in batch]}, return_tensors="pt")
            with torch.autocast("cpu", dtype=torch.bfloat16):
                voice, tone = network(padded["input_ids"], padded["attention_mask"])
            loss = cross_entropy(voice.float(), voices[batch]) + cross_entropy(tone.float(), tones[batch])
            torch.autograd.backward(loss)
            torch.nn.utils.clip_grad_norm_(trainable, 1.0)
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
            if step % 50 == 0:
                log.info("epoch %d, step %d, loss %.3f", epoch + 1, step, loss.item())
        unfinished = checkpoint.with_suffix(".partial")
        torch.save({"epochs": epoch + 1} | {name: part.state_dict() for name, part in parts.items()}, unfinished)
        unfinished.replace(checkpoint)
    return network.eval()
