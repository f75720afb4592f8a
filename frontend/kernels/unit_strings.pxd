cimport cython

cimport frontend.kernels.codes as codes

cdef str SEPARATOR, LONG
cdef Py_ssize_t HEAD


@cython.locals(fields=list, field=str, at=Py_ssize_t)
cpdef tuple parse(str key, list languages)
cpdef str text_of(str key)
@cython.locals(fields=list, field=str, head=str, phone=str, at=Py_ssize_t)
cpdef list sounds_of(str key, bint by_phone)
@cython.locals(total=Py_ssize_t, size=Py_ssize_t, field=Py_ssize_t)
cpdef tuple summed(list keys, spellings, Py_ssize_t fields)
