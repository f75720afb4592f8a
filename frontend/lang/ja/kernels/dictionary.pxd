cimport cython

cimport frontend.kernels.codes as codes
cimport frontend.kernels.hardware as hardware
from frontend.kernels.lexicon cimport Lexicon
from frontend.kernels.tables cimport Tables
from frontend.kernels.tier cimport Tier

cdef int AHEAD


@cython.final
cdef class Dictionary:
    cdef readonly Lexicon lexicon
    cdef readonly int[::1] senses
    cdef readonly unsigned char[::1] morae
    cdef int[::1] kanji
    cdef short[::1] kana
    cdef int known

    cpdef int first_analysis(self, int entry) noexcept nogil
    cpdef int rank(self, int analysis) noexcept nogil
    @cython.locals(at=int, rank=int)
    cpdef int reading(self, int entry, int analysis) noexcept nogil
    @cython.locals(character=Py_UCS4, base=int, entry=int, at=int)
    cpdef list first_reading(self, str text)
    cdef void expect(self, Tier tier, int row) noexcept nogil
    cpdef int usual(self, int code) noexcept nogil
    cdef int place(self, int code) noexcept nogil
    cdef int single(self, int code) noexcept nogil
    cdef int pair(self, Tier tier, int second) noexcept nogil
    cdef int say(self, Tables utt, int at) except -1 nogil
    cdef int say_mora(self, Tables utt, Tier tier, int row, int limit) except -1 nogil
    cdef int put(self, Tables utt, int mora) except -1 nogil
