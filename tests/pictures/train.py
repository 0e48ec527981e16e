"""Make puzzles/pictures/weights.npz from cells that this script draws. It needs PyTorch, and the fonts in fonts.py.

Run it as `python -m tests.pictures.train`. It takes about eight minutes on two cores.
"""

import io
from concurrent.futures import ProcessPoolExecutor
from random import Random

import numpy as np
from PIL import Image

from puzzles.engine.board import Board, Clue, Patch, Shape
from puzzles.pictures import network
from tests.pictures import fonts
from tests.pictures.drawing import MARGIN, Drawing
from tests.pictures.scenes import saved, worn

BOARDS = 22_000
EPOCHS = 5
BATCH = 192


def cut_up(rng, row, col, height, width):
    if height * width <= rng.choice([1, 2, 2, 3, 4]):
        return [Patch(row, col, height, width)]
    if width == 1 or (height > 1 and rng.random() < 0.5):
        cut = rng.randrange(1, height)
        return cut_up(rng, row, col, cut, width) + cut_up(rng, row + cut, col, height - cut, width)
    cut = rng.randrange(1, width)
    return cut_up(rng, row, col, height, cut) + cut_up(rng, row, col + cut, height, width - cut)


def examples(seed):
    """The cells of one small board, crowded with clues that need not make a puzzle, and what each holds."""
    rng = Random(f"training {seed}")
    tiles, printed, cell = (
        rng.random() < 0.55,
        rng.random() < 0.17,
        rng.choice([rng.uniform(19, 36), rng.uniform(30, 70)]),
    )
    owners = {}
    for patch in cut_up(rng, 0, 0, 4, 4):
        area = rng.choice([rng.randint(1, 9), rng.randint(1, 9), rng.randint(10, 29), rng.randint(10, 99)])
        shape = rng.choice(list(Shape)) if tiles else Shape.FREEFORM
        owners[
            Clue(*rng.choice(list(patch.cells())), shape, None if rng.random() < (0.25 if tiles else 0.02) else area)
        ] = patch
    board, share = Board(4, 4, tuple(owners)), rng.choice([0, 0.5, 1, 1])
    drawing = Drawing(rng, board, rng.uniform(70, 110), fonts.families(fonts.TRAINING), tiles=tiles, printed=printed)
    image = drawing.finish([owners[clue] if rng.random() < share else None for clue in board.clues], clutter=0.1)
    cell = (side := round(cell * (4 + 2 * MARGIN))) / (4 + 2 * MARGIN)
    image = image.resize((side, side), rng.choice([Image.Resampling.BOX, Image.Resampling.LANCZOS]))
    if printed:
        image = worn(
            rng, image.rotate(rng.uniform(-2, 2), Image.Resampling.BICUBIC, fillcolor="white"), most_blur=cell / 32
        )
    if rng.random() < 0.6:
        image = Image.open(io.BytesIO(saved(image, "JPEG", rng.randint(25, 95))))
    clues, cells, answers = {clue[:2]: clue for clue in board.clues}, [], []
    for row, col in Patch(0, 0, 4, 4).cells():
        if not (clue := clues.get((row, col))) and rng.random() < 0.55:
            continue
        (x, y), half = (n + 0.5 + MARGIN + rng.gauss(0, 0.04) for n in (col, row)), rng.uniform(0.46, 0.54)
        wide = half * rng.uniform(0.96, 1.04)
        box = [min(side, max(0, edge * cell)) for edge in (x - wide, y - half, x + wide, y + half)]
        cells.append(np.asarray(image.resize((network.SIDE,) * 2, Image.Resampling.BILINEAR, box)))
        digits = divmod(clue.area, 10) if clue and clue.area else (0, network.NO_NUMBER)
        answers.append((network.KINDS.index(clue and clue.shape), *digits))
    return network.levelled(np.array(cells)).astype(np.float16), np.array(answers)


def train(cells, answers):
    import torch
    from torch import nn

    torch.manual_seed(1)
    layers, before = [], 3
    for channels, halves in network.LAYERS:
        layers += [nn.Conv2d(before, channels, 3, padding=1, bias=False), nn.BatchNorm2d(channels)]
        layers += [nn.MaxPool2d(2)] * halves + [nn.ReLU()]
        before = channels
    side = network.SIDE >> sum(halves for _, halves in network.LAYERS)
    layers += [nn.Flatten(), nn.Linear(before * side**2, 128), nn.ReLU(), nn.Linear(128, sum(network.HEADS))]
    model = nn.Sequential(*layers).to(memory_format=torch.channels_last)
    cells, answers = torch.from_numpy(cells).permute(0, 3, 1, 2), torch.from_numpy(answers)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 4e-3, total_steps=EPOCHS * (len(cells) // BATCH), pct_start=0.15
    )
    for epoch in range(EPOCHS):
        wrong = 0
        for batch in torch.randperm(len(cells)).split(BATCH)[: len(cells) // BATCH]:
            # Any colour may stand for any other, and light for dark.
            shown = cells[batch][:, torch.randperm(3)] * (torch.randint(2, (BATCH, 1, 1, 1)) * 2 - 1)
            with torch.autocast("cpu", torch.bfloat16):
                scores = model(shown.float().contiguous(memory_format=torch.channels_last))
            heads = list(zip(scores.float().split(network.HEADS, 1), answers[batch].T, strict=True))
            optimiser.zero_grad()
            sum(nn.functional.cross_entropy(head, answer) for head, answer in heads).backward()
            optimiser.step()
            schedule.step()
            wrong += int(torch.stack([head.argmax(1) != answer for head, answer in heads]).any(0).sum())
        print(f"Pass {epoch + 1}: {wrong / len(cells):.2%} of {len(cells):,} cells wrong", flush=True)
    convolutions = [layer for layer in model.eval() if isinstance(layer, nn.Conv2d | nn.BatchNorm2d)]
    fused = list(map(nn.utils.fuse_conv_bn_eval, convolutions[::2], convolutions[1::2]))
    weights = [layer.weight.permute(2, 3, 1, 0).flatten(0, 2) for layer in fused]
    weights += [
        model[-3].weight.unflatten(1, (before, side, side)).permute(2, 3, 1, 0).flatten(0, 2),
        model[-1].weight.T,
    ]
    biases = [layer.bias for layer in (*fused, model[-3], model[-1])]
    parts = {f"{name}{n}": part for name, each in {"w": weights, "b": biases}.items() for n, part in enumerate(each)}
    return {name: part.detach().half().numpy() for name, part in parts.items()}


if __name__ == "__main__":
    with ProcessPoolExecutor() as processes:
        drawn = [
            np.concatenate(part) for part in zip(*processes.map(examples, range(BOARDS), chunksize=200), strict=True)
        ]
    np.savez_compressed(network.WEIGHTS, **train(*drawn))
