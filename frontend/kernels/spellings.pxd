cimport cython

cimport frontend.kernels.codes as codes
cimport frontend.kernels.hardware as hardware
from frontend.kernels.tables cimport Tables
from frontend.kernels.tier cimport Tier
from frontend.kernels.writers cimport Writer

cdef int BUCKETS, LONGEST_CHAIN, NEXT, SIZE, BOUNDS


@cython.final
cdef class Spellings(Writer):
    cdef object spell, lock
    cdef int fields
    cdef int[::1] buckets
    cdef readonly Tier records

    @cython.locals(digest=cython.uint, bucket=int)
    cdef int bucket(self, Tables utt, int first, int end) noexcept
    @cython.locals(line=int)
    cdef void expect(self, int bucket) noexcept
    @cython.locals(record=int, _=int)
    cdef int find(self, Tables utt, int first, int end, int bucket) except -1
    @cython.locals(differences=int, start=Py_ssize_t, row=Py_ssize_t)
    cdef bint matches(self, Tables utt, int first, int end, int record) noexcept
    @cython.locals(record=Py_ssize_t, field=int)
    cdef int add(self, int bucket, str key) except -1
    @cython.locals(row=Py_ssize_t, character=Py_UCS4)
    cdef int store(self, int bound, str text) except -1
    cdef int size(self, int record) noexcept
    cdef str key(self, int record)
    @cython.locals(row=Py_ssize_t, at=Py_ssize_t, stop=Py_ssize_t)
    cdef int put_fields(self, Tables utt, int field, int first, int end) except -1
    cdef list sorted_fields(self, Tables utt, int first, int end)
