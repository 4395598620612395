"""A sentence encoder with a voice head and a tone head at one or more depths."""

from collections.abc import Sequence

import torch
from transformers import AutoModel

# Both share XLM-R's vocabulary, and were trained to give a sentence and its translation the same vector.
TEACHER_BASE = "sentence-transformers/paraphrase-multilingual-mpnet-base-v2"
BASE_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
# Shallower heads are trained, to measure each depth, but are confidently wrong about negation.
EARLIEST_EXIT = 8


class OpinionNetwork(torch.nn.Module):
    def __init__(self, base: str, *, exits: Sequence[int], frozen_layers: int = 0) -> None:
        """`exits` are the depths, in rising order, at which the network can answer."""
        super().__init__()
        # On a CPU, eager attention trains much faster than the default.
        self.encoder = AutoModel.from_pretrained(
            base,
            attn_implementation="eager",
            add_pooling_layer=False,
            num_hidden_layers=exits[-1],
            attention_probs_dropout_prob=0.0,
        )
        # Frozen, so that words unseen in training stay aligned across languages.
        self.encoder.embeddings.requires_grad_(False)
        self.encoder.encoder.layer[:frozen_layers].requires_grad_(False)
        self.exits = list(exits)
        self.heads = torch.nn.ModuleList(torch.nn.Linear(self.encoder.config.hidden_size, 6) for _ in exits)

    def forward(self, ids: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        """Logits as (exits, sentences, voice or tone, 3), from ids and a mask, each (sentences, tokens)."""
        with torch.autocast("cpu", dtype=torch.bfloat16):
            states = self.encoder(input_ids=ids, attention_mask=mask, output_hidden_states=True).hidden_states
        weights = (mask / mask.sum(1, keepdim=True)).unsqueeze(-1)
        logits = [head((states[depth] * weights).sum(1)) for depth, head in zip(self.exits, self.heads, strict=True)]
        return torch.stack(logits).unflatten(-1, (2, 3))
