cimport cython

cimport frontend.kernels.codes as codes
cimport frontend.kernels.hardware as hardware
from frontend.kernels.tables cimport Kernel, Tables


@cython.final
cdef class Strings:
    cdef int[::1] starts, points
    cdef readonly int count


@cython.locals(total=Py_ssize_t, symbols=list)
cpdef Py_ssize_t total_length(list lists)


cdef class Writer(Kernel):
    cdef readonly Strings strings

    @cython.locals(start=Py_ssize_t)
    cpdef list write(self, Tables utt)
    @cython.locals(sentence=int, token=int)
    cdef int apply(self, Tables utt) except -1 nogil
    cdef int write_passage(self, Tables utt, int passage, int first, int end) except -1 nogil
    @cython.final
    cdef int put(self, Tables utt, int code) except -1 nogil
    @cython.final
    cdef int put_string(self, Tables utt, int string) except -1 nogil
    @cython.final
    @cython.locals(power=cython.longlong, digits=int, digit=int, row=Py_ssize_t)
    cdef int put_number(self, Tables utt, long long value, int decimals) except -1 nogil
    @cython.final
    cdef int put_syllable(self, Tables utt, int pieces, int syllable) except -1 nogil
    @cython.final
    @cython.locals(low=int, high=int)
    cdef int first_phone(self, Tables utt, int syllable) noexcept nogil
    @cython.final
    cdef int letter_after(self, Tables utt, int token) noexcept nogil


cdef class TokenWriter(Writer):
    cdef int write_passage(self, Tables utt, int passage, int first, int end) except -1 nogil


cdef class SpokenWriter(Writer):
    cdef int write_passage(self, Tables utt, int passage, int first, int end) except -1 nogil


cdef class SyllableWriter(Writer):
    cdef int[::1] spaces
    cdef int languages, word_spaces

    @cython.locals(spelling=bint, broken=bint, between=int, written=int, language=int)
    cdef int write_passage(self, Tables utt, int passage, int first, int end) except -1 nogil
    @cython.final
    cdef int put_spaces(self, Tables utt, int start, int count) except -1 nogil
    @cython.final
    @cython.locals(inside=bint)
    cdef bint is_link(self, Tables utt, int letter) noexcept nogil
