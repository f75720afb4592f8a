cimport cython

cimport frontend.kernels.codes as codes
cimport frontend.kernels.hardware as hardware
from frontend.kernels.tables cimport Kernel, Tables
from frontend.kernels.features cimport Classifier

cdef int LABEL_BITS, LAST_LABEL


cdef class Chooser(Kernel):
    cdef Classifier classifier
    cdef int stage

    cdef int apply(self, Tables utt) except -1 nogil
    cpdef list_questions(self, Tables utt)
    cdef int ask(self, Tables utt) except -1 nogil
    cdef int answer(self, Tables utt, int query, int scores) except -1 nogil
    cdef int finish(self, Tables utt) except -1 nogil
    @cython.final
    cdef int pose(self, Tables utt, int row, long long candidates) except -1 nogil
    @cython.final
    @cython.locals(candidates=cython.longlong, top=cython.longlong, score=cython.longlong, label=int)
    cdef int pick(self, Tables utt, int query, int scores, int barred) noexcept nogil
    @cython.final
    cdef int trace(self, Tables utt, int query, int scores) except -1 nogil
