cimport cython

cimport frontend.kernels.codes as codes
cimport frontend.kernels.keys as keys
cimport frontend.kernels.tier as tier
from frontend.kernels.tables cimport Kernel, Tables
from frontend.kernels.word_table cimport WordTable

cdef int ENDING_COST, UNEXPLAINED, BROKEN_NUMBER


cdef bint is_soft(Tables utt, int row) noexcept nogil
cdef bint is_latin(int kind) noexcept nogil
cdef bint is_possessive(Tables utt, int row, int limit) noexcept nogil
@cython.locals(sign=int, end=int, at=int)
cdef bint is_in_number(Tables utt, int row, int limit) noexcept nogil
@cython.locals(kind=int, sign=int)
cdef bint breaks_number(Tables utt, int row, int limit) noexcept nogil


cdef class Splitter(Kernel):
    cdef WordTable words
    cdef int worded, other

    @cython.locals(row=int, end=int, limit=int, proposal=int)
    cdef int apply(self, Tables utt) except -1 nogil
    @cython.final
    @cython.locals(row=int, end=int, cost=int, best=int, chosen=int, proposal=int, stop=int, wall=int, cheap=bint)
    cdef int search(self, Tables utt, int first, int limit) except -1 nogil
    @cython.final
    @cython.locals(end=int, row=int)
    cdef int span_end(self, Tables utt, int first, int proposal, int limit) noexcept nogil
    @cython.final
    cdef bint is_apostrophe(self, Tables utt, int row, int first, int limit) noexcept nogil
    @cython.final
    cdef bint continues(self, Tables utt, int row, int first, int limit) noexcept nogil
    @cython.final
    @cython.locals(form=cython.uint, kind=int, capitals=bint, spaced=bint)
    cdef int add_token(self, Tables utt, int sentence, int first, int end, int proposal) except -1 nogil
    @cython.final
    @cython.locals(first=int, end=int, key=cython.longlong, halves=bint)
    cdef void mend(self, Tables utt, int hyphen) noexcept nogil
