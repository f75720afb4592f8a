cimport cython

cimport frontend.kernels.codes as codes
cimport frontend.kernels.hardware as hardware
from frontend.kernels.tables cimport Tables
from frontend.kernels.tier cimport Tier

cdef int COST_BITS, COST_MASK, RARE_STATES, PEAK_COST


@cython.final
cdef class Transliterator:
    cdef short[::1] letters, outputs
    cdef int[::1] ranges, pairs, states, arcs, index
    cdef int known, count, alphabet, indexed, width, beam

    @cython.locals(arc=int, letter=int)
    cdef void add_to_index(self, int state) noexcept
    @cython.locals(frontier=int, row=int, pair=int)
    cpdef int transliterate(self, Tables utt, Tier tier, int first, int end) except -1 nogil
    @cython.locals(bound=int, cost=int, total=int, arc=int, pair=int, path=int)
    cdef int advance(self, Tables utt, int frontier, int letter) except -1 nogil
    @cython.locals(path=int, eighth=int, _=int)
    cdef void expect(self, Tables utt, int frontier, int letter) noexcept nogil
    @cython.locals(count=int, half=int)
    cdef int first_arc(self, int low, int high, int pair) noexcept nogil
    @cython.locals(row=int, pair=int, peaks=int, bound=int)
    cdef int keep(self, Tables utt, int new, int path, int arc, int cost) except? -1 nogil
    cdef void place(self, Tables utt, int row, int back, int pair, int state) noexcept nogil
