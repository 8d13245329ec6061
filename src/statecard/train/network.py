"""The reader's network in PyTorch. Weights are stored input-first, so that ONNX keeps them under their own names."""

from __future__ import annotations

import torch
from torch import Tensor, nn
from torch.nn import functional

from statecard.extract.reader.signals import FLAGS, LIKENESSES, Link, Mark, Pointer

WIDTH, HEADS, INNER, POSITIONS = 384, 12, 1536, 256
POINTER_WIDTH = 64
HIDDEN = -1e4
"""An attention bias or a logit that rules its place out."""


class Linear(nn.Module):  # type: ignore[misc]
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.randn(inputs, outputs) * 0.02)
        self.bias = nn.Parameter(torch.zeros(outputs))

    def forward(self, x: Tensor) -> Tensor:
        if self.training:
            return functional.linear(x, self.weight.T, self.bias)
        return x @ self.weight + self.bias


class Layer(nn.Module):  # type: ignore[misc]
    """One BERT layer."""

    def __init__(self) -> None:
        super().__init__()
        self.attend, self.merge = Linear(WIDTH, 3 * WIDTH), Linear(WIDTH, WIDTH)
        self.widen, self.narrow = Linear(WIDTH, INNER), Linear(INNER, WIDTH)
        self.first_norm, self.second_norm = nn.LayerNorm(WIDTH, 1e-12), nn.LayerNorm(WIDTH, 1e-12)

    def forward(self, x: Tensor, bias: Tensor) -> Tensor:
        query, key, value = self.attend(x).reshape(x.shape[0], -1, 3, HEADS, WIDTH // HEADS).permute(2, 0, 3, 1, 4)
        # Written out, as the fused kernel's backward pass makes a whole step 1.7 times slower on a CPU.
        weights = (query * (WIDTH // HEADS) ** -0.5 @ key.transpose(-1, -2) + bias).softmax(-1)
        x = self.first_norm(x + self.merge((weights @ value).transpose(1, 2).reshape(x.shape)))
        return self.second_norm(x + self.narrow(functional.gelu(self.widen(x))))


class Network(nn.Module):  # type: ignore[misc]
    def __init__(self, layers: int) -> None:
        super().__init__()
        self.position_table = nn.Parameter(torch.zeros(POSITIONS, WIDTH))
        self.feature_table = nn.Parameter(torch.randn(FLAGS + LIKENESSES, WIDTH) * 0.008)
        self.norm = nn.LayerNorm(WIDTH, 1e-12)
        self.layers = nn.ModuleList(Layer() for _ in range(layers))
        self.marks = Linear(WIDTH, len(Mark))
        self.pointers = Linear(WIDTH, 2 * len(Pointer) * POINTER_WIDTH)
        self.pointer_bias = nn.Parameter(torch.zeros(len(Link), len(Pointer)))
        self.register_buffer("attention_bias", _attention_bias(), persistent=False)

    def forward(self, vectors: Tensor, features: Tensor, positions: Tensor, links: Tensor) -> tuple[Tensor, Tensor]:
        """Logits of each token's marks, and of each pointer from each token to each token."""
        x = self.encode(vectors, features, positions, links)
        return self.marks(x), self.point(x) + self.pointer_bias[links].permute(0, 3, 1, 2)

    def encode(self, vectors: Tensor, features: Tensor, positions: Tensor, links: Tensor) -> Tensor:
        x = self.norm(vectors + features @ self.feature_table + self.position_table[positions])
        bias = self.attention_bias[links].permute(0, 3, 1, 2)
        if torch.is_autocast_enabled("cpu"):
            x, bias = x.bfloat16(), bias.to(torch.bfloat16, memory_format=torch.contiguous_format)
        for layer in self.layers:
            x = layer(x, bias)
        return x

    def point(self, x: Tensor) -> Tensor:
        parts = self.pointers(x).reshape(x.shape[0], -1, 2, len(Pointer), POINTER_WIDTH)
        return parts[:, :, 0].transpose(1, 2) * POINTER_WIDTH**-0.5 @ parts[:, :, 1].permute(0, 2, 3, 1)


def _attention_bias() -> Tensor:
    """Each kind of link has heads of its own. The bias is fixed, which spares its large gradient."""
    bias = torch.zeros(len(Link), HEADS)
    bias[Link.APART] = -30  # out of sight, yet not so low that exp takes its slow path
    bias[Link.GROUP, 0:3] = 2.5
    bias[Link.HIT, 3:7] = bias[Link.HELD, 3:5] = 3.0
    bias[Link.HELD, 7] = 3.0
    bias[Link.DOMAIN, 8:10] = bias[Link.USES, 8] = 2.0
    bias[Link.USES, 9] = 3.5
    return bias
