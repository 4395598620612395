"""Writes the network as an ONNX graph of onnxruntime's fused operators, for one unpadded sentence a call."""

from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from tokenizers import Tokenizer

from opinion.engines.neural import MODEL_FILE, TOKENIZER_FILE, WINDOW
from training.neural.network import EARLIEST_EXIT, OpinionNetwork

FUSED = "com.microsoft"
# Seven bits: with eight, sums overflow on processors that have AVX2 but not VNNI.
_LARGEST_WEIGHT = 63


class _Graph:
    def __init__(self, *, int8: bool) -> None:
        self.int8 = int8
        self._numbers = count()
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def add(self, operator: str, *inputs: str | np.ndarray | torch.Tensor, **attributes: Any) -> str:
        output = f"node{next(self._numbers)}"
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        self.nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def enclosed(self, build: Callable[[], str]) -> onnx.GraphProto:
        """What `build` adds, as a graph of its own whose output is the probabilities."""
        outer = self.nodes, self.constants
        self.nodes, self.constants = [], []
        output = helper.make_tensor_value_info(build(), TensorProto.FLOAT, [2, 3])
        graph = helper.make_graph(self.nodes, output.name, [], [output], self.constants)
        self.nodes, self.constants = outer
        return graph

    def _constant(self, value: np.ndarray | torch.Tensor) -> str:
        array = value.detach().numpy() if isinstance(value, torch.Tensor) else value
        self.constants.append(numpy_helper.from_array(array, f"constant{next(self._numbers)}"))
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

    def normalised(self, states: str, norm: torch.nn.LayerNorm) -> str:
        return self.add("LayerNormalization", states, norm.weight, norm.bias, epsilon=norm.eps)

    def residual(self, states: str, skipped: str, block: Any) -> str:
        # Apart, since the fused SkipLayerNormalization took a quarter of the whole network's time.
        states = self.linear(states, block.dense.weight, block.dense.bias)
        return self.normalised(self.add("Add", states, skipped), block.LayerNorm)

    def layer(self, states: str, layer: Any) -> str:
        attention = layer.attention.self
        projected = [
            self.linear(states, part.weight, part.bias) for part in (attention.query, attention.key, attention.value)
        ]
        mixed = self.add("MultiHeadAttention", *projected, num_heads=attention.num_attention_heads, domain=FUSED)
        states = self.residual(mixed, states, layer.attention.output)
        wide = self.linear(states, layer.intermediate.dense.weight, layer.intermediate.dense.bias)
        return self.residual(self.add("Gelu", wide, domain=FUSED), states, layer.output)


def _quantise_rows(matrix: torch.Tensor, largest: int) -> tuple[torch.Tensor, torch.Tensor]:
    scales = matrix.abs().amax(dim=1).clamp(min=1e-8) / largest
    return (matrix / scales[:, None]).round().to(torch.int8), scales


def _answer(graph: _Graph, network: OpinionNetwork, states: str, stage: int, sure: float) -> str:
    """The layers up to one exit and its probabilities; or, if those are not `sure`, a later exit's."""
    for layer in network.encoder.encoder.layer[([0, *network.exits])[stage] : network.exits[stage]]:
        states = graph.layer(states, layer)
    is_last = stage == len(network.exits) - 1
    if not is_last and network.exits[stage] < EARLIEST_EXIT:
        return _answer(graph, network, states, stage + 1, sure)
    head = network.heads[stage]
    logits = graph.add("Gemm", graph.add("ReduceMean", states, axes=[1], keepdims=0), head.weight, head.bias, transB=1)
    chances = graph.add("Softmax", graph.add("Reshape", logits, np.array([2, 3])), axis=1)
    if is_last:
        return chances
    confidence = graph.add("ReduceMin", graph.add("ReduceMax", chances, axes=[1]), keepdims=0)
    stop = graph.enclosed(lambda: graph.add("Identity", chances))
    go_on = graph.enclosed(lambda: _answer(graph, network, states, stage + 1, sure))
    return graph.add(
        "If", graph.add("Greater", confidence, np.array(sure, np.float32)), then_branch=stop, else_branch=go_on
    )


def export(
    network: OpinionNetwork, tokenizer: Tokenizer, kept: list[int], folder: Path, *, sure: float, int8: bool = True
) -> None:
    """Writes a folder that `NeuralEngine` loads. `kept` is the network's id for each of the tokenizer's pieces.

    A sentence leaves at the first exit where both heads are more than `sure`.
    """
    graph = _Graph(int8=int8)

    def whole() -> str:
        embeddings = network.encoder.embeddings
        places = embeddings.position_embeddings.weight[:WINDOW] + embeddings.token_type_embeddings.weight[0]
        places_used = graph.add("Slice", places, np.array([0]), graph.add("Shape", "ids", start=1))
        states = graph.add("Add", graph.lookup(embeddings.word_embeddings.weight[kept], "ids"), places_used)
        return _answer(graph, network, graph.normalised(states, embeddings.LayerNorm), 0, sure)

    body = graph.enclosed(whole)
    body.input.append(helper.make_tensor_value_info("ids", TensorProto.INT64, [1, "tokens"]))
    model = helper.make_model(
        body, opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(FUSED, 1)], ir_version=8
    )
    folder.mkdir(parents=True, exist_ok=True)
    onnx.save(model, folder / MODEL_FILE)
    tokenizer.save(str(folder / TOKENIZER_FILE), pretty=False)
