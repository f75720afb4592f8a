cimport cython

cimport frontend.kernels.codes as codes
from frontend.kernels.tables cimport Tables
from frontend.kernels.writers cimport Writer

cdef int LONGEST_VOWEL


cdef class UnitWriter(Writer):
    cdef int[::1] grains, roles, signs
    cdef int languages, undetermined, sign_count, pitch, high, devoiced, rise
    cdef bint has_text, has_surface

    @cython.locals(syllable=int, said=int, accented=int, level=int, letter=int, start=int)
    cdef int write_passage(self, Tables utt, int passage, int first, int end) except -1 nogil
    @cython.final
    cdef int begin(self, Tables utt, int kind, int flags, int language, int syllable) except -1 nogil
    @cython.final
    @cython.locals(level=int, after=int)
    cdef int level(self, Tables utt, int syllable) noexcept nogil
    @cython.final
    cdef int language(self, Tables utt, int syllable) noexcept nogil
    @cython.final
    cdef int grain(self, Tables utt, int syllable) noexcept nogil
    @cython.final
    cdef int role(self, Tables utt, int syllable) noexcept nogil
    @cython.final
    @cython.locals(end=int, is_joined=bint, is_full=bint)
    cdef int unit_end(self, Tables utt, int first, int limit) noexcept nogil
    @cython.final
    cdef bint is_adjacent(self, Tables utt, int syllable) noexcept nogil
    @cython.final
    cdef int sign(self, int code) noexcept nogil
    @cython.final
    @cython.locals(flags=int)
    cdef int juncture(self, Tables utt, int first, int end, int said) noexcept nogil
    @cython.final
    @cython.locals(flags=int, at=int, is_spaced=bint, leans=int)
    cdef int put_gap(self, Tables utt, int first, int end, int said, int syllable, int level) except -1 nogil
    @cython.final
    @cython.locals(flags=int, row=int)
    cdef int put_marks(self, Tables utt, int first, int end, int syllable) except -1 nogil
    @cython.final
    @cython.locals(flags=int, tones=int)
    cdef int put_said(self, Tables utt, int first, int end, int letter, int limit, int accented) except -2 nogil
    @cython.final
    @cython.locals(other=int)
    cdef int put_neighbour(self, Tables utt, int first, int end) except -1 nogil
    @cython.final
    cdef int cell(self, Tables utt, int column, int syllable) noexcept nogil
    @cython.final
    @cython.locals(tones=int, is_high=bint)
    cdef int tones(self, Tables utt, int syllable, int accented) noexcept nogil
