cimport cython

cimport frontend.kernels.codes as codes
from frontend.kernels.tables cimport Kernel, Tables

cdef int NONE, HIGH, STRONG, FALLING, FALL, LOW_TAIL, LOW, RISE, HIGH_TAIL, HALF_RISE, RISING_TAIL, TONES
cdef int ASKING, LEADING, VERB


cdef class Accenter(Kernel):
    cdef int[::1] stresses, roles
    cdef int known, parts, language, accent, prominence, emphasis, rise

    @cython.locals(first=int, opening=int, word=int, ends=bint, at=Py_ssize_t)
    cdef int apply(self, Tables utt) except -1 nogil
    cdef int role(self, Tables utt, int word) noexcept nogil
    @cython.locals(word=int)
    cdef bint opens_with_question_word(self, Tables utt, int first, int end) noexcept nogil
    cdef bint rises(self, Tables utt, int opening, int first, int end) noexcept nogil
    cdef int cell(self, Tables utt, int column, int word) noexcept nogil
    @cython.locals(found=int, best=int, word=int, rank=int)
    cdef int nucleus(self, Tables utt, int first, int end) noexcept nogil
    @cython.locals(symbol=int)
    cdef int stress(self, int syllable) noexcept nogil
    cdef int syllable_end(self, Tables utt, int word) noexcept nogil
    @cython.locals(syllable=int)
    cdef int stressed(self, Tables utt, int word) noexcept nogil
    @cython.locals(nucleus=int, peak=int, last=int, unfinished=bint, word=int)
    @cython.locals(stressed=int, prominence=int, syllable=int, accent=int)
    cdef void intone(self, Tables utt, int first, int end, bint rising) noexcept nogil
