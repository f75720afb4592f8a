cimport cython

cimport frontend.kernels.codes as codes
from frontend.kernels.tables cimport Tables


@cython.final
cdef class Numerals:
    cdef int[::1] numerals
    cdef short[::1] sounds, joints, dependent
    cdef int count

    cdef int field(self, Tables utt, int row, int field) noexcept nogil
    cdef int mora(self, int sound, int place) noexcept nogil
    @cython.locals(size=int)
    cdef int size(self, Tables utt, int row) noexcept nogil
    cdef int add(self, Tables utt, int letter, int numeral) except -1 nogil
    @cython.locals(exact=bint)
    cdef bint say(self, Tables utt) noexcept nogil
    cdef bint is_strung(self, Tables utt, int row) noexcept nogil
    @cython.locals(rises=bint)
    cdef bint is_rough(self, Tables utt, int row) noexcept nogil
    cdef void string(self, Tables utt, int row) noexcept nogil
    @cython.locals(joint=int, sound=int, first=int, end=int, changed=int, letter=int)
    cdef void join(self, Tables utt, int row, int counter, int form) noexcept nogil
    @cython.locals(first=int, row=int)
    cdef void move_nucleus(self, Tables utt, int counter, int end, int accent) noexcept nogil
    @cython.locals(is_teen=bint, row=int)
    cdef void run_on(self, Tables utt, int numerals) noexcept nogil
    cdef bint is_flat(self, Tables utt, int row) noexcept nogil
    @cython.locals(joint=int)
    cdef void say_alone(self, Tables utt, int counter) noexcept nogil
