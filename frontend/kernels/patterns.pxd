cimport cython

cimport frontend.kernels.codes as codes
from frontend.kernels.lexicon cimport Lexicon
from frontend.kernels.tables cimport Tables

cdef int BASE_SHARE, LONG


@cython.final
cdef class Patterns:
    cdef Lexicon lexicon
    cdef readonly int[::1] shapes
    cdef int[::1] slots, rims, by_length
    cdef short[::1] sets
    cdef readonly int count
    cdef int set_count

    @cython.locals(fits=int, kept=int, at=int)
    cdef int shortlist(self, Tables utt, int first, int end) except -1 nogil
    cpdef int cost(self, Tables utt, int pattern, int first, int end) noexcept nogil
    cdef int member(self, int which, int code) noexcept nogil
    @cython.locals(allowed=cython.longlong)
    cdef int base(self, Tables utt, int shape, int first, int end) noexcept nogil
