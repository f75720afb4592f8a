cimport cython

cimport frontend.kernels.codes as codes
cimport frontend.kernels.columns as columns

cdef unsigned int extend_digest(unsigned int digest, int code) noexcept nogil


@cython.final
cdef class Tier:
    cdef dict __dict__
    cdef readonly tuple names
    cdef dict _places
    cdef list _noted
    cdef int _bound
    cdef readonly object memory
    cdef public int rows
    cdef readonly Py_ssize_t capacity, width
    cdef int[::1] cells
    cdef columns.Column back, basis, best, break_, char, choices, code, confidence, cost, custom, cut, echo, end
    cdef columns.Column ends, entry, first, floor, foot, form, frequency, gap, group, guess, heading, high, inside
    cdef columns.Column kind, lang, last, length, letter, low, mark, match, next, origin, paragraph, passage, pos
    cdef columns.Column proposal, punct, quote, reading, row, saying, score, sentence, shape, since, size, start
    cdef columns.Column starts, state, surface, syllable, symbol, tag, token, trust, until, value, vote, word

    @cython.locals(old=Py_ssize_t, new=Py_ssize_t, place=Py_ssize_t)
    cdef int grow(self, Py_ssize_t needed) except -1 with gil
    cdef columns.Column _window(self, str name)
    cdef _bind(self)
    cpdef int add(self) except -1 nogil
    cpdef int resize(self, Py_ssize_t rows) except -1 nogil
    cpdef void truncate(self, int rows) noexcept nogil
    @cython.locals(digest=cython.uint)
    cpdef int digest(self, int first, int end) noexcept nogil
