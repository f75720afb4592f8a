cimport cython

cimport frontend.kernels.codes as codes
from frontend.kernels.automaton cimport Automaton
from frontend.kernels.tables cimport Kernel, Tables
from frontend.lang.ja.kernels.dictionary cimport Dictionary
from frontend.lang.ja.kernels.numerals cimport Numerals


cdef class Counter(Kernel):
    cdef Numerals numerals
    cdef Automaton figures, spellings
    cdef Dictionary dictionary
    cdef int[::1] uses, onsets
    cdef int number, per, accent, bound, twenty
    cdef long long nouns

    cdef int apply(self, Tables utt) except -1 nogil
    @cython.final
    cdef bint follows_slash(self, Tables utt, int word) noexcept nogil
    @cython.final
    cdef bint is_open(self, Tables utt, int word) noexcept nogil
    @cython.final
    cdef bint is_number(self, Tables utt, int word) noexcept nogil
    @cython.final
    @cython.locals(tagged=bint)
    cdef bint opens(self, Tables utt, int word) noexcept nogil
    @cython.final
    cdef int numeral(self, Tables utt, int letter) noexcept nogil
    @cython.final
    cdef bint ends_word(self, Tables utt, int letter) noexcept nogil
    @cython.final
    cdef int following(self, Tables utt, int letter) noexcept nogil
    @cython.final
    @cython.locals(written=bint, last=int)
    cdef bint continues(self, Tables utt, int letter, int numeral) noexcept nogil
    @cython.final
    @cython.locals(letter=int, before=int, counter=int, found=int, tag=int, _letter=int)
    cdef int read(self, Tables utt, int word) except -1 nogil
    @cython.final
    @cython.locals(letter=int, found=int)
    cdef int read_rate(self, Tables utt, int word) except -1 nogil
    @cython.final
    cdef bint is_meant(self, Tables utt, int word, int letter, bint counted, bint listed) noexcept nogil
    @cython.final
    cdef bint is_noun(self, Tables utt, int word) noexcept nogil
    @cython.final
    cdef int gather(self, Tables utt, int letter) except -2 nogil
    @cython.final
    cdef bint is_count(self, Tables utt, int before) noexcept nogil
    @cython.final
    cdef int form(self, Tables utt, bint counts) noexcept nogil
    @cython.final
    @cython.locals(found=int, length=int, counter=int)
    cdef int find_counter(self, Tables utt, int letter, int tag, int before) noexcept nogil
    @cython.final
    cdef bint applies(self, Tables utt, int use, int tag, int before, int after) noexcept nogil
    @cython.final
    @cython.locals(written=bint, is_kanji=bint, onset=int)
    cdef int unlisted_counter(self, Tables utt, int letter) noexcept nogil
    @cython.final
    @cython.locals(said=int, is_free=bint, accent=Py_ssize_t)
    cdef int write(self, Tables utt) except -1 nogil
