"""What the engines share to run as machine code: one decorator, intrinsics, SIMD and a cache.

Importing a module of this package imports Numba, so only worker processes and commands do.

=============  ===========================================================
``compiler``   ``kernel``, the decorator that compiles a function
``cache``      where compiled code is kept, and how damage is mended
``bits``       bit instructions on 64-bit words
``simd``       portable vectors
``memory``     structs, pointers, atomic access and prefetching
=============  ===========================================================
"""

__all__: list[str] = []
