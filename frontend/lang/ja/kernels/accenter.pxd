cimport cython

cimport frontend.kernels.codes as codes
cimport frontend.lang.ja.kernels.rows as rows
from frontend.kernels.chooser cimport Chooser
from frontend.kernels.tables cimport Tables
from frontend.lang.ja.kernels.combiner cimport Combiner

cdef int PITCH, CLAIM, PLACE, LEFT, REST, RULED, OWN, STATE, FLAT, PAST, CORE, OPENER, CLOSER, FARTHEST, NEAR
cdef int AT_END, BY_RULE, BY_WORD, SO_FAR

cdef int distance(int place, int accent) noexcept nogil


cdef class Accenter(Chooser):
    cdef Combiner combiner
    cdef int[::1] columns
    cdef int trust

    @cython.locals(first=int)
    cdef int ask(self, Tables utt) except -1 nogil
    @cython.final
    @cython.locals(accent=int, word=int, place=int, syllable=int, at=int, state=int, claim=int, core=int)
    cdef void describe(self, Tables utt, int first, int last) noexcept nogil
    @cython.final
    @cython.locals(start=int, end=int, word=int, syllable=int, compound=bint, number=bint)
    cdef int offer(self, Tables utt, int first, int last) except -1 nogil
    @cython.locals(bonus=int)
    cdef int answer(self, Tables utt, int query, int scores) except -1 nogil
    @cython.locals(first=int, end=int, syllable=int, initial=bint)
    cdef int finish(self, Tables utt) except -1 nogil
    @cython.final
    @cython.locals(best=int, syllable=int)
    cdef int best(self, Tables utt, int start, int end) noexcept nogil
