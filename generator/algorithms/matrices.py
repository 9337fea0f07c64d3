"""Sparse and dense matrix operations that the stages share."""

from collections.abc import Iterable, Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

type Booleans = NDArray[np.bool_]
type Floats = NDArray[np.float32]
type Indices = NDArray[np.intp]


def build_count_matrix(rows: Iterable[Sequence[int]], column_count: int) -> sparse.csr_array:
    """Return a matrix whose cell (i, j) is the number of times that j occurs in `rows[i]`."""
    row_list = list(rows)
    offsets = np.cumsum([0, *map(len, row_list)], dtype=np.int32)
    columns = np.fromiter(chain.from_iterable(row_list), np.int32, offsets[-1])
    counts = sparse.csr_array(
        (np.ones(len(columns), np.float32), columns, offsets), shape=(len(row_list), column_count)
    )
    counts.sum_duplicates()
    return counts


def build_membership_matrix(group_indices: Indices, group_count: int) -> sparse.csr_array:
    """Return groups by items: 1 at each item's index in `group_indices`."""
    items = np.arange(len(group_indices))
    ones = np.ones(len(items), np.float32)
    return sparse.csr_array((ones, (group_indices, items)), shape=(group_count, len(items)))


def replace_values(matrix: sparse.csr_array, values: NDArray[np.generic]) -> sparse.csr_array:
    """Return a copy of `matrix` whose stored cells hold `values`. Zeros are eliminated."""
    cells = (values.astype(np.float32), matrix.indices.copy(), matrix.indptr.copy())
    result = sparse.csr_array(cells, shape=matrix.shape)
    result.eliminate_zeros()
    return result


def get_row_indices(matrix: sparse.csr_array) -> Indices:
    """Return the row index of each stored cell, parallel to `matrix.indices`."""
    return np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))


def get_row(matrix: sparse.csr_array, index: int) -> tuple[Indices, Floats]:
    """Return the column indices and the values of row `index`."""
    start, end = matrix.indptr[index : index + 2].tolist()
    return matrix.indices[start:end], matrix.data[start:end]


def gather_cells(matrix: sparse.csr_array, rows: Indices, columns: Indices) -> Floats:
    """Return the value of each cell (`rows[i]`, `columns[i]`). This sorts `matrix`'s indices."""
    if not len(rows):
        return np.zeros(0, matrix.dtype)
    matrix.sum_duplicates()  # enables binary search
    return np.asarray(matrix[rows, columns])


def divide_rows(matrix: sparse.csr_array, divisors: NDArray[np.floating]) -> sparse.csr_array:
    """Divide each row by its element of `divisors`, if that is positive. The dtype is selected."""
    scaled = matrix.copy()
    scaled.data /= np.repeat(np.where(divisors > 0, divisors, 1), np.diff(matrix.indptr))
    return scaled


def l1_normalize_rows(matrix: sparse.csr_array) -> sparse.csr_array:
    """Scale each nonempty row to a sum of 1."""
    return divide_rows(matrix, matrix.sum(axis=1))


def l2_normalize_rows(matrix: sparse.csr_array) -> sparse.csr_array:
    return divide_rows(matrix, np.sqrt(matrix.power(2).sum(axis=1)))


def l2_normalize(vectors: Floats) -> Floats:
    norms = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(norms, 1e-9), np.float32)


def compute_row_maxima(matrix: sparse.csr_array, values: Floats) -> Floats:
    """Return each row's maximum of `values`, which has one per stored cell; 0 for an empty row."""
    is_nonempty, maxima = np.diff(matrix.indptr) > 0, np.zeros(matrix.shape[0], np.float32)
    maxima[is_nonempty] = np.maximum.reduceat(values, matrix.indptr[:-1][is_nonempty])
    return maxima


def normalize_by_max(matrix: sparse.csr_array) -> sparse.csr_array:
    """Scale each nonempty row to a maximum of 1."""
    return divide_rows(matrix, compute_row_maxima(matrix, matrix.data))


def select_top_k(matrix: sparse.csr_array, count: int) -> sparse.csr_array:
    """Keep each row's `count` largest cells. Ties go to the lower column index."""
    row_sizes, offsets = np.diff(matrix.indptr), matrix.indptr.tolist()
    thresholds = np.full(len(row_sizes), -np.inf, matrix.dtype)
    for index in np.flatnonzero(row_sizes > count).tolist():
        values = matrix.data[offsets[index] : offsets[index + 1]]
        thresholds[index] = np.partition(values, -count)[-count]
    selected = replace_values(
        matrix, matrix.data * (matrix.data >= np.repeat(thresholds, row_sizes))
    )
    selected.sort_indices()
    for index in np.flatnonzero(np.diff(selected.indptr) > count).tolist():
        cells = get_row(selected, index)[1]
        cells[np.flatnonzero(cells == cells.min())[count - len(cells) :]] = 0
    selected.eliminate_zeros()
    return selected


def compute_idf(matrix: sparse.csr_array) -> Floats:
    """Return each column's inverse document frequency, which is always positive."""
    frequencies = np.bincount(matrix.indices, minlength=matrix.shape[1])
    odds = (matrix.shape[0] - frequencies + 0.5) / (frequencies + 0.5)
    return np.asarray(np.log1p(odds), np.float32)
