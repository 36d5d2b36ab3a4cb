// Package driver calls a solution on the judge's cases. docs/drivers.md has the protocol.
package driver

import "reflect"

// A Method pairs a function of the solution with its types in the problem. The first parameter of
// a design class's method is the object, which Parameters leaves out.
type Method struct {
	Name       string
	Function   any
	Parameters []Type
	Result     Type
}

// NotInPlace stands for the index of the changed argument when the answer is the result.
const NotInPlace = -1

// call reads the arguments that follow those given, and returns them all with the result.
func (method *Method) call(in *reader, given ...reflect.Value) ([]reflect.Value, reflect.Value) {
	function := reflect.ValueOf(method.Function)
	for _, wanted := range method.Parameters {
		argument := reflect.New(function.Type().In(len(given))).Elem()
		read(in, wanted, argument)
		given = append(given, argument)
	}
	if results := function.Call(given); len(results) > 0 {
		return given, results[0]
	}
	return given, reflect.Value{}
}

// ServeFunction answers each case with the result, or with the argument at index inPlace.
func ServeFunction(inPlace int, method Method) {
	serve(func(in *reader, out *writer) {
		arguments, result := method.call(in)
		if inPlace == NotInPlace {
			write(out, method.Result, result)
			return
		}
		changed := arguments[inPlace]
		if method.Result.Base != "void" {
			if !isInteger(result) {
				reject("returned " + result.Type().String() + ", where a length is wanted")
			}
			length := integerOf(result)
			if length < 0 || length > int64(changed.Len()) {
				reject("the returned length lies outside the array")
			}
			changed = changed.Slice(0, int(length))
		}
		write(out, method.Parameters[inPlace], changed)
	})
}

// ServeDesign answers each case with the results of its calls.
func ServeDesign(constructor Method, methods ...Method) {
	byName := map[string]*Method{}
	for i := range methods {
		byName[methods[i].Name] = &methods[i]
	}
	serve(func(in *reader, out *writer) {
		called := make([]*Method, in.count())
		for i := range called {
			called[i] = byName[string(in.bytes())]
		}
		out.head(tagList, in.count())
		in.count()
		_, object := constructor.call(in)
		if object.Kind() != reflect.Pointer {
			address := reflect.New(object.Type())
			address.Elem().Set(object)
			object = address
		}
		out.tag(tagNull)
		for _, method := range called[1:] {
			in.count()
			_, result := method.call(in, object)
			write(out, method.Result, result)
		}
	})
}
