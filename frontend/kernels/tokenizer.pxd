cimport cython

cimport frontend.kernels.codes as codes
from frontend.kernels.tables cimport Kernel, Tables

cdef int LONG, TOO_LONG, LONGEST, FULL_LINE, LONGEST_ABBREVIATION, LONG_SILENCE, LONGEST_CLUSTER, SUBSTITUTE_SHIFT
cdef int LAST_ACCENT


cpdef int substitute(int code) noexcept nogil


@cython.final
cdef class Characters:
    cdef readonly int[::1] table, languages, accented

    cpdef int kind(self, int code) noexcept nogil
    cpdef int fold(self, int code) noexcept nogil
    @cython.locals(at=Py_ssize_t)
    cdef int compose(self, int letter, int accent) noexcept nogil


cdef class Tokenizer(Kernel):
    cdef Characters characters
    cdef bint spaces
    cdef int longest

    cdef int apply(self, Tables utt) except -1 nogil
    @cython.final
    @cython.locals(
        sentence=int, marks=int, newlines=int, spaces=int, line_width=int, width_after=int, width=int, gap=int, kind=int,
        heading=int, quote=int, paragraph=int, armed=bint, new_paragraph=bint, resumed=bint, spaced=bint, follows=bint,
        worded=bint, attached=bint, code=int, at=int, sounded=int,
    )
    cdef int read(self, Tables utt, int passage) except -1 nogil
    @cython.final
    cdef bint is_over(self, bint armed, int newlines, int marks, int silence) noexcept nogil
    @cython.final
    cdef bint leaves_early(self, Tables utt, int passage, int kind, int gap) noexcept nogil
    @cython.final
    cdef void save(self, Tables utt, int passage, int sentence, int quote, int width, bint armed) noexcept nogil
    @cython.final
    cdef bint trails(self, int folded, int kind) noexcept nogil
    cdef int face(self, Tables utt, int folded, int quote, bint spaced) noexcept nogil
    cdef int wrap(self, Tables utt, int kind, int gap, int line_width) noexcept nogil
    cdef bint is_sure_stop(self, Tables utt, int period) noexcept nogil
    @cython.final
    cdef bint ends(self, Tables utt, bint armed, int at, int folded, int kind, int gap) noexcept nogil
    @cython.locals(in_ascii=bint, inner=bint)
    cdef bint ends_by_script(
        self, Tables utt, int length, bint armed, int at, int folded, int kind, int gap
    ) noexcept nogil
    @cython.final
    cdef bint is_full_stop(self, Tables utt, int period, int length, int following, int gap) noexcept nogil
    @cython.final
    cdef bint is_apostrophe(self, Tables utt, int row, int following) noexcept nogil
