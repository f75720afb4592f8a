cimport cython

cimport frontend.kernels.codes as codes
from frontend.kernels.tables cimport Tables
from frontend.kernels.tier cimport Tier
from frontend.kernels.writers cimport Writer

cdef int TEXT, SPOKEN, SENTENCES, TOKENS, WORDS, CLOSE, WORD_TOKEN, ROW_TEXT, SYLLABLES, PHONES, COMMA, HEX, OFFSET
cdef int UNREAD, START, END


cdef class JsonWriter(Writer):
    cdef int[::1] starts, fields
    cdef int pieces

    @cython.locals(phone=int)
    cdef int write_passage(self, Tables utt, int passage, int first, int end) except -1 nogil
    @cython.final
    cdef int put_texts(self, Tables utt, int passage, int first, int end) except -1 nogil
    @cython.final
    cdef int put_word(self, Tables utt, int word, int first_token, int phone) except -1 nogil
    @cython.final
    cdef int open(self, Tables utt) except -1 nogil
    @cython.final
    cdef int put_fields(self, Tables utt, Tier tier, int nested, int row) except -1 nogil
    @cython.final
    cdef int put_text(self, Tables utt, Tier tier, int first, int end) except -1 nogil


cdef class PitchWriter(JsonWriter):
    @cython.locals(frames=Tier, passage=int)
    cpdef run(self, Tables utt)
    @cython.final
    @cython.locals(row=int, value=int)
    cdef int put_frames(self, Tables utt, Tier frames, int first, int end) except -1 nogil
