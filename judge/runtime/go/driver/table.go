package driver

// Between a table of nodes and a solution's structs. docs/drivers.md has the form of a table.

import "reflect"

const noNode = -1

// The nodes of the present case, which all its arguments and its result share.
var givenNodes, watchedNodes []reflect.Value

// tableFields returns the positions of the wanted fields, or nil if the type is no such node.
func tableFields(candidate reflect.Type, wanted Type) (positions [][]int) {
	if candidate.Kind() != reflect.Pointer || candidate.Elem().Kind() != reflect.Struct {
		return nil
	}
	for _, name := range wanted.Fields {
		field, found := candidate.Elem().FieldByName(name)
		if !found {
			return nil
		}
		positions = append(positions, field.Index)
	}
	return positions
}

// readTableNode comes after the head of the pair.
func readTableNode(in *reader, wanted Type, into reflect.Value) {
	if tag, _ := in.head(); tag != tagNull {
		fields := tableFields(into.Type(), wanted)
		givenNodes = make([]reflect.Value, in.count())
		for row := range givenNodes {
			givenNodes[row] = reflect.New(into.Type().Elem())
		}
		for _, node := range givenNodes {
			in.count()
			for _, field := range fields {
				readField(in, node.Elem().FieldByIndex(field))
			}
		}
		watchedNodes = make([]reflect.Value, in.count())
		for i := range watchedNodes {
			watchedNodes[i] = givenNodes[signed(in.count())]
		}
	}
	readField(in, into)
}

func readField(in *reader, into reflect.Value) {
	tag, number := in.head()
	switch into.Kind() {
	case reflect.Bool:
		into.SetBool(tag == tagTrue)
	case reflect.Pointer:
		if signed(number) != noNode {
			into.Set(givenNodes[signed(number)])
		}
	case reflect.Slice:
		into.Set(reflect.MakeSlice(into.Type(), int(number), int(number)))
		for i := 0; i < int(number); i++ {
			readField(in, into.Index(i))
		}
	default:
		setInteger(into, signed(number))
	}
}

// reachedNodes numbers the nodes as they are reached.
type reachedNodes struct {
	nodes []reflect.Value
	rows  map[uintptr]int64
}

func (reached *reachedNodes) rowOf(node reflect.Value) int64 {
	if node.IsNil() {
		return noNode
	}
	if _, isKnown := reached.rows[node.Pointer()]; !isKnown {
		reached.rows[node.Pointer()] = int64(len(reached.nodes))
		reached.nodes = append(reached.nodes, node)
	}
	return reached.rows[node.Pointer()]
}

func (reached *reachedNodes) writeField(out *writer, value reflect.Value) {
	switch value.Kind() {
	case reflect.Bool:
		writeSingle(out, Type{Base: "bool"}, value)
	case reflect.Pointer:
		out.integer(reached.rowOf(value))
	case reflect.Slice:
		out.head(tagList, uint64(value.Len()))
		for i := 0; i < value.Len(); i++ {
			reached.writeField(out, value.Index(i))
		}
	default:
		out.integer(integerOf(value))
	}
}

func writeTable(out *writer, wanted Type, result reflect.Value) {
	fields := tableFields(result.Type(), wanted)
	reached := reachedNodes{rows: map[uintptr]int64{}}
	out.head(tagList, 2)
	out.integer(reached.rowOf(result))
	for _, node := range watchedNodes {
		reached.rowOf(node)
	}
	origins := make(map[uintptr]int64, len(givenNodes))
	for row, node := range givenNodes {
		origins[node.Pointer()] = int64(row)
	}
	var rows writer
	for row := 0; row < len(reached.nodes); row++ {
		node := reached.nodes[row]
		rows.head(tagList, uint64(len(fields)+1))
		for _, field := range fields {
			reached.writeField(&rows, node.Elem().FieldByIndex(field))
		}
		origin, isGiven := origins[node.Pointer()]
		if !isGiven {
			origin = noNode
		}
		rows.integer(origin)
	}
	out.head(tagList, uint64(len(reached.nodes)))
	out.written = append(out.written, rows.written...)
}
