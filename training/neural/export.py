"""Writes the network as an ONNX graph of onnxruntime's fused operators, for one unpadded sentence a call."""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from tokenizers import Tokenizer

from opinion.engines.neural import MODEL_FILE, TOKENIZER_FILE, WINDOW
from training.neural.network import OpinionNetwork

FUSED = "com.microsoft"
# Seven bits: with eight, sums overflow on processors that have AVX2 but not VNNI.
_LARGEST_WEIGHT = 63


class _Graph:
    def __init__(self, *, int8: bool) -> None:
        self.int8 = int8
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def add(self, operator: str, *inputs: str | np.ndarray | torch.Tensor, **attributes: Any) -> str:
        output = f"node{len(self.nodes)}"
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        self.nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def _constant(self, value: np.ndarray | torch.Tensor) -> str:
        array = value.detach().numpy() if isinstance(value, torch.Tensor) else value
        self.constants.append(numpy_helper.from_array(array, f"constant{len(self.constants)}"))
        return self.constants[-1].name

    def lookup(self, table: torch.Tensor, ids: str) -> str:
        if not self.int8:
            return self.add("Gather", table, ids)
        rows, scales = _quantise_rows(table, 127)
        vectors = self.add("Cast", self.add("Gather", rows, ids), to=TensorProto.FLOAT)
        return self.add("Mul", vectors, self.add("Gather", scales[:, None], ids))

    def linear(self, states: str, weight: torch.Tensor, bias: torch.Tensor) -> str:
        if not self.int8:
            return self.add("Add", self.add("MatMul", states, weight.T), bias)
        rows, scales = _quantise_rows(weight, _LARGEST_WEIGHT)
        return self.add("DynamicQuantizeMatMul", states, rows.T, scales, "", bias, domain=FUSED)

    def residual(self, states: str, skipped: str, block: Any) -> str:
        states = self.linear(states, block.dense.weight, block.dense.bias)
        norm = block.LayerNorm
        return self.add(
            "SkipLayerNormalization", states, skipped, norm.weight, norm.bias, epsilon=norm.eps, domain=FUSED
        )

    def layer(self, states: str, layer: Any) -> str:
        attention = layer.attention.self
        projections = (attention.query, attention.key, attention.value)
        weight = torch.cat([projection.weight for projection in projections])
        bias = torch.cat([projection.bias for projection in projections])
        heads = attention.num_attention_heads
        if self.int8:
            rows, scales = _quantise_rows(weight, _LARGEST_WEIGHT)
            levels, scale, zero = (f"{states}_{part}" for part in ("levels", "scale", "zero"))
            self.nodes.append(helper.make_node("DynamicQuantizeLinear", [states], [levels, scale, zero]))
            mixed = self.add("QAttention", levels, rows.T, bias, scale, scales, "", zero, num_heads=heads, domain=FUSED)
        else:
            mixed = self.add("Attention", states, weight.T, bias, num_heads=heads, domain=FUSED)
        states = self.residual(mixed, states, layer.attention.output)
        wide = self.linear(states, layer.intermediate.dense.weight, layer.intermediate.dense.bias)
        return self.residual(self.add("Gelu", wide, domain=FUSED), states, layer.output)


def _quantise_rows(matrix: torch.Tensor, largest: int) -> tuple[torch.Tensor, torch.Tensor]:
    scales = matrix.abs().amax(dim=1).clamp(min=1e-8) / largest
    return (matrix / scales[:, None]).round().to(torch.int8), scales


def export(network: OpinionNetwork, tokenizer: Tokenizer, kept: list[int], folder: Path, *, int8: bool) -> None:
    """Writes a folder that `NeuralEngine` loads. `kept` is the network's id for each of the tokenizer's pieces."""
    graph = _Graph(int8=int8)
    embeddings = network.encoder.embeddings
    places = embeddings.position_embeddings.weight[:WINDOW] + embeddings.token_type_embeddings.weight[0]
    length = graph.add("Shape", "ids", start=1)
    states = graph.add(
        "Add",
        graph.lookup(embeddings.word_embeddings.weight[kept], "ids"),
        graph.add("Slice", places, np.array([0]), length),
    )
    norm = embeddings.LayerNorm
    states = graph.add("LayerNormalization", states, norm.weight, norm.bias, epsilon=norm.eps)
    for layer in network.encoder.encoder.layer:
        states = graph.layer(states, layer)
    pooled = graph.add("ReduceMean", states, axes=[1], keepdims=0)
    heads = [graph.add("Gemm", pooled, head.weight, head.bias, transB=1) for head in (network.voice, network.tone)]
    output = graph.add("Softmax", graph.add("Concat", *heads, axis=0), axis=1)

    model = helper.make_model(
        helper.make_graph(
            graph.nodes,
            "opinion",
            [helper.make_tensor_value_info("ids", TensorProto.INT64, [1, "tokens"])],
            [helper.make_tensor_value_info(output, TensorProto.FLOAT, [2, 3])],
            graph.constants,
        ),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(FUSED, 1)],
        ir_version=8,
    )
    folder.mkdir(parents=True, exist_ok=True)
    onnx.save(model, folder / MODEL_FILE)
    tokenizer.save(str(folder / TOKENIZER_FILE), pretty=False)
