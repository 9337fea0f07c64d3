"""The frozen records that stages pass to each other.

A course or skill is referred to by its index in `Guide.courses` or `Guide.skills`.
Records with hundreds of thousands of instances are msgspec structs, which are faster than
dataclasses to construct and to serialize.
"""
