package driver

import "encoding/binary"

const (
	tagNull    = 'n'
	tagFalse   = 'f'
	tagTrue    = 't'
	tagInteger = 'i'
	tagReal    = 'r'
	tagString  = 's'
	tagList    = '['
)

type reader struct{ rest []byte }

// head reads a tag, and its number if it has one.
func (in *reader) head() (tag byte, number uint64) {
	tag, in.rest = in.rest[0], in.rest[1:]
	if tag == tagNull || tag == tagFalse || tag == tagTrue {
		return tag, 0
	}
	number, size := binary.Uvarint(in.rest)
	in.rest = in.rest[size:]
	return tag, number
}

func (in *reader) take(count uint64) (bytes []byte) {
	bytes, in.rest = in.rest[:count], in.rest[count:]
	return bytes
}

// count reads the start of a list or of a string.
func (in *reader) count() uint64 {
	_, number := in.head()
	return number
}

func (in *reader) bytes() []byte { return in.take(in.count()) }

func signed(number uint64) int64 { return int64(number>>1) ^ -int64(number&1) }

type writer struct{ written []byte }

func (out *writer) tag(tag byte) { out.written = append(out.written, tag) }

func (out *writer) head(tag byte, number uint64) {
	out.written = binary.AppendUvarint(append(out.written, tag), number)
}

func (out *writer) integer(value int64) { out.head(tagInteger, uint64(value<<1^value>>63)) }

func (out *writer) bytes(bytes []byte) {
	out.head(tagString, uint64(len(bytes)))
	out.written = append(out.written, bytes...)
}
