cimport cython

cimport frontend.kernels.codes as codes
from frontend.kernels.tables cimport Kernel, Tables

cdef int MONDAY, SUNDAY, LONGEST_NAME


cdef class WeekdayReader(Kernel):
    cdef int[::1] days, morae

    @cython.locals(word=int, last=int, member=int)
    cdef int apply(self, Tables utt) except -1 nogil
    @cython.locals(day=int)
    cdef int day(self, Tables utt, int word) noexcept nogil
    @cython.locals(is_lone=bint)
    cdef bint is_linked(self, Tables utt, int word, int sign) noexcept nogil
    @cython.locals(opens_week=bint, is_pair=bint)
    cdef bint is_week(self, Tables utt, int first, int last) noexcept nogil
    cdef int say(self, Tables utt, int word) except -1 nogil
