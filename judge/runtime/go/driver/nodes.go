package driver

// A list is a tree with one link a node, so level order serves both. Nodes are known by the names
// of their fields, as a solution may bring its own definition.

import "reflect"

const valueField = "Val"

func isNode(candidate reflect.Type, wanted Type) bool {
	if wanted.Links == nil || candidate.Kind() != reflect.Pointer ||
		candidate.Elem().Kind() != reflect.Struct {
		return false
	}
	for _, name := range wanted.Links {
		if field, found := candidate.Elem().FieldByName(name); !found || field.Type != candidate {
			return false
		}
	}
	_, found := candidate.Elem().FieldByName(valueField)
	return found
}

// The positions of the fields of a node, since finding them by name is slow.
type layout struct {
	value []int
	links [][]int
}

func layoutOf(node reflect.Type, wanted Type) layout {
	field, _ := node.Elem().FieldByName(valueField)
	fields := layout{value: field.Index}
	for _, name := range wanted.Links {
		field, _ = node.Elem().FieldByName(name)
		fields.links = append(fields.links, field.Index)
	}
	return fields
}

func readNodes(in *reader, count uint64, wanted Type, root reflect.Value) {
	fields := layoutOf(root.Type(), wanted)
	for places := []reflect.Value{root}; count > 0; count, places = count-1, places[1:] {
		tag, number := in.head()
		if tag == tagNull {
			continue
		}
		node := reflect.New(root.Type().Elem())
		setInteger(node.Elem().FieldByIndex(fields.value), signed(number))
		places[0].Set(node)
		for _, link := range fields.links {
			places = append(places, node.Elem().FieldByIndex(link))
		}
	}
}

// hasCycle searches depth first, and compares each node with its ancestor at the last depth that
// was a power of two (Brent's method). A node may be shared. It may not lead back to itself.
func hasCycle(root reflect.Value, fields layout) bool {
	type visit struct {
		node     reflect.Value
		depth    int
		ancestor uintptr
	}
	for stack := []visit{{root, 1, 0}}; len(stack) > 0; {
		at := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if at.node.IsNil() {
			continue
		}
		if at.node.Pointer() == at.ancestor {
			return true
		}
		if at.depth&(at.depth-1) == 0 {
			at.ancestor = at.node.Pointer()
		}
		for _, link := range fields.links {
			next := at.node.Elem().FieldByIndex(link)
			stack = append(stack, visit{next, at.depth + 1, at.ancestor})
		}
	}
	return false
}

func writeNodes(out *writer, wanted Type, root reflect.Value) {
	fields := layoutOf(root.Type(), wanted)
	if hasCycle(root, fields) {
		reject("the returned " + wanted.Base + " has a cycle")
	}
	var items writer
	var count, countToLastNode, sizeToLastNode int
	for queue := []reflect.Value{root}; len(queue) > 0; queue = queue[1:] {
		count++
		if queue[0].IsNil() {
			items.tag(tagNull)
			continue
		}
		items.integer(integerOf(queue[0].Elem().FieldByIndex(fields.value)))
		countToLastNode, sizeToLastNode = count, len(items.written)
		for _, link := range fields.links {
			queue = append(queue, queue[0].Elem().FieldByIndex(link))
		}
	}
	out.head(tagList, uint64(countToLastNode))
	out.written = append(out.written, items.written[:sizeToLastNode]...)
}
