"""Trains one of the two networks on rendered boards, and writes its weights. See docs/vision.md."""

import argparse
import itertools
import multiprocessing
import struct
from collections import deque
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
import torch
from boards import IGNORED
from canvas import Floats
from glyphs import TRAINING, Fonts, Random
from samples import Input, ReaderSample, finder_sample, make_scene, reader_sample
from torch import Tensor, nn
from torch.nn import functional

# The sizes of the boards that the reader is given, and how many recent scenes are kept.
WINDOWS, POOL = (4, 5, 6, 7, 9), 3000


class Conv(nn.Module):
    """A convolution whose weights are a matrix, which is what the Muon optimiser takes."""

    def __init__(
        self, inputs: int, outputs: int, side: int, stride: int = 1, gain: float = 1
    ) -> None:
        super().__init__()
        self.inputs, self.side, self.stride = inputs, side, stride
        self.padding = (side - stride + 1) // 2
        count = side * side * inputs
        self.weight = nn.Parameter(torch.randn(outputs, count) * gain * (2 / count) ** 0.5)
        self.bias = nn.Parameter(torch.zeros(outputs))

    def forward(self, x: Tensor) -> Tensor:
        weight = self.weight.view(-1, self.side, self.side, self.inputs).permute(0, 3, 1, 2)
        return functional.conv2d(x, weight, self.bias, self.stride, self.padding)

    def packed(self) -> bytes:
        """The layer as `network.rs` reads it: its shape, biases, scales and 8-bit weights."""
        weight, bias = self.weight.detach().numpy(), self.bias.detach().numpy()
        scales = np.abs(weight).max(1) / 127
        shape = struct.pack("5B", self.inputs, len(weight), self.side, self.stride, self.padding)
        whole = np.rint(weight / scales[:, None]).astype(np.int8)
        return shape + bytes(np.r_[bias, scales].astype("<f4")) + bytes(whole.T.copy())


class Finder(nn.Module):
    """Finds dots, and the steps to their neighbours, where cells are 11 to 30 pixels wide."""

    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.ModuleList([Conv(1, 16, 4, 2), Conv(16, 16, 4, 2), Conv(16, 32, 4, 2)])
        self.blocks = nn.ModuleList([Conv(32, 32, 3, gain=0.5) for _ in range(4)])
        self.head = Conv(32, 16, 1, gain=0.1)

    def forward(self, x: Tensor) -> Tensor:
        for layer in self.stem:
            x = layer(x).relu()
        for layer in self.blocks:
            x = x + layer(x).relu()
        return self.head.forward(x)


class Reader(nn.Module):
    """Reads the cell and the two edges at each dot of a straightened board."""

    def __init__(self) -> None:
        super().__init__()
        shapes = [(3, 16, 4, 2), (16, 32, 4, 2), (32, 48, 4, 2), (48, 96, 5, 3)]
        self.stem = nn.ModuleList([Conv(*shape) for shape in shapes])
        self.near = Conv(96, 96, 3, gain=0.5)
        self.style = Conv(96, 96, 1, gain=0.3)
        self.far = Conv(96, 96, 3, gain=0.5)
        self.blend = Conv(96, 96, 1, gain=0.5)
        self.head = Conv(96, 16, 1, gain=0.1)

    def forward(self, x: Tensor) -> Tensor:
        for layer in self.stem:
            x = layer(x).relu()
        x = x + self.near(x).relu()
        # Whether a thin line is drawn or part of the grid depends on the whole board.
        x = x + self.style(x[:, :, 1:-2, 1:-2].mean((2, 3), keepdim=True))
        x = x + self.far(x).relu()
        x = x + self.blend(x).relu()
        return self.head.forward(x)


def run(network: nn.Module, images: Input) -> Tensor:
    """Runs a network on a batch of images with their channels last."""
    with torch.autocast("cpu", torch.bfloat16):
        return Tensor.float(network(torch.from_numpy(images).permute(0, 3, 1, 2).bfloat16() / 127))


def finder_loss(rng: Random, finder: Finder, batch: list[tuple[Input, Floats]]) -> Tensor:
    images = np.stack([image * (-1 if rng.random() < 0.15 else 1) for image, _ in batch])
    out = run(finder, images[..., None])
    target = torch.from_numpy(np.stack([target for _, target in batch]))
    near = target[:, :1]
    errors = functional.smooth_l1_loss(out[:, 1:7], target[:, 1:], reduction="none", beta=0.1)
    presence = functional.binary_cross_entropy_with_logits(out[:, :1], near)
    return 3 * presence + 0.5 * (errors * near).sum() / near.sum().clamp(min=1)


def reader_loss(reader: Reader, batch: list[ReaderSample]) -> Tensor:
    out = run(reader, np.stack([s.patch for s in batch]))
    labels = torch.from_numpy(np.stack([s.labels for s in batch]))
    offsets = torch.from_numpy(np.stack([s.offsets for s in batch]))
    loss = 1.5 * functional.cross_entropy(out[:, :9], labels[:, 0])
    for kind, marks in enumerate((out[:, 9:11], out[:, 11:13]), 1):
        # An open edge's score is fixed at 0.
        scores = functional.pad(marks, (0, 0, 0, 0, 1, 0))
        errors = functional.cross_entropy(scores, labels[:, kind], reduction="sum")
        loss = loss + errors / (labels[:, kind] != IGNORED).sum().clamp(min=1)
    errors = functional.smooth_l1_loss(
        out[:, 13:15], offsets[:, :2] * 10, reduction="none", beta=0.3
    )
    return loss + 0.4 * (errors * offsets[:, 2:]).mean()


class Trainer:
    """A network with its optimisers and its file."""

    def __init__(self, network: Finder | Reader, path: Path, resume: bool) -> None:
        self.network, self.path, self.losses = network, path, list[float]()
        self.layers = [layer for layer in network.modules() if isinstance(layer, Conv)]
        if resume:
            self.load()
        hidden = [layer.weight for layer in self.layers[:-1]]
        rest = [self.layers[-1].weight, *(layer.bias for layer in self.layers)]
        self.optimisers = [
            torch.optim.Muon(
                hidden, weight_decay=0.03, momentum=0.9, adjust_lr_fn="match_rms_adamw"
            ),
            torch.optim.AdamW(rest, weight_decay=0),
        ]

    def step(self, loss: Tensor, rate: float) -> None:
        self.network.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(self.network.parameters(), 2)
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()
        self.losses.append(loss.item())

    def save(self) -> None:
        self.path.write_bytes(b"".join(layer.packed() for layer in self.layers))

    def load(self) -> None:
        with self.path.open("rb") as file:
            for layer in self.layers:
                outputs = file.read(5)[1]
                bias, scales = np.frombuffer(file.read(8 * outputs), "<f4").reshape(2, -1)
                whole = np.frombuffer(file.read(layer.weight.numel()), np.int8).reshape(-1, outputs)
                layer.weight.data.copy_(torch.tensor((whole * scales).T))
                layer.bias.data.copy_(torch.tensor(bias))


def new_crops(rng: Random, fonts: Fonts) -> list[tuple[Input, Floats]]:
    scene, _ = make_scene(rng, fonts, int(rng.choice(WINDOWS)))
    gray = np.asarray(cv2.transform(scene.image, np.full((1, 3), 1 / 3)), np.uint8)
    return [finder_sample(rng, scene, gray) for _ in range(5)]


def finder_losses(finder: Finder, fonts: Fonts, seed: int) -> Iterator[Tensor]:
    rng, crops = np.random.default_rng(seed), deque[tuple[Input, Floats]](maxlen=5 * POOL)
    for step in itertools.count():
        for _ in range(1 if step else 100):
            crops.extend(new_crops(rng, fonts))
        yield finder_loss(rng, finder, [crops[i] for i in rng.integers(len(crops), size=24)])


def reader_losses(reader: Reader, fonts: Fonts, seed: int) -> Iterator[Tensor]:
    rng = np.random.default_rng(seed)
    pools = [deque[ReaderSample](maxlen=POOL // len(WINDOWS)) for _ in WINDOWS]
    for window, pool in itertools.cycle(zip(WINDOWS, pools, strict=True)):
        for _ in range(2 if pool else 30):
            pool.append(reader_sample(rng, *make_scene(rng, fonts, window), window))
        chosen = rng.integers(len(pool), size=1000 // (window + 3) ** 2)
        yield reader_loss(reader, [pool[i] for i in chosen])


def train(trainer: Trainer, fonts: Fonts, options: argparse.Namespace, job: int) -> None:
    """One job's steps. Jobs update the same weights without waiting for each other."""
    network, seed = trainer.network, options.seed * 100 + job
    if isinstance(network, Finder):
        losses = finder_losses(network, fonts, seed)
    else:
        losses = reader_losses(network, fonts, seed)
    for step, loss in zip(range(1, options.steps + 1), losses, strict=False):
        share = min(step / 100, 1, 1.3 * (1 - step / options.steps) + 0.01)
        trainer.step(loss, options.rate * share)
        if job == 0 and step % 100 == 0:
            print(f"step {step}, loss {np.mean(trainer.losses[-100:]):.4f}", flush=True)
            trainer.save()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=["finder", "reader"])
    parser.add_argument("fonts", type=Path, help="the folder of unpacked font packages")
    parser.add_argument("weights", type=Path, help="the folder to write the weights to")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=20000, help="for each job")
    parser.add_argument("--jobs", type=int, default=1, help="only one job repeats exactly")
    parser.add_argument("--rate", type=float, default=0.003, help="the highest learning rate")
    parser.add_argument("--resume", action="store_true", help="start from the weights there")
    options = parser.parse_args()
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.manual_seed(options.seed)
    fonts = Fonts(options.fonts, TRAINING)
    network = Finder() if options.network == "finder" else Reader()
    trainer = Trainer(network, options.weights / f"{options.network}.bin", options.resume)
    network.share_memory()
    process = multiprocessing.get_context("fork").Process
    jobs = [process(target=train, args=(trainer, fonts, options, j)) for j in range(options.jobs)]
    for job in jobs:
        job.start()
    for job in jobs:
        job.join()
    if any(job.exitcode for job in jobs):
        raise SystemExit("a job failed")
    trainer.save()


if __name__ == "__main__":
    main()
