cimport cython

cimport frontend.kernels.codes as codes
from frontend.kernels.tables cimport Tables
from frontend.kernels.writers cimport Writer

cdef int SYMBOLS, TONES, BREAKS, WORDS, CLOSE, COMMA, NAMES


cdef class PhoneWriter(Writer):
    cdef int[::1] tones
    cdef int known, tonal, pitch, high

    @cython.locals(array=int, phone=int)
    cdef int write_passage(self, Tables utt, int passage, int first, int end) except -1 nogil
    @cython.final
    cdef int word_after(self, Tables utt, int token) noexcept nogil
    @cython.final
    cdef int word_of(self, Tables utt, int phone) noexcept nogil
    @cython.final
    cdef int phone_after(self, Tables utt, int word) noexcept nogil
    @cython.final
    @cython.locals(is_tonal=bint)
    cdef int tone(self, Tables utt, int syllable) noexcept nogil
    @cython.final
    @cython.locals(level=int, other=int)
    cdef int level(self, Tables utt, int phone) noexcept nogil
