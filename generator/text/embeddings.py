"""Embeds short texts with WordLlama's static word vectors.

The vectors are read from the files in its wheel: its own loader may access the network.
"""

from collections.abc import Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file
from scipy import sparse
from tokenizers import CompiledTokenizer, Tokenizer

from syllabridge.algorithms.matrices import Floats, build_count_matrix, l2_normalize
from syllabridge.text.normalization import STOPWORDS, normalize_text
from syllabridge.text.terms import index_words


@cache
def _load_model() -> tuple[CompiledTokenizer, NDArray[np.float16]]:
    package = find_spec("wordllama")
    assert package and package.origin
    directory = Path(package.origin).parent
    tokenizer_path = directory / "tokenizers/l2_supercat_tokenizer_config.json"
    weights = load_file(directory / "weights/l2_supercat_256.safetensors")["embedding.weight"]
    return Tokenizer.from_file(str(tokenizer_path)).compile(), weights


@cache
def encode_word(word: str) -> tuple[int, ...]:
    """Return the token IDs of `word`. A common word has exactly one."""
    return tuple(_load_model()[0].encode(word, add_special_tokens=False).ids)


@cache
def _encode_content_word(word: str) -> tuple[int, ...]:
    return () if word in STOPWORDS else encode_word(word)


def embed_texts(texts: Sequence[str]) -> Floats:
    """Return a unit vector for each of `texts`, or a zero vector if it has no content word."""
    weights = _load_model()[1]
    words, word_indices, lengths = index_words(normalize_text(text).split() for text in texts)
    cells = (np.ones(len(word_indices), np.float32), word_indices, np.r_[0, np.cumsum(lengths)])
    word_tokens = build_count_matrix(map(_encode_content_word, words), len(weights))
    counts = (sparse.csr_array(cells, shape=(len(texts), len(words))) @ word_tokens).sqrt()
    counts.sort_indices()  # fixes the summation order, so a vector is independent of the batch
    token_ids = np.flatnonzero(np.bincount(counts.indices))
    return l2_normalize(counts[:, token_ids] @ weights[token_ids].astype(np.float32))
