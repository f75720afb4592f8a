cimport cython

cimport frontend.kernels.codes as codes
cimport frontend.kernels.hardware as hardware
from frontend.kernels.tables cimport Tables
from frontend.kernels.writers cimport Writer

cdef int BREATHS, PHRASES, MORAE, ALL_MORAE, NONE, TRAITS


cdef class LabelWriter(Writer):
    cdef int[::1] traits, classes

    @cython.locals(end=int, row=int, at=int, mora=int, phrase=int, breath=int, words=int, words_end=int, tail=int, tail_end=int, before=int, word=int, written=int, phone=int)
    cpdef str labels(self, Tables utt, int first, int[::1] sizes, int[::1] phones)
    @cython.final
    @cython.locals(mora=int)
    cdef int outline(self, Tables utt, int first, int end) except -1 nogil
    @cython.final
    cdef int word_after(self, Tables utt, int row, int end, int word) noexcept nogil
    @cython.final
    cdef int repeat(self, Tables utt, int first, int end) except -1 nogil
    @cython.final
    cdef int put_phones(self, Tables utt, int[::1] phones, int at) except -1 nogil
    @cython.final
    cdef int put_symbol(self, Tables utt, int sign, int string) except -1 nogil
    @cython.final
    cdef int put_count(self, Tables utt, int sign, int count, int most) except -1 nogil
    @cython.final
    cdef int put_mora(self, Tables utt, int step, int place, int rest) except -1 nogil
    @cython.final
    cdef int put_words(self, Tables utt, int before, int word, int after) except -1 nogil
    @cython.final
    @cython.locals(cell=int, string=int, is_listed=bint)
    cdef int put_word(self, Tables utt, int word, int field, int second, int third) except -1 nogil
    @cython.final
    @cython.locals(exists=bint)
    cdef int put_phrase(self, Tables utt, int phrase, int field, int third) except -1 nogil
    @cython.final
    @cython.locals(exists=bint, inside=bint)
    cdef int put_phrases(self, Tables utt, int before, int phrase, int after, int breath) except -1 nogil
    @cython.final
    @cython.locals(exists=bint, first=int, end=int)
    cdef int put_breath(self, Tables utt, int breath, int field, int second) except -1 nogil
    @cython.final
    @cython.locals(inside=bint, first=int)
    cdef int put_breaths(self, Tables utt, int before, int breath, int after) except -1 nogil
