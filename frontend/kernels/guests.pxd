cimport cython

cimport frontend.kernels.codes as codes
from frontend.kernels.tables cimport Kernel, Tables

cdef int WIDE, LONGEST_INITIALISM, CUE_SLOTS

cpdef int extend_key(int key, int code) noexcept nogil
@cython.locals(row=int)
cpdef tuple written(Tables utt, int first, int end)


cdef class GuestKernel(Kernel):
    cdef int guests
    cdef object then

    @cython.locals(tables=Tables)
    cpdef step(self, utt)
    @cython.final
    cdef bint is_guest(self, int language) noexcept nogil
    @cython.final
    cdef int add_span(self, Tables utt, int language, int first, int end) except -1 nogil


cdef class StretchFinder(GuestKernel):
    cdef short[::1] cues

    @cython.locals(row=int)
    cdef int apply(self, Tables utt) except -1 nogil
    @cython.final
    @cython.locals(unspaced=bint, spaced=bint, parted=bint, first=int, end=int, high=int)
    cdef int extend(self, Tables utt, int letter) except -1 nogil
    @cython.final
    @cython.locals(key=int, is_letter=bint)
    cdef bint has_cue(self, Tables utt, int first, int end) noexcept nogil
    @cython.final
    cdef bint belongs(self, Tables utt, int row, int language, bint unspaced) noexcept nogil


cdef class ClauseFinder(GuestKernel):
    @cython.locals(row=int)
    cdef int apply(self, Tables utt) except -1 nogil


cdef class WordFinder(GuestKernel):
    @cython.locals(word=int, last=int, follows=bint)
    cdef int apply(self, Tables utt) except -1 nogil
    @cython.final
    @cython.locals(capitals=int, letter=int)
    cdef int size(self, Tables utt, int word) noexcept nogil


cdef class Utterer(Kernel):
    @cython.locals(syllable=int, place=int)
    cdef int apply(self, Tables utt) except -1 nogil
