cimport cython

cimport frontend.lang.ja.kernels.rows as rows
from frontend.kernels.tables cimport Kernel, Tables
from frontend.kernels.word_table cimport WordTable
from frontend.lang.ja.kernels.combiner cimport Combiner

cdef int PART, SHAPE, OPENS, BEHIND, AHEAD, FALLEN, FALLS, HEAD, TAIL, ACCENT, FARTHEST

@cython.locals(drawn=bint)
cdef bint is_separator(int sign) noexcept nogil
cdef int shape_of(int accent, int size) noexcept nogil


cdef class Chunker(Kernel):
    cdef Combiner combiner
    cdef WordTable accents
    cdef int[::1] columns

    @cython.locals(first=int, word=int, last=bint)
    cdef int apply(self, Tables utt) except -1 nogil
    @cython.final
    cdef void constrain(self, Tables utt, int word) noexcept nogil
    @cython.final
    cdef bint goes_on(self, Tables utt, int word) noexcept nogil
    @cython.final
    @cython.locals(accent=int, word=int)
    cdef void describe(self, Tables utt, int first, int last) noexcept nogil
