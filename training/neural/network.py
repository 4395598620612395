"""A sentence encoder with a voice head and a tone head."""

import torch
from transformers import AutoModel

from opinion.labels import TONES, VOICES

BASE_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


class OpinionNetwork(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        # On a CPU, eager attention trains much faster than the default.
        self.encoder = AutoModel.from_pretrained(BASE_MODEL, attn_implementation="eager", add_pooling_layer=False)
        # Frozen, so that words unseen in training stay aligned across languages.
        self.encoder.embeddings.word_embeddings.requires_grad_(False)
        self.dropout = torch.nn.Dropout(0.1)
        self.voice = torch.nn.Linear(self.encoder.config.hidden_size, len(VOICES))
        self.tone = torch.nn.Linear(self.encoder.config.hidden_size, len(TONES))

    def forward(self, ids: torch.Tensor, mask: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """Voice and tone logits, each (sentences, 3), from ids and a mask, each (sentences, tokens)."""
        states = self.encoder(input_ids=ids, attention_mask=mask).last_hidden_state
        weights = mask.unsqueeze(-1).to(states.dtype)
        pooled = self.dropout((states * weights).sum(1) / weights.sum(1))
        return self.voice(pooled), self.tone(pooled)
