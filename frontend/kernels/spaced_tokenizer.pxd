cimport cython

cimport frontend.kernels.codes as codes
from frontend.kernels.automaton cimport Automaton
from frontend.kernels.tables cimport Tables
from frontend.kernels.tokenizer cimport Characters, Tokenizer

cdef int LONG, TOO_LONG, LONGEST, FULL_LINE, WIDEST_LINE, LONGEST_ITEM_NUMBER, TITLE, INNER, TRAILING, ORDINARY
cdef int LONGEST_NOTES, LONGEST_WORD, FIRST_PICTURE, CLOSING, OPENER, SEQUEL, UNLISTED

cdef bint is_raised(int code) noexcept nogil


cdef class SpacedTokenizer(Tokenizer):
    cdef Automaton abbreviations, openers

    @cython.locals(before=int, opens=bint)
    cdef int face(self, Tables utt, int folded, int quote, bint spaced) noexcept nogil
    @cython.locals(hyphenated=bint)
    cdef int wrap(self, Tables utt, int kind, int gap, int line_width) noexcept nogil
    cdef bint is_sure_stop(self, Tables utt, int period) noexcept nogil
    @cython.final
    @cython.locals(first=int, listed=int, dotted=bint, alone=bint)
    cdef int word_class(self, Tables utt, int period) noexcept nogil
    cdef bint ends_by_script(
        self, Tables utt, int length, bint armed, int at, int folded, int kind, int gap
    ) noexcept nogil
    @cython.final
    @cython.locals(stopped=bint)
    cdef bint is_informal(self, Tables utt, int last, int length) noexcept nogil
    @cython.final
    @cython.locals(found=int, following=int)
    cdef bint ends_in_abbreviation(self, Tables utt, int last, int length, int at, int kind) noexcept nogil
    @cython.final
    @cython.locals(base=int, cell=int, found=int, first=int, capital=bint)
    cdef int next_class(self, Tables utt, int at) noexcept nogil
    @cython.final
    @cython.locals(row=int, sign=int, framing=bint)
    cdef bint ends_in_note(self, Tables utt, int last, int length) noexcept nogil
    @cython.final
    @cython.locals(row=int)
    cdef bint ends_in_emoji(self, Tables utt, int last, int length) noexcept nogil
