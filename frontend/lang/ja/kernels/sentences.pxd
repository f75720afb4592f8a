cimport cython

cimport frontend.kernels.codes as codes
from frontend.kernels.tables cimport Tables
from frontend.kernels.tokenizer cimport Tokenizer

cdef int LONGEST_QUOTED


cdef class KanaTokenizer(Tokenizer):
    @cython.locals(quoted=bint, particle=bint)
    cdef bint ends_by_script(
        self, Tables utt, int length, bint armed, int at, int folded, int kind, int gap
    ) noexcept nogil
