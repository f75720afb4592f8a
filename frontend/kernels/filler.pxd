cimport cython

cimport frontend.kernels.codes as codes
cimport frontend.kernels.hardware as hardware
from frontend.kernels.tables cimport Tables
from frontend.kernels.tier cimport Tier
from frontend.kernels.writers cimport Writer


cdef class Filler(Writer):
    cdef int duration, pause, lead, highest
    cdef int[::1] logarithms

    @cython.final
    cdef int cell(self, Tier tier, int column, int row) noexcept nogil
    @cython.locals(phone=int, word=int, sentence=int, clock=int, passage=int, is_last=bint)
    cdef int apply(self, Tables utt) except -1 nogil
    @cython.locals(code=int, count=int, start=int, length=int, share=int, mora=int, nucleus=int, percent=int, character=Py_UCS4, is_skipping=bint)
    cpdef str fill(self, Tables utt, Tier frames, int passage, int row, str blanks)
    @cython.final
    @cython.locals(length=int)
    cdef int length(self, Tables utt, int row) noexcept nogil
    @cython.final
    @cython.locals(first=int, last=int)
    cdef int silence(self, Tables utt, int row) noexcept nogil
    @cython.final
    @cython.locals(frame=int)
    cdef int hertz(self, Tables utt, Tier frames, int passage, long long time) noexcept nogil
    @cython.final
    cdef int put_point(self, Tables utt, int percent, int hertz) except -1 nogil
