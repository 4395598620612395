"""Argos packages made from T5 models, for tests and experiments where Argos's own cannot be had.

python -m training.projection.t5_packages FOLDER
"""

import argparse
import json
import shutil
import tempfile
import zipfile
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from ctranslate2.specs import Activation, TransformerSpec
from huggingface_hub import snapshot_download
from platformdirs import user_cache_path
from safetensors.numpy import load_file
from sentencepiece import SentencePieceProcessor

from opinion.storage import replacing

CACHE = user_cache_path("opinion-explorer", appauthor=False) / "t5"
_NAMES = {"en": "English", "ro": "Romanian", "es": "Spanish", "fr": "French"}


class Recipe(NamedTuple):
    model: str
    source: str
    target: str
    prompt: str

    @property
    def name(self) -> str:
        return f"{self.model.partition('/')[2]}-{self.source}_{self.target}"


EXPERIMENT_RECIPES = [
    Recipe("google-t5/t5-small", "en", "ro", "translate English to Romanian:"),
    Recipe("google/flan-t5-base", "en", "es", "Translate to Spanish:"),
    Recipe("google/flan-t5-base", "ro", "en", "Translate to English:"),
    Recipe("google/flan-t5-base", "es", "en", "Translate to English:"),
]


def build(recipe: Recipe, folder: Path = CACHE) -> Path:
    """The recipe's `.argosmodel` file, built unless the folder already has it."""
    path = folder / f"{recipe.name}.argosmodel"
    if path.exists():
        return path
    folder.mkdir(parents=True, exist_ok=True)
    weights = Path(snapshot_download(recipe.model, allow_patterns=["config.json", "model.safetensors", "spiece.model"]))
    metadata = {
        # Below every version in Argos's index, so that a package from there is preferred.
        "package_version": "0.1",
        "argos_version": "1.5",
        "from_code": recipe.source,
        "from_name": _NAMES[recipe.source],
        "to_code": recipe.target,
        "to_name": _NAMES[recipe.target],
        "source_prefix": recipe.prompt,
    }
    with tempfile.TemporaryDirectory() as temporary, replacing(path) as unfinished:
        root = Path(temporary, recipe.name)
        convert(weights, root / "model")
        shutil.copyfile(weights / "spiece.model", root / "sentencepiece.model")
        (root / "metadata.json").write_text(json.dumps(metadata, indent=2))
        (root / "README.md").write_text(f"{recipe.model} (Apache 2.0), converted to CTranslate2 int8.\n")
        with zipfile.ZipFile(unfinished, "w") as archive:
            for file in sorted(root.rglob("*")):
                archive.write(file, file.relative_to(temporary))
    return path


def convert(weights: Path, model: Path) -> None:
    """What `ct2-transformers-converter --quantization int8` writes for T5, without needing PyTorch."""
    config = json.loads((weights / "config.json").read_text())
    tensors = load_file(weights / "model.safetensors")
    gated = "gated" in config.get("feed_forward_proj", "")
    spec = TransformerSpec.from_config(
        (config["num_layers"], config.get("num_decoder_layers", config["num_layers"])),
        config["num_heads"],
        pre_norm=True,
        activation=Activation.GELUTanh if gated else Activation.RELU,
        ffn_glu=gated,
        relative_attention_bias=True,
        rms_norm=True,
    )
    spec.encoder.embeddings[0].weight = spec.decoder.embeddings.weight = tensors["shared.weight"]
    spec.decoder.projection.weight = tensors.get("lm_head.weight", tensors["shared.weight"])
    if config.get("tie_word_embeddings", True):
        spec.decoder.scale_outputs = config["d_model"] ** -0.5
    _fill_stack(spec.encoder, _under("encoder", tensors))
    _fill_stack(spec.decoder, _under("decoder", tensors))

    pieces = SentencePieceProcessor(model_file=str(weights / "spiece.model"))
    vocabulary = [pieces.id_to_piece(number) for number in range(len(pieces))]
    vocabulary += [f"<extra_id_{number}>" for number in range(config["vocab_size"] - len(pieces))]
    spec.register_source_vocabulary(vocabulary)
    spec.register_target_vocabulary(vocabulary)
    spec.config.bos_token = spec.config.decoder_start_token = "<pad>"
    spec.config.add_source_eos = True
    spec.validate()
    spec.optimize(quantization="int8")
    model.mkdir(parents=True)
    spec.save(str(model))


def _under(prefix: str, tensors: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
    return {
        name.removeprefix(f"{prefix}.").removesuffix(".weight"): tensor
        for name, tensor in tensors.items()
        if name.startswith(f"{prefix}.")
    }


def _fill_stack(stack: Any, tensors: dict[str, np.ndarray]) -> None:
    stack.scale_embeddings = False
    stack.layer_norm.gamma = tensors["final_layer_norm"]
    for number, layer in enumerate(stack.layer):
        block = _under(f"block.{number}.layer", tensors)
        _fill_attention(layer.self_attention, block["0.layer_norm"], _under("0.SelfAttention", block), ["qkv", "o"])
        layer.self_attention.relative_attention_bias = tensors["block.0.layer.0.SelfAttention.relative_attention_bias"]
        layer.self_attention.relative_attention_max_distance = np.int32(128)
        last = 1
        if cross := _under("1.EncDecAttention", block):
            _fill_attention(layer.attention, block["1.layer_norm"], cross, ["q", "kv", "o"])
            last = 2
        dense = _under(f"{last}.DenseReluDense", block)
        layer.ffn.layer_norm.gamma = block[f"{last}.layer_norm"]
        layer.ffn.linear_1.weight = dense["wo"]
        if "wi" in dense:
            layer.ffn.linear_0.weight = dense["wi"]
        else:
            layer.ffn.linear_0.weight, layer.ffn.linear_0_noact.weight = dense["wi_0"], dense["wi_1"]


def _fill_attention(attention: Any, norm: np.ndarray, matrices: dict[str, np.ndarray], fused: list[str]) -> None:
    attention.queries_scale = 1.0
    attention.layer_norm.gamma = norm
    for linear, names in zip(attention.linear, fused, strict=True):
        linear.weight = np.concatenate([matrices[name] for name in names])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    destination = parser.parse_args().folder
    for each in EXPERIMENT_RECIPES:
        print(build(each, destination))
