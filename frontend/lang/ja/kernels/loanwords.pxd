cimport cython

cimport frontend.kernels.codes as codes
from frontend.kernels.automaton cimport Automaton
from frontend.kernels.tables cimport Kernel, Tables
from frontend.kernels.transliterator cimport Transliterator
from frontend.lang.ja.kernels.dictionary cimport Dictionary

cdef int SHOUTED, COINED, LONGEST_WORD, MOST_CONSONANTS


cdef class LoanwordReader(Kernel):
    cdef Automaton words
    cdef short[::1] readings, plain
    cdef Transliterator transliterator
    cdef Dictionary dictionary
    cdef int known, spelt, accent, guessed, tagged

    cdef int apply(self, Tables utt) except -1 nogil
    @cython.final
    cdef int lower(self, int code) noexcept nogil
    cdef bint is_latin(self, Tables utt, int word) noexcept nogil
    cdef bint is_capital(self, Tables utt, int letter) noexcept nogil
    cdef int read(self, Tables utt, int word) except -2 nogil
    cdef int part_end(self, Tables utt, int first, int end) noexcept nogil
    @cython.locals(at=int)
    cdef int read_part(self, Tables utt, int word, int first, int end) except -2 nogil
    @cython.locals(beside=bint, other=int)
    cdef bint is_in_phrase(self, Tables utt, int word) noexcept nogil
    cdef bint is_sayable(self, Tables utt, int first, int end) noexcept nogil
    @cython.locals(cell=int)
    cdef int find(self, Tables utt, int first, int end, bint lowered) noexcept nogil
    cdef int say(self, Tables utt, int at) except -2 nogil
    cdef int spell(self, Tables utt, int first, int end) except -2 nogil
