cimport cython

cimport frontend.kernels.codes as codes
cimport frontend.kernels.hardware as hardware
from frontend.kernels.syllables cimport SyllableMaker
from frontend.kernels.tables cimport Tables
from frontend.kernels.chooser cimport Chooser
from frontend.kernels.lexicon cimport Lexicon

cdef int AHEAD, LONGEST_PHRASE, SURE_LENGTH, SEPARATION


@cython.final
cdef class Readings:
    cdef int[::1] table
    cdef int known
    cdef readonly short[::1] polyphones

    cdef void expect(self, int code) noexcept nogil
    cpdef int usual(self, int code) noexcept nogil
    cpdef int row(self, int code) noexcept nogil
    cpdef int rank(self, int row, int reading) noexcept nogil


cdef class Pronouncer(SyllableMaker):
    cdef Lexicon lexicon
    cdef Readings readings
    cdef int[::1] spellings, names
    cdef int spelled, person
    cdef long long verbs

    @cython.locals(expansion=int)
    cdef int read_letters(self, Tables utt, int word) except -1 nogil
    @cython.final
    @cython.locals(listed=bint)
    cdef void consult(self, Tables utt, int syllable, int letter, int token) noexcept nogil
    @cython.final
    @cython.locals(best=int, top=int, rank=int, basis=int, match=int, opens=bint, closes=bint, inside=bint, fits=bint, better=bint)
    cdef bint consult_phrases(self, Tables utt, int syllable, int origin, int token, bint listed) noexcept nogil
    @cython.final
    cdef bint may_be_name(self, Tables utt, int token) noexcept nogil
    @cython.final
    cdef bint consult_double_surname(self, Tables utt, int syllable, int origin) noexcept nogil
    @cython.final
    cdef bint is_short_name(self, Tables utt, int match) noexcept nogil
    @cython.final
    cdef void consult_verb(self, Tables utt, int syllable, int origin) noexcept nogil
    @cython.final
    cdef void read_verb(self, Tables utt, int verb, int entry) noexcept nogil
    @cython.final
    @cython.locals(rank=int, other=int, allowed=int, possible=int, trust=int)
    cdef bint take(self, Tables utt, int syllable, int entry, int place, int basis) noexcept nogil


cdef class HomographChooser(Chooser):
    cdef Readings readings
    cdef short[::1] taught
    cdef int margin

    cdef int ask(self, Tables utt) except -1 nogil
    @cython.final
    cdef bint is_vouched(self, Tables utt, int syllable, int row, int rank) noexcept nogil
    @cython.locals(disputed=bint)
    cdef int answer(self, Tables utt, int query, int scores) except -1 nogil
