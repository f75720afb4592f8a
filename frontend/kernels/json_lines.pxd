cimport cython

cdef object _decode


@cython.locals(line=str, row=Py_ssize_t, at=Py_ssize_t, stop=Py_ssize_t, place=Py_ssize_t, value=object)
cpdef list pick(list lines, tuple names, str unwanted)
cdef int code_at(str line, Py_ssize_t at) except -1
cdef Py_ssize_t expect(str line, Py_ssize_t at, int code) except -1
cdef Py_ssize_t skip_spaces(str line, Py_ssize_t at) except -1
cdef Py_ssize_t plain_end(str line, Py_ssize_t at) except -1
cdef bint has(str line, Py_ssize_t first, Py_ssize_t end, str name) except -1
