"""Spectra and resampling, written in steps that can be followed and differentiated."""

from typing import Any

import numpy as np
import scipy

_KERNELS: dict[str, Any] = {
    "linear": lambda d: np.maximum(1 - d, 0),
    "cubic": lambda d: np.where(
        d < 1, (1.5 * d - 2.5) * d * d + 1, np.where(d < 2, ((2.5 - 0.5 * d) * d - 4) * d + 2, 0)
    ),
    "lanczos3": lambda d: np.where(d < 3, np.sinc(d) * np.sinc(d / 3), 0),
    "lanczos5": lambda d: np.where(d < 5, np.sinc(d) * np.sinc(d / 5), 0),
}


def _segments(x: Any, size: int, overlap: int) -> Any:
    return np.lib.stride_tricks.sliding_window_view(x, size, -1)[..., :: size - overlap, :]


def cross_spectrum(x: Any, y: Any, window: str, size: int, overlap: int, scaling: str, *, detrends: bool) -> Any:
    """Welch's one-sided estimate, at a sampling rate of 1."""
    taper = scipy.signal.get_window(window, size)
    parts = (_segments(each, size, overlap) for each in (x, y))
    first, second = (np.fft.rfft((part - detrends * part.mean(-1, keepdims=True)) * taper) for part in parts)
    mirrored = 2 - (2 * np.arange(size // 2 + 1) % size == 0)
    return (
        (first.conj() * second).mean(-2) * mirrored / ((taper**2).sum() if scaling == "density" else taper.sum() ** 2)
    )


def stft(x: Any, window: str, size: int, overlap: int, boundary: str | None) -> Any:
    taper = scipy.signal.get_window(window, size)
    if boundary:
        mode: Any = {"zeros": "constant", "even": "reflect", "constant": "edge"}[boundary]
        x = np.pad(x, size // 2, mode)
    x = np.pad(x, (0, -(len(x) - size) % (size - overlap) % size))
    return (np.fft.rfft(_segments(x, size, overlap) * taper) / taper.sum()).T


def istft(z: Any, window: str, size: int, overlap: int) -> Any:
    taper, step = scipy.signal.get_window(window, size), size - overlap
    frames = np.fft.irfft(z.T, size) * taper.sum() * taper
    margins = [(step * at, step * (len(frames) - 1 - at)) for at in range(len(frames))]
    total = np.stack([np.pad(frame, margin) for frame, margin in zip(frames, margins, strict=True)]).sum(0)
    weight = np.sum([np.pad(taper**2, margin) for margin in margins], 0)
    return (total / np.where(weight > 1e-10, weight, 1))[size // 2 : len(weight) - size // 2]


def resampled(x: Any, size: int, scale: Any, shift: Any, method: str, *, antialias: bool) -> Any:
    """Along the first axis. Pixels are centred on halves, and a sample outside the input is zero."""
    places = (np.arange(size) + 0.5 - shift) / scale - 0.5
    reach = np.maximum(1 / scale, 1) if antialias else 1
    weights = _KERNELS[method](np.abs(places[:, None] - np.arange(len(x))) / reach)
    is_inside = (places >= -0.5) & (places <= len(x) - 0.5)
    return np.where(is_inside[:, None], weights / weights.sum(1, keepdims=True), 0) @ x


def _pixels(x: Any, at: Any, mode: str, fill: float) -> Any:
    if mode == "constant":
        return np.where((at >= 0) & (at < len(x)), x[np.clip(at, 0, len(x) - 1)], fill)
    padding: Any = {"nearest": "edge", "wrap": "wrap", "mirror": "reflect", "reflect": "symmetric"}[mode]
    margin = int(np.abs(at).max(initial=0))
    return x[np.pad(np.arange(len(x)), margin + 1, padding)[at + margin + 1]]


def sampled(x: Any, places: Any, order: int, mode: str, fill: float) -> Any:
    """map_coordinates in one dimension. JAX's "constant" and "wrap" are SciPy's "grid-constant" and "grid-wrap"."""
    if order == 0:
        return _pixels(x, (np.sign(places) * np.floor(np.abs(places) + 0.5)).astype(int), mode, fill)
    below = np.floor(places)
    share, at = places - below, below.astype(int)
    return _pixels(x, at, mode, fill) * (1 - share) + _pixels(x, at + 1, mode, fill) * share


def by_fft(x: Any, y: Any, mode: str) -> Any:
    """A convolution whose error, like the kernel's, is relative to the whole of each operand. y is the smaller."""
    whole, axes = np.add(x.shape, y.shape) - 1, range(x.ndim)
    full = np.fft.ifftn(np.fft.fftn(x, tuple(whole), axes) * np.fft.fftn(y, tuple(whole), axes))
    kept = {"full": whole, "same": x.shape, "valid": np.subtract(x.shape, y.shape) + 1}[mode]
    middle = full[tuple(slice((n - k) // 2, (n - k) // 2 + k) for n, k in zip(whole, kept, strict=True))]
    return middle if np.iscomplexobj(x) else middle.real
