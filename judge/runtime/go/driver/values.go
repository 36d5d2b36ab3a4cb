package driver

import (
	"math"
	"reflect"
	"strconv"
	"unicode/utf8"
)

// A Type is what the problem wants: Base in Depth lists. The bases are "void", "bool", "char",
// "integer", "real" and "string", or else the noun of a node type that has Links, or that has
// Fields if it travels as a table.
type Type struct {
	Base   string
	Depth  int
	Links  []string
	Fields []string
}

func (wanted Type) element() Type {
	wanted.Depth--
	return wanted
}

// read fills `into`, which is of whichever Go type the solution has declared.
func read(in *reader, wanted Type, into reflect.Value) {
	tag, number := in.head()
	switch kind := into.Kind(); {
	case wanted.Depth > 0 && kind == reflect.Slice:
		into.Set(reflect.MakeSlice(into.Type(), int(number), int(number)))
		for i := 0; i < int(number); i++ {
			read(in, wanted.element(), into.Index(i))
		}
	case wanted.Depth == 0 && tableFields(into.Type(), wanted) != nil:
		readTableNode(in, wanted, into)
	case wanted.Depth == 0 && isNode(into.Type(), wanted):
		readNodes(in, number, wanted, into)
	case tag == tagString && kind == reflect.String:
		into.SetString(string(in.take(number)))
	case wanted.Base == "char" && tag == tagString && isInteger(into):
		setInteger(into, character(in.take(number)))
	case tag == tagInteger && wanted.Base == "integer" && isInteger(into):
		setInteger(into, signed(number))
	case tag == tagInteger && into.CanFloat():
		into.SetFloat(float64(signed(number)))
	case tag == tagReal && into.CanFloat():
		into.SetFloat(math.Float64frombits(number))
	case (tag == tagTrue || tag == tagFalse) && kind == reflect.Bool:
		into.SetBool(tag == tagTrue)
	default:
		reject("takes " + into.Type().String() + ", where the problem gives " + wanted.describe())
	}
}

func character(text []byte) int64 {
	if len(text) == 1 {
		return int64(text[0])
	}
	first, _ := utf8.DecodeRune(text)
	return int64(first)
}

func isInteger(value reflect.Value) bool { return value.CanInt() || value.CanUint() }

func setInteger(into reflect.Value, value int64) {
	switch {
	case into.CanInt() && !into.OverflowInt(value):
		into.SetInt(value)
	case into.CanUint() && value >= 0 && !into.OverflowUint(uint64(value)):
		into.SetUint(uint64(value))
	default:
		reject("the argument " + strconv.FormatInt(value, 10) + " does not fit " + into.Type().String())
	}
}

func integerOf(value reflect.Value) int64 {
	if value.CanInt() {
		return value.Int()
	}
	if value.Uint() > math.MaxInt64 {
		reject("returned " + strconv.FormatUint(value.Uint(), 10) + ", which is too large for an answer")
	}
	return int64(value.Uint())
}

func (wanted Type) describe() string {
	switch {
	case wanted.Depth > 0:
		return "a slice"
	case wanted.Links != nil || wanted.Fields != nil:
		return "the nodes of a " + wanted.Base
	case wanted.Base == "integer":
		return "an integer"
	}
	return "a " + wanted.Base
}

func write(out *writer, wanted Type, value reflect.Value) {
	switch kind := value.Kind(); {
	case wanted.Base == "void":
		out.tag(tagNull)
	case wanted.Depth > 0 && (kind == reflect.Slice || kind == reflect.Array):
		out.head(tagList, uint64(value.Len()))
		for i := 0; i < value.Len(); i++ {
			write(out, wanted.element(), value.Index(i))
		}
	case wanted.Depth > 0 || !writeSingle(out, wanted, value):
		reject("returned " + value.Type().String() + ", where " + wanted.describe() + " is wanted")
	}
}

// writeSingle returns false if the value is not of the wanted type.
func writeSingle(out *writer, wanted Type, value reflect.Value) bool {
	switch kind := value.Kind(); {
	case wanted.Base == "integer" && isInteger(value):
		out.integer(integerOf(value))
	case wanted.Base == "real" && value.CanFloat():
		out.head(tagReal, math.Float64bits(value.Float()))
	case wanted.Base == "bool" && kind == reflect.Bool && value.Bool():
		out.tag(tagTrue)
	case wanted.Base == "bool" && kind == reflect.Bool:
		out.tag(tagFalse)
	case (wanted.Base == "string" || wanted.Base == "char") && kind == reflect.String:
		out.bytes([]byte(value.String()))
	case wanted.Base == "char" && kind == reflect.Uint8:
		out.bytes([]byte{byte(value.Uint())})
	case wanted.Base == "char" && kind == reflect.Int32:
		out.bytes([]byte(string(rune(value.Int()))))
	case tableFields(value.Type(), wanted) != nil:
		writeTable(out, wanted, value)
	case isNode(value.Type(), wanted):
		writeNodes(out, wanted, value)
	default:
		return false
	}
	return true
}
