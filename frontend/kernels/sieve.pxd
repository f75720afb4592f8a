cimport cython

cdef int BEYOND, FIRST, ANYWHERE, PAIRED


@cython.final
cdef class Sieve:
    cdef signed char[::1] table
    cdef Py_ssize_t longest

    @cython.locals(string=str, character=Py_UCS4, code=int, found=int, place=int, places=int, paired=Py_ssize_t, before=int, is_quoted=bint, numbered=bint)
    cpdef bint passes(self, text)
