cimport cython

cimport frontend.kernels.codes as codes
from frontend.kernels.lexicon cimport Lexicon
from frontend.kernels.pronouncer cimport Readings
from frontend.kernels.tables cimport Kernel, Tables
from frontend.kernels.tokenizer cimport Characters

cdef int FORCED, NEVER, FAVOUR, HIDDEN, NAMED


@cython.final
cdef class Entries:
    cdef Characters characters
    cdef int[::1] values, syllables, slots
    cdef readonly int count
    cdef int mask

    @cython.locals(mixed=cython.ulonglong, slot=int)
    cdef int locate(self, long long parent, int code) noexcept nogil
    cdef int step(self, int parent, int code) noexcept nogil
    cdef int extend(self, int parent, int code) noexcept nogil
    @cython.locals(character=Py_UCS4, slot=int, before=int, code=int, hanzi=int, spaced=bint)
    cpdef int add(self, str word, int entry)


cdef bint space_counts(int before, int after) noexcept nogil


cdef class Layer(Kernel):
    cdef Entries entries
    cdef int base
    cdef Lexicon lexicon
    cdef Readings readings

    @cython.final
    cdef int own(self, int custom) noexcept nogil
    @cython.final
    @cython.locals(at=int, count=int)
    cdef int count(self, int values) noexcept nogil
    @cython.final
    @cython.locals(at=int)
    cdef int listed(self, int word, int place) noexcept nogil
    @cython.final
    @cython.locals(part=int, row=int, given=int, inside=int, alone=int, polyphone=int, rank=int, is_own=bint)
    cdef bint is_homograph(self, Tables utt, int values, int first, int end, int whole, int origin) noexcept nogil


cdef class Offerer(Layer):
    cdef int apply(self, Tables utt) except -1 nogil
    cdef int scan(self, Tables utt, int first, int limit) except -1 nogil
    @cython.locals(known=int)
    cdef int offer(self, Tables utt, int first, int end, int entry, int score) except -1 nogil
    @cython.locals(score=int)
    cdef int score(self, Tables utt, int first, int end, int values) noexcept nogil
    @cython.locals(match=int, origin=int, covers=bint)
    cdef bint is_hidden(self, Tables utt, int first, int end, int values) noexcept nogil
    @cython.locals(before=int)
    cdef int offer_name(self, Tables utt, int first, int end, int limit, int entry) except -1 nogil
    cdef int evidence(self, Tables utt, int row, int edge) noexcept nogil


cdef class Claimer(Layer):
    cdef int apply(self, Tables utt) except -1 nogil
    cdef int claim(self, Tables utt, int token, int values) except -1 nogil
    cdef bint is_syllabic(self, Tables utt, int token, int at) noexcept nogil


cdef class Teller(Layer):
    cdef int person

    cdef int apply(self, Tables utt) except -1 nogil
    cdef bint is_open(self, Tables utt, int token) noexcept nogil
    @cython.locals(whole=int, place=int, part=int, inside=int, alone=int, at=int)
    cdef bint is_meant(self, Tables utt, int token, int first, int end, int values) noexcept nogil
    @cython.locals(row=int, limit=int, first=int, proposal=int, end=int, values=int, at=int, fits=bint)
    cdef void tell_inside(self, Tables utt, int syllable, int origin) noexcept nogil
