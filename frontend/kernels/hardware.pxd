# Inline only: hardware.py is not compiled.

from libc.string cimport memmove

cimport frontend.kernels.codes as codes

cdef extern from *:
    """
    #if defined(__GNUC__)
    #define FRONTEND_PREFETCH(address) __builtin_prefetch(address)
    #define FRONTEND_LOWEST_BIT(bits) __builtin_ctzll(bits)
    #else
    #define FRONTEND_PREFETCH(address) ((void) (address))
    static int FRONTEND_LOWEST_BIT(long long bits) { int n = 0; while (!((bits >> n) & 1)) n++; return n; }
    #endif
    """
    void FRONTEND_PREFETCH(const void* address) noexcept nogil
    int lowest_bit "FRONTEND_LOWEST_BIT"(long long bits) noexcept nogil
    str PyUnicode_FromKindAndData(int kind, const void* buffer, Py_ssize_t size)

ctypedef fused buffer_t:
    unsigned char[::1]
    short[::1]
    int[::1]


cdef inline void prefetch(buffer_t buffer, Py_ssize_t index) noexcept nogil:
    FRONTEND_PREFETCH(&buffer[0] + index)  # nothing is read, so a place past the end is no fault


cdef inline str text(int[::1] points, Py_ssize_t first, Py_ssize_t end):
    return PyUnicode_FromKindAndData(4, &points[0] + first, end - first)


cdef inline void copy_lanes(
    int[::1] target, Py_ssize_t at, int[::1] source, Py_ssize_t first, Py_ssize_t count
) noexcept nogil:
    cdef Py_ssize_t last = codes.LANE - 1, copied = 0  # a lane is found by its last element, for the bounds checks
    while copied < count:
        memmove(&target[at + copied + last] - last, &source[first + copied + last] - last, codes.LANE * sizeof(int))
        copied += codes.LANE
