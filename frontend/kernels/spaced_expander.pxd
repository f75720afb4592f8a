cimport cython

cimport frontend.kernels.codes as codes
cimport frontend.kernels.keys as keys
cimport frontend.kernels.splitter as splitter
from frontend.kernels.sayer cimport Sayer
from frontend.kernels.tables cimport Tables
from frontend.kernels.tokenizer cimport Characters
from frontend.kernels.transducer cimport Transducer
from frontend.kernels.word_table cimport WordTable

cdef int LIGATURES


cdef class SpacedExpander(Sayer):
    cdef WordTable words

    @cython.locals(
        end=int, stem=int, owed=bint, sign=bint, pause=bint, silent=bint, opens=bint, closes=bint, expanded=bint
    )
    cdef int apply(self, Tables utt) except -1 nogil
    @cython.final
    @cython.locals(row=int)
    cdef bint is_last_word(self, Tables utt, int end) noexcept nogil
    @cython.final
    @cython.locals(touches=bint, marked=bint, opening=bint, last=int)
    cdef int add_gap(self, Tables utt, int token, bint opens, bint silent, bint sign, bint changed) except -1 nogil
    @cython.final
    @cython.locals(start=int)
    cdef int add_written(self, Tables utt, int token, int first, int end) except -1 nogil
    @cython.final
    cdef bint is_initials_period(self, Tables utt, int token, int first, int end) noexcept nogil
    @cython.final
    @cython.locals(end=int, holding=bint, marks=int, row=int, held=int)
    cdef int put_in_order(self, Tables utt) except -1 nogil
    @cython.final
    @cython.locals(start=int, parted=bint, spelled=bint, row=int)
    cdef int add_expansion(self, Tables utt, int token, int stem, int end) except -1 nogil
    @cython.final
    @cython.locals(whole=bint, start=int, letter=int)
    cdef int add_words(self, Tables utt, int token, int first, bint spelled) except -1 nogil
    @cython.final
    cdef bint starts_part(self, Tables utt, int letter, int end) noexcept nogil
    @cython.final
    cdef bint is_name(self, Tables utt, int first, int cut, int end) noexcept nogil
    @cython.final
    @cython.locals(which=int, first=int, letter=int)
    cdef int add_ligature(self, Tables utt, int token, int row) except -1 nogil
    @cython.final
    cdef bint is_clitic(self, Tables utt, int token) noexcept nogil
