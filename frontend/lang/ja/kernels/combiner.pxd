cimport cython

cimport frontend.kernels.codes as codes
cimport frontend.lang.ja.kernels.rows as rows
from frontend.kernels.tables cimport Tables
from frontend.kernels.word_table cimport WordTable

cdef int NOUN, LONE_NOUN, VERB, ADJECTIVE, PREFIX, FORMAL_NOUN
cdef int NOUN_SUFFIX, HELPING_VERB, VERB_SUFFIX, ADJECTIVE_SUFFIX, PARTICLE, HOSTS
cdef int KEEP, IF_FLAT, IF_ACCENTED, ALWAYS, FLATTEN, EITHER, OWN_IF_FLAT, DROP
cdef int OWN, FIRST, BEFORE, FLAT, UNCHANGED, PREFIX_FLAT, PREFIX_FIRST, PENULTIMATE, LONG_NOUN


@cython.final
cdef class Combiner:
    cdef int[::1] classes, weak, rules
    cdef WordTable endings
    cdef int parts, morae, rule_count, accent, rule, bound, given

    cdef int class_of(self, Tables utt, int word) noexcept nogil
    cdef bint leans(self, Tables utt, int word) noexcept nogil
    cdef bint is_noun(self, Tables utt, int word) noexcept nogil
    cdef bint is_prefix(self, Tables utt, int word) noexcept nogil
    @cython.locals(predicate=bint)
    cdef bint lacks_particle(self, Tables utt, int word) noexcept nogil
    cdef bint is_weak(self, Tables utt, int syllable) noexcept nogil
    cdef int group(self, Tables utt, int word) noexcept nogil
    cdef bint is_given(self, Tables utt, int word) noexcept nogil
    @cython.locals(accent=int)
    cdef int listed(self, Tables utt, int word) noexcept nogil
    cdef int alone(self, Tables utt, int word) noexcept nogil
    @cython.locals(syllable=int)
    cdef int settle(self, Tables utt, int first, int accent) noexcept nogil
    @cython.locals(rule=int)
    cdef int rule_of(self, Tables utt, int word) noexcept nogil
    @cython.locals(rule=int, host=int)
    cdef int place(self, Tables utt, int first, int word) noexcept nogil
    cdef int action(self, Tables utt, int word, int listed) noexcept nogil
    @cython.locals(stem=int)
    cdef int stem(self, Tables utt, int first, int word) noexcept nogil
    @cython.locals(before=int, shift=int)
    cdef int join(self, Tables utt, int first, int word, int accent) noexcept nogil
    @cython.locals(accent=int, word=int)
    cdef int combine(self, Tables utt, int first, int last) noexcept nogil
