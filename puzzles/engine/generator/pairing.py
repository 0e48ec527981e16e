"""Symmetric clues: pair each patch with one that overlaps its half-turn image, so both clues fit the overlap."""

from puzzles.engine.grid import Grid, Mask

from .tiling import Tiler

_ROUNDS = 60

Partners = dict[Mask, Mask]


def pair(patches: list[Mask], partners: Partners, tiler: Tiler) -> Partners:
    """Extend the pairs to every patch, changing the tiling where one is left over. Empty means failure."""
    for _ in range(_ROUNDS):
        present = set(patches)
        partners = {a: b for a, b in partners.items() if a in present and b in present}
        for patch in patches:
            if patch not in partners:
                _find_partner(patch, patches, partners, set(), tiler.grid)
        single = [patch for patch in patches if patch not in partners]
        if not single:
            return partners
        for patch in tiler.rng.sample(single, 1 + len(single) // 3):
            if patch in patches:
                patches = _make_room(patch, patches, tiler)
    return {}


def centre(grid: Grid) -> Mask:
    """Return the cell that is its own image, if there is one."""
    return grid.cell(grid.height // 2, grid.width // 2) if grid.width % 2 and grid.height % 2 else 0


def _find_partner(patch: Mask, patches: list[Mask], partners: Partners, seen: set[Mask], grid: Grid) -> bool:
    """Find the patch a partner, taking one from a patch that can find another (an augmenting path)."""
    seen.add(patch)
    image = grid.half_turn(patch)
    options = [other for other in patches if other & image]
    options.sort(key=lambda other: (other in partners, -(other & image).bit_count()))
    for other in options:
        if other in seen or len(seen) > 400:
            continue
        seen.add(other)
        rival = partners.get(other, other)
        if rival == other or _find_partner(rival, patches, partners, seen, grid):
            partners[patch], partners[other] = other, patch
            return True
    if patch & centre(grid):
        partners[patch] = patch
        return True
    return False


def _make_room(patch: Mask, patches: list[Mask], tiler: Tiler) -> list[Mask]:
    """A patch is left over where its side has more patches than the far side, so even the two out."""
    image = tiler.grid.half_turn(patch)
    opposite = max((other for other in patches if other & image), key=int.bit_count)
    return tiler.join(patches, patch) or tiler.split(patches, opposite) or tiler.retile(patches, patch)
