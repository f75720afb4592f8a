cimport cython

cimport frontend.kernels.codes as codes
cimport frontend.kernels.hardware as hardware
from frontend.kernels.tables cimport Tables
from frontend.kernels.tier cimport Tier

ctypedef Py_ssize_t index

cdef int AHEAD, REACH


@cython.locals(mixed=cython.uint)
cdef unsigned int mix(unsigned int seed, unsigned int value) noexcept nogil


@cython.final
cdef class Features:
    cdef readonly int count
    cdef int reach_count, atom_count
    cdef int[::1] reaches, columns, starts, members, seeds, places

    @cython.locals(asked=index)
    cpdef int compute(self, Tables utt, index first, index count) except -1 nogil
    @cython.locals(outside=int, row=int, other=int, rows=index, origins=index, start=index, at=index, atom=index)
    cdef int gather(self, Tier tier, Tier feature, index reach, index count) except -1 nogil
    @cython.locals(at=index, atom=index, earlier=index)
    cdef void combine(self, Tier feature, index template, index count) noexcept nogil


cdef class Classifier:
    cdef readonly Features features
    cdef readonly index width

    cdef int score(self, Tables utt, index first, index count) except -1 nogil
    cdef int add(self, Tables utt, index first, index count) except -1 nogil


cdef class Hashed(Classifier):
    cdef short[::1] weights
    cdef int mask, stride

    cpdef find_slots(self, Tables utt, index first, index count)
    @cython.final
    @cython.locals(at=index)
    cdef void locate(self, Tables utt, index count) noexcept nogil


cdef class Linear(Hashed):
    @cython.locals(
        wanted=cython.longlong, lane=index, slot=index, template=index, templates=index,
        a=cython.int, b=cython.int, c=cython.int, d=cython.int, e=cython.int, f=cython.int, g=cython.int, h=cython.int,
    )
    cdef int add(self, Tables utt, index first, index count) except -1 nogil


cdef class DecisionList(Hashed):
    cdef int add(self, Tables utt, index first, index count) except -1 nogil


cdef class Forest(Classifier):
    cdef int[::1] roots, nodes
    cdef short[::1] leaves
    cdef int trees

    cdef int add(self, Tables utt, index first, index count) except -1 nogil
