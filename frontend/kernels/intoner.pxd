cimport cython

cimport frontend.kernels.codes as codes
from frontend.kernels.stem_ml cimport Notes, Solver, Voice
from frontend.kernels.tables cimport Tables
from frontend.kernels.tier cimport Tier

ctypedef long long wide

cdef int LONGEST_SENTENCE, MOST_FRAMES, KEPT_NOTES


@cython.final
cdef class Intoner:
    cdef readonly Voice voice
    cdef wide step
    cdef int[::1] tones, voiceless, boundaries, questions
    cdef int tone_count, phone_count, question_count, strength, duration, pause, pitch, range, lead, tone, rise
    cdef list pool

    @cython.locals(solver=Solver, notes=Notes, frames=Tier, fits=bint)
    cpdef run(self, Tables utt)
    @cython.locals(sentence=int, word=int, phone=int, clock=wide, shift=wide, total=wide, first=wide)
    cdef bint apply(self, Tables utt, Tier frames, Solver solver, Notes notes) except -1 nogil
    @cython.locals(end=int)
    cdef int sentence_end(self, Tables utt, int sentence, int word) noexcept nogil
    cdef int milliseconds(self, Tables utt, int phone) noexcept nogil
    cdef bint is_voiceless(self, Tables utt, int phone) noexcept nogil
    @cython.locals(clock=wide, head=int, unvoiced=bint, level=int)
    cdef wide describe(self, Tables utt, Notes notes, int word, int end, int phone) noexcept nogil
    cdef int add_note(self, Tables utt, Notes notes, int syllable) noexcept nogil
    @cython.locals(rise=int)
    cdef bint asks(self, Tables utt, int word) noexcept nogil
    @cython.locals(last=int)
    cdef int close(self, Notes notes, int head, int level, bint asking) noexcept nogil
    @cython.locals(clock=wide, start=wide, count=wide, frame=wide, height=double, spread=double)
    cdef int sound(self, Tables utt, Tier frames, int first, Solver solver, Notes notes, int phone) noexcept nogil
    @cython.locals(thousandths=int)
    cdef double factor(self, Tables utt, int column, int syllable) noexcept nogil
    @cython.locals(notes=Notes, word=int, phone=int)
    cpdef tuple transcribe(self, Tables utt)
