"""Content digests that are equal in every process."""

import hashlib
import pickle
from collections.abc import Iterable
from pathlib import Path

lazy from msgspec import msgpack


def compute_digest(*values: object) -> str:
    """Hash `values`, each of which must have a deterministic `repr`."""
    return hashlib.sha256(repr(values).encode(errors="replace")).hexdigest()[:32]


def hash_record(record: object) -> bytes:
    """Hash the field values of `record`, recursively. This is far faster than `compute_digest`.

    The names of classes are not hashed, so compare only digests of records of one type.
    """
    try:
        content = msgpack.encode(record, enc_hook=pickle.dumps)
    except UnicodeEncodeError, OverflowError:  # a file name that is not UTF-8, or a huge integer
        content = pickle.dumps(record)
    return hashlib.sha256(content).digest()[:16]


def compute_file_digest(paths: Iterable[Path]) -> str:
    """Hash the contents of the files at `paths`, in order."""
    digests = []
    for path in paths:
        with path.open("rb") as file:
            digests.append(hashlib.file_digest(file, "sha256").hexdigest())
    return compute_digest(digests)
