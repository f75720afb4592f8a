cimport cython

cimport frontend.kernels.codes as codes
cimport frontend.kernels.hardware as hardware
from frontend.kernels.spellings cimport Spellings
from frontend.kernels.tables cimport Tables

cdef int INSIDE_WORD, AT_MARK, NO_LIMIT
cdef double SHORTEST_SHARE


@cython.final
cdef class Stretch:
    cdef Spellings spellings
    cdef readonly Tables utt
    cdef readonly int passage, row
    cdef int end, opening, closing

    cdef int record(self, int row) noexcept
    @cython.locals(row=int)
    cpdef list symbols(self, spelt)
    @cython.locals(row=int, start=int, end=int, _=int, span=object)
    cpdef list spans(self)
    cpdef str text(self)
    cpdef str field(self, int field)
    cpdef list sorted_fields(self)
    cdef int put_field(self, int field) except -1


@cython.final
cdef class Divider:
    cdef readonly Spellings spellings
    cdef int limit, weakest
    cdef bint by_sentence, says_unread

    @cython.locals(start=int)
    cpdef list divide(self, Tables utt)
    @cython.locals(before=cython.longlong, last=int, row=int)
    cdef int look_up(self, Tables utt, int start) except -1
    cdef int string_end(self, Tables utt, int row) noexcept
    @cython.locals(first=int, stop=int, end=int, room=int, part=Stretch)
    cdef list cut(self, Tables utt, int passage, int start, int last)
    @cython.locals(end=int, row=int)
    cdef int whole_sentences(self, Tables utt, int first, int stop, int last, int room) except -2
    @cython.locals(best=int, best_rank=int, rank=int, row=int, aim=double, nearest=double, distance=double, is_better=bint)
    cdef int best_break(self, Tables utt, int first, int stop, int room) except -1
    cdef bint is_gap(self, Tables utt, int row) noexcept
    cdef int level(self, Tables utt, int row) noexcept
    cdef bint fits(self, Tables utt, int first, int end, int room) except -1
    cdef int ending(self, Tables utt, int row) except -1
    @cython.locals(row=int)
    cdef bint has_speech(self, Tables utt, int first, int end) noexcept
