cimport cython

cimport frontend.kernels.codes as codes
cimport frontend.kernels.hardware as hardware
cimport frontend.kernels.keys as keys
from frontend.kernels.chooser cimport Chooser
from frontend.kernels.tables cimport Kernel, Tables
from frontend.lang.en.kernels.dictionary cimport Dictionary

cdef int RECORD, LOWER, CASING, ENDING, SUFFIX, PREFIX, USUAL, CLUSTER, FAMILY, PART, DOUBT, VERBAL, SUREST
cdef int CAPITAL, INNER_CAPITAL, SMALL, DIGIT, SIGN, OPENS, SPACED


cdef class Describer(Kernel):
    cdef Dictionary dictionary
    cdef int column

    cdef int apply(self, Tables utt) except -1 nogil
    @cython.final
    @cython.locals(key=cython.longlong, token=int)
    cdef void look_up(self, Tables utt) noexcept nogil
    @cython.final
    cdef int get(self, Tables utt, int token, int name) noexcept nogil
    @cython.final
    cdef void put(self, Tables utt, int token, int name, int value) noexcept nogil
    @cython.final
    @cython.locals(packed=int)
    cdef int pack(self, Tables utt, int first, int end) noexcept nogil
    @cython.final
    @cython.locals(bits=int)
    cdef int casing(self, Tables utt, int first, int end) noexcept nogil


cdef class Drafter(Chooser):
    cdef Dictionary dictionary
    cdef int column, language, base, margin
    cdef long long names

    @cython.final
    cdef Py_ssize_t cell(self, Tables utt, int token, int name) noexcept nogil
    @cython.final
    cdef long long candidates(self, Tables utt, int token) noexcept nogil
    cdef int ask(self, Tables utt) except -1 nogil
    cdef int answer(self, Tables utt, int query, int scores) except -1 nogil
    cdef int finish(self, Tables utt) except -1 nogil


cdef class Reviser(Drafter):
    cdef int verbs

    @cython.locals(verb=int, other=int, part=int)
    cdef int answer(self, Tables utt, int query, int scores) except -1 nogil
    cdef int ask(self, Tables utt) except -1 nogil
    cdef int finish(self, Tables utt) except -1 nogil
    @cython.final
    cdef void tag_part(self, Tables utt, int word) noexcept nogil
