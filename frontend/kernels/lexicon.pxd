cimport cython

cimport frontend.kernels.codes as codes
cimport frontend.kernels.hardware as hardware
from frontend.kernels.automaton cimport Automaton
from frontend.kernels.tables cimport Tables
from frontend.kernels.tier cimport Tier

cdef int AHEAD


@cython.final
cdef class Lexicon:
    cdef readonly Automaton automaton
    cdef readonly int[::1] records, analyses, readings

    cpdef int find(self, Tier tier, int first, int end) noexcept nogil
    cdef int matched(self, Tables utt, int first, int end) noexcept nogil
    cdef int find_pair(self, int first, int second) noexcept nogil
    cdef void expect(self, Tier tier, int row, int field) noexcept nogil
    @cython.locals(bits=cython.longlong, one=cython.longlong)
    cpdef long long parts_of_speech(self, int entry) noexcept nogil
